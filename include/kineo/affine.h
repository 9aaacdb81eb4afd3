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

// Where the transform takes a point.
static inline kn_point kn_affine_apply(kn_affine m, kn_point p) {
    kn_point moved = {m.a * p.x + m.c * p.y + m.e, m.b * p.x + m.d * p.y + m.f};
    return moved;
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

KN_END_DECLS

#endif
