// 2D affine transforms.
#ifndef KINEO_AFFINE_H
#define KINEO_AFFINE_H

#include <kineo/api.h>
#include <kineo/vec2.h>

#include <stdbool.h>

KN_BEGIN_DECLS

// Takes (x, y) to (a x + c y + e, b x + d y + f), with the letters of the Canvas standard.
typedef struct kn_affine {
    double a, b, c, d, e, f;
} kn_affine;

// The transform that moves nothing.
static inline kn_affine kn_affine_identity(void) {
    kn_affine identity = {1, 0, 0, 1, 0, 0};
    return identity;
}

// Moves by (x, y).
static inline kn_affine kn_affine_translation(double x, double y) {
    kn_affine translation = {1, 0, 0, 1, x, y};
    return translation;
}

// Turns about the origin, clockwise on screen.
static inline kn_affine kn_affine_rotation(double angle) {
    kn_sin_cos turn = kn_sincos(angle);
    kn_affine rotation = {turn.cos, turn.sin, -turn.sin, turn.cos, 0, 0};
    return rotation;
}

// Stretches along the axes.
static inline kn_affine kn_affine_scaling(double x, double y) {
    kn_affine scaling = {x, 0, 0, y, 0, 0};
    return scaling;
}

// Where the transform takes a point.
static inline kn_point kn_affine_apply(kn_affine m, kn_point p) {
    kn_point moved = {m.a * p.x + m.c * p.y + m.e, m.b * p.x + m.d * p.y + m.f};
    return moved;
}

// The same for a kn_vec2.
static inline kn_vec2 kn_affine_apply_vec2(kn_affine m, kn_vec2 v) {
    kn_point p = {v.x, v.y};
    p = kn_affine_apply(m, p);
    return kn_vec2_make(p.x, p.y);
}

// Where the transform takes a direction, which translation does not affect.
static inline kn_point kn_affine_apply_linear(kn_affine m, kn_point v) {
    kn_point turned = {m.a * v.x + m.c * v.y, m.b * v.x + m.d * v.y};
    return turned;
}

// The transform that applies `inner` first and `outer` second.
static inline kn_affine kn_affine_multiply(kn_affine outer, kn_affine inner) {
    kn_affine product = {
        outer.a * inner.a + outer.c * inner.b,           outer.b * inner.a + outer.d * inner.b,
        outer.a * inner.c + outer.c * inner.d,           outer.b * inner.c + outer.d * inner.d,
        outer.a * inner.e + outer.c * inner.f + outer.e, outer.b * inner.e + outer.d * inner.f + outer.f,
    };
    return product;
}

// Writes the transform that undoes m. False, with nothing written, if there is none.
KN_API bool kn_affine_invert(kn_affine m, kn_affine *inverse);

// A transform as steps, which a point goes through from the last to the first.
typedef struct kn_affine_parts {
    kn_point translation;
    double rotation;
    double skew;    // the angle by which the y axis leans toward the x axis, as in CSS skewX()
    kn_point scale; // a mirror image has a negative y
} kn_affine_parts;

// The transform that has these parts.
KN_API kn_affine kn_affine_compose(kn_affine_parts parts);

// The parts of a transform. They compose to it again, unless it squashes the plane flat.
KN_API kn_affine_parts kn_affine_decompose(kn_affine m);

KN_END_DECLS

#endif
