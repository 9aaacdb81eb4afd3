// Cuts a flattened subpath into dashes.
#ifndef KN_RASTER_DASH_H
#define KN_RASTER_DASH_H

#include "raster/stroke.h"

typedef struct kn_dasher {
    const kn_allocator *allocator;
    const kn_pen *pen;
    kn_bounds view;      // outside it only the pattern's phase is followed
    kn_stations *dashes; // working memory

    // Takes each dash, and may reorder its stations.
    void (*take)(void *context, kn_station *stations, size_t count);
    void *context;
} kn_dasher;

// The stations must have their lengths. False if memory ran out.
bool kn_dash(const kn_dasher *dasher, const kn_station *stations, size_t count);

#endif
