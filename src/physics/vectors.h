// Physics takes and gives floats, and works in doubles: no product of two floats overflows or vanishes there.
#ifndef KN_PHYSICS_VECTORS_H
#define KN_PHYSICS_VECTORS_H

#include "math/geometry.h"

static inline kn_point kn_widen(kn_vec2 v) {
    return (kn_point){v.x, v.y};
}

static inline kn_vec2 kn_narrow(kn_point p) {
    return kn_vec2_make(p.x, p.y);
}

static inline bool kn_vec2_is_finite(kn_vec2 v) {
    return isfinite(v.x) && isfinite(v.y);
}

// The direction at an angle from the x axis.
static inline kn_point kn_direction_at(double angle) {
    kn_sin_cos turn = kn_sincos(angle);
    return (kn_point){turn.cos, turn.sin};
}

static inline double kn_point_angle(kn_point p) {
    return kn_atan2(p.y, p.x);
}

// Turned by the angle of a direction.
static inline kn_point kn_point_rotate(kn_point p, kn_point by) {
    return (kn_point){p.x * by.x - p.y * by.y, p.x * by.y + p.y * by.x};
}

// Turned back by it: in the frame whose x axis it is.
static inline kn_point kn_point_unrotate(kn_point p, kn_point by) {
    return (kn_point){kn_point_dot(by, p), kn_point_cross(by, p)};
}

// The vector at length 1. Where geometry leaves the direction open, it is up the screen.
static inline kn_point kn_direction_or_up(kn_point p) {
    return kn_point_normalize(&p) ? p : (kn_point){0, -1};
}

#endif
