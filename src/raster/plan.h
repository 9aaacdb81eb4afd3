// Finds the work that a painter's batch depends on. Paths and layers that reach only skipped tiles cost nothing.
#ifndef KN_RASTER_PLAN_H
#define KN_RASTER_PLAN_H

#include "raster/painter.h"

// Fills in the painter's paths and layers from its tasks, and gives each layer a surface. False if memory ran out.
bool kn_plan(kn_painter *painter, kn_list *list);

// Appends the tasks that paint a planned layer. False if memory ran out.
bool kn_plan_layer_tiles(kn_painter *painter, const kn_layer *layer);

// Leaves the commands as they were before kn_plan, for a batch that cannot go ahead.
void kn_plan_abandon(kn_painter *painter);

#endif
