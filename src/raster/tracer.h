// Prepares a path command for painting: flattens it, strokes it, and cuts its edges up by tile.
#ifndef KN_RASTER_TRACER_H
#define KN_RASTER_TRACER_H

#include "raster/command.h"

// One worker's working memory. Zeroed but for `edges.allocator`, it is ready.
typedef struct kn_tracer {
    kn_polygon polygon;
    kn_stations stations;
    kn_edge_builder edges;
} kn_tracer;

// Leaves the command's edges in tracer->edges. False if memory ran out.
bool kn_trace(kn_tracer *tracer, const kn_path_command *command);

// Grows a tracer to hold whatever another has held. False if memory ran out.
bool kn_tracer_match(kn_tracer *tracer, const kn_tracer *other);

void kn_tracer_free(kn_tracer *tracer);

#endif
