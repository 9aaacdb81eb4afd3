// The one way onto the display list for all that is filled or stroked. It applies the state's paint, global alpha,
// filter, shadow, composite operation and clip. The state must be one that can draw.
#ifndef KN_CANVAS_DRAWING_H
#define KN_CANVAS_DRAWING_H

#include "canvas/canvas.h"

// Call this first, and only then gather anything that lasts only until the list restarts, as stamps do. The calls
// below never restart it.
static inline void kn_canvas_make_room(kn_canvas *c) {
    if (__builtin_expect(kn_list_is_full(&c->renderer.list), 0) && c->layer_depth == 0)
        kn_canvas_paint(c);
}

// The path is in pixels.
void kn_canvas_fill(kn_canvas *c, const kn_path *path, kn_fill_rule rule);
void kn_canvas_stroke(kn_canvas *c, const kn_path *path);

// Fills stamps as one shape.
void kn_canvas_fill_stamps(kn_canvas *c, const kn_placed_stamp *stamps, size_t count);

// These rectangles are in the user's space, and have some width and height.
void kn_canvas_fill_rect(kn_canvas *c, kn_point origin, kn_point size);
void kn_canvas_paint_rect(kn_canvas *c, kn_point origin, kn_point size, const kn_paint *paint); // NULL: transparent

// Sets a rectangle, which goes through `m`, to one pixel. Of the state only the clip applies.
void kn_canvas_overwrite_rect(kn_canvas *c, const kn_affine *m, kn_point origin, kn_point size, uint32_t pixel);

// A path's contents, or none, with the failure reported, if a part of it is missing.
kn_path_view kn_canvas_contents(kn_canvas *c, const kn_path *path);

// The outline of a filled path in pixels, which need be right only within `area`.
void kn_canvas_outline_fill(kn_canvas *c, const kn_path *path, kn_fill_rule rule, kn_box area, kn_outline *outline);

// A rectangle, or a user's path object, in pixels. Both use the canvas's scratch path.
const kn_path *kn_canvas_rect_path(kn_canvas *c, const kn_affine *m, kn_point origin, kn_point size);
const kn_path *kn_canvas_place(kn_canvas *c, const kn_path *path);

#endif
