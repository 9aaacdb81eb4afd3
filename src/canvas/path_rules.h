// What the standard's path calls do with their arguments, for a canvas's path and for path objects alike.
// Each stores its shape through `m`, and ignores a call with a number that is not finite. `call` is for messages.
#ifndef KN_CANVAS_PATH_RULES_H
#define KN_CANVAS_PATH_RULES_H

#include "canvas/canvas.h"

KN_INLINE kn_point kn_stored(const kn_affine *m, double x, double y) {
    return kn_affine_apply(*m, (kn_point){x, y});
}

KN_INLINE kn_status kn_negative_radius(const char *call, double radius) {
    return kn_fail(KN_ERROR_ARGUMENT, "%s: the radius %g is negative", call, radius);
}

KN_INLINE void kn_build_move(kn_path *path, const kn_affine *m, double x, double y) {
    if (KN_FINITE(x, y))
        kn_path_add_move(path, kn_stored(m, x, y));
}

KN_INLINE void kn_build_line(kn_path *path, const kn_affine *m, double x, double y) {
    if (KN_FINITE(x, y))
        kn_path_add_line(path, kn_stored(m, x, y));
}

KN_INLINE void kn_build_quadratic(kn_path *path, const kn_affine *m, double cpx, double cpy, double x, double y) {
    if (KN_FINITE(cpx, cpy, x, y))
        kn_path_add_quadratic(path, kn_stored(m, cpx, cpy), kn_stored(m, x, y));
}

KN_INLINE void kn_build_cubic(kn_path *path, const kn_affine *m, double cp1x, double cp1y, double cp2x, double cp2y,
                              double x, double y) {
    if (KN_FINITE(cp1x, cp1y, cp2x, cp2y, x, y))
        kn_path_add_cubic(path, kn_stored(m, cp1x, cp1y), kn_stored(m, cp2x, cp2y), kn_stored(m, x, y));
}

KN_INLINE void kn_build_rect(kn_path *path, const kn_affine *m, double x, double y, double width, double height) {
    if (KN_FINITE(x, y, width, height))
        kn_path_add_rect(path, m, (kn_point){x, y}, (kn_point){width, height});
}

KN_INLINE kn_status kn_build_arc(kn_path *path, const kn_affine *m, const char *call, double x, double y, double radius,
                                 double start_angle, double end_angle, bool anticlockwise) {
    if (!KN_FINITE(x, y, radius, start_angle, end_angle))
        return KN_OK;
    if (radius < 0)
        return kn_negative_radius(call, radius);
    kn_path_add_ellipse(path, m, &(kn_ellipse_arc){{x, y}, {radius, radius}, 0, start_angle, end_angle, anticlockwise});
    return KN_OK;
}

KN_INLINE kn_status kn_build_ellipse(kn_path *path, const kn_affine *m, const char *call, const kn_ellipse_arc *arc) {
    if (!KN_FINITE(arc->center.x, arc->center.y, arc->radii.x, arc->radii.y, arc->rotation, arc->start_angle,
                   arc->end_angle))
        return KN_OK;
    if (arc->radii.x < 0 || arc->radii.y < 0)
        return kn_negative_radius(call, kn_min(arc->radii.x, arc->radii.y));
    kn_path_add_ellipse(path, m, arc);
    return KN_OK;
}

KN_INLINE kn_status kn_build_arc_to(kn_path *path, const kn_affine *m, const char *call, double x1, double y1,
                                    double x2, double y2, double radius) {
    if (!KN_FINITE(x1, y1, x2, y2, radius))
        return KN_OK;
    if (radius < 0)
        return kn_negative_radius(call, radius);
    kn_path_add_arc_to(path, m, (kn_point){x1, y1}, (kn_point){x2, y2}, radius);
    return KN_OK;
}

KN_INLINE kn_status kn_build_round_rect(kn_path *path, const kn_affine *m, const char *call, double x, double y,
                                        double width, double height, const kn_point *radii, int count) {
    // Which of 1 to 4 radii each corner takes, clockwise from the top left.
    static const uint8_t shorthand[4][4] = {{0, 0, 0, 0}, {0, 1, 0, 1}, {0, 1, 2, 1}, {0, 1, 2, 3}};
    if (!KN_FINITE(x, y, width, height))
        return KN_OK;
    if (!radii || count < 1 || count > 4)
        return kn_fail(KN_ERROR_ARGUMENT, "%s: it takes 1 to 4 radii, not %d", call, radii ? count : 0);
    for (int i = 0; i < count; i++) {
        if (!KN_FINITE(radii[i].x, radii[i].y))
            return KN_OK;
        if (radii[i].x < 0 || radii[i].y < 0)
            return kn_negative_radius(call, kn_min(radii[i].x, radii[i].y));
    }
    const uint8_t *which = shorthand[count - 1];
    kn_point corners[] = {radii[which[0]], radii[which[1]], radii[which[2]], radii[which[3]]};
    kn_path_add_round_rect(path, m, (kn_point){x, y}, (kn_point){width, height}, corners);
    return KN_OK;
}

#endif
