// Positions and directions in the plane.
#ifndef KINEO_VEC2_H
#define KINEO_VEC2_H

// What sketches animate.
typedef struct kn_vec2 {
    float x, y;
} kn_vec2;

// A canvas coordinate, which keeps its fraction far from the origin.
typedef struct kn_point {
    double x, y;
} kn_point;

#endif
