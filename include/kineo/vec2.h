// Positions and directions in the plane. x points right and y down, so angles grow clockwise on screen.
#ifndef KINEO_VEC2_H
#define KINEO_VEC2_H

#include <kineo/elementary.h>

#include <math.h>

// What sketches animate.
typedef struct kn_vec2 {
    float x, y;
} kn_vec2;

// A canvas coordinate, which keeps its fraction far from the origin.
typedef struct kn_point {
    double x, y;
} kn_point;

// A vector from two numbers of any type, in C and C++ alike.
static inline kn_vec2 kn_vec2_make(double x, double y) {
    kn_vec2 v = {(float)x, (float)y};
    return v;
}

// The vector of this length that points at this angle from the x axis.
static inline kn_vec2 kn_vec2_polar(double length, double angle) {
    kn_sin_cos turn = kn_sincos(angle);
    return kn_vec2_make(length * turn.cos, length * turn.sin);
}

// a + b
static inline kn_vec2 kn_vec2_add(kn_vec2 a, kn_vec2 b) {
    return kn_vec2_make(a.x + b.x, a.y + b.y);
}

// a - b
static inline kn_vec2 kn_vec2_sub(kn_vec2 a, kn_vec2 b) {
    return kn_vec2_make(a.x - b.x, a.y - b.y);
}

// v * factor
static inline kn_vec2 kn_vec2_scale(kn_vec2 v, float factor) {
    return kn_vec2_make(v.x * factor, v.y * factor);
}

// from + step * factor
static inline kn_vec2 kn_vec2_step(kn_vec2 from, kn_vec2 step, float factor) {
    return kn_vec2_add(from, kn_vec2_scale(step, factor));
}

// The product of the lengths and the cosine of the angle between.
static inline float kn_vec2_dot(kn_vec2 a, kn_vec2 b) {
    return a.x * b.x + a.y * b.y;
}

// The same with the sine: positive when b points clockwise of a on screen.
static inline float kn_vec2_cross(kn_vec2 a, kn_vec2 b) {
    return a.x * b.y - a.y * b.x;
}

// Squared in double precision, so that nothing overflows or vanishes.
static inline float kn_vec2_length(kn_vec2 v) {
    return (float)sqrt((double)v.x * v.x + (double)v.y * v.y);
}

// How far apart two positions are.
static inline float kn_vec2_distance(kn_vec2 a, kn_vec2 b) {
    return kn_vec2_length(kn_vec2_sub(b, a));
}

// The same direction at length 1. The zero vector stays zero.
static inline kn_vec2 kn_vec2_normalize(kn_vec2 v) {
    double length = sqrt((double)v.x * v.x + (double)v.y * v.y);
    return length > 0 ? kn_vec2_make(v.x / length, v.y / length) : v;
}

// The vector, shortened if it is longer than `most`.
static inline kn_vec2 kn_vec2_limit(kn_vec2 v, float most) {
    return kn_vec2_length(v) > most ? kn_vec2_scale(kn_vec2_normalize(v), most) : v;
}

// The angle from the x axis, from -pi to pi.
static inline double kn_vec2_angle(kn_vec2 v) {
    return kn_atan2(v.y, v.x);
}

// Turned about the origin.
static inline kn_vec2 kn_vec2_rotate(kn_vec2 v, double angle) {
    kn_sin_cos turn = kn_sincos(angle);
    return kn_vec2_make(v.x * turn.cos - v.y * turn.sin, v.x * turn.sin + v.y * turn.cos);
}

// An exact quarter turn: the x axis becomes the y axis.
static inline kn_vec2 kn_vec2_perpendicular(kn_vec2 v) {
    return kn_vec2_make(-v.y, v.x);
}

// Bounced off a surface, whose normal has length 1.
static inline kn_vec2 kn_vec2_reflect(kn_vec2 v, kn_vec2 normal) {
    return kn_vec2_step(v, normal, -2 * kn_vec2_dot(v, normal));
}

#endif
