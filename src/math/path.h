// A path as a run of verbs and their points, and the Canvas standard's rules for building one.
#ifndef KN_MATH_PATH_H
#define KN_MATH_PATH_H

#include "base/memory.h"
#include "math/geometry.h"

#include <kineo/path.h>

#include <stdint.h>

// Every subpath begins with a move. Each verb but the close has its end as its last point.
typedef enum kn_verb {
    KN_VERB_MOVE = 1, // 1 point
    KN_VERB_LINE,     // 1 point
    KN_VERB_CUBIC,    // 3 points
    KN_VERB_ARC,      // a kn_arc_segment
    KN_VERB_CLOSE,    // no points
} kn_verb;

// The curve center + u cos t + v sin t, for t from 0 to the sweep. Arcs stay exact under any transform, so circles can
// be recognised when they are drawn.
typedef struct kn_arc_segment {
    kn_point center, u, v;
    kn_point sweep; // x: above 0, at most KN_TAU; y: unused
    kn_point end;
} kn_arc_segment;

#define KN_ARC_POINTS 5

// A finished path, whose arrays something else owns.
typedef struct kn_path_view {
    const uint8_t *verbs;
    const kn_point *points;
    size_t verb_count, point_count;
} kn_path_view;

// Zeroed but for its allocator, a path is empty. Its memory only grows.
struct kn_path {
    const kn_allocator *allocator;
    KN_ARRAY(uint8_t) verbs;
    KN_ARRAY(kn_point) points;
    kn_point start; // of the last subpath; after a close, of the next
    bool failed;    // memory ran out, so a part is missing
};

// An arc as a user gives it. The radii are not negative.
typedef struct kn_ellipse_arc {
    kn_point center, radii;
    double rotation, start_angle, end_angle;
    bool anticlockwise;
} kn_ellipse_arc;

// An arc from the pen, as SVG gives it. The radii are not negative, and grow if they cannot reach.
typedef struct kn_endpoint_arc {
    kn_point to, radii;
    double rotation;
    bool is_large, is_clockwise; // which of the four arcs that fit
} kn_endpoint_arc;

static inline kn_path_view kn_path_contents(const kn_path *path) {
    return (kn_path_view){path->verbs.items, path->points.items, path->verbs.count, path->points.count};
}

static inline void kn_path_clear(kn_path *path) {
    path->verbs.count = path->points.count = 0;
    path->failed = false;
}

static inline int kn_verb_point_count(kn_verb verb) {
    return verb == KN_VERB_CLOSE ? 0 : verb == KN_VERB_ARC ? KN_ARC_POINTS : verb == KN_VERB_CUBIC ? 3 : 1;
}

// Appends a verb and returns where its points go, or NULL if memory ran out.
static inline kn_point *kn_path_append(kn_path *path, kn_verb verb) {
    int count = kn_verb_point_count(verb);
    if (path->failed || !KN_RESERVE(path->allocator, &path->verbs, 1) ||
        !KN_RESERVE(path->allocator, &path->points, count)) {
        path->failed = true;
        return NULL;
    }
    kn_point *points = path->points.items + path->points.count;
    path->points.count += (size_t)count;
    path->verbs.items[path->verbs.count++] = (uint8_t)verb;
    return points;
}

// The last verb, or 0 for an empty path.
static inline kn_verb kn_path_last_verb(const kn_path *path) {
    return path->verbs.count ? (kn_verb)path->verbs.items[path->verbs.count - 1] : (kn_verb)0;
}

// Where the next segment of a path that is not empty would start.
static inline kn_point kn_path_pen(const kn_path *path) {
    return kn_path_last_verb(path) == KN_VERB_CLOSE ? path->start : path->points.items[path->points.count - 1];
}

static inline void kn_path_add_move(kn_path *path, kn_point to) {
    bool replaces = kn_path_last_verb(path) == KN_VERB_MOVE;
    kn_point *point = replaces ? &path->points.items[path->points.count - 1] : kn_path_append(path, KN_VERB_MOVE);
    if (point)
        *point = path->start = to;
}

// Makes sure that a subpath is open for a segment. An empty path starts at `otherwise`.
static inline void kn_path_open(kn_path *path, kn_point otherwise) {
    if (path->verbs.count == 0)
        kn_path_add_move(path, otherwise);
    else if (kn_path_last_verb(path) == KN_VERB_CLOSE)
        kn_path_add_move(path, path->start);
}

static inline void kn_path_add_line(kn_path *path, kn_point to) {
    bool was_empty = path->verbs.count == 0;
    kn_path_open(path, to);
    kn_point *point = was_empty ? NULL : kn_path_append(path, KN_VERB_LINE);
    if (point)
        *point = to;
}

void kn_path_add_quadratic(kn_path *path, kn_point control, kn_point to);
void kn_path_add_cubic(kn_path *path, kn_point control1, kn_point control2, kn_point to);
void kn_path_add_close(kn_path *path);
void kn_path_add_arc_between(kn_path *path, const kn_endpoint_arc *arc);

// These build their shape in the user's space, and store it through `m`.
void kn_path_add_ellipse(kn_path *path, const kn_affine *m, const kn_ellipse_arc *arc);
void kn_path_add_arc_to(kn_path *path, const kn_affine *m, kn_point corner, kn_point toward, double radius);
void kn_path_add_rect(kn_path *path, const kn_affine *m, kn_point origin, kn_point size);

// The radii start at the origin's corner and go on along the x axis.
void kn_path_add_round_rect(kn_path *path, const kn_affine *m, kn_point origin, kn_point size, const kn_point radii[4]);

// Appends the subpaths of `from`, stored through `m`. The last stays open if it was. `from` may be the path's own.
void kn_path_add_transformed(kn_path *path, kn_path_view from, const kn_affine *m);

// Replaces the contents of `path`.
void kn_path_assign(kn_path *path, const kn_path *from);

void kn_path_free(kn_path *path);

// Bounds that hold the path, though not always tightly. False if it has no points, or any is too far out to compute
// with.
bool kn_path_bounds(kn_path_view path, kn_bounds *bounds);

#endif
