#include "canvas/path_rules.h"
#include "math/svg_path.h"

// A path borrows its allocator, so one that stands alone has it alongside.
typedef struct path_object {
    kn_path path;
    kn_allocator allocator;
} path_object;

static const kn_affine identity = {1, 0, 0, 1, 0, 0};

static kn_status out_of_memory(void) {
    return kn_fail(KN_ERROR_MEMORY, "out of memory for a path");
}

// How a call ended, given how it took its arguments.
static kn_status outcome(const kn_path *path, kn_status status) {
    return path->failed ? out_of_memory() : status;
}

kn_path *kn_path_create(const kn_allocator *allocator) {
    kn_allocator chosen = kn_allocator_or_default(allocator);
    path_object *object = kn_allocate(&chosen, 1, sizeof *object);
    if (!object) {
        out_of_memory();
        return NULL;
    }
    *object = (path_object){.path.allocator = &object->allocator, .allocator = chosen};
    return &object->path;
}

kn_path *kn_path_copy(const kn_path *path) {
    if (!path) {
        kn_fail(KN_ERROR_ARGUMENT, "kn_path_copy: the path is NULL");
        return NULL;
    }
    kn_path *copy = kn_path_create(path->allocator);
    if (!copy)
        return NULL;
    kn_path_assign(copy, path);
    if (outcome(copy, KN_OK) == KN_OK)
        return copy;
    kn_path_destroy(copy);
    return NULL;
}

void kn_path_destroy(kn_path *path) {
    if (!path)
        return;
    kn_allocator allocator = *path->allocator;
    kn_path_free(path);
    kn_release(&allocator, path);
}

void kn_path_reset(kn_path *path) {
    kn_path_clear(path);
}

kn_status kn_path_add_svg(kn_path *path, const char *data) {
    if (!data)
        return kn_fail(KN_ERROR_ARGUMENT, "kn_path_add_svg: the data is NULL");
    return outcome(path, kn_svg_path_parse(data, path));
}

kn_status kn_path_add_path(kn_path *path, const kn_path *other, const kn_affine *transform) {
    if (!other)
        return kn_fail(KN_ERROR_ARGUMENT, "kn_path_add_path: the path to add is NULL");
    const kn_affine *m = transform ? transform : &identity;
    path->failed |= other->failed;
    if (other->verbs.count && KN_FINITE(m->a, m->b, m->c, m->d, m->e, m->f)) {
        kn_point start = kn_affine_apply(*m, other->start); // after a round rectangle, not that of any subpath
        kn_path_add_transformed(path, kn_path_contents(other), m);
        path->start = start;
    }
    return outcome(path, KN_OK);
}

kn_status kn_path_close_path(kn_path *path) {
    kn_path_add_close(path);
    return outcome(path, KN_OK);
}

kn_status kn_path_move_to(kn_path *path, double x, double y) {
    kn_build_move(path, &identity, x, y);
    return outcome(path, KN_OK);
}

kn_status kn_path_line_to(kn_path *path, double x, double y) {
    kn_build_line(path, &identity, x, y);
    return outcome(path, KN_OK);
}

kn_status kn_path_quadratic_curve_to(kn_path *path, double cpx, double cpy, double x, double y) {
    kn_build_quadratic(path, &identity, cpx, cpy, x, y);
    return outcome(path, KN_OK);
}

kn_status kn_path_bezier_curve_to(kn_path *path, double cp1x, double cp1y, double cp2x, double cp2y, double x,
                                  double y) {
    kn_build_cubic(path, &identity, cp1x, cp1y, cp2x, cp2y, x, y);
    return outcome(path, KN_OK);
}

kn_status kn_path_arc(kn_path *path, double x, double y, double radius, double start_angle, double end_angle,
                      bool anticlockwise) {
    return outcome(path, kn_build_arc(path, &identity, __func__, x, y, radius, start_angle, end_angle, anticlockwise));
}

kn_status kn_path_arc_to(kn_path *path, double x1, double y1, double x2, double y2, double radius) {
    return outcome(path, kn_build_arc_to(path, &identity, __func__, x1, y1, x2, y2, radius));
}

kn_status kn_path_ellipse(kn_path *path, double x, double y, double radius_x, double radius_y, double rotation,
                          double start_angle, double end_angle, bool anticlockwise) {
    kn_ellipse_arc arc = {{x, y}, {radius_x, radius_y}, rotation, start_angle, end_angle, anticlockwise};
    return outcome(path, kn_build_ellipse(path, &identity, __func__, &arc));
}

kn_status kn_path_rect(kn_path *path, double x, double y, double width, double height) {
    kn_build_rect(path, &identity, x, y, width, height);
    return outcome(path, KN_OK);
}

kn_status kn_path_round_rect(kn_path *path, double x, double y, double width, double height, double radius) {
    kn_point radii = {radius, radius};
    return outcome(path, kn_build_round_rect(path, &identity, __func__, x, y, width, height, &radii, 1));
}

kn_status kn_path_round_rect_radii(kn_path *path, double x, double y, double width, double height,
                                   const kn_point *radii, int count) {
    return outcome(path, kn_build_round_rect(path, &identity, __func__, x, y, width, height, radii, count));
}
