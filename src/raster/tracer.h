// Turns a path into the polygons that fill or stroke it, and those into edges for painting or a point's winding.
#ifndef KN_RASTER_TRACER_H
#define KN_RASTER_TRACER_H

#include "raster/command.h"

// One worker's working memory. Zeroed but for `edges.allocator`, it is ready.
typedef struct kn_tracer {
    kn_polygon polygon;
    kn_stations stations, dashes;
    kn_edge_builder edges;
} kn_tracer;

// Leaves the command's edges in tracer->edges. False if memory ran out.
bool kn_trace(kn_tracer *tracer, const kn_path_command *command);

// Finds whether a path covers a point, edges included. With no pen it is filled. False if memory ran out.
bool kn_trace_hit(kn_tracer *tracer, kn_path_view path, const kn_pen *pen, kn_fill_rule rule, kn_point point,
                  bool *is_hit);

// Grows a tracer to hold whatever another has held. False if memory ran out.
bool kn_tracer_match(kn_tracer *tracer, const kn_tracer *other);

void kn_tracer_free(kn_tracer *tracer);

#endif
