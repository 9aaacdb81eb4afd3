// Rotations in space, as quaternions and as Euler angles. A positive angle about z takes x to y, as in the plane.
#ifndef KINEO_QUATERNION_H
#define KINEO_QUATERNION_H

#include <kineo/api.h>
#include <kineo/vec3.h>

#include <stdbool.h>

KN_BEGIN_DECLS

// Where a function takes one as a rotation, its length does not matter, and a zeroed one turns nothing.
typedef struct kn_quat {
    float x, y, z, w;
} kn_quat;

// The rotation that turns nothing.
static inline kn_quat kn_quat_identity(void) {
    kn_quat identity = {0, 0, 0, 1};
    return identity;
}

// A turn about an axis of any length. With no axis it is the identity.
KN_API kn_quat kn_quat_from_axis_angle(kn_vec3 axis, double angle);

// Returns the angle, from 0 to pi, and writes the axis, of length 1.
KN_API double kn_quat_to_axis_angle(kn_quat q, kn_vec3 *axis);

// Member by member.
KN_API kn_quat kn_quat_add(kn_quat a, kn_quat b);
KN_API kn_quat kn_quat_sub(kn_quat a, kn_quat b);

// Hamilton's product: the rotation by `inner` first and `outer` second.
KN_API kn_quat kn_quat_multiply(kn_quat outer, kn_quat inner);

// The opposite rotation.
KN_API kn_quat kn_quat_conjugate(kn_quat q);

// The same rotation at length 1. A zeroed one becomes the identity.
KN_API kn_quat kn_quat_normalize(kn_quat q);

// Where the rotation takes a vector.
KN_API kn_vec3 kn_quat_rotate(kn_quat q, kn_vec3 v);

// The rotation `t` of the way from a to b, at a steady rate and by the shorter way.
KN_API kn_quat kn_quat_slerp(kn_quat a, kn_quat b, double t);

// The axes in the order in which they are turned about.
typedef enum kn_euler_order {
    KN_EULER_XYZ,
    KN_EULER_XZY,
    KN_EULER_YXZ,
    KN_EULER_YZX,
    KN_EULER_ZXY,
    KN_EULER_ZYX,
} kn_euler_order;

typedef enum kn_euler_axes {
    KN_FIXED_AXES, // the world's (extrinsic)
    KN_OWN_AXES,   // the body's, which each turn carries along (intrinsic), as in a gimbal
} kn_euler_axes;

// The rotation by `angles.x` about x and so on, in an order. One that is not of the enum is taken as XYZ.
KN_API kn_quat kn_quat_from_euler(kn_vec3 angles, kn_euler_order order, kn_euler_axes axes);

// Such angles for a rotation: the middle one within a quarter turn of 0, and the others within half a turn.
// In gimbal lock only their sum or difference counts, and one of them is 0.
KN_API kn_vec3 kn_quat_to_euler(kn_quat q, kn_euler_order order, kn_euler_axes axes);

KN_END_DECLS

#endif
