#include "app/frame_copy.h"

#include "base/fail.h"

#include <stdlib.h>

kn_status kn_frame_copy_follow(kn_frame_copy *copy, kn_pixels like, kn_damage damage) {
    if (copy->pixels.width == like.width && copy->pixels.height == like.height) {
        kn_tile_set_add(&copy->stale, damage);
        return KN_OK;
    }
    kn_frame_copy_free(copy);
    kn_status status = kn_tile_set_fill(&copy->stale, like.width, like.height);
    if (status != KN_OK)
        return status;
    ptrdiff_t stride = (ptrdiff_t)like.width * 4;
    void *data = calloc((size_t)like.height, (size_t)stride);
    if (!data)
        return kn_fail(KN_ERROR_MEMORY, "out of memory for a frame of %dx%d", like.width, like.height);
    copy->pixels = (kn_pixels){data, like.width, like.height, stride, KN_FORMAT_RGBA};
    return KN_OK;
}

// Written so that it vectorises.
static void compose_row(const uint8_t *restrict top, const uint8_t *restrict bottom, uint8_t *restrict to, int width) {
    for (ptrdiff_t pixel = 0; pixel < 4 * (ptrdiff_t)width; pixel += 4) {
        uint16_t showing = 255 - top[pixel + 3];
        for (ptrdiff_t i = pixel; i < pixel + 4; i++) {
            uint16_t product = (uint16_t)(bottom[i] * showing + 128);
            to[i] = (uint8_t)(top[i] + ((uint16_t)(product + (product >> 8)) >> 8)); // which divides by 255
        }
    }
}

kn_damage kn_frame_copy_compose(kn_frame_copy *copy, kn_pixels top, kn_pixels bottom) {
    kn_damage damage = kn_tile_set_take(&copy->stale);
    for (const kn_irect *rect = damage.rects; rect < damage.rects + damage.count; rect++)
        for (int y = rect->y; y < rect->y + rect->height; y++)
            compose_row(kn_pixel_at(top, rect->x, y), kn_pixel_at(bottom, rect->x, y),
                        kn_pixel_at(copy->pixels, rect->x, y), rect->width);
    return damage;
}

void kn_frame_copy_free(kn_frame_copy *copy) {
    free(copy->pixels.data);
    kn_tile_set_free(&copy->stale);
    *copy = (kn_frame_copy){0};
}
