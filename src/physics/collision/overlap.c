// Whether a shape reaches into a polygon that may be concave. So that touching does not count, the slop comes off the
// shape's radius or, if it has none to spare, off the polygon.
#include "physics/collision/contact.h"

// The most that a vertex moves, in slops, as its edges move in by one.
#define MITER_LIMIT 64

// The normal of the first edge with any length, from a vertex on or back.
static kn_point normal_beside(const kn_rim *polygon, int index, bool onward) {
    kn_point vertex = kn_rim_vertex(polygon, index), normal = {0, 0};
    for (int left = polygon->count; left > 0; left--) {
        index = onward ? kn_rim_after(polygon, index) : kn_rim_before(polygon, index);
        kn_point other = kn_rim_vertex(polygon, index);
        if (onward ? kn_edge_normal(vertex, other, &normal) : kn_edge_normal(other, vertex, &normal))
            break;
    }
    return normal;
}

static kn_point inset_vertex(const kn_rim *polygon, int index, double inset) {
    kn_point vertex = kn_rim_vertex(polygon, index);
    if (inset == 0)
        return vertex;
    kn_point before = normal_beside(polygon, index, false), after = normal_beside(polygon, index, true);
    double bluntness = kn_max(1 + kn_point_dot(before, after), 2.0 / (MITER_LIMIT * MITER_LIMIT));
    return kn_point_step(vertex, kn_point_add(before, after), -inset / bluntness);
}

static bool is_within(kn_point p, kn_point from, kn_point to, double distance) {
    kn_point offset = kn_offset_from_segment(p, from, to);
    return kn_point_dot(offset, offset) < distance * distance;
}

// Whether the line through one segment passes between the ends of another.
static bool divides(kn_point from, kn_point to, kn_point p, kn_point q) {
    kn_point along = kn_point_sub(to, from);
    return (kn_point_cross(along, kn_point_sub(p, from)) > 0) != (kn_point_cross(along, kn_point_sub(q, from)) > 0);
}

static bool meets_segment(const kn_rim *shape, double radius, kn_point from, kn_point to) {
    for (kn_rim_edge edge = kn_rim_edges(shape); kn_rim_next_edge(shape, &edge);) {
        if (divides(from, to, edge.from, edge.to) && divides(edge.from, edge.to, from, to))
            return true;
        if (radius > 0 && (is_within(edge.to, from, to, radius) || is_within(to, edge.from, edge.to, radius)))
            return true;
    }
    return false;
}

bool kn_overlaps_polygon(const kn_rim *shape, const kn_rim *polygon, double slop) {
    double radius = shape->radius - slop, inset = radius > 0 ? 0 : slop;
    kn_bounds near = kn_bounds_grown(kn_rim_bounds(shape), MITER_LIMIT * slop);
    kn_point sample = kn_rim_vertex(shape, 0);
    bool sample_is_on_edge = false;
    for (kn_rim_edge edge = kn_rim_edges(polygon); kn_rim_next_edge(polygon, &edge);) {
        if (!kn_bounds_overlap(near, kn_bounds_with((kn_bounds){edge.from, edge.from}, edge.to)) ||
            kn_point_equal(edge.from, edge.to))
            continue;
        if (meets_segment(shape, radius, inset_vertex(polygon, kn_rim_before(polygon, edge.index), inset),
                          inset_vertex(polygon, edge.index, inset)))
            return true;
        sample_is_on_edge |= is_within(sample, edge.from, edge.to, inset);
    }
    // No edges meet, so they overlap only if one lies wholly within the other.
    return (!sample_is_on_edge && kn_rim_encloses(polygon, sample)) ||
           (shape->count > 2 && kn_rim_encloses(shape, inset_vertex(polygon, 0, inset)));
}
