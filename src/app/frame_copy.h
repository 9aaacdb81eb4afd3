// Pixels that are worked out from a source's frames, and only where those change.
#ifndef KN_APP_FRAME_COPY_H
#define KN_APP_FRAME_COPY_H

#include "app/tile_set.h"

// Zeroed, it has no pixels yet.
typedef struct kn_frame_copy {
    kn_pixels pixels;  // KN_FORMAT_RGBA, with no gaps between rows
    kn_tile_set stale; // what the owner has yet to work out
} kn_frame_copy;

// The first byte of a pixel in four-byte pixels.
static inline uint8_t *kn_pixel_at(kn_pixels pixels, int x, int y) {
    return (uint8_t *)pixels.data + y * pixels.stride + (ptrdiff_t)x * 4;
}

// Marks the damage as stale. If `like` has another size than the copy, the copy takes that size and all of it is stale.
kn_status kn_frame_copy_follow(kn_frame_copy *copy, kn_pixels like, kn_damage damage);

// Works out what is stale as `top` over `bottom`, and returns that as damage. A bottom with a stride of 0 is one row,
// repeated.
kn_damage kn_frame_copy_compose(kn_frame_copy *copy, kn_pixels top, kn_pixels bottom);

void kn_frame_copy_free(kn_frame_copy *copy);

#endif
