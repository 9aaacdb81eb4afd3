// Chains of bones: where their angles put them, and the angles that reach a point.
#ifndef KINEO_KINEMATICS_H
#define KINEO_KINEMATICS_H

#include <kineo/vec2.h>

#include <stdbool.h>

KN_BEGIN_DECLS

#define KN_MAX_BONES 128 // for kn_chain_reach

// A chain is an array of these, from its root to its tip.
typedef struct kn_bone {
    float length;
    float angle;                // from the bone before; for the first, from the x axis
    float min_angle, max_angle; // the limits for kn_chain_reach; if both are 0, it turns freely
} kn_bone;

// Forward kinematics. Returns the tip, and unless `joints` is NULL writes count + 1 points there, from root to tip.
KN_API kn_vec2 kn_chain_joints(kn_vec2 root, const kn_bone *bones, int count, kn_vec2 *joints);

// Inverse kinematics. Both calls set the angles that bring the tip to a target or toward it, and return whether it is
// there, to within a ten-thousandth of the chain's length. Each angle changes by half a turn at most, limits allowing.
// Given a NaN, a negative length, limits out of order or too many bones, they set kn_last_error and change nothing.

// For two bones, in closed form and without limits. The second turns clockwise from the first, or else anticlockwise.
KN_API bool kn_two_bones_reach(kn_vec2 root, kn_bone bones[2], kn_vec2 target, bool clockwise);

// For any number, by FABRIK, from the present pose and within the limits.
KN_API bool kn_chain_reach(kn_vec2 root, kn_bone *bones, int count, kn_vec2 target);

KN_END_DECLS

#endif
