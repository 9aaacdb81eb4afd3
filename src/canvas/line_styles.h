// The pen that the line styles make.
#ifndef KN_CANVAS_LINE_STYLES_H
#define KN_CANVAS_LINE_STYLES_H

#include "canvas/canvas.h"

// Wider pens all cover the same pixels, and this keeps their arithmetic finite.
#define KN_WIDEST_PEN 1e100

typedef struct kn_dash_record {
    size_t count;
    bool has_length; // a pattern of zeros alone draws solid lines
    double lengths[];
} kn_dash_record;

// The pen in force, in pixels. It borrows the state's dashes. Its width may have come to 0.
static inline kn_pen kn_canvas_pen(const kn_canvas *c) {
    const kn_canvas_state *state = &c->state;
    kn_affine m = state->to_pixels;
    kn_pen pen = {kn_affine_identity(), .miter_limit = state->miter_limit, .cap = (kn_line_cap)state->line_cap,
                  .join = (kn_line_join)state->line_join};
    double stretch;
    if (kn_affine_is_similarity(m)) {
        stretch = kn_point_length((kn_point){m.a, m.b});
    } else {
        stretch = kn_affine_stretch(m);
        pen.shape = (kn_affine){m.a / stretch, m.b / stretch, m.c / stretch, m.d / stretch, 0, 0};
    }
    pen.half_width = kn_min(state->line_width / 2 * stretch, KN_WIDEST_PEN);
    const kn_dash_record *dashes = kn_record(c, KN_TOPIC_DASHES);
    if (dashes && dashes->has_length) {
        pen.dash_scale = stretch;
        pen.dash_offset = state->dash_offset;
        pen.dashes = dashes->lengths;
        pen.dash_count = dashes->count;
    }
    return pen;
}

#endif
