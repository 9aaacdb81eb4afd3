// Contacts of convex shapes. Rims that overlap part along the normal of one of their edges, by the separating axis
// theorem; rims that are apart touch, if at all, with their radii, where they are nearest.
#include "physics/collision/contact.h"

typedef struct axis {
    kn_point normal; // from b toward a
    double gap;      // between the shadows of the rims on it; negative if they overlap
} axis;

// Tries the edges of one rim, until a gap is more than enough. `side` is 1 when they are b's, and -1 when they are a's.
static axis widest_axis(axis best, const kn_rim *edges, const kn_rim *other, double side, double enough) {
    for (kn_rim_edge edge = kn_rim_edges(edges); best.gap <= enough && kn_rim_next_edge(edges, &edge);) {
        kn_point normal;
        if (!kn_edge_normal(edge.from, edge.to, &normal))
            continue;
        double gap = kn_rim_project(other, normal).min - kn_point_dot(edge.to, normal);
        if (gap > best.gap)
            best = (axis){kn_point_scale(normal, side), gap};
    }
    return best;
}

// How far the vertices that lie at a level along the normal spread across it.
static kn_interval spread_at(const kn_rim *rim, kn_point normal, double level, double slop) {
    kn_interval spread = {INFINITY, -INFINITY};
    for (int i = 0; i < rim->count; i++) {
        kn_point vertex = kn_point_unrotate(kn_rim_vertex(rim, i), normal);
        if (fabs(vertex.x - level) <= slop + 0x1p-40 * (fabs(level) + fabs(vertex.y)))
            spread = (kn_interval){kn_min(spread.min, vertex.y), kn_max(spread.max, vertex.y)};
    }
    return spread;
}

// The point is in the middle of what the two have in common across the normal, so that a flat contact turns neither.
static kn_contact contact_along(const kn_rim *a, const kn_rim *b, axis along, double slop) {
    double surface = kn_rim_project(b, along.normal).max;
    kn_interval of_a = spread_at(a, along.normal, kn_rim_project(a, along.normal).min, slop);
    kn_interval of_b = spread_at(b, along.normal, surface, slop);
    double across = (kn_max(of_a.min, of_b.min) + kn_min(of_a.max, of_b.max)) / 2;
    kn_point on_b = kn_point_rotate((kn_point){surface + b->radius, isfinite(across) ? across : 0}, along.normal);
    return kn_contact_at(on_b, along.normal, a->radius + b->radius - along.gap);
}

kn_contact kn_convex_contact(const kn_rim *a, const kn_rim *b, double slop, double least_depth) {
    double enough = a->radius + b->radius - least_depth;
    axis best = widest_axis((axis){.gap = -INFINITY}, b, a, 1, enough);
    best = widest_axis(best, a, b, -1, enough);
    if (best.gap > enough)
        return (kn_contact){.depth = -INFINITY};
    // With no gap, segments on one line may yet be far apart.
    if (best.gap > -slop) {
        kn_nearest nearest = kn_rims_nearest(a, b, slop);
        if (nearest.distance > slop)
            return kn_nearest_contact(a, b, nearest);
    }
    return contact_along(a, b, best, slop);
}
