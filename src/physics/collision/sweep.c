// Sweeps and ray casts. Two shapes first touch where a vertex of one meets an edge or a rounded vertex of the other, so
// one search serves convex and concave alike. It works in the frame in which the motion is along the x axis.
#include <kineo/collision.h>

#include "physics/collision/rim.h"

typedef struct search {
    double length; // of the motion
    double radius; // of both shapes
    double slop;
    double graze;  // a motion that sinks no deeper than this into an edge slides along it
    double margin; // shapes that overlap by no more than this, across the motion, pass each other

    // The first hit so far.
    double rank; // infinite if there is none
    double distance;
    kn_point normal, point;
} search;

// `normal` faces the vertex that met it. Of two hits at one time, such as at the foot of a ramp, the more glancing
// wins.
static bool take_hit(search *s, double distance, kn_point normal) {
    distance = kn_max(distance, 0);
    double rank = distance - 2 * s->margin * normal.x;
    if (distance > s->length || rank >= s->rank)
        return false;
    s->rank = rank;
    s->distance = distance;
    return true;
}

// Whether a corner overlaps a band across the motion by more than the margin, and does not only brush its end.
static bool enters_band(kn_corner corner, double top, double bottom, double margin) {
    return kn_max(corner.at.y, kn_max(corner.before.y, corner.after.y)) - top > margin &&
           bottom - kn_min(corner.at.y, kn_min(corner.before.y, corner.after.y)) > margin;
}

// The vertices of `moving` against the edges of `still` that face them.
static void cast_at_edges(search *s, const kn_rim *moving, const kn_rim *still, bool changed_places) {
    double margin = s->radius > 0 ? 0 : s->margin; // rounded vertices take over at an edge's ends
    double behind = 4 * s->slop;                   // how deep a vertex may be at the start
    for (kn_rim_edge edge = kn_rim_edges(still); kn_rim_next_edge(still, &edge);) {
        kn_point normal;
        if (edge.to.y >= edge.from.y || !kn_edge_normal(edge.from, edge.to, &normal) ||
            -normal.x * s->length <= s->graze)
            continue;
        kn_point top = kn_point_step(edge.to, normal, s->radius), bottom = kn_point_step(edge.from, normal, s->radius);
        for (int i = 0; i < moving->count; i++) {
            kn_point vertex = kn_rim_vertex(moving, i);
            if (vertex.y < top.y - margin || vertex.y > bottom.y + margin ||
                vertex.x > kn_max(top.x, bottom.x) + behind)
                continue;
            kn_point met = kn_point_lerp(top, bottom, kn_clamp((vertex.y - top.y) / (bottom.y - top.y), 0, 1));
            double distance = met.x - vertex.x;
            kn_corner corner = kn_rim_corner(moving, i);
            if (distance * normal.x > behind || !kn_corner_leads(corner, normal, s->slop) ||
                (margin > 0 && !enters_band(corner, top.y, bottom.y, margin)) || !take_hit(s, distance, normal))
                continue;
            // Changing places turned the frame half round. That undoes the reversal of the normal, but not of the
            // point.
            s->normal = normal;
            s->point = changed_places ? kn_point_scale(vertex, -1) : kn_point_step(met, normal, -s->radius);
        }
    }
}

static void cast_at_vertices(search *s, const kn_rim *moving, const kn_rim *still) {
    for (int i = 0; i < moving->count; i++) {
        kn_point from = kn_rim_vertex(moving, i);
        for (int j = 0; j < still->count; j++) {
            kn_point vertex = kn_rim_vertex(still, j), ahead = kn_point_sub(vertex, from);
            if (ahead.x <= 0 || fabs(ahead.y) > s->radius - s->margin)
                continue;
            double half_chord = sqrt((s->radius - ahead.y) * (s->radius + ahead.y));
            kn_point normal = {-half_chord / s->radius, -ahead.y / s->radius};
            if (take_hit(s, ahead.x - half_chord, normal)) {
                s->normal = normal;
                s->point = vertex;
            }
        }
    }
}

static kn_rim in_frame(kn_rim rim, kn_point x_axis) {
    rim.origin = kn_point_unrotate(rim.origin, x_axis);
    rim.axis = kn_point_unrotate(rim.axis, x_axis);
    return rim;
}

static bool first_hit(const kn_shape *a, kn_point direction, double length, const kn_shape *b, kn_hit *hit) {
    kn_rim moving = in_frame(kn_rim_of(a), direction), still = in_frame(kn_rim_of(b), direction);
    kn_bounds swept = kn_rim_bounds(&moving), target = kn_rim_bounds(&still);
    search s = {.length = length, .radius = moving.radius + still.radius, .slop = kn_slop(a, b), .rank = INFINITY};
    swept.max.x += length;
    if (!kn_bounds_overlap(kn_bounds_grown(swept, s.slop), target))
        return false;
    // What has no width to spare, such as a ray, meets all that it touches, or it could slip between two edges.
    if (kn_min(swept.max.y - swept.min.y, target.max.y - target.min.y) > 16 * s.slop)
        s.margin = 2 * s.slop;
    if (a->count > 1 || a->radius > 0)
        s.graze = s.slop / 2;

    if (still.count > 1)
        cast_at_edges(&s, &moving, &still, false);
    if (moving.count > 1) {
        kn_rim approaching = in_frame(still, (kn_point){-1, 0}), waiting = in_frame(moving, (kn_point){-1, 0});
        cast_at_edges(&s, &approaching, &waiting, true);
    }
    if (s.radius > 0)
        cast_at_vertices(&s, &moving, &still);
    if (isinf(s.rank))
        return false;
    kn_point normal = kn_point_rotate(s.normal, direction);
    *hit = (kn_hit){
        .time = (float)(s.distance / length),
        .distance = (float)s.distance,
        .point = kn_narrow(kn_point_step(kn_point_rotate(s.point, direction), normal, still.radius)),
        .normal = kn_narrow(normal),
    };
    return true;
}

static bool cast(const kn_shape *a, kn_vec2 toward, double length, const kn_shape *b, kn_hit *out) {
    if (!a->count || !b->count || !kn_vec2_is_finite(toward) || !(length >= 0))
        return false;
    kn_point direction = kn_widen(toward);
    kn_contact contact;
    kn_hit hit;
    if (kn_collide(a, b, &contact))
        hit =
            (kn_hit){.point = kn_vec2_step(contact.point, contact.normal, contact.depth / 2), .normal = contact.normal};
    else if (length == 0 || !kn_point_normalize(&direction) || !first_hit(a, direction, length, b, &hit))
        return false;
    if (out)
        *out = hit;
    return true;
}

bool kn_sweep(const kn_shape *a, kn_vec2 motion, const kn_shape *b, kn_hit *out) {
    return cast(a, motion, kn_point_length(kn_widen(motion)), b, out);
}

bool kn_ray_cast(kn_vec2 origin, kn_vec2 direction, float reach, const kn_shape *shape, kn_hit *out) {
    kn_shape point = kn_point_shape(origin);
    return cast(&point, direction, reach, shape, out);
}
