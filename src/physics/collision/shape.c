#include <kineo/shape.h>

#include "base/fail.h"
#include "physics/collision/rim.h"

static kn_shape refuse(const char *cause) {
    kn_fail(KN_ERROR_ARGUMENT, "a shape is empty, as %s", cause);
    return (kn_shape){0};
}

// The largest coordinate of any point, which is not finite if one of them is not.
static float extent_of(const kn_vec2 *points, int count) {
    float extent = 0, poison = 0;
    for (int i = 0; i < count; i++) {
        extent = (float)kn_max(extent, kn_max(fabsf(points[i].x), fabsf(points[i].y)));
        poison += points[i].x * 0 + points[i].y * 0;
    }
    return extent + poison;
}

kn_shape kn_capsule_shape(kn_vec2 from, kn_vec2 to, float radius) {
    float extent = extent_of((kn_vec2[]){from, to}, 2) + radius;
    if (!isfinite(extent))
        return refuse("one of its numbers is not finite");
    if (radius < 0)
        return refuse("its radius is negative");
    int count = from.x == to.x && from.y == to.y ? 1 : 2;
    return (kn_shape){.count = count, .radius = radius, .extent = extent, .axis = {1, 0}, .corners = {from, to}};
}

kn_shape kn_circle_shape(kn_vec2 center, float radius) {
    return kn_capsule_shape(center, center, radius);
}

kn_shape kn_point_shape(kn_vec2 point) {
    return kn_circle_shape(point, 0);
}

kn_shape kn_box_shape(kn_vec2 min, kn_vec2 max) {
    kn_shape shape = kn_capsule_shape(min, max, 0);
    if (shape.count && min.x != max.x && min.y != max.y) {
        shape.count = 4;
        shape.anticlockwise = (min.x < max.x) != (min.y < max.y);
        shape.corners[1] = (kn_vec2){max.x, min.y};
        shape.corners[2] = max;
        shape.corners[3] = (kn_vec2){min.x, max.y};
    }
    return shape;
}

// How a ring of points bends. Edges with no length are left out.
typedef struct bends {
    bool clockwise, anticlockwise; // whether any turn is
    int reversals;                 // of its progress from left to right, and down where it is upright
    double area;                   // twice the signed area
} bends;

static bool is_forward(kn_point edge) {
    return edge.x != 0 ? edge.x > 0 : edge.y > 0;
}

static bends bends_of(const kn_vec2 *points, int count) {
    kn_point first = kn_widen(points[0]), previous = {0, 0};
    for (int i = count - 1; i > 0 && kn_point_equal(previous, (kn_point){0, 0}); i--)
        previous = kn_point_sub(first, kn_widen(points[i]));

    bends found = {0};
    for (int i = 0; i < count; i++) {
        kn_point from = kn_widen(points[i]), to = i + 1 < count ? kn_widen(points[i + 1]) : first;
        if (kn_point_equal(from, to))
            continue;
        kn_point edge = kn_point_sub(to, from);
        double turn = kn_point_cross(previous, edge);
        found.clockwise |= turn > 0;
        found.anticlockwise |= turn < 0;
        found.reversals += is_forward(edge) != is_forward(previous);
        found.area += kn_point_cross(kn_point_sub(from, first), edge);
        previous = edge;
    }
    return found;
}

static kn_shape segment_through(const kn_vec2 *points, int count) {
    kn_vec2 first = points[0], last = points[0];
    for (int i = 1; i < count; i++) {
        if (is_forward(kn_point_sub(kn_widen(first), kn_widen(points[i]))))
            first = points[i];
        if (is_forward(kn_point_sub(kn_widen(points[i]), kn_widen(last))))
            last = points[i];
    }
    return kn_capsule_shape(first, last, 0);
}

kn_shape kn_polygon_shape(const kn_vec2 *points, int count) {
    if (!points || count < 1)
        return refuse("it has no points");
    float extent = extent_of(points, count);
    if (!isfinite(extent))
        return refuse("one of its points is not finite");
    bends found = bends_of(points, count);
    if (!found.clockwise && !found.anticlockwise)
        return segment_through(points, count);
    return (kn_shape){
        .count = count,
        .concave = (found.clockwise && found.anticlockwise) || found.reversals > 2,
        .anticlockwise = found.area < 0,
        .extent = extent,
        .axis = {1, 0},
        .points = points,
    };
}

kn_shape kn_shape_at(kn_shape shape, kn_vec2 position, float angle) {
    if (!kn_vec2_is_finite(position) || !isfinite(angle))
        return refuse("its position or angle is not finite");
    shape.position = position;
    shape.axis = angle != 0 ? kn_vec2_polar(1, angle) : (kn_vec2){1, 0};
    return shape;
}

kn_vec2 kn_shape_vertex(const kn_shape *shape, int index) {
    if (!shape->count)
        return (kn_vec2){0, 0};
    index %= shape->count;
    index += index < 0 ? shape->count : 0;
    kn_rim rim = kn_rim_of(shape);
    return kn_narrow(kn_rim_vertex(&rim, shape->anticlockwise ? shape->count - 1 - index : index));
}

kn_range kn_shape_project(const kn_shape *shape, kn_vec2 axis) {
    if (!shape->count)
        return (kn_range){INFINITY, -INFINITY};
    kn_rim rim = kn_rim_of(shape);
    kn_interval shadow = kn_rim_project(&rim, kn_widen(axis));
    double reach = rim.radius * kn_point_length(kn_widen(axis));
    return (kn_range){(float)(shadow.min - reach), (float)(shadow.max + reach)};
}

kn_aabb kn_shape_bounds(const kn_shape *shape) {
    kn_rim rim = kn_rim_of(shape);
    kn_bounds bounds = kn_rim_bounds(&rim);
    return (kn_aabb){kn_narrow(bounds.min), kn_narrow(bounds.max)};
}

bool kn_shape_contains(const kn_shape *shape, kn_vec2 point) {
    kn_shape probe = kn_point_shape(point);
    if (!shape->count || !probe.count)
        return false;
    kn_rim rim = kn_rim_of(shape), probe_rim = kn_rim_of(&probe);
    double slop = kn_slop(shape, &probe);
    return kn_rim_encloses(&rim, kn_widen(point)) ||
           kn_rims_nearest(&probe_rim, &rim, slop).distance <= rim.radius + slop;
}
