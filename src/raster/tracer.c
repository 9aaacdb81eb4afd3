#include "raster/tracer.h"

#include "raster/dash.h"

// How far, in pixels, a chord may lie from its curve. Flattening centres the error, which keeps coverage within 4%.
#define TOLERANCE 0.05

// The edges of a pen with a larger half width bend unlike its path, so the error is not centred on them.
#define WIDE_PEN 2

// The tolerance is at least this share of a huge pen, or of a view that a very flat pen has stretched. That bounds the
// number of points.
#define LEAST_RELATIVE_TOLERANCE 1e-7

// For a point's test, where only the curves near the point are flattened.
#define FINE_TOLERANCE 0.001

// A point this near an edge, in pixels, is on it.
#define ON_EDGE 1e-9

// Dashes are followed this many half widths outside the view at most, however long a miter may be.
#define FURTHEST_MITER 64

// One path on its way to polygons.
typedef struct tracing {
    kn_tracer *tracer;
    void (*take)(void *context, const kn_point *points, size_t count);
    void *context;
    kn_flattener flattener;
    kn_stroker stroker;
    const kn_affine *pen_shape; // NULL for a round pen
} tracing;

static bool trace_fill(tracing *t) {
    kn_polygon *polygon = t->flattener.polygon = &t->tracer->polygon;
    while (kn_flatten_next(&t->flattener))
        t->take(t->context, polygon->items, polygon->count);
    return !t->flattener.failed;
}

// Hands over the stroker's outline, and empties it.
static void end_outline(tracing *t) {
    kn_polygon *outline = t->stroker.outline;
    for (size_t i = 0; t->pen_shape && i < outline->count; i++)
        outline->items[i] = kn_affine_apply(*t->pen_shape, outline->items[i]);
    t->take(t->context, outline->items, outline->count);
    outline->count = 0;
}

static void stroke_stations(void *context, kn_station *stations, size_t count) {
    tracing *t = context;
    kn_stroke_side(&t->stroker, stations, count);
    if (stations[0].link != KN_LINK_START)
        end_outline(t);
    kn_stroke_side(&t->stroker, stations, count);
    end_outline(t);
}

static bool trace_stroke(tracing *t, const kn_pen *pen) {
    kn_flattener *flattener = &t->flattener;
    kn_affine to_pen;
    if (!kn_affine_is_similarity(pen->shape)) {
        if (!kn_affine_invert(pen->shape, &to_pen))
            return true;
        t->pen_shape = &pen->shape;
        flattener->transform = &to_pen;
        flattener->view = kn_bounds_transformed(flattener->view, to_pen);
    }
    double reach =
        pen->dash_count ? kn_min(kn_pen_reach(pen, true), FURTHEST_MITER * pen->half_width) : pen->half_width;
    flattener->view = kn_bounds_grown(flattener->view, reach);
    double view_size = kn_point_length(kn_point_sub(flattener->view.max, flattener->view.min));
    flattener->tolerance =
        kn_max(flattener->tolerance / (pen->half_width > WIDE_PEN ? 2 : 1), view_size * LEAST_RELATIVE_TOLERANCE);
    t->stroker = kn_stroker_for(flattener->allocator, pen, flattener->tolerance, &t->tracer->polygon);
    t->stroker.outline->count = 0;
    flattener->least_turn_cos = t->stroker.step_cos;
    flattener->measures = pen->dash_count > 0;
    kn_stations *stations = flattener->stations = &t->tracer->stations;
    kn_dasher dasher = {flattener->allocator, pen, flattener->view, &t->tracer->dashes, stroke_stations, t};

    bool ok = true;
    while (ok && kn_flatten_next(flattener)) {
        if (stations->count && pen->dash_count)
            ok = kn_dash(&dasher, stations->items, stations->count);
        else if (stations->count)
            stroke_stations(t, stations->items, stations->count);
    }
    flattener->transform = NULL;
    return ok && !flattener->failed && !t->stroker.failed;
}

static void take_edges(void *context, const kn_point *points, size_t count) {
    kn_edges_add(context, points, count);
}

bool kn_trace(kn_tracer *tracer, const kn_path_command *command) {
    kn_edges_begin(&tracer->edges, command->command.bounds);
    kn_bounds view = kn_box_bounds(kn_box_grown(command->command.bounds, KN_BLOCK_SIZE));
    tracing t = {tracer, take_edges, &tracer->edges,
                 .flattener = {tracer->edges.allocator, command->path, .view = view, .tolerance = TOLERANCE}};
    bool ok = command->pen.half_width > 0 ? trace_stroke(&t, &command->pen) : trace_fill(&t);
    return ok && !tracer->edges.failed;
}

typedef struct probe {
    kn_point point;
    int64_t winding;
    bool is_on_edge;
} probe;

static void take_winding(void *context, const kn_point *points, size_t count) {
    probe *p = context;
    for (size_t i = 0; count > 2 && i < count; i++) {
        kn_point a = kn_point_sub(points[i ? i - 1 : count - 1], p->point), b = kn_point_sub(points[i], p->point);
        double side = kn_point_cross(a, b);
        if ((a.y > 0) != (b.y > 0) && (side > 0) == (b.y > 0))
            p->winding += b.y > 0 ? 1 : -1;
        p->is_on_edge |=
            kn_point_dot(a, b) <= ON_EDGE * ON_EDGE && fabs(side) <= ON_EDGE * kn_point_length(kn_point_sub(b, a));
    }
}

bool kn_trace_hit(kn_tracer *tracer, kn_path_view path, const kn_pen *pen, kn_fill_rule rule, kn_point point,
                  bool *is_hit) {
    probe p = {.point = point};
    kn_bounds hull, view = kn_bounds_around(point, (kn_point){1, 1});
    *is_hit = false;
    if (!kn_path_bounds(path, &hull) ||
        !kn_bounds_overlap(kn_bounds_grown(hull, pen ? kn_pen_reach(pen, true) : 0), view))
        return true;
    double tolerance =
        kn_max(FINE_TOLERANCE, (fabs(point.x) + fabs(point.y)) * 1e-12); // what a double can resolve there
    tracing t = {tracer, take_winding, &p,
                 .flattener = {tracer->edges.allocator, path, .view = view, .tolerance = tolerance}};
    if (!(pen ? trace_stroke(&t, pen) : trace_fill(&t)))
        return false;
    *is_hit = p.is_on_edge || (rule == KN_EVENODD ? p.winding % 2 : p.winding) != 0;
    return true;
}

bool kn_tracer_match(kn_tracer *tracer, const kn_tracer *other) {
    const kn_allocator *allocator = tracer->edges.allocator;
    return KN_MATCH_CAPACITY(allocator, &tracer->polygon, &other->polygon) &&
           KN_MATCH_CAPACITY(allocator, &tracer->stations, &other->stations) &&
           KN_MATCH_CAPACITY(allocator, &tracer->dashes, &other->dashes) &&
           KN_MATCH_CAPACITY(allocator, &tracer->edges.tiles, &other->edges.tiles) &&
           KN_MATCH_CAPACITY(allocator, &tracer->edges.runs, &other->edges.runs) &&
           KN_MATCH_CAPACITY(allocator, &tracer->edges.points, &other->edges.points);
}

void kn_tracer_free(kn_tracer *tracer) {
    const kn_allocator *allocator = tracer->edges.allocator;
    kn_release(allocator, tracer->polygon.items);
    kn_release(allocator, tracer->stations.items);
    kn_release(allocator, tracer->dashes.items);
    kn_release(allocator, tracer->edges.tiles.items);
    kn_release(allocator, tracer->edges.runs.items);
    kn_release(allocator, tracer->edges.points.items);
}
