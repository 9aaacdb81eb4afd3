// Arithmetic on points and bounds, in double precision.
#ifndef KN_MATH_GEOMETRY_H
#define KN_MATH_GEOMETRY_H

#include <kineo/affine.h>

#include <math.h>

// Unlike fmin and fmax these are one instruction. If either argument is NaN they give the second.
static inline double kn_min(double a, double b) {
    return a < b ? a : b;
}

static inline double kn_max(double a, double b) {
    return a > b ? a : b;
}

// NaN becomes `low`.
static inline double kn_clamp(double value, double low, double high) {
    return kn_min(kn_max(value, low), high);
}

static inline kn_point kn_point_add(kn_point a, kn_point b) {
    return (kn_point){a.x + b.x, a.y + b.y};
}

static inline kn_point kn_point_sub(kn_point a, kn_point b) {
    return (kn_point){a.x - b.x, a.y - b.y};
}

static inline kn_point kn_point_scale(kn_point a, double factor) {
    return (kn_point){a.x * factor, a.y * factor};
}

// from + step * factor
static inline kn_point kn_point_step(kn_point from, kn_point step, double factor) {
    return (kn_point){from.x + step.x * factor, from.y + step.y * factor};
}

static inline kn_point kn_point_lerp(kn_point a, kn_point b, double t) {
    return kn_point_step(a, kn_point_sub(b, a), t);
}

// a * a_factor + b * b_factor
static inline kn_point kn_point_mix(kn_point a, double a_factor, kn_point b, double b_factor) {
    return kn_point_step(kn_point_scale(a, a_factor), b, b_factor);
}

// A quarter turn clockwise on screen: the x axis becomes the y axis.
static inline kn_point kn_point_turn(kn_point a) {
    return (kn_point){-a.y, a.x};
}

static inline double kn_point_dot(kn_point a, kn_point b) {
    return a.x * b.x + a.y * b.y;
}

// Positive when b points clockwise of a on screen.
static inline double kn_point_cross(kn_point a, kn_point b) {
    return a.x * b.y - a.y * b.x;
}

static inline double kn_point_length(kn_point a) {
    return sqrt(kn_point_dot(a, a));
}

static inline bool kn_point_equal(kn_point a, kn_point b) {
    return a.x == b.x && a.y == b.y;
}

// Scales a vector to length 1. False, with the vector unchanged, if it has no direction.
static inline bool kn_point_normalize(kn_point *a) {
    double length = kn_point_length(*a);
    if (!(length > 1e-150 && length < 1e150)) // beyond these, squaring loses it
        return false;
    *a = (kn_point){a->x / length, a->y / length};
    return true;
}

typedef struct kn_bounds {
    kn_point min, max;
} kn_bounds;

// Bounds that hold nothing, to grow from.
static inline kn_bounds kn_bounds_none(void) {
    return (kn_bounds){{INFINITY, INFINITY}, {-INFINITY, -INFINITY}};
}

static inline kn_bounds kn_bounds_around(kn_point center, kn_point reach) {
    return (kn_bounds){kn_point_sub(center, reach), kn_point_add(center, reach)};
}

static inline kn_bounds kn_bounds_with(kn_bounds bounds, kn_point p) {
    return (kn_bounds){{kn_min(bounds.min.x, p.x), kn_min(bounds.min.y, p.y)},
                       {kn_max(bounds.max.x, p.x), kn_max(bounds.max.y, p.y)}};
}

static inline kn_bounds kn_bounds_grown(kn_bounds bounds, double margin) {
    return (kn_bounds){{bounds.min.x - margin, bounds.min.y - margin}, {bounds.max.x + margin, bounds.max.y + margin}};
}

static inline bool kn_bounds_hold(kn_bounds bounds, kn_point p) {
    return p.x >= bounds.min.x && p.x <= bounds.max.x && p.y >= bounds.min.y && p.y <= bounds.max.y;
}

// The point within the bounds that is nearest to p.
static inline kn_point kn_bounds_clamp(kn_bounds bounds, kn_point p) {
    return (kn_point){kn_clamp(p.x, bounds.min.x, bounds.max.x), kn_clamp(p.y, bounds.min.y, bounds.max.y)};
}

static inline bool kn_bounds_overlap(kn_bounds a, kn_bounds b) {
    return a.min.x <= b.max.x && b.min.x <= a.max.x && a.min.y <= b.max.y && b.min.y <= a.max.y;
}

// The bounds of the transformed corners.
kn_bounds kn_bounds_transformed(kn_bounds bounds, kn_affine m);

static inline double kn_affine_determinant(kn_affine m) {
    return m.a * m.d - m.b * m.c;
}

// Whether the transform keeps circles round, to within rounding.
static inline bool kn_affine_is_similarity(kn_affine m) {
    double turned = fabs(m.a - m.d) + fabs(m.b + m.c), mirrored = fabs(m.a + m.d) + fabs(m.b - m.c);
    return kn_min(turned, mirrored) <= 1e-7 * kn_max(turned, mirrored);
}

// The most that the transform lengthens any vector.
double kn_affine_stretch(kn_affine m);

#endif
