#include "raster/tracer.h"

// How far, in pixels, a chord may lie from its curve. Flattening centres the error, which keeps coverage within 3%.
#define TOLERANCE 0.05

// The edges of a pen with a larger half width bend unlike its path, so the error is not centred on them.
#define WIDE_PEN 2

// The tolerance is at least this share of a huge pen, or of a view that a very flat pen has stretched. That bounds the
// number of points.
#define LEAST_RELATIVE_TOLERANCE 1e-7

static bool trace_fill(kn_tracer *tracer, kn_flattener flattener) {
    flattener.polygon = &tracer->polygon;
    while (kn_flatten_next(&flattener))
        kn_edges_add(&tracer->edges, tracer->polygon.items, tracer->polygon.count);
    return !flattener.failed;
}

// Hands over the polygon, through the transform if there is one, and empties it.
static void add_outline(kn_tracer *tracer, const kn_affine *transform) {
    kn_polygon *outline = &tracer->polygon;
    for (size_t i = 0; transform && i < outline->count; i++)
        outline->items[i] = kn_affine_apply(*transform, outline->items[i]);
    kn_edges_add(&tracer->edges, outline->items, outline->count);
    outline->count = 0;
}

static bool trace_stroke(kn_tracer *tracer, kn_flattener flattener, const kn_pen *pen) {
    const kn_affine *shape = kn_affine_is_similarity(pen->shape) ? NULL : &pen->shape;
    kn_affine to_pen;
    if (shape) {
        if (!kn_affine_invert(*shape, &to_pen))
            return true;
        flattener.transform = &to_pen;
        flattener.view = kn_bounds_transformed(flattener.view, to_pen);
    }
    flattener.view = kn_bounds_grown(flattener.view, pen->half_width);
    double view_size = kn_point_length(kn_point_sub(flattener.view.max, flattener.view.min));
    flattener.tolerance =
        kn_max(pen->half_width > WIDE_PEN ? TOLERANCE / 2 : TOLERANCE, view_size * LEAST_RELATIVE_TOLERANCE);
    kn_stroker stroker = kn_stroker_for(flattener.allocator, pen, flattener.tolerance, &tracer->polygon);
    flattener.least_turn_cos = stroker.step_cos;
    flattener.stations = &tracer->stations;

    tracer->polygon.count = 0;
    while (kn_flatten_next(&flattener)) {
        if (tracer->stations.count == 0)
            continue;
        kn_stroke_side(&stroker, &tracer->stations);
        if (tracer->stations.items[0].link != KN_LINK_START)
            add_outline(tracer, shape);
        kn_stroke_side(&stroker, &tracer->stations);
        add_outline(tracer, shape);
    }
    return !flattener.failed && !stroker.failed;
}

bool kn_trace(kn_tracer *tracer, const kn_path_command *command) {
    kn_edges_begin(&tracer->edges, command->command.bounds);
    kn_flattener flattener = {
        .allocator = tracer->edges.allocator,
        .rest = command->path,
        .view = kn_box_bounds(kn_box_grown(command->command.bounds, KN_BLOCK_SIZE)),
        .tolerance = TOLERANCE,
    };
    bool ok =
        command->pen.half_width > 0 ? trace_stroke(tracer, flattener, &command->pen) : trace_fill(tracer, flattener);
    return ok && !tracer->edges.failed;
}

bool kn_tracer_match(kn_tracer *tracer, const kn_tracer *other) {
    const kn_allocator *allocator = tracer->edges.allocator;
    return KN_MATCH_CAPACITY(allocator, &tracer->polygon, &other->polygon) &&
           KN_MATCH_CAPACITY(allocator, &tracer->stations, &other->stations) &&
           KN_MATCH_CAPACITY(allocator, &tracer->edges.tiles, &other->edges.tiles) &&
           KN_MATCH_CAPACITY(allocator, &tracer->edges.runs, &other->edges.runs) &&
           KN_MATCH_CAPACITY(allocator, &tracer->edges.points, &other->edges.points);
}

void kn_tracer_free(kn_tracer *tracer) {
    const kn_allocator *allocator = tracer->edges.allocator;
    kn_release(allocator, tracer->polygon.items);
    kn_release(allocator, tracer->stations.items);
    kn_release(allocator, tracer->edges.tiles.items);
    kn_release(allocator, tracer->edges.runs.items);
    kn_release(allocator, tracer->edges.points.items);
}
