// The smallest circle around a shape. It rests on at most three vertices: the farthest vertex outside it replaces
// some of those, until none is outside. Unlike Welzl's method, this needs no shuffled copy of the points.
#include <kineo/shape.h>

#include "physics/collision/rim.h"

typedef struct ring {
    kn_point center;
    double radius;
    kn_point rests_on[3]; // one may repeat
} ring;

static double distance_between(kn_point a, kn_point b) {
    return kn_point_length(kn_point_sub(a, b));
}

// With b and c the same, the middle of the diameter. NaN or infinite for three on a line.
static kn_point center_through(kn_point a, kn_point b, kn_point c) {
    if (kn_point_equal(b, c))
        return kn_point_lerp(a, b, 0.5);
    kn_point u = kn_point_sub(b, a), v = kn_point_sub(c, a);
    kn_point across = kn_point_turn(kn_point_mix(u, kn_point_dot(v, v), v, -kn_point_dot(u, u)));
    return kn_point_step(a, across, 0.5 / kn_point_cross(u, v));
}

// The smallest ring through `outside` that holds what `old` rests on.
static ring ring_with(const ring *old, kn_point outside) {
    const kn_point *points = old->rests_on;
    ring best = {.radius = INFINITY};
    for (int i = 0; i < 3; i++) {
        for (int j = i; j < 3; j++) {
            ring trial = {center_through(outside, points[i], points[j]), 0, {outside, points[i], points[j]}};
            for (int k = 0; k < 3; k++)
                trial.radius = kn_max(trial.radius, distance_between(trial.center, points[k]));
            if (trial.radius < best.radius)
                best = trial;
        }
    }
    return best;
}

static kn_point farthest_vertex(const kn_rim *rim, kn_point from) {
    kn_point farthest = from;
    double most = 0;
    for (int i = 0; i < rim->count; i++) {
        kn_point vertex = kn_rim_vertex(rim, i), offset = kn_point_sub(vertex, from);
        if (kn_point_dot(offset, offset) > most) {
            most = kn_point_dot(offset, offset);
            farthest = vertex;
        }
    }
    return farthest;
}

kn_circle kn_shape_bounding_circle(const kn_shape *shape) {
    if (!shape->count)
        return (kn_circle){{0, 0}, 0};
    kn_rim rim = kn_rim_of(shape);
    kn_point first = kn_rim_vertex(&rim, 0);
    ring best = {first, 0, {first, first, first}};
    for (;;) {
        kn_point farthest = farthest_vertex(&rim, best.center);
        if (distance_between(farthest, best.center) <= best.radius)
            break;
        ring grown = ring_with(&best, farthest);
        if (!(grown.radius > best.radius && isfinite(grown.radius))) // it was outside only by rounding
            break;
        best = grown;
    }
    // Measured from the centre as a float holds it.
    kn_vec2 center = kn_narrow(best.center);
    double radius = distance_between(farthest_vertex(&rim, kn_widen(center)), kn_widen(center));
    return (kn_circle){center, (float)(radius + rim.radius)};
}
