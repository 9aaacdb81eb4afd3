#include "physics/collision/rim.h"

bool kn_rim_encloses(const kn_rim *rim, kn_point p) {
    bool inside = false;
    for (kn_rim_edge edge = kn_rim_edges(rim); kn_rim_next_edge(rim, &edge);) {
        bool descends = edge.to.y > p.y;
        if (descends != (edge.from.y > p.y))
            inside ^= descends == (kn_point_cross(kn_point_sub(edge.to, edge.from), kn_point_sub(p, edge.from)) > 0);
    }
    return inside && rim->count > 2;
}

typedef struct search {
    double slop;
    double distance;
    kn_point away;   // from b toward a, at any length
    kn_point places; // their sum
    int place_count;
} search;

// `side` is 1 when the vertices are a's, and -1 when they are b's.
static void search_vertices(search *found, const kn_rim *vertices, const kn_rim *edges, double side) {
    for (kn_rim_edge edge = kn_rim_edges(edges); kn_rim_next_edge(edges, &edge);) {
        for (int i = 0; i < vertices->count; i++) {
            kn_point vertex = kn_rim_vertex(vertices, i);
            kn_point offset = kn_offset_from_segment(vertex, edge.from, edge.to);
            double squared = kn_point_dot(offset, offset), limit = found->distance + found->slop;
            if (squared > limit * limit)
                continue;
            double distance = sqrt(squared);
            if (distance < found->distance - found->slop) {
                found->places = (kn_point){0, 0};
                found->place_count = 0;
            }
            found->places = kn_point_add(found->places, side > 0 ? kn_point_sub(vertex, offset) : vertex);
            found->place_count++;
            if (distance < found->distance) {
                // So short an offset is only rounding, and the edge knows the direction better.
                kn_point away = distance > found->slop ? offset : kn_point_turn(kn_point_sub(edge.from, edge.to));
                found->distance = distance;
                found->away = kn_point_scale(away, side);
            }
        }
    }
}

kn_nearest kn_rims_nearest(const kn_rim *a, const kn_rim *b, double slop) {
    search found = {.slop = slop, .distance = INFINITY};
    // A lone point has no edge to add to what its vertex finds.
    if (b->count > 1 || a->count == 1)
        search_vertices(&found, a, b, 1);
    if (a->count > 1)
        search_vertices(&found, b, a, -1);
    return (kn_nearest){found.distance, kn_direction_or_up(found.away),
                        kn_point_scale(found.places, 1.0 / found.place_count)};
}
