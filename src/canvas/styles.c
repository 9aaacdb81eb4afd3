// Colours and line styles.
#include "canvas/canvas.h"
#include "math/color.h"

void kn_set_fill_color(kn_canvas *c, kn_color color) {
    if (kn_color_clamp(&color))
        c->state.fill_color = color;
}

kn_color kn_get_fill_color(const kn_canvas *c) {
    return c->state.fill_color;
}

void kn_set_stroke_color(kn_canvas *c, kn_color color) {
    if (kn_color_clamp(&color))
        c->state.stroke_color = color;
}

kn_color kn_get_stroke_color(const kn_canvas *c) {
    return c->state.stroke_color;
}

void kn_set_global_alpha(kn_canvas *c, double alpha) {
    if (alpha >= 0 && alpha <= 1)
        c->state.global_alpha = alpha;
}

double kn_get_global_alpha(const kn_canvas *c) {
    return c->state.global_alpha;
}

void kn_set_line_width(kn_canvas *c, double width) {
    if (width > 0 && isfinite(width))
        c->state.line_width = width;
}

double kn_get_line_width(const kn_canvas *c) {
    return c->state.line_width;
}

void kn_set_line_cap(kn_canvas *c, kn_line_cap cap) {
    if ((unsigned)cap <= KN_CAP_SQUARE)
        c->state.line_cap = cap;
}

kn_line_cap kn_get_line_cap(const kn_canvas *c) {
    return c->state.line_cap;
}

void kn_set_line_join(kn_canvas *c, kn_line_join join) {
    if ((unsigned)join <= KN_JOIN_BEVEL)
        c->state.line_join = join;
}

kn_line_join kn_get_line_join(const kn_canvas *c) {
    return c->state.line_join;
}

void kn_set_miter_limit(kn_canvas *c, double limit) {
    if (limit > 0 && isfinite(limit))
        c->state.miter_limit = limit;
}

double kn_get_miter_limit(const kn_canvas *c) {
    return c->state.miter_limit;
}
