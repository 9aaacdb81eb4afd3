// The path calls that make arcs.
#include "math/path.h"

#include "base/compiler.h"

#include <kineo/elementary.h>

#include <string.h>

// Corners that turn less than this, in radians, count as straight, and those within it of a half turn as a reversal.
#define STRAIGHT_TURN 1e-9

// Adds a line to the start of an arc, given in the user's space, and then the arc.
static inline void add_arc(kn_path *path, const kn_affine *m, kn_point center, kn_point u, kn_point v, double sweep,
                           kn_sin_cos at_end) {
    center = kn_affine_apply(*m, center);
    u = kn_affine_apply_linear(*m, u);
    v = kn_affine_apply_linear(*m, v);
    kn_path_add_line(path, kn_point_add(center, u));
    if (sweep == 0 || (u.x == 0 && u.y == 0 && v.x == 0 && v.y == 0))
        return;
    kn_arc_segment *arc = (kn_arc_segment *)kn_path_append(path, KN_VERB_ARC);
    if (arc)
        *arc = (kn_arc_segment){
            center, u, v, {sweep, 0}, kn_point_add(center, kn_point_mix(u, at_end.cos, v, at_end.sin))};
}

// How far an arc runs, given how far its end angle lies ahead of its start in its own direction.
static double sweep_of(double ahead) {
    if (ahead >= 0)
        return kn_min(ahead, KN_TAU);
    // Whole turns behind make a circle, as in browsers: people write anticlockwise circles from 0 to 2 pi.
    return isinf(ahead) ? KN_TAU : KN_TAU - fmod(-ahead, KN_TAU);
}

// The commonest path of all: a whole upright ellipse from angle 0, alone. False if it is not that, or needs memory.
static inline bool start_with_whole(kn_path *path, const kn_affine *m, const kn_ellipse_arc *arc) {
    if (path->verbs.count || path->verbs.capacity < 2 || path->points.capacity < 1 + KN_ARC_POINTS || path->failed ||
        arc->rotation != 0 || arc->start_angle != 0 || !(arc->end_angle == KN_TAU && arc->radii.x > 0))
        return false;
    kn_point center = kn_affine_apply(*m, arc->center), u = kn_point_scale((kn_point){m->a, m->b}, arc->radii.x);
    kn_point v = kn_point_scale((kn_point){m->c, m->d}, arc->anticlockwise ? -arc->radii.y : arc->radii.y);
    path->points.items[0] = path->start = kn_point_add(center, u);
    *(kn_arc_segment *)(path->points.items + 1) = (kn_arc_segment){center, u, v, {KN_TAU, 0}, kn_point_add(center, u)};
    path->points.count = 1 + KN_ARC_POINTS;
    path->verbs.count = 2;
    memcpy(path->verbs.items, (uint8_t[]){KN_VERB_MOVE, KN_VERB_ARC}, 2);
    return true;
}

static KN_NOINLINE void add_any_ellipse(kn_path *path, const kn_affine *m, const kn_ellipse_arc *arc) {
    const kn_sin_cos unturned = {.sin = 0, .cos = 1};
    kn_sin_cos tilt = arc->rotation == 0 ? unturned : kn_sincos(arc->rotation);
    kn_sin_cos start = arc->start_angle == 0 ? unturned : kn_sincos(arc->start_angle);
    kn_point x_axis = {arc->radii.x * tilt.cos, arc->radii.x * tilt.sin};
    kn_point y_axis = {-arc->radii.y * tilt.sin, arc->radii.y * tilt.cos};
    double direction = arc->anticlockwise ? -1 : 1;
    double sweep = sweep_of((arc->end_angle - arc->start_angle) * direction);
    add_arc(path, m, arc->center, kn_point_mix(x_axis, start.cos, y_axis, start.sin),
            kn_point_mix(x_axis, -start.sin * direction, y_axis, start.cos * direction), sweep,
            sweep == KN_TAU ? unturned : kn_sincos(sweep));
}

void kn_path_add_ellipse(kn_path *path, const kn_affine *m, const kn_ellipse_arc *arc) {
    if (!start_with_whole(path, m, arc))
        add_any_ellipse(path, m, arc);
}

void kn_path_add_arc_to(kn_path *path, const kn_affine *m, kn_point corner, kn_point toward, double radius) {
    kn_point stored_corner = kn_affine_apply(*m, corner);
    kn_path_open(path, stored_corner);
    kn_affine inverse;
    if (path->failed || !kn_affine_invert(*m, &inverse))
        return;
    kn_point in = kn_affine_apply_linear(inverse, kn_point_sub(stored_corner, kn_path_pen(path)));
    kn_point out = kn_point_sub(toward, corner);
    if (!kn_point_normalize(&in) || !kn_point_normalize(&out) || fabs(kn_point_cross(in, out)) < STRAIGHT_TURN) {
        kn_path_add_line(path, stored_corner);
        return;
    }
    double cross = kn_point_cross(in, out);
    kn_sin_cos turn = {.sin = fabs(cross), .cos = kn_point_dot(in, out)};
    double half_tangent = turn.cos > 0 ? turn.sin / (1 + turn.cos) : (1 - turn.cos) / turn.sin;
    kn_point start = kn_point_step(corner, in, -radius * half_tangent);
    kn_point u = kn_point_scale(kn_point_turn(in), cross > 0 ? -radius : radius);
    add_arc(path, m, kn_point_sub(start, u), u, kn_point_scale(in, radius), kn_atan2(turn.sin, turn.cos), turn);
}

void kn_path_add_arc_between(kn_path *path, const kn_endpoint_arc *arc) {
    kn_point from = path->verbs.count ? kn_path_pen(path) : arc->to;
    if (kn_point_equal(from, arc->to))
        return;
    // The work is done where the ellipse is a unit circle. There `back` runs along the chord, toward its start.
    kn_sin_cos tilt = kn_sincos(arc->rotation);
    kn_point x_axis = {tilt.cos, tilt.sin}, y_axis = kn_point_turn(x_axis),
             half = kn_point_mix(from, 0.5, arc->to, -0.5);
    kn_point back = {kn_point_dot(half, x_axis) / arc->radii.x, kn_point_dot(half, y_axis) / arc->radii.y};
    double half_chord = kn_point_length(back);
    if (!kn_point_normalize(&back) || (half_chord < STRAIGHT_TURN && !arc->is_large)) { // or a radius is 0
        kn_path_add_line(path, arc->to);
        return;
    }
    double growth = kn_max(half_chord, 1), direction = arc->is_clockwise ? 1 : -1;
    x_axis = kn_point_scale(x_axis, arc->radii.x * growth);
    y_axis = kn_point_scale(y_axis, arc->radii.y * growth);
    kn_sin_cos half_sweep = {.sin = half_chord / growth};
    half_sweep.cos = sqrt(1 - half_sweep.sin * half_sweep.sin) * (arc->is_large ? -1 : 1);
    kn_point out = kn_point_mix(back, half_sweep.sin, kn_point_turn(back), half_sweep.cos * direction);
    kn_point u = kn_point_mix(x_axis, out.x, y_axis, out.y);
    kn_point v = kn_point_mix(x_axis, -out.y * direction, y_axis, out.x * direction);

    kn_path_open(path, from);
    kn_arc_segment *segment = (kn_arc_segment *)kn_path_append(path, KN_VERB_ARC);
    double sweep = 2 * kn_atan2(half_sweep.sin, half_sweep.cos);
    if (segment)
        *segment = (kn_arc_segment){kn_point_sub(from, u), u, v, {sweep, 0}, arc->to};
}

// The share of two radii that fits along the side between their corners.
static double fit(double side, double radius1, double radius2) {
    return radius1 + radius2 > fabs(side) ? fabs(side) / (radius1 + radius2) : 1;
}

void kn_path_add_round_rect(kn_path *path, const kn_affine *m, kn_point origin, kn_point size,
                            const kn_point radii[4]) {
    double scale = kn_min(kn_min(fit(size.x, radii[0].x, radii[1].x), fit(size.x, radii[3].x, radii[2].x)),
                          kn_min(fit(size.y, radii[0].y, radii[3].y), fit(size.y, radii[1].y, radii[2].y)));
    kn_point far = kn_point_add(origin, size);
    kn_point corners[] = {origin, {far.x, origin.y}, far, {origin.x, far.y}};
    kn_point x = {copysign(scale, size.x), 0}, y = {0, copysign(scale, size.y)};
    kn_point arrivals[] = {{0, -y.y}, x, y, {-x.x, 0}}; // the way along the side that leads to each corner

    kn_path_add_move(path, kn_affine_apply(*m, kn_point_step(origin, x, radii[0].x)));
    for (int i = 1; i <= 4; i++) {
        kn_point radius = radii[i % 4], arrival = arrivals[i % 4], departure = arrivals[(i + 1) % 4];
        kn_point u = {-departure.x * radius.x, -departure.y * radius.y};
        kn_point v = {arrival.x * radius.x, arrival.y * radius.y};
        kn_point center = kn_point_sub(corners[i % 4], kn_point_add(u, v));
        if (radius.x > 0 && radius.y > 0 && scale > 0)
            add_arc(path, m, center, u, v, KN_PI / 2, (kn_sin_cos){.sin = 1, .cos = 0});
        else
            kn_path_add_line(path, kn_affine_apply(*m, corners[i % 4]));
    }
    kn_path_add_close(path);
    path->start = kn_affine_apply(*m, origin);
}
