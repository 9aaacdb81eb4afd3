// The calls that build the current path. While the transform flattens everything they add nothing, as in browsers.
#include "canvas/path_rules.h"

static inline void report(kn_canvas *c, kn_status status) {
    if (status != KN_OK)
        kn_canvas_report(c, status);
}

void kn_begin_path(kn_canvas *c) {
    kn_path_clear(&c->path);
}

void kn_close_path(kn_canvas *c) {
    kn_path_add_close(&c->path);
}

void kn_move_to(kn_canvas *c, double x, double y) {
    if (c->state.can_draw)
        kn_build_move(&c->path, &c->state.to_pixels, x, y);
}

void kn_line_to(kn_canvas *c, double x, double y) {
    if (c->state.can_draw)
        kn_build_line(&c->path, &c->state.to_pixels, x, y);
}

void kn_quadratic_curve_to(kn_canvas *c, double cpx, double cpy, double x, double y) {
    if (c->state.can_draw)
        kn_build_quadratic(&c->path, &c->state.to_pixels, cpx, cpy, x, y);
}

void kn_bezier_curve_to(kn_canvas *c, double cp1x, double cp1y, double cp2x, double cp2y, double x, double y) {
    if (c->state.can_draw)
        kn_build_cubic(&c->path, &c->state.to_pixels, cp1x, cp1y, cp2x, cp2y, x, y);
}

void kn_arc(kn_canvas *c, double x, double y, double radius, double start_angle, double end_angle, bool anticlockwise) {
    if (c->state.can_draw)
        report(c, kn_build_arc(&c->path, &c->state.to_pixels, __func__, x, y, radius, start_angle, end_angle,
                               anticlockwise));
}

void kn_arc_to(kn_canvas *c, double x1, double y1, double x2, double y2, double radius) {
    if (c->state.can_draw)
        report(c, kn_build_arc_to(&c->path, &c->state.to_pixels, __func__, x1, y1, x2, y2, radius));
}

void kn_ellipse(kn_canvas *c, double x, double y, double radius_x, double radius_y, double rotation, double start_angle,
                double end_angle, bool anticlockwise) {
    kn_ellipse_arc arc = {{x, y}, {radius_x, radius_y}, rotation, start_angle, end_angle, anticlockwise};
    if (c->state.can_draw)
        report(c, kn_build_ellipse(&c->path, &c->state.to_pixels, __func__, &arc));
}

void kn_rect(kn_canvas *c, double x, double y, double width, double height) {
    if (c->state.can_draw)
        kn_build_rect(&c->path, &c->state.to_pixels, x, y, width, height);
}

void kn_round_rect(kn_canvas *c, double x, double y, double width, double height, double radius) {
    kn_point radii = {radius, radius};
    if (c->state.can_draw)
        report(c, kn_build_round_rect(&c->path, &c->state.to_pixels, __func__, x, y, width, height, &radii, 1));
}

void kn_round_rect_radii(kn_canvas *c, double x, double y, double width, double height, const kn_point *radii,
                         int count) {
    if (c->state.can_draw)
        report(c, kn_build_round_rect(&c->path, &c->state.to_pixels, __func__, x, y, width, height, radii, count));
}
