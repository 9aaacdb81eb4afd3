// The inside of an image.
#ifndef KN_RASTER_IMAGE_H
#define KN_RASTER_IMAGE_H

#include "base/memory.h"

#include <kineo/image.h>

#include <stdatomic.h>

// An image's pixels, or a copy that is halved some number of times along each axis.
typedef struct kn_bitmap {
    struct kn_bitmap *next;
    uint32_t *pixels; // premultiplied RGBA, with no gap between rows
    int32_t width, height;
    uint8_t halvings_x, halvings_y;
    bool is_stale;
} kn_bitmap;

struct kn_image {
    atomic_size_t references;
    uint64_t hash; // of its size and pixels
    bool is_opaque;
    bool is_snapshot;      // a canvas holds one of the references, only to use the memory again
    atomic_flag reduction; // set while a thread works on the reduced copies
    kn_bitmap bitmap;      // the copies follow it
    kn_allocator allocator;
};

// An image with one reference, whose pixels, hash and opacity are yet to be written. NULL if memory ran out.
kn_image *kn_image_allocate(const kn_allocator *allocator, int32_t width, int32_t height);

// Sets the hash from the pixels.
void kn_image_hash_pixels(kn_image *image);

// Notes that the pixels have changed. Only the holder of the last reference may change them.
void kn_image_forget_reductions(kn_image *image);

// The image halved so often along each axis. It is made on first use and lasts as long as the image does.
// NULL if memory ran out.
const kn_bitmap *kn_image_reduced(kn_image *image, int halvings_x, int halvings_y);

#endif
