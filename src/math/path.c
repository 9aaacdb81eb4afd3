#include "math/path.h"

#include <kineo/elementary.h>

#include <string.h>

// Products of two coordinates must stay finite, with room to spare.
#define FURTHEST_COORDINATE 1e100

void kn_path_add_cubic(kn_path *path, kn_point control1, kn_point control2, kn_point to) {
    kn_path_open(path, control1);
    kn_point *points = kn_path_append(path, KN_VERB_CUBIC);
    if (!points)
        return;
    points[0] = control1;
    points[1] = control2;
    points[2] = to;
}

void kn_path_add_quadratic(kn_path *path, kn_point control, kn_point to) {
    kn_point from = path->verbs.count ? kn_path_pen(path) : control;
    kn_path_add_cubic(path, kn_point_lerp(control, from, 1.0 / 3), kn_point_lerp(control, to, 1.0 / 3), to);
}

void kn_path_add_close(kn_path *path) {
    if (path->verbs.count && kn_path_last_verb(path) != KN_VERB_CLOSE)
        kn_path_append(path, KN_VERB_CLOSE);
}

void kn_path_add_rect(kn_path *path, const kn_affine *m, kn_point origin, kn_point size) {
    kn_point far = kn_point_add(origin, size);
    kn_path_add_move(path, kn_affine_apply(*m, origin));
    kn_path_add_line(path, kn_affine_apply(*m, (kn_point){far.x, origin.y}));
    kn_path_add_line(path, kn_affine_apply(*m, far));
    kn_path_add_line(path, kn_affine_apply(*m, (kn_point){origin.x, far.y}));
    kn_path_add_close(path);
}

// Makes room to append a path, or fails this one.
static bool reserve_for(kn_path *path, kn_path_view from) {
    path->failed = path->failed || !KN_RESERVE(path->allocator, &path->verbs, from.verb_count) ||
                   !KN_RESERVE(path->allocator, &path->points, from.point_count);
    return !path->failed;
}

void kn_path_add_transformed(kn_path *path, kn_path_view from, const kn_affine *m) {
    bool is_own = from.verbs == path->verbs.items;
    if (from.verb_count == 0 || !reserve_for(path, from))
        return;
    if (is_own)
        from = kn_path_contents(path); // it may have moved
    const kn_affine matrix = *m;       // a copy, which storing points cannot change
    const kn_point *in = from.points;
    kn_point *out = path->points.items + path->points.count;
    for (size_t i = 0; i < from.verb_count; i++) {
        int count = kn_verb_point_count((kn_verb)from.verbs[i]);
        if (from.verbs[i] == KN_VERB_ARC) {
            const kn_arc_segment *arc = (const kn_arc_segment *)in;
            *(kn_arc_segment *)out =
                (kn_arc_segment){kn_affine_apply(matrix, arc->center), kn_affine_apply_linear(matrix, arc->u),
                                 kn_affine_apply_linear(matrix, arc->v), arc->sweep, kn_affine_apply(matrix, arc->end)};
        } else {
            for (int k = 0; k < count; k++)
                out[k] = kn_affine_apply(matrix, in[k]);
        }
        if (from.verbs[i] == KN_VERB_MOVE)
            path->start = *out;
        in += count;
        out += count;
    }
    memcpy(path->verbs.items + path->verbs.count, from.verbs, from.verb_count);
    path->verbs.count += from.verb_count;
    path->points.count += from.point_count;
}

void kn_path_assign(kn_path *path, const kn_path *from) {
    kn_path_clear(path);
    path->failed = from->failed;
    if (from->verbs.count == 0 || !reserve_for(path, kn_path_contents(from)))
        return;
    memcpy(path->verbs.items, from->verbs.items, from->verbs.count);
    memcpy(path->points.items, from->points.items, from->points.count * sizeof(kn_point));
    path->verbs.count = from->verbs.count;
    path->points.count = from->points.count;
    path->start = from->start;
}

void kn_path_free(kn_path *path) {
    kn_release(path->allocator, path->verbs.items);
    kn_release(path->allocator, path->points.items);
    *path = (kn_path){.allocator = path->allocator};
}

// Grows bounds that hold the arc's start.
static kn_bounds with_arc(kn_bounds bounds, const kn_arc_segment *arc) {
    bounds = kn_bounds_with(bounds, arc->end);
    if (arc->sweep.x <= KN_PI / 2) {
        // The tangents at the ends meet no further out than a quarter turn's would.
        kn_point start = kn_point_add(arc->center, arc->u);
        return kn_bounds_with(bounds, kn_point_step(start, arc->v, arc->sweep.x / (KN_PI / 2)));
    }
    kn_point reach = {kn_point_length((kn_point){arc->u.x, arc->v.x}), kn_point_length((kn_point){arc->u.y, arc->v.y})};
    return kn_bounds_with(kn_bounds_with(bounds, kn_point_sub(arc->center, reach)), kn_point_add(arc->center, reach));
}

bool kn_path_bounds(kn_path_view path, kn_bounds *bounds) {
    kn_bounds all = kn_bounds_none();
    const kn_point *point = path.points;
    for (size_t i = 0; i < path.verb_count; i++) {
        const kn_point *end = point + kn_verb_point_count((kn_verb)path.verbs[i]);
        if (path.verbs[i] == KN_VERB_ARC)
            all = with_arc(all, (const kn_arc_segment *)point);
        for (; point < end; point++) {
            if (!(fabs(point->x) + fabs(point->y) < FURTHEST_COORDINATE))
                return false;
            if (path.verbs[i] != KN_VERB_ARC)
                all = kn_bounds_with(all, *point);
        }
    }
    *bounds = all;
    return path.point_count > 0;
}
