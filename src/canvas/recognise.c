#include "canvas/recognise.h"

#include "base/compiler.h"

#include <kineo/elementary.h>

#include <string.h>

// A path that is within this many pixels of a figure is taken for it.
#define NEAR 1e-3

// A box with round corners, in double precision.
typedef struct round_box {
    kn_point center, axis; // the axis has length 1
    double half_width, half_height, radius;
} round_box;

static bool is_near(kn_point a, kn_point b) {
    return fabs(a.x - b.x) + fabs(a.y - b.y) <= NEAR;
}

KN_INLINE kn_formula to_figure(round_box box, double thickness, kn_figure *figure) {
    // An upright box has its width along x. Any other has it along its longer side.
    bool is_upright = kn_min(fabs(box.axis.x), fabs(box.axis.y)) * (box.half_width + box.half_height) <= NEAR / 4;
    if (is_upright ? fabs(box.axis.x) < fabs(box.axis.y) : box.half_width < box.half_height)
        box = (round_box){box.center, kn_point_turn(box.axis), box.half_height, box.half_width, box.radius};
    if (is_upright)
        box.axis = (kn_point){1, 0};
    if (!(fabs(box.center.x) + fabs(box.center.y) + box.half_width + box.half_height < KN_FIGURE_RANGE))
        return KN_FORMULA_NONE;
    *figure = (kn_figure){
        .x = (float)box.center.x,
        .y = (float)box.center.y,
        .cos = (float)box.axis.x,
        .sin = (float)box.axis.y,
        .half_width = (float)box.half_width,
        .half_height = (float)box.half_height,
        .radius = (float)box.radius,
        .thickness = thickness < kn_min(box.half_width, box.half_height) ? (float)thickness : 0,
    };
    return kn_figure_formula(figure);
}

// The rectangle with a corner and the two sides that leave it. False if they are not square, or one has no length.
static inline bool find_rectangle(kn_point corner, kn_point across, kn_point down, round_box *box) {
    double width = kn_point_length(across), height = kn_point_length(down);
    if (!(width > 0 && height > 0 && fabs(kn_point_dot(across, down)) <= NEAR * kn_min(width, height)))
        return false;
    *box = (round_box){kn_point_step(corner, kn_point_add(across, down), 0.5), kn_point_scale(across, 1 / width),
                       width / 2, height / 2, 0};
    return true;
}

kn_formula kn_recognise_parallelogram(kn_point corner, kn_point across, kn_point down, kn_box area, kn_figure *figure) {
    round_box box;
    if ((across.y == 0 && down.x == 0) || (across.x == 0 && down.y == 0)) {
        kn_bounds all = kn_bounds_with((kn_bounds){corner, corner}, kn_point_add(corner, kn_point_add(across, down)));
        kn_bounds view = kn_box_bounds(kn_box_grown(area, KN_BLOCK_SIZE));
        kn_point min = kn_bounds_clamp(view, all.min), max = kn_bounds_clamp(view, all.max);
        box = (round_box){kn_point_lerp(min, max, 0.5), {1, 0}, (max.x - min.x) / 2, (max.y - min.y) / 2, 0};
    } else if (!find_rectangle(corner, across, down, &box)) {
        return KN_FORMULA_NONE;
    }
    return to_figure(box, 0, figure);
}

// The radius of an arc, or 0 if it is not circular.
static inline double radius_of(const kn_arc_segment *arc) {
    kn_point turned = kn_point_turn(arc->u);
    if (!is_near(arc->v, turned) && !is_near(arc->v, kn_point_scale(turned, -1)))
        return 0;
    return arc->u.y == 0 ? fabs(arc->u.x) : kn_point_length(arc->u);
}

// A path's only subpath.
typedef struct subpath {
    const uint8_t *verbs; // between the move and any close
    size_t count;
    const kn_point *points; // from the move's
    bool is_closed;
} subpath;

static inline subpath subpath_of(kn_path_view path) {
    size_t count = path.verb_count;
    count -= count > 1 && path.verbs[count - 1] == KN_VERB_MOVE;
    bool is_closed = count > 1 && path.verbs[count - 1] == KN_VERB_CLOSE;
    return count ? (subpath){path.verbs + 1, count - 1 - is_closed, path.points, is_closed} : (subpath){0};
}

// Whether the subpath is these verbs.
#define MATCHES(s, ...)                                                                                                \
    ((s)->count == sizeof((uint8_t[]){__VA_ARGS__}) &&                                                                 \
     memcmp((s)->verbs, (uint8_t[]){__VA_ARGS__}, sizeof((uint8_t[]){__VA_ARGS__})) == 0)

// Filling ignores a line that leads up to the circle, as the subpath closes back along it.
KN_INLINE bool find_circle(const subpath *s, bool is_filled, round_box *box) {
    const kn_arc_segment *arc;
    if (MATCHES(s, KN_VERB_ARC))
        arc = (const kn_arc_segment *)(s->points + 1);
    else if (MATCHES(s, KN_VERB_LINE, KN_VERB_ARC) && (is_filled || is_near(s->points[0], s->points[1])))
        arc = (const kn_arc_segment *)(s->points + 2);
    else
        return false;
    double radius = radius_of(arc), gap = KN_TAU - arc->sweep.x;
    // A fill closes the gap with a chord, so that an arc from 0 to 6.28 is a circle too.
    double miss = is_filled && s->count == 1 ? gap * gap / 8 : gap;
    *box = (round_box){arc->center, {1, 0}, radius, radius, radius};
    return radius > 0 && (gap == 0 || miss * kn_max(radius, 1) <= NEAR);
}

static inline bool is_parallelogram(const subpath *s) {
    const kn_point *p = s->points;
    return (MATCHES(s, KN_VERB_LINE, KN_VERB_LINE, KN_VERB_LINE) ||
            (MATCHES(s, KN_VERB_LINE, KN_VERB_LINE, KN_VERB_LINE, KN_VERB_LINE) && is_near(p[4], p[0]))) &&
           is_near(kn_point_sub(p[1], p[0]), kn_point_sub(p[2], p[3]));
}

// Four lines that each lead into a quarter circle, as roundRect or four calls of arcTo make.
static bool find_round_box(const subpath *s, round_box *box) {
    if (!MATCHES(s, KN_VERB_LINE, KN_VERB_ARC, KN_VERB_LINE, KN_VERB_ARC, KN_VERB_LINE, KN_VERB_ARC, KN_VERB_LINE,
                 KN_VERB_ARC))
        return false;
    const kn_arc_segment *arcs[4];
    for (size_t i = 0; i < 4; i++)
        arcs[i] = (const kn_arc_segment *)(s->points + 2 + i * (1 + KN_ARC_POINTS));
    double radius = radius_of(arcs[0]), sides[4];
    if (radius == 0)
        return false;
    for (int i = 0; i < 4; i++) {
        // Each side leaves its arc along the tangent, and the next arc is this one after a quarter turn.
        const kn_arc_segment *arc = arcs[i], *next = arcs[(i + 1) % 4];
        kn_point side = kn_point_sub(next->center, arc->center);
        sides[i] = -kn_point_dot(side, arc->u) / radius;
        if (fabs(arc->sweep.x - KN_PI / 2) * radius > NEAR || !is_near(next->u, arc->v) ||
            !is_near(next->v, kn_point_scale(arc->u, -1)) || sides[i] < -NEAR ||
            fabs(kn_point_dot(side, arc->v)) > NEAR * radius)
            return false;
    }
    // The start must lie on the side that it closes.
    kn_point axis = kn_point_scale(arcs[0]->v, 1 / radius), start = kn_point_sub(s->points[0], arcs[3]->end);
    double along = kn_point_dot(axis, start);
    if (fabs(kn_point_cross(axis, start)) > NEAR || along < -NEAR || along > sides[3] + NEAR ||
        (!s->is_closed && along > NEAR))
        return false;
    *box = (round_box){kn_point_lerp(arcs[0]->center, arcs[2]->center, 0.5), axis, kn_max(sides[3], 0) / 2 + radius,
                       kn_max(sides[0], 0) / 2 + radius, radius};
    return true;
}

static KN_NOINLINE kn_formula recognise_filled_box(subpath s, kn_box area, kn_figure *figure) {
    round_box box;
    if (find_round_box(&s, &box))
        return to_figure(box, 0, figure);
    if (!is_parallelogram(&s))
        return KN_FORMULA_NONE;
    const kn_point *p = s.points;
    return kn_recognise_parallelogram(p[0], kn_point_sub(p[1], p[0]), kn_point_sub(p[3], p[0]), area, figure);
}

kn_formula kn_recognise_fill(const kn_path_view *path, kn_box area, kn_figure *figure) {
    subpath s = subpath_of(*path);
    round_box box;
    return find_circle(&s, true, &box) ? to_figure(box, 0, figure) : recognise_filled_box(s, area, figure);
}

static kn_formula stroked_line(kn_point from, kn_point to, const kn_pen *pen, kn_figure *figure) {
    kn_point step = kn_point_sub(to, from);
    double length = kn_point_length(step);
    if (!(length > NEAR))
        return KN_FORMULA_NONE;
    round_box box = {
        .center = kn_point_step(from, step, 0.5),
        .axis = kn_point_scale(step, 1 / length),
        .half_width = length / 2 + (pen->cap == KN_CAP_BUTT ? 0 : pen->half_width),
        .half_height = pen->half_width,
        .radius = pen->cap == KN_CAP_ROUND ? pen->half_width : 0,
    };
    return to_figure(box, 0, figure);
}

kn_formula kn_recognise_stroke(const kn_path_view *path, const kn_pen *pen, kn_figure *figure) {
    if (pen->dash_count || !kn_affine_is_similarity(pen->shape))
        return KN_FORMULA_NONE;
    subpath s = subpath_of(*path);
    const kn_point *p = s.points;
    if (MATCHES(&s, KN_VERB_LINE) && !s.is_closed)
        return stroked_line(p[0], p[1], pen, figure);
    if (MATCHES(&s, KN_VERB_LINE)) { // there and back: as a path its edges would count twice. Its ends are joins
        kn_pen ends = *pen;
        ends.cap = pen->join == KN_JOIN_ROUND ? KN_CAP_ROUND : KN_CAP_BUTT;
        return stroked_line(p[0], p[1], &ends, figure);
    }

    round_box box;
    if (find_circle(&s, false, &box) || find_round_box(&s, &box)) {
        if (!s.is_closed && pen->cap == KN_CAP_SQUARE) // its corners stick out of the curve
            return KN_FORMULA_NONE;
        box.radius += pen->half_width;
    } else if (s.is_closed && is_parallelogram(&s) &&
               find_rectangle(p[0], kn_point_sub(p[1], p[0]), kn_point_sub(p[3], p[0]), &box)) {
        if (pen->join == KN_JOIN_BEVEL || (pen->join == KN_JOIN_MITER && pen->miter_limit < M_SQRT2))
            return KN_FORMULA_NONE;
        box.radius = pen->join == KN_JOIN_ROUND ? pen->half_width : 0;
    } else {
        return KN_FORMULA_NONE;
    }
    box.half_width += pen->half_width;
    box.half_height += pen->half_width;
    return to_figure(box, 2 * pen->half_width, figure);
}
