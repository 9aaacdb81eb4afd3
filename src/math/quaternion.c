#include <kineo/quaternion.h>

#include "math/geometry.h"

#include <kineo/angle.h>

// A float quaternion cannot tell a middle angle this near a quarter turn, in radians, from gimbal lock.
#define GIMBAL_LOCK 2e-7

static double dot(kn_quat a, kn_quat b) {
    return (double)a.x * b.x + (double)a.y * b.y + (double)a.z * b.z + (double)a.w * b.w;
}

static kn_quat mix(kn_quat a, double a_factor, kn_quat b, double b_factor) {
    return (kn_quat){(float)(a.x * a_factor + b.x * b_factor), (float)(a.y * a_factor + b.y * b_factor),
                     (float)(a.z * a_factor + b.z * b_factor), (float)(a.w * a_factor + b.w * b_factor)};
}

kn_quat kn_quat_from_axis_angle(kn_vec3 axis, double angle) {
    if (kn_vec3_length(axis) == 0)
        return kn_quat_identity();
    kn_sin_cos half = kn_sincos(angle / 2);
    kn_vec3 v = kn_vec3_scale(kn_vec3_normalize(axis), (float)half.sin);
    return (kn_quat){v.x, v.y, v.z, (float)half.cos};
}

double kn_quat_to_axis_angle(kn_quat q, kn_vec3 *axis) {
    kn_vec3 v = kn_vec3_scale((kn_vec3){q.x, q.y, q.z}, q.w < 0 ? -1 : 1);
    float length = kn_vec3_length(v);
    *axis = length > 0 ? kn_vec3_normalize(v) : (kn_vec3){0, 0, 1};
    return 2 * kn_atan2(length, fabsf(q.w));
}

kn_quat kn_quat_add(kn_quat a, kn_quat b) {
    return mix(a, 1, b, 1);
}

kn_quat kn_quat_sub(kn_quat a, kn_quat b) {
    return mix(a, 1, b, -1);
}

kn_quat kn_quat_multiply(kn_quat outer, kn_quat inner) {
    kn_quat a = outer, b = inner;
    return (kn_quat){a.w * b.x + a.x * b.w + a.y * b.z - a.z * b.y, a.w * b.y - a.x * b.z + a.y * b.w + a.z * b.x,
                     a.w * b.z + a.x * b.y - a.y * b.x + a.z * b.w, a.w * b.w - a.x * b.x - a.y * b.y - a.z * b.z};
}

kn_quat kn_quat_conjugate(kn_quat q) {
    return (kn_quat){-q.x, -q.y, -q.z, q.w};
}

kn_quat kn_quat_normalize(kn_quat q) {
    double length = sqrt(dot(q, q));
    return length == 0 ? kn_quat_identity() : mix(q, 1 / length, q, 0);
}

kn_vec3 kn_quat_rotate(kn_quat q, kn_vec3 v) {
    q = kn_quat_normalize(q);
    kn_vec3 axis = {q.x, q.y, q.z};
    kn_vec3 sideways = kn_vec3_scale(kn_vec3_cross(axis, v), 2);
    return kn_vec3_add(kn_vec3_add(v, kn_vec3_scale(sideways, q.w)), kn_vec3_cross(axis, sideways));
}

kn_quat kn_quat_slerp(kn_quat a, kn_quat b, double t) {
    a = kn_quat_normalize(a);
    b = kn_quat_normalize(b);
    double side = dot(a, b) < 0 ? -1 : 1; // b and -b are one rotation
    // From the two diagonals of their rhombus, which stays accurate for small angles where an arc cosine does not.
    kn_quat gap = mix(a, 1, b, -side), sum = mix(a, 1, b, side);
    double angle = 2 * kn_atan2(sqrt(dot(gap, gap)), sqrt(dot(sum, sum)));
    if (angle == 0)
        return a;
    double sine = kn_sin(angle);
    return mix(a, kn_sin((1 - t) * angle) / sine, b, side * kn_sin(t * angle) / sine);
}

// ---- Euler angles ----

typedef struct axis_order {
    int first, middle, last; // 0 for x, 1 for y, 2 for z
} axis_order;

// Turns about a body's own axes equal the same turns about fixed axes in the opposite order.
static axis_order order_about_fixed_axes(kn_euler_order order, kn_euler_axes axes) {
    static const axis_order orders[] = {{0, 1, 2}, {0, 2, 1}, {1, 0, 2}, {1, 2, 0}, {2, 0, 1}, {2, 1, 0}};
    axis_order named = orders[(unsigned)order <= KN_EULER_ZYX ? order : KN_EULER_XYZ];
    return axes == KN_OWN_AXES ? (axis_order){named.last, named.middle, named.first} : named;
}

kn_quat kn_quat_from_euler(kn_vec3 angles, kn_euler_order order, kn_euler_axes axes) {
    const kn_quat turns[] = {kn_quat_from_axis_angle((kn_vec3){1, 0, 0}, angles.x),
                             kn_quat_from_axis_angle((kn_vec3){0, 1, 0}, angles.y),
                             kn_quat_from_axis_angle((kn_vec3){0, 0, 1}, angles.z)};
    axis_order fixed = order_about_fixed_axes(order, axes);
    return kn_quat_multiply(turns[fixed.last], kn_quat_multiply(turns[fixed.middle], turns[fixed.first]));
}

// The members pair up into two plane vectors. Their directions are half the sum and half the difference of the outer
// angles, and their lengths give the middle one, so no step loses accuracy near gimbal lock.
kn_vec3 kn_quat_to_euler(kn_quat q, kn_euler_order order, kn_euler_axes axes) {
    q = kn_quat_normalize(q);
    axis_order fixed = order_about_fixed_axes(order, axes);
    const double members[] = {q.x, q.y, q.z};
    double parity = fixed.middle == (fixed.first + 1) % 3 ? 1 : -1;
    double first = members[fixed.first], middle = members[fixed.middle], last = members[fixed.last] * parity;
    kn_point sum = {q.w - middle, last + first}, difference = {q.w + middle, last - first};

    double half_sum = kn_atan2(sum.y, sum.x), half_difference = kn_atan2(difference.y, difference.x);
    if (kn_point_length(sum) < GIMBAL_LOCK)
        half_sum = -half_difference;
    else if (kn_point_length(difference) < GIMBAL_LOCK)
        half_difference = -half_sum;

    double angles[3] = {0};
    angles[fixed.first] = kn_angle_wrap(half_sum - half_difference);
    angles[fixed.middle] = 2 * kn_atan2(kn_point_length(difference), kn_point_length(sum)) - KN_PI / 2;
    angles[fixed.last] = kn_angle_wrap(half_sum + half_difference) * parity;
    return kn_vec3_make(angles[0], angles[1], angles[2]);
}
