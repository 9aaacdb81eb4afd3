// A shape as collision sees it: a ring of placed vertices, clockwise on screen, with a radius around them. A point is a
// ring of one and a segment a ring of two, so one loop over edges serves every shape.
#ifndef KN_PHYSICS_COLLISION_RIM_H
#define KN_PHYSICS_COLLISION_RIM_H

#include "physics/vectors.h"

#include <kineo/shape.h>

#include <stddef.h>

// It borrows from a shape that is not empty.
typedef struct kn_rim {
    const kn_vec2 *first;
    ptrdiff_t step; // -1 walks an anticlockwise shape backward
    int count;
    double radius;
    kn_point origin, axis;
} kn_rim;

typedef struct kn_interval {
    double min, max;
} kn_interval;

// A vertex with its neighbours.
typedef struct kn_corner {
    kn_point before, at, after;
} kn_corner;

static inline kn_rim kn_rim_of(const kn_shape *shape) {
    const kn_vec2 *points = shape->points ? shape->points : shape->corners;
    return (kn_rim){
        .first = shape->anticlockwise ? points + shape->count - 1 : points,
        .step = shape->anticlockwise ? -1 : 1,
        .count = shape->count,
        .radius = shape->radius,
        .origin = kn_widen(shape->position),
        .axis = kn_widen(shape->axis),
    };
}

static inline kn_rim kn_rim_moved(kn_rim rim, kn_point by) {
    rim.origin = kn_point_add(rim.origin, by);
    return rim;
}

static inline kn_point kn_rim_vertex(const kn_rim *rim, int index) {
    return kn_point_add(rim->origin, kn_point_rotate(kn_widen(rim->first[index * rim->step]), rim->axis));
}

static inline int kn_rim_after(const kn_rim *rim, int index) {
    return index + 1 < rim->count ? index + 1 : 0;
}

static inline int kn_rim_before(const kn_rim *rim, int index) {
    return (index ? index : rim->count) - 1;
}

static inline kn_corner kn_rim_corner(const kn_rim *rim, int index) {
    return (kn_corner){kn_rim_vertex(rim, kn_rim_before(rim, index)), kn_rim_vertex(rim, index),
                       kn_rim_vertex(rim, kn_rim_after(rim, index))};
}

// An edge of a rim. Start with kn_rim_edges, and call kn_rim_next_edge before each one.
typedef struct kn_rim_edge {
    kn_point from, to;
    int index; // of `to`
} kn_rim_edge;

static inline kn_rim_edge kn_rim_edges(const kn_rim *rim) {
    return (kn_rim_edge){.to = kn_rim_vertex(rim, rim->count - 1), .index = -1};
}

static inline bool kn_rim_next_edge(const kn_rim *rim, kn_rim_edge *edge) {
    if (++edge->index == rim->count)
        return false;
    edge->from = edge->to;
    edge->to = kn_rim_vertex(rim, edge->index);
    return true;
}

// Writes the outward normal of an edge. False if the edge has no length.
static inline bool kn_edge_normal(kn_point from, kn_point to, kn_point *normal) {
    *normal = kn_point_turn(kn_point_sub(from, to));
    return kn_point_normalize(normal);
}

// From the nearest point of a segment to p.
static inline kn_point kn_offset_from_segment(kn_point p, kn_point from, kn_point to) {
    kn_point edge = kn_point_sub(to, from), offset = kn_point_sub(p, from);
    double along = kn_point_dot(offset, edge), squared_length = kn_point_dot(edge, edge);
    if (along <= 0)
        return offset;
    return along >= squared_length ? kn_point_sub(p, to) : kn_point_step(offset, edge, -along / squared_length);
}

// Whether a corner can be the first to touch an edge with this normal: neither neighbour gets there before it.
static inline bool kn_corner_leads(kn_corner corner, kn_point normal, double slop) {
    return kn_point_dot(kn_point_sub(corner.before, corner.at), normal) >= -slop &&
           kn_point_dot(kn_point_sub(corner.after, corner.at), normal) >= -slop;
}

// The shadow of the vertices on an axis, without the radius.
static inline kn_interval kn_rim_project(const kn_rim *rim, kn_point axis) {
    kn_point local = kn_point_unrotate(axis, rim->axis);
    kn_interval shadow = {INFINITY, -INFINITY};
    for (int i = 0; i < rim->count; i++) {
        double along = kn_point_dot(kn_widen(rim->first[i * rim->step]), local);
        shadow = (kn_interval){kn_min(shadow.min, along), kn_max(shadow.max, along)};
    }
    double shift = kn_point_dot(rim->origin, axis);
    return (kn_interval){shadow.min + shift, shadow.max + shift};
}

// With the radius.
static inline kn_bounds kn_rim_bounds(const kn_rim *rim) {
    kn_bounds bounds = kn_bounds_none();
    for (int i = 0; i < rim->count; i++)
        bounds = kn_bounds_with(bounds, kn_rim_vertex(rim, i));
    return kn_bounds_grown(bounds, rim->radius);
}

// The overlap that still counts as touching: a few units in the last place of the floats that will hold a result, but
// never enough to see.
static inline double kn_slop(const kn_shape *a, const kn_shape *b) {
    double position =
        kn_max(kn_max(fabsf(a->position.x), fabsf(a->position.y)), kn_max(fabsf(b->position.x), fabsf(b->position.y)));
    return kn_min(0x1p-21 * (position + kn_max(a->extent, b->extent)), 1.0 / 256);
}

// Whether a point is within the ring of vertices. One on an edge may count either way.
bool kn_rim_encloses(const kn_rim *rim, kn_point p);

// Where the edges of two rims, which must not cross, come nearest. Radii play no part.
typedef struct kn_nearest {
    double distance;
    kn_point normal; // from b toward a
    kn_point on_b;   // the mean of all places that are as near, to within the slop
} kn_nearest;

kn_nearest kn_rims_nearest(const kn_rim *a, const kn_rim *b, double slop);

#endif
