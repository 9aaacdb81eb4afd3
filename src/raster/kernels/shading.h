// What all paints share: where a tile's pixels lie in a paint's space.
#ifndef KN_KERNELS_SHADING_H
#define KN_KERNELS_SHADING_H

#include "raster/kernels/masks.h"

// Goes through the blocks that a mask covers any of.
#define EACH_MASKED_BLOCK(block, mask)                                                                                 \
    for (int masked_strip = 0; masked_strip < KN_TILE_STRIPS; masked_strip += BAND_STRIPS)                             \
        EACH_BLOCK (block, masked_strip, reached_blocks(mask, masked_strip))

// One coordinate of a paint's space. It is measured from the tile's corner, so a float is fine enough anywhere.
typedef struct coordinate {
    float at_corner, per_x, per_y;
} coordinate;

KN_INLINE coordinate coordinate_of(double at_corner, double per_x, double per_y) {
    const double far = 1e15; // products of two stay finite
    return (coordinate){(float)kn_clamp(at_corner, -far, far), (float)kn_clamp(per_x, -far, far),
                        (float)kn_clamp(per_y, -far, far)};
}

KN_INLINE kn_point tile_corner_in(const kn_paint *paint, const tile *t) {
    return kn_affine_apply(paint->from_pixels, (kn_point){t->x, t->y});
}

KN_INLINE f32v coordinate_at(coordinate c, size_t block, int lane) {
    f32v in_block = c.at_corner + (pixel_x() * c.per_x + pixel_y(lane) * c.per_y);
    return in_block + (splat(block_x[block]) * c.per_x + splat(block_y[block]) * c.per_y);
}

KN_INLINE uint32_t *source_at(const tile *t, size_t block, int lane) {
    return t->memory->source + block * KN_BLOCK_PIXELS + lane;
}

#endif
