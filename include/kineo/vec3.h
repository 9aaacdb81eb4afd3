// Positions and directions in space. x points right, y down and z into the screen, which is right-handed.
#ifndef KINEO_VEC3_H
#define KINEO_VEC3_H

#include <math.h>

typedef struct kn_vec3 {
    float x, y, z;
} kn_vec3;

// A vector from three numbers of any type, in C and C++ alike.
static inline kn_vec3 kn_vec3_make(double x, double y, double z) {
    kn_vec3 v = {(float)x, (float)y, (float)z};
    return v;
}

// a + b
static inline kn_vec3 kn_vec3_add(kn_vec3 a, kn_vec3 b) {
    return kn_vec3_make(a.x + b.x, a.y + b.y, a.z + b.z);
}

// a - b
static inline kn_vec3 kn_vec3_sub(kn_vec3 a, kn_vec3 b) {
    return kn_vec3_make(a.x - b.x, a.y - b.y, a.z - b.z);
}

// v * factor
static inline kn_vec3 kn_vec3_scale(kn_vec3 v, float factor) {
    return kn_vec3_make(v.x * factor, v.y * factor, v.z * factor);
}

// The product of the lengths and the cosine of the angle between.
static inline float kn_vec3_dot(kn_vec3 a, kn_vec3 b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

// At right angles to both: x cross y is z.
static inline kn_vec3 kn_vec3_cross(kn_vec3 a, kn_vec3 b) {
    return kn_vec3_make(a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x);
}

// Squared in double precision, so that nothing overflows or vanishes.
static inline float kn_vec3_length(kn_vec3 v) {
    return (float)sqrt((double)v.x * v.x + (double)v.y * v.y + (double)v.z * v.z);
}

// How far apart two positions are.
static inline float kn_vec3_distance(kn_vec3 a, kn_vec3 b) {
    return kn_vec3_length(kn_vec3_sub(b, a));
}

// The same direction at length 1. The zero vector stays zero.
static inline kn_vec3 kn_vec3_normalize(kn_vec3 v) {
    double length = sqrt((double)v.x * v.x + (double)v.y * v.y + (double)v.z * v.z);
    return length > 0 ? kn_vec3_make(v.x / length, v.y / length, v.z / length) : v;
}

#endif
