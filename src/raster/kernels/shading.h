// What all paints share: where a tile's pixels lie in a paint's space.
#ifndef KN_KERNELS_SHADING_H
#define KN_KERNELS_SHADING_H

#include "raster/kernels/masks.h"

// Goes through the blocks that a mask covers any of.
#define EACH_MASKED_BLOCK(block, mask)                                                                                 \
    for (int masked_strip = 0; masked_strip < KN_TILE_STRIPS; masked_strip += BAND_STRIPS)                             \
        EACH_BLOCK (block, masked_strip, reached_blocks(mask, masked_strip))

// Paints' coordinates are measured from the tile's corner, so a float is fine enough anywhere.
KN_INLINE float moderate(double value) {
    const double far = 1e15; // products of two stay finite
    return (float)kn_clamp(value, -far, far);
}

KN_INLINE kn_point tile_corner_in(const kn_paint *paint, const tile *t) {
    return kn_affine_apply(paint->from_pixels, (kn_point){t->x, t->y});
}

#endif
