// The current transform.
#include "canvas/canvas.h"

#include <kineo/elementary.h>

#include <float.h>

static inline void set(kn_canvas *c, kn_affine m) {
    double d = c->density;
    c->state.transform = m;
    c->state.to_pixels = (kn_affine){m.a * d, m.b * d, m.c * d, m.d * d, m.e * d, m.f * d};
    double determinant = kn_affine_determinant(m);
    c->state.can_draw = determinant != 0 && KN_FINITE(determinant, m.e, m.f);
}

void kn_translate(kn_canvas *c, double x, double y) {
    if (!KN_FINITE(x, y))
        return;
    kn_affine m = c->state.transform;
    kn_point origin = kn_affine_apply(m, (kn_point){x, y});
    set(c, (kn_affine){m.a, m.b, m.c, m.d, origin.x, origin.y});
}

// Replaces the axes with these, which are given in the current ones.
static inline void set_axes(kn_canvas *c, kn_point x, kn_point y) {
    kn_affine m = c->state.transform;
    x = kn_affine_apply_linear(m, x);
    y = kn_affine_apply_linear(m, y);
    set(c, (kn_affine){x.x, x.y, y.x, y.y, m.e, m.f});
}

void kn_rotate(kn_canvas *c, double angle) {
    if (!isfinite(angle))
        return;
    kn_sin_cos turn = kn_sincos(angle);
    set_axes(c, (kn_point){turn.cos, turn.sin}, (kn_point){-turn.sin, turn.cos});
}

// Factors stop at the largest float, as in browsers, so that one vast scaling still leaves a transform that can draw.
static inline double factor(double value) {
    return kn_clamp(value, -FLT_MAX, FLT_MAX);
}

void kn_scale(kn_canvas *c, double x, double y) {
    if (KN_FINITE(x, y))
        set_axes(c, (kn_point){factor(x), 0}, (kn_point){0, factor(y)});
}

void kn_transform(kn_canvas *canvas, double a, double b, double c, double d, double e, double f) {
    if (KN_FINITE(a, b, c, d, e, f))
        set(canvas,
            kn_affine_multiply(canvas->state.transform, (kn_affine){factor(a), factor(b), factor(c), factor(d), e, f}));
}

void kn_set_transform(kn_canvas *canvas, double a, double b, double c, double d, double e, double f) {
    if (KN_FINITE(a, b, c, d, e, f))
        set(canvas, (kn_affine){factor(a), factor(b), factor(c), factor(d), e, f});
}

void kn_reset_transform(kn_canvas *c) {
    set(c, kn_affine_identity());
}

kn_affine kn_get_transform(const kn_canvas *c) {
    return c->state.transform;
}
