// The pictures of layers. Their memory is reused, and a picture is kept so that an unchanged layer is not painted
// again.
#ifndef KN_RASTER_SURFACES_H
#define KN_RASTER_SURFACES_H

#include "base/memory.h"

#include <stdint.h>

// Capacities go up by halves and thirds in turn, from 1024 pixels to more than any layer has.
#define KN_SURFACE_CLASSES 42

typedef struct kn_surface {
    struct kn_surface *next;         // of its class
    struct kn_surface *next_by_hash; // in the index
    uint64_t hash;                   // of the picture, if it is finished
    bool is_finished;
    bool is_held; // by a layer in the display list
    _Alignas(KN_CACHE_LINE) uint32_t pixels[];
} kn_surface;

// Zeroed but for its allocator, the pool is empty.
typedef struct kn_surfaces {
    const kn_allocator *allocator;
    size_t count;
    kn_surface *free[KN_SURFACE_CLASSES]; // by capacity; any that were found since the last release are held
    kn_surface *taken[KN_SURFACE_CLASSES];
    KN_ARRAY(kn_surface *) index; // of the pictures that were finished at the last release
} kn_surfaces;

// Holds the finished picture with this hash, if there is one.
kn_surface *kn_surfaces_find(kn_surfaces *pool, uint64_t hash);

// Holds a surface to paint a picture in. NULL if memory ran out.
kn_surface *kn_surfaces_take(kn_surfaces *pool, uint64_t hash, size_t pixel_count);

// Lets go of every surface.
void kn_surfaces_release(kn_surfaces *pool);

void kn_surfaces_free(kn_surfaces *pool);

#endif
