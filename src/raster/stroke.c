#include "raster/stroke.h"

#include "base/compiler.h"

#include <kineo/elementary.h>

// However thin the pen, a round part has a point at least this often, in radians, so that it keeps its ink.
#define WIDEST_STEP 0.5

// A join that strays less than this share of the tolerance from a single point is drawn as that point.
#define NEGLIGIBLE_JOIN 0.25

kn_stroker kn_stroker_for(const kn_allocator *allocator, const kn_pen *pen, double tolerance, kn_polygon *outline) {
    double angle = kn_min(sqrt(6 * tolerance / pen->half_width), WIDEST_STEP);
    kn_sin_cos step = kn_sincos(angle);
    return (kn_stroker){
        .allocator = allocator,
        .pen = pen,
        .outline = outline,
        .tolerance = tolerance,
        .step_cos = step.cos,
        .step_sin = step.sin,
        .round_radius = pen->half_width * (1 + angle * angle / 12),
    };
}

double kn_pen_reach(const kn_pen *pen, bool has_corners) {
    double cap = pen->cap == KN_CAP_SQUARE ? M_SQRT2 : 1;
    return pen->half_width * (has_corners && pen->join == KN_JOIN_MITER ? kn_max(cap, pen->miter_limit) : cap);
}

KN_INLINE void add(kn_stroker *s, kn_point point) {
    if (KN_RESERVE(s->allocator, s->outline, 1))
        s->outline->items[s->outline->count++] = point;
    else
        s->failed = true;
}

static kn_point left_of(kn_point direction) {
    return (kn_point){direction.y, -direction.x};
}

static kn_point left_edge(const kn_stroker *s, const kn_station *station) {
    return kn_point_step(station->position, left_of(station->direction), s->pen->half_width);
}

// Adds the points strictly between two directions from a centre, going clockwise by at most half a turn.
static void add_round(kn_stroker *s, kn_point center, kn_point from, kn_point to) {
    while (kn_point_dot(from, to) < s->step_cos) {
        from = kn_point_mix(from, s->step_cos, kn_point_turn(from), s->step_sin);
        add(s, kn_point_step(center, from, s->round_radius));
    }
}

static void add_cap(kn_stroker *s, const kn_station *start) {
    kn_point left = left_of(start->direction);
    kn_point base = start->position;
    if (s->pen->cap == KN_CAP_SQUARE)
        base = kn_point_step(base, start->direction, -s->pen->half_width);
    add(s, kn_point_step(base, left, -s->pen->half_width));
    if (s->pen->cap == KN_CAP_ROUND)
        add_round(s, base, kn_point_scale(left, -1), left);
    add(s, kn_point_step(base, left, s->pen->half_width));
    if (s->pen->cap == KN_CAP_SQUARE)
        add(s, left_edge(s, start));
}

// How far a point moves along a curve's link, in some unit, given where it starts and ends.
static inline double advance_along(const kn_station *to, kn_point start, kn_point end) {
    return kn_point_dot(kn_point_sub(end, start), kn_point_add(to[-1].direction, to->direction));
}

// Whether the link into a station bends more tightly than the pen, whose tip then sweeps backward about a pivot.
static inline bool sweeps_backward(const kn_stroker *s, const kn_station *to) {
    return to->link == KN_LINK_CURVE && advance_along(to, left_edge(s, to - 1), left_edge(s, to)) < 0;
}

static kn_point pivot_of(const kn_stroker *s, const kn_station *to) {
    const kn_station *from = to - 1;
    kn_point start = left_edge(s, from), end = left_edge(s, to);
    double advance = kn_max(advance_along(to, from->position, to->position), 0);
    return kn_point_lerp(kn_point_lerp(from->position, to->position, 0.5), kn_point_lerp(start, end, 0.5),
                         advance / (advance - advance_along(to, start, end)));
}

// Adds a run of links that sweep backward, and returns its last station. Left alone, the fan beyond their pivots would
// wind against the rest and cut a hole, so the outline goes round it the other way.
static const kn_station *add_fan(kn_stroker *s, const kn_station *first, const kn_station *limit) {
    const kn_station *last = first;
    while (last < limit && sweeps_backward(s, last + 1))
        last++;
    for (const kn_station *to = first; to <= last; to++)
        add(s, pivot_of(s, to));
    for (const kn_station *to = last + 1; to >= first; to--)
        add(s, left_edge(s, to - 1));
    for (const kn_station *to = first; to <= last; to++)
        add(s, pivot_of(s, to));
    return last;
}

// The length of the link into a station, if that link is straight, or else 0.
static double straight_length(const kn_station *from, const kn_station *to) {
    return to->link == KN_LINK_LINE ? kn_point_dot(kn_point_sub(to->position, from->position), to->direction) : 0;
}

// `room` is the length of the shorter segment at the corner if both are straight, or else 0.
KN_INLINE void add_join(kn_stroker *s, const kn_station *in, const kn_station *out, kn_line_join join, double room) {
    double width = s->pen->half_width, negligible = NEGLIGIBLE_JOIN * s->tolerance;
    double sine = kn_point_cross(in->direction, out->direction);
    double closeness = 1 + kn_point_dot(in->direction, out->direction); // twice the squared cosine of half the turn
    bool outside = sine > 0 || (sine == 0 && s->is_second_side);        // of a half turn, only one side is

    // The edges meet at the miter point, width * |sine| / closeness along each from the corner.
    double along = width * fabs(sine);
    bool is_slight = closeness > 1 && along < negligible;
    bool is_miter = outside && (join == KN_JOIN_MITER ? closeness * s->pen->miter_limit * s->pen->miter_limit >= 2
                                                      : closeness > 1 && along * sine < 4 * negligible);
    // Cutting the inside short spares the overlap, whose edge pixels would count twice. Both ends of a segment may do
    // it.
    bool is_trimmed = !outside && 2 * along < room * closeness;

    bool is_one_point = is_slight || is_trimmed || (is_miter && room > 0);
    if (!is_one_point)
        add(s, left_edge(s, in));
    if (is_slight || is_trimmed || is_miter)
        add(s, kn_point_step(out->position, left_of(kn_point_add(in->direction, out->direction)), width / closeness));
    else if (!outside)
        add(s, out->position);
    else if (join == KN_JOIN_ROUND)
        add_round(s, out->position, left_of(in->direction), left_of(out->direction));
    if (!is_one_point)
        add(s, left_edge(s, out));
}

static void reverse(kn_station *all, size_t count) {
    kn_link first_link = all[0].link;
    for (size_t i = 0; i < count; i++) {
        all[i].direction = kn_point_scale(all[i].direction, -1);
        all[i].link = i + 1 < count ? all[i + 1].link : first_link;
    }
    for (kn_station *low = all, *high = all + count - 1; low < high; low++, high--) {
        kn_station swapped = *low;
        *low = *high;
        *high = swapped;
    }
}

void kn_stroke_side(kn_stroker *stroker, kn_station *stations, size_t count) {
    const kn_station *first = stations, *last = first + count - 1;
    for (const kn_station *station = first, *previous = last; station <= last; previous = station++) {
        switch (station->link) {
        case KN_LINK_START:
            add_cap(stroker, station);
            break;
        case KN_LINK_LINE: // whatever comes next adds its end
            break;
        case KN_LINK_CURVE:
            if (sweeps_backward(stroker, station))
                station = add_fan(stroker, station, last);
            add(stroker, left_edge(stroker, station));
            break;
        case KN_LINK_CORNER: {
            double before = straight_length(previous == first ? last : previous - 1, previous);
            double after = straight_length(station, station == last ? first : station + 1);
            add_join(stroker, previous, station, stroker->pen->join, kn_min(before, after));
            break;
        }
        case KN_LINK_CUSP:
            add_join(stroker, previous, station, KN_JOIN_ROUND, 0);
            break;
        }
    }
    reverse(stations, count);
    stroker->is_second_side = !stroker->is_second_side;
}
