// Finds the work that a painter's batch depends on. Paths and layers that reach only skipped tiles cost nothing.
#ifndef KN_RASTER_PLAN_H
#define KN_RASTER_PLAN_H

#include "raster/painter.h"

// Fills in the painter's paths, layers and passes, and appends the layers' tiles to its tasks. False if memory ran out.
bool kn_plan(kn_painter *painter, kn_list *list);

// Leaves the commands as they were before kn_plan, for a batch that cannot go ahead.
void kn_plan_abandon(kn_painter *painter);

#endif
