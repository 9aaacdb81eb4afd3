// Whether a point lies in a path or its stroke.
#include "canvas/drawing.h"
#include "canvas/line_styles.h"

static bool is_hit(kn_canvas *c, const kn_path *path, const kn_pen *pen, kn_fill_rule rule, double x, double y) {
    kn_point point = {x * c->density, y * c->density};
    if (!KN_ACCEPTS(c, point.x, point.y) || (pen && !(pen->half_width > 0)))
        return false;
    bool result = false;
    if (!kn_trace_hit(kn_painter_tracer(&c->renderer.painter), kn_canvas_contents(c, path), pen, rule, point, &result))
        kn_canvas_report(c, kn_fail(KN_ERROR_MEMORY, "out of memory while testing a point"));
    return result;
}

bool kn_is_point_in_path(kn_canvas *c, double x, double y, kn_fill_rule rule) {
    return is_hit(c, &c->path, NULL, rule, x, y);
}

bool kn_is_point_in_path_of(kn_canvas *c, const kn_path *path, double x, double y, kn_fill_rule rule) {
    return is_hit(c, kn_canvas_place(c, path), NULL, rule, x, y);
}

bool kn_is_point_in_stroke(kn_canvas *c, double x, double y) {
    kn_pen pen = kn_canvas_pen(c);
    return is_hit(c, &c->path, &pen, KN_NONZERO, x, y);
}

bool kn_is_point_in_stroke_of(kn_canvas *c, const kn_path *path, double x, double y) {
    kn_pen pen = kn_canvas_pen(c);
    return is_hit(c, kn_canvas_place(c, path), &pen, KN_NONZERO, x, y);
}
