// The calls that build the current path.
#include "canvas/canvas.h"

static kn_point to_pixels(const kn_canvas *c, double x, double y) {
    return kn_affine_apply(c->state.to_pixels, (kn_point){x, y});
}

static inline bool check_radius(kn_canvas *c, const char *call, double radius) {
    if (radius < 0)
        kn_canvas_report(c, kn_fail(KN_ERROR_ARGUMENT, "%s: the radius %g is negative", call, radius));
    return radius >= 0;
}

void kn_begin_path(kn_canvas *c) {
    kn_path_clear(&c->path);
}

void kn_close_path(kn_canvas *c) {
    kn_path_add_close(&c->path);
}

void kn_move_to(kn_canvas *c, double x, double y) {
    if (KN_ACCEPTS(c, x, y))
        kn_path_add_move(&c->path, to_pixels(c, x, y));
}

void kn_line_to(kn_canvas *c, double x, double y) {
    if (KN_ACCEPTS(c, x, y))
        kn_path_add_line(&c->path, to_pixels(c, x, y));
}

void kn_quadratic_curve_to(kn_canvas *c, double cpx, double cpy, double x, double y) {
    if (KN_ACCEPTS(c, cpx, cpy, x, y))
        kn_path_add_quadratic(&c->path, to_pixels(c, cpx, cpy), to_pixels(c, x, y));
}

void kn_bezier_curve_to(kn_canvas *c, double cp1x, double cp1y, double cp2x, double cp2y, double x, double y) {
    if (KN_ACCEPTS(c, cp1x, cp1y, cp2x, cp2y, x, y))
        kn_path_add_cubic(&c->path, to_pixels(c, cp1x, cp1y), to_pixels(c, cp2x, cp2y), to_pixels(c, x, y));
}

void kn_arc(kn_canvas *c, double x, double y, double radius, double start_angle, double end_angle, bool anticlockwise) {
    if (!KN_ACCEPTS(c, x, y, radius, start_angle, end_angle) || !check_radius(c, "kn_arc", radius))
        return;
    kn_ellipse_arc arc = {{x, y}, {radius, radius}, 0, start_angle, end_angle, anticlockwise};
    kn_path_add_ellipse(&c->path, &c->state.to_pixels, &arc);
}

void kn_arc_to(kn_canvas *c, double x1, double y1, double x2, double y2, double radius) {
    if (KN_ACCEPTS(c, x1, y1, x2, y2, radius) && check_radius(c, "kn_arc_to", radius))
        kn_path_add_arc_to(&c->path, &c->state.to_pixels, (kn_point){x1, y1}, (kn_point){x2, y2}, radius);
}

void kn_ellipse(kn_canvas *c, double x, double y, double radius_x, double radius_y, double rotation, double start_angle,
                double end_angle, bool anticlockwise) {
    if (!KN_ACCEPTS(c, x, y, radius_x, radius_y, rotation, start_angle, end_angle) ||
        !check_radius(c, "kn_ellipse", kn_min(radius_x, radius_y)))
        return;
    kn_ellipse_arc arc = {{x, y}, {radius_x, radius_y}, rotation, start_angle, end_angle, anticlockwise};
    kn_path_add_ellipse(&c->path, &c->state.to_pixels, &arc);
}

void kn_rect(kn_canvas *c, double x, double y, double width, double height) {
    if (KN_ACCEPTS(c, x, y, width, height))
        kn_path_add_rect(&c->path, &c->state.to_pixels, (kn_point){x, y}, (kn_point){width, height});
}

void kn_round_rect(kn_canvas *c, double x, double y, double width, double height, double radius) {
    kn_round_rect_radii(c, x, y, width, height, &(kn_point){radius, radius}, 1);
}

void kn_round_rect_radii(kn_canvas *c, double x, double y, double width, double height, const kn_point *radii,
                         int count) {
    // Which of 1 to 4 radii each corner takes, clockwise from the top left.
    static const uint8_t shorthand[4][4] = {{0, 0, 0, 0}, {0, 1, 0, 1}, {0, 1, 2, 1}, {0, 1, 2, 3}};
    if (!KN_ACCEPTS(c, x, y, width, height))
        return;
    if (!radii || count < 1 || count > 4) {
        kn_canvas_report(
            c, kn_fail(KN_ERROR_ARGUMENT, "kn_round_rect_radii: it takes 1 to 4 radii, not %d", radii ? count : 0));
        return;
    }
    for (int i = 0; i < count; i++) {
        if (!KN_FINITE(radii[i].x, radii[i].y) || !check_radius(c, "kn_round_rect", kn_min(radii[i].x, radii[i].y)))
            return;
    }
    const uint8_t *which = shorthand[count - 1];
    kn_point corners[] = {radii[which[0]], radii[which[1]], radii[which[2]], radii[which[3]]};
    kn_path_add_round_rect(&c->path, &c->state.to_pixels, (kn_point){x, y}, (kn_point){width, height}, corners);
}
