// Gathers the tiles that were written into a few rectangles.
#ifndef KN_RASTER_DAMAGE_H
#define KN_RASTER_DAMAGE_H

#include "raster/box.h"

#include <kineo/pixels.h>

// Writes disjoint rectangles that cover just the marked tiles of an area at the origin, clears the marks, and returns
// how many it wrote: at most one for each tile. Exported for Kineo's other libraries.
KN_API int kn_damage_gather(bool *marks, kn_box area, kn_irect *rects);

#endif
