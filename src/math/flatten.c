#include "math/flatten.h"

#include "base/compiler.h"

#include <kineo/elementary.h>

// A cubic that needs more chords than this is halved first, so that parts outside the view cost nothing and flat parts
// get longer chords.
#define MOST_CHORDS 48

// Halving takes a curve as large as any path down to the size of the view within this many steps.
#define MOST_HALVINGS 200

// A curve outside the view is measured along this many chords.
#define UNSEEN_CHORDS 16

// A turn that is still too sharp after halving a chord this often is a cusp.
#define CUSP_DEPTH 10

// Shorter segments are rounding error: where an arc starts at the pen, say. Their direction means nothing.
#define SHORTEST_SEGMENT 1e-7

// The most cubics that stand in for one arc: enough for a radius of 1e13.
#define MOST_ARC_PIECES 512

// a t^3 + b t^2 + c t + d, and the c of its derivative, which the others' adjustment does not touch.
typedef struct polynomial {
    kn_point a, b, c, d, start_velocity;
} polynomial;

static kn_point position_at(const polynomial *curve, double t) {
    return kn_point_step(curve->d, kn_point_step(curve->c, kn_point_step(curve->b, curve->a, t), t), t);
}

static kn_point velocity_at(const polynomial *curve, double t) {
    return kn_point_step(curve->start_velocity, kn_point_mix(curve->b, 2, curve->a, 3 * t), t);
}

// By two-point Gauss-Legendre quadrature, which is ample over a stretch that turns as little as one link does.
static double length_of(const polynomial *curve, double from, double to) {
    const double node = 0.28867513459481287; // 1 / sqrt(12)
    double middle = (from + to) / 2, reach = (to - from) * node;
    return (kn_point_length(velocity_at(curve, middle - reach)) + kn_point_length(velocity_at(curve, middle + reach))) *
           (to - from) / 2;
}

KN_INLINE void add_point(kn_flattener *f, kn_point point) {
    if (KN_RESERVE(f->allocator, f->polygon, 1))
        f->polygon->items[f->polygon->count++] = point;
    else
        f->failed = true;
}

KN_INLINE void add_station(kn_flattener *f, kn_point position, kn_point direction, double length, kn_link link) {
    if (KN_RESERVE(f->allocator, f->stations, 1))
        f->stations->items[f->stations->count++] = (kn_station){position, direction, length, link};
    else
        f->failed = true;
}

static bool is_segment(kn_point step) {
    return kn_point_dot(step, step) > SHORTEST_SEGMENT * SHORTEST_SEGMENT;
}

KN_INLINE void add_line(kn_flattener *f, kn_point from, kn_point to) {
    kn_point direction = kn_point_sub(to, from);
    if (f->polygon) {
        add_point(f, to);
    } else if (is_segment(direction) && kn_point_normalize(&direction)) {
        add_station(f, from, direction, 0, KN_LINK_CORNER);
        add_station(f, to, direction, kn_point_dot(kn_point_sub(to, from), direction), KN_LINK_LINE);
    }
}

// The way that a cubic leaves `from`, given its other points in order. False if it goes nowhere.
KN_INLINE bool leaving_direction(kn_point from, kn_point a, kn_point b, kn_point c, kn_point *direction) {
    *direction = kn_point_sub(a, from);
    if (!is_segment(*direction))
        *direction = kn_point_sub(b, from);
    if (!is_segment(*direction))
        *direction = kn_point_sub(c, from);
    return is_segment(*direction) && kn_point_normalize(direction);
}

static void advance_by_halves(kn_flattener *f, const polynomial *curve, double previous_t, double t, kn_point position,
                              kn_point direction, int depth);

// Adds the station at t, after as many others since `previous_t` as keep each turn small.
KN_INLINE void advance(kn_flattener *f, const polynomial *curve, double previous_t, double t, kn_point position,
                       kn_point direction, int depth) {
    const kn_station *last = &f->stations->items[f->stations->count - 1];
    if (!kn_point_normalize(&direction))
        direction = last->direction;
    if (kn_point_dot(last->direction, direction) >= f->least_turn_cos)
        add_station(f, position, direction, f->measures ? length_of(curve, previous_t, t) : 0, KN_LINK_CURVE);
    else
        advance_by_halves(f, curve, previous_t, t, position, direction, depth);
}

static void advance_by_halves(kn_flattener *f, const polynomial *curve, double previous_t, double t, kn_point position,
                              kn_point direction, int depth) {
    if (depth == CUSP_DEPTH) {
        add_station(f, position, direction, 0, KN_LINK_CUSP);
        return;
    }
    double middle = (previous_t + t) / 2;
    advance(f, curve, previous_t, middle, position_at(curve, middle), velocity_at(curve, middle), depth + 1);
    advance(f, curve, middle, t, position, direction, depth + 1);
}

static void add_chords(kn_flattener *f, const kn_point p[4], int count) {
    polynomial curve = {.d = p[0]};
    curve.c = curve.start_velocity = kn_point_scale(kn_point_sub(p[1], p[0]), 3);
    curve.b = kn_point_sub(kn_point_scale(kn_point_sub(p[2], p[1]), 3), curve.c);
    curve.a = kn_point_sub(kn_point_sub(p[3], p[0]), kn_point_add(curve.b, curve.c));
    if (count > 1) {
        // Chords cut inside a curve. Moving the inner points out by this much of the second derivative restores its
        // area.
        double outward = 1.0 / (12 * count * (count - 1));
        curve.c = kn_point_step(curve.c, curve.a, -6 * outward);
        curve.d = kn_point_step(curve.d, curve.b, -2 * outward);
    }

    double step = 1.0 / count;
    if (f->polygon) {
        if (!KN_RESERVE(f->allocator, f->polygon, count)) {
            f->failed = true;
            return;
        }
        kn_point *points = f->polygon->items + f->polygon->count;
        for (int i = 1; i < count; i++)
            points[i - 1] = position_at(&curve, i * step);
        points[count - 1] = p[3];
        f->polygon->count += (size_t)count;
        return;
    }
    for (int i = 1; i < count; i++)
        advance(f, &curve, (i - 1) * step, i * step, position_at(&curve, i * step), velocity_at(&curve, i * step), 0);
    kn_point backward;
    if (leaving_direction(p[3], p[2], p[1], p[0], &backward))
        advance(f, &curve, 1 - step, 1, p[3], kn_point_scale(backward, -1), 0);
}

// Continues from p[0], which is already in the result.
static void add_cubic_piece(kn_flattener *f, const kn_point p[4], int halvings) {
    kn_bounds hull = kn_bounds_with(kn_bounds_with(kn_bounds_with((kn_bounds){p[0], p[0]}, p[1]), p[2]), p[3]);
    kn_point bend1 = kn_point_step(kn_point_add(p[0], p[2]), p[1], -2);
    kn_point bend2 = kn_point_step(kn_point_add(p[1], p[3]), p[2], -2);
    // Wang's bound: n chords stray by at most 3/4 of the larger bend over n squared.
    double bend = sqrt(kn_max(kn_point_dot(bend1, bend1), kn_point_dot(bend2, bend2)));
    double chords = sqrt(0.75 * bend / f->tolerance);

    if (!(chords > 0.1) || halvings == MOST_HALVINGS) {
        add_chords(f, p, 1);
    } else if (!kn_bounds_overlap(hull, f->view)) {
        add_chords(f, p, f->measures ? UNSEEN_CHORDS : 1);
    } else if (chords < MOST_CHORDS) {
        add_chords(f, p, (int)chords + 2); // one to spare, as the ends cannot move outward
    } else {
        kn_point a = kn_point_lerp(p[0], p[1], 0.5), b = kn_point_lerp(p[1], p[2], 0.5);
        kn_point c = kn_point_lerp(p[2], p[3], 0.5);
        kn_point ab = kn_point_lerp(a, b, 0.5), bc = kn_point_lerp(b, c, 0.5);
        kn_point halves[] = {p[0], a, ab, kn_point_lerp(ab, bc, 0.5), bc, c, p[3]};
        add_cubic_piece(f, halves, halvings + 1);
        add_cubic_piece(f, halves + 3, halvings + 1);
    }
}

// Starts a curve with its corner station, if stations are wanted. False if there is no curve to add.
static bool begin_curve(kn_flattener *f, const kn_point p[4]) {
    kn_point direction;
    if (f->polygon)
        return true;
    if (!leaving_direction(p[0], p[1], p[2], p[3], &direction))
        return false;
    add_station(f, p[0], direction, 0, KN_LINK_CORNER);
    return !f->failed;
}

static int arc_piece_count(const kn_arc_segment *arc, double tolerance) {
    // A cubic over the angle a strays from a unit circle by 2/27 (a/4)^6. That gets a tenth of the tolerance.
    double radius = sqrt(kn_point_dot(arc->u, arc->u) + kn_point_dot(arc->v, arc->v));
    int count = (int)(arc->sweep.x / (KN_PI / 2) + 0.999);
    for (count = count ? count : 1; count < MOST_ARC_PIECES; count *= 2) {
        double quarter = arc->sweep.x / count / 4, cubed = quarter * quarter * quarter;
        if (radius * cubed * cubed * 2 / 27 <= tolerance / 10)
            break;
    }
    return count;
}

static void add_arc(kn_flattener *f, kn_point from, kn_arc_segment arc) {
    int count = arc_piece_count(&arc, f->tolerance);
    kn_sin_cos half = kn_sincos(arc.sweep.x / count / 2);
    double handle = 4.0 / 3 * half.sin / (1 + half.cos);
    kn_point leaving = arc.v;
    bool begun = false;
    for (int i = 1; i <= count; i++) {
        kn_sin_cos at = kn_sincos(arc.sweep.x * i / count);
        kn_point to = i == count ? arc.end : kn_point_add(arc.center, kn_point_mix(arc.u, at.cos, arc.v, at.sin));
        kn_point arriving = kn_point_mix(arc.v, at.cos, arc.u, -at.sin);
        kn_point piece[] = {from, kn_point_step(from, leaving, handle), kn_point_step(to, arriving, -handle), to};
        begun = begun || begin_curve(f, piece);
        if (begun)
            add_cubic_piece(f, piece, 0);
        from = to;
        leaving = arriving;
    }
}

static kn_point place(const kn_flattener *f, kn_point point) {
    return f->transform ? kn_affine_apply(*f->transform, point) : point;
}

static kn_point place_vector(const kn_flattener *f, kn_point vector) {
    return f->transform ? kn_affine_apply_linear(*f->transform, vector) : vector;
}

// Adds a line, cubic or arc, and returns its end.
static kn_point add_segment(kn_flattener *f, kn_verb verb, kn_point from, const kn_point *points) {
    kn_point to = place(f, points[kn_verb_point_count(verb) - 1]);
    if (verb == KN_VERB_LINE) {
        add_line(f, from, to);
    } else if (verb == KN_VERB_CUBIC) {
        kn_point cubic[] = {from, place(f, points[0]), place(f, points[1]), to};
        if (begin_curve(f, cubic))
            add_cubic_piece(f, cubic, 0);
    } else {
        const kn_arc_segment *arc = (const kn_arc_segment *)points;
        add_arc(
            f, from,
            (kn_arc_segment){place(f, arc->center), place_vector(f, arc->u), place_vector(f, arc->v), arc->sweep, to});
    }
    return to;
}

bool kn_flatten_next(kn_flattener *flattener) {
    kn_flattener *f = flattener;
    if (f->rest.verb_count == 0 || f->failed)
        return false;
    const uint8_t *verb = f->rest.verbs, *end = verb + f->rest.verb_count;
    const kn_point *points = f->rest.points;
    kn_point start = place(f, *points++), pen = start;
    if (f->polygon) {
        f->polygon->count = 0;
        add_point(f, start);
    } else {
        f->stations->count = 0;
    }

    bool closed = false;
    for (verb++; verb < end && *verb != KN_VERB_MOVE; points += kn_verb_point_count((kn_verb)*verb++)) {
        closed = *verb == KN_VERB_CLOSE;
        if (closed)
            add_line(f, pen, start);
        else
            pen = add_segment(f, (kn_verb)*verb, pen, points);
    }
    if (f->stations && f->stations->count && !closed)
        f->stations->items[0].link = KN_LINK_START;

    f->rest =
        (kn_path_view){verb, points, (size_t)(end - verb), f->rest.point_count - (size_t)(points - f->rest.points)};
    return !f->failed;
}
