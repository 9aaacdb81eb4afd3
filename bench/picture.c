#include "picture.h"

#include "require.h"

#include <cairo.h>
#include <math.h>
#include <string.h>

#define CACHE_LINE 64
#define BLOCK_SIDE 8

picture picture_create(int width, int height) {
    size_t stride = (width * sizeof(uint32_t) + CACHE_LINE - 1) / CACHE_LINE * CACHE_LINE;
    uint32_t *pixels = aligned_alloc(CACHE_LINE, stride * height);
    require(pixels != NULL, "aligned_alloc", "out of memory");
    memset(pixels, 0, stride * height);
    return (picture){pixels, width, height, (ptrdiff_t)stride};
}

static uint32_t pixel_at(picture from, int x, int y) {
    return from.pixels[y * (from.stride / sizeof(uint32_t)) + x];
}

// The largest difference of any channel.
static int pixel_distance(uint32_t one, uint32_t other) {
    int largest = 0;
    for (int shift = 0; shift < 32; shift += 8) {
        int distance = abs((int)(one >> shift & 0xff) - (int)(other >> shift & 0xff));
        largest = distance > largest ? distance : largest;
    }
    return largest;
}

difference picture_compare(picture one, picture other, uint32_t background) {
    double ink = 0;
    double total = 0;
    double worst = 0;
    for (int top = 0; top < one.height; top += BLOCK_SIDE) {
        for (int left = 0; left < one.width; left += BLOCK_SIDE) {
            int block = 0;
            for (int y = top; y < top + BLOCK_SIDE && y < one.height; y++) {
                for (int x = left; x < left + BLOCK_SIDE && x < one.width; x++) {
                    block += pixel_distance(pixel_at(one, x, y), pixel_at(other, x, y));
                    ink += pixel_distance(pixel_at(one, x, y), background);
                }
            }
            total += block;
            worst = fmax(worst, block);
        }
    }
    return (difference){total / fmax(ink, 1), worst / (BLOCK_SIDE * BLOCK_SIDE)};
}

void picture_save(picture saved, const char *path) {
    cairo_surface_t *surface = cairo_image_surface_create_for_data((unsigned char *)saved.pixels, CAIRO_FORMAT_ARGB32,
                                                                   saved.width, saved.height, (int)saved.stride);
    cairo_status_t status = cairo_surface_write_to_png(surface, path);
    require(status == CAIRO_STATUS_SUCCESS, path, cairo_status_to_string(status));
    cairo_surface_destroy(surface);
}
