// Values in between: `t` is 0 at the first and 1 at the last, both exactly. kn_quat_slerp is in quaternion.h.
#ifndef KINEO_LERP_H
#define KINEO_LERP_H

#include <kineo/angle.h>
#include <kineo/color.h>
#include <kineo/vec2.h>
#include <kineo/vec3.h>

#include <stdbool.h>

KN_BEGIN_DECLS

// These three carry on straight beyond either end.
static inline double kn_lerp(double a, double b, double t) {
    return t == 1 ? b : a + (b - a) * t;
}

static inline kn_vec2 kn_lerp_vec2(kn_vec2 a, kn_vec2 b, double t) {
    return kn_vec2_make(kn_lerp(a.x, b.x, t), kn_lerp(a.y, b.y, t));
}

static inline kn_vec3 kn_lerp_vec3(kn_vec3 a, kn_vec3 b, double t) {
    return kn_vec3_make(kn_lerp(a.x, b.x, t), kn_lerp(a.y, b.y, t), kn_lerp(a.z, b.z, t));
}

// Turns the shortest way from a, and so may end whole turns away from b.
static inline double kn_lerp_angle(double a, double b, double t) {
    return a + kn_angle_between(a, b) * t;
}

// In sRGB, clamped. As in CSS each colour counts by its alpha, so a fade from transparent does not pass through black.
KN_API kn_color kn_lerp_color(kn_color a, kn_color b, double t);

// The same in OKLab, where equal steps look equal.
KN_API kn_color kn_lerp_oklab(kn_color a, kn_color b, double t);

// From 0 to 1 as x goes from one edge to the other, starting and ending at rest. Equal edges make a step.
KN_API double kn_smoothstep(double edge0, double edge1, double x);

// The same with no acceleration at the ends either.
KN_API double kn_smootherstep(double edge0, double edge1, double x);

typedef struct kn_curve_point {
    kn_vec2 position;
    kn_vec2 velocity; // per unit of t
} kn_curve_point;

// On the cubic Bezier curve with these control points.
KN_API kn_curve_point kn_bezier(const kn_vec2 points[4], double t);

// On the uniform Catmull-Rom curve through all the points, which share t equally; if `closed`, back to the first.
// Beyond 0 and 1 an open curve stays at its ends, and a closed one goes round. With no points it is zero.
KN_API kn_curve_point kn_catmull_rom(const kn_vec2 *points, int count, bool closed, double t);

KN_END_DECLS

#endif
