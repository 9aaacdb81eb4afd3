// The calls that fill, stroke and clear.
#include "canvas/drawing.h"

// Whether a drawing call goes ahead, which it then has room to.
static inline bool begin_drawing(kn_canvas *c, bool is_accepted) {
    if (is_accepted)
        kn_canvas_make_room(c);
    return is_accepted;
}

void kn_clear(kn_canvas *c, kn_color color) {
    kn_affine identity = kn_affine_identity();
    kn_bounds all = kn_box_bounds(kn_box_grown(c->renderer.list.area, KN_BLOCK_SIZE));
    if (begin_drawing(c, kn_color_clamp(&color)))
        kn_canvas_overwrite_rect(c, &identity, all.min, kn_point_sub(all.max, all.min), kn_color_pixel(color));
}

void kn_clear_rect(kn_canvas *c, double x, double y, double width, double height) {
    if (begin_drawing(c, KN_ACCEPTS(c, x, y, width, height) && width != 0 && height != 0))
        kn_canvas_overwrite_rect(c, &c->state.to_pixels, (kn_point){x, y}, (kn_point){width, height}, 0);
}

void kn_fill_rect(kn_canvas *c, double x, double y, double width, double height) {
    if (begin_drawing(c, KN_ACCEPTS(c, x, y, width, height) && width != 0 && height != 0))
        kn_canvas_fill_rect(c, (kn_point){x, y}, (kn_point){width, height});
}

void kn_stroke_rect(kn_canvas *c, double x, double y, double width, double height) {
    if (begin_drawing(c, KN_ACCEPTS(c, x, y, width, height)))
        kn_canvas_stroke(c, kn_canvas_rect_path(c, &c->state.to_pixels, (kn_point){x, y}, (kn_point){width, height}));
}

void kn_fill(kn_canvas *c) {
    if (begin_drawing(c, c->state.can_draw))
        kn_canvas_fill(c, &c->path, KN_NONZERO);
}

void kn_fill_with_rule(kn_canvas *c, kn_fill_rule rule) {
    if (begin_drawing(c, c->state.can_draw))
        kn_canvas_fill(c, &c->path, rule);
}

void kn_stroke(kn_canvas *c) {
    if (begin_drawing(c, c->state.can_draw))
        kn_canvas_stroke(c, &c->path);
}

const kn_path *kn_canvas_place(kn_canvas *c, const kn_path *path) {
    if (!path)
        kn_canvas_report(c, kn_fail(KN_ERROR_ARGUMENT, "the path is NULL"));
    kn_path_clear(&c->scratch);
    if (path) {
        kn_path_add_transformed(&c->scratch, kn_path_contents(path), &c->state.to_pixels);
        c->scratch.failed |= path->failed;
    }
    return &c->scratch;
}

void kn_fill_path(kn_canvas *c, const kn_path *path, kn_fill_rule rule) {
    if (begin_drawing(c, c->state.can_draw))
        kn_canvas_fill(c, kn_canvas_place(c, path), rule);
}

void kn_stroke_path(kn_canvas *c, const kn_path *path) {
    if (begin_drawing(c, c->state.can_draw))
        kn_canvas_stroke(c, kn_canvas_place(c, path));
}
