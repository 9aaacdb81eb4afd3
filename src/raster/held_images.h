// The images that a display list draws, each held once until the list restarts.
#ifndef KN_RASTER_HELD_IMAGES_H
#define KN_RASTER_HELD_IMAGES_H

#include "raster/image.h"

// Zeroed but for its allocator, the set is empty.
typedef struct kn_held_images {
    const kn_allocator *allocator;
    kn_image **slots; // open addressing; at most half are taken
    size_t count, capacity;
    size_t unweighed_pixels; // added since the last weighing
    size_t orphan_pixels;    // at that weighing, in images that nothing else kept alive
} kn_held_images;

// False if memory ran out.
bool kn_held_images_add(kn_held_images *held, kn_image *image);

void kn_held_images_release(kn_held_images *held);

void kn_held_images_free(kn_held_images *held);

#endif
