// The shortest move that takes a shape clear of a concave polygon.
//
// Think of all moves as a plane. Those that leave the two touching lie on "walls": a segment where a vertex of one
// slides along an edge of the other, and a circle where a rounded vertex rolls on a vertex. The shortest clear move is
// either the point of one wall that is nearest the origin, or a nook where two walls cross. Many such moves still
// overlap somewhere else, so each is checked; whatever is found is clear, even if it is not the shortest.
#include "physics/collision/contact.h"

// Nooks are sought among this many of the nearest walls. It takes intricate shapes, deep in each other, to need more.
#define MOST_WALLS 96

#define GROPING_DIRECTIONS 16
#define GROPING_STRIDE 1.25

typedef struct wall {
    double distance; // from the origin
    bool is_circle;
    kn_point center;    // of a circle
    kn_point normal;    // of a segment, toward the clear side
    double level;       // where the segment lies along its normal
    kn_interval extent; // and across it
} wall;

typedef struct search {
    const kn_rim *shape, *polygon;
    double slop;
    kn_point move; // the shortest clear one so far
    double length; // of that
    double reach;  // walls beyond this wait for a later round
    int wall_count;
    wall walls[MOST_WALLS]; // nearest first
} search;

// Takes a move if it is clear and the shortest so far.
static bool try_move(search *s, kn_point move) {
    double length = kn_point_length(move);
    if (!(length > 0 && length < s->length))
        return false;
    kn_rim moved = kn_rim_moved(*s->shape, move);
    if (kn_overlaps_polygon(&moved, s->polygon, s->slop))
        return false;
    s->move = move;
    s->length = length;
    return true;
}

// ---- Finding walls ----

static void keep_wall(search *s, wall found) {
    if (s->wall_count == MOST_WALLS && found.distance >= s->walls[MOST_WALLS - 1].distance)
        return;
    s->wall_count += s->wall_count < MOST_WALLS;
    int place = s->wall_count - 1;
    for (; place > 0 && s->walls[place - 1].distance > found.distance; place--)
        s->walls[place] = s->walls[place - 1];
    s->walls[place] = found;
}

// The walls of one rim's vertices on another's edge. `side` is 1 when the vertices are the shape's, and else -1.
static void find_segments(search *s, const kn_rim *vertices, kn_rim_edge edge, double side) {
    kn_point normal;
    if (!kn_edge_normal(edge.from, edge.to, &normal))
        return;
    for (int i = 0; i < vertices->count; i++) {
        kn_point vertex = kn_rim_vertex(vertices, i);
        kn_point start = kn_point_unrotate(kn_point_sub(edge.from, vertex), normal);
        wall found = {
            .normal = kn_point_scale(normal, side),
            .level = start.x + s->shape->radius,
            .extent = {start.y - s->slop, kn_point_cross(normal, kn_point_sub(edge.to, vertex)) + s->slop},
        };
        double aside = kn_clamp(0, found.extent.min, found.extent.max);
        found.distance = kn_point_length((kn_point){found.level, aside});
        // A wall with the origin on its clear side can still form a nook with another.
        if (found.distance >= kn_min(s->reach, s->length) ||
            !kn_corner_leads(kn_rim_corner(vertices, i), normal, s->slop))
            continue;
        keep_wall(s, found);
        if (aside == 0 && found.level > 0)
            try_move(s, kn_point_scale(found.normal, found.level));
    }
}

static void find_circles(search *s, kn_point vertex) {
    for (int i = 0; i < s->shape->count; i++) {
        kn_point center = kn_point_sub(vertex, kn_rim_vertex(s->shape, i));
        double depth = s->shape->radius - kn_point_length(center);
        if (fabs(depth) >= kn_min(s->reach, s->length))
            continue;
        keep_wall(s, (wall){.distance = fabs(depth), .is_circle = true, .center = center});
        if (depth > 0)
            try_move(s, kn_point_scale(kn_direction_or_up(kn_point_scale(center, -1)), depth));
    }
}

static void find_walls(search *s) {
    s->wall_count = 0;
    kn_bounds near = kn_bounds_grown(kn_rim_bounds(s->shape), s->reach);
    for (kn_rim_edge edge = kn_rim_edges(s->polygon); kn_rim_next_edge(s->polygon, &edge);) {
        if (kn_bounds_overlap(near, kn_bounds_with((kn_bounds){edge.from, edge.from}, edge.to)))
            find_segments(s, s->shape, edge, 1);
        if (s->shape->radius > 0 && kn_bounds_hold(near, edge.to))
            find_circles(s, edge.to);
    }
    for (kn_rim_edge edge = kn_rim_edges(s->shape); kn_rim_next_edge(s->shape, &edge);)
        find_segments(s, s->polygon, edge, -1);
}

// ---- Finding nooks ----

static bool spans(const wall *w, kn_point move) {
    double across = kn_point_cross(w->normal, move);
    return w->is_circle || (across >= w->extent.min && across <= w->extent.max);
}

static kn_point normal_at(const wall *w, kn_point move) {
    return w->is_circle ? kn_point_sub(move, w->center) : w->normal;
}

// Unless the move points between the two normals, sliding along one of the walls would shorten it.
static void try_crossing(search *s, const wall *a, const wall *b, kn_point move) {
    kn_point first = normal_at(a, move), second = normal_at(b, move);
    double turn = kn_point_cross(first, second);
    if (spans(a, move) && spans(b, move) && kn_point_cross(first, move) * turn >= 0 &&
        kn_point_cross(move, second) * turn >= 0)
        try_move(s, move);
}

static void try_nooks(search *s, const wall *a, const wall *b) {
    if (a->is_circle && !b->is_circle) {
        try_nooks(s, b, a);
        return;
    }
    // Equal circles cross on the line halfway between them, so `a` comes down to a line in any case.
    kn_point normal = a->is_circle ? kn_point_sub(b->center, a->center) : a->normal;
    if (a->is_circle && !kn_point_normalize(&normal))
        return;
    double level = a->is_circle ? kn_point_dot(kn_point_lerp(a->center, b->center, 0.5), normal) : a->level;

    kn_point other = kn_point_unrotate(b->is_circle ? b->center : b->normal, normal);
    if (!b->is_circle) {
        if (other.y != 0)
            try_crossing(s, a, b, kn_point_rotate((kn_point){level, (b->level - level * other.x) / other.y}, normal));
        return;
    }
    double squared = s->shape->radius * s->shape->radius - (level - other.x) * (level - other.x);
    for (int side = -1; side <= 1 && squared >= 0; side += 2)
        try_crossing(s, a, b, kn_point_rotate((kn_point){level, other.y + side * sqrt(squared)}, normal));
}

static void find_nooks(search *s) {
    for (int i = 1; i < s->wall_count && s->walls[i].distance < s->length; i++) {
        for (int j = 0; j < i; j++)
            try_nooks(s, &s->walls[i], &s->walls[j]);
    }
}

// ---- The search ----

// When there are too many walls for the nook to be among them: steps outward all round until it is clear, and then
// closes in on where that begins.
static void grope(search *s) {
    double start = kn_max(s->walls[MOST_WALLS - 1].distance, s->length / 256);
    for (int i = 0; i < GROPING_DIRECTIONS; i++) {
        kn_point direction = kn_direction_at(KN_TAU * i / GROPING_DIRECTIONS);
        double distance = start;
        while (distance < s->length && !try_move(s, kn_point_scale(direction, distance)))
            distance *= GROPING_STRIDE;
    }
    double blocked = s->length / GROPING_STRIDE;
    for (int i = 0; i < 16; i++) {
        double middle = (blocked + s->length) / 2;
        if (!try_move(s, kn_point_scale(s->move, middle / s->length)))
            blocked = middle;
    }
}

// The shortest move that parts two boxes.
static kn_point move_clear_of(kn_bounds moving, kn_bounds still) {
    kn_point back = kn_point_sub(still.min, moving.max), on = kn_point_sub(still.max, moving.min);
    kn_point move = {-back.x < on.x ? back.x : on.x, -back.y <= on.y ? back.y : on.y};
    return fabs(move.x) < fabs(move.y) ? (kn_point){move.x, 0} : (kn_point){0, move.y};
}

kn_contact kn_concave_contact(const kn_rim *shape, const kn_rim *polygon, double slop) {
    search s; // its walls are too many to zero
    s.shape = shape;
    s.polygon = polygon;
    s.slop = slop;
    s.move = move_clear_of(kn_rim_bounds(shape), kn_rim_bounds(polygon));
    s.length = kn_point_length(s.move);
    // Most contacts are shallow, so look close by first.
    s.reach = s.length / 512;
    do {
        s.reach *= 8;
        find_walls(&s);
        find_nooks(&s);
        if (s.wall_count == MOST_WALLS && s.walls[MOST_WALLS - 1].distance < s.length) {
            grope(&s);
            break;
        }
    } while (s.reach < s.length);

    kn_rim moved = kn_rim_moved(*shape, s.move);
    return kn_contact_at(kn_rims_nearest(&moved, polygon, slop).on_b, kn_direction_or_up(s.move), s.length);
}
