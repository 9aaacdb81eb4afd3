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

static uint32_t *row_of(picture from, int y) {
    return from.pixels + y * (from.stride / sizeof(uint32_t));
}

void picture_load(picture into, bitmap from) {
    const uint8_t *rgba = from.rgba;
    for (int y = 0; y < from.height; y++) {
        for (int x = 0; x < from.width; x++, rgba += 4) {
            uint32_t pixel = rgba[3];
            for (int i = 0; i < 3; i++)
                pixel = pixel << 8 | (rgba[i] * rgba[3] + 127U) / 255;
            row_of(into, y)[x] = pixel;
        }
    }
}

picture picture_from_bitmap(bitmap from) {
    picture made = picture_create(from.width, from.height);
    picture_load(made, from);
    return made;
}

// For each channel, the sum of signed differences between pixels.
typedef struct imbalance {
    int channels[4];
} imbalance;

static void weigh(imbalance *sum, uint32_t one, uint32_t other) {
    for (int i = 0; i < 4; i++)
        sum->channels[i] += (int)(one >> 8 * i & 0xff) - (int)(other >> 8 * i & 0xff);
}

static int largest_channel(imbalance sum) {
    int largest = 0;
    for (int i = 0; i < 4; i++)
        largest = abs(sum.channels[i]) > largest ? abs(sum.channels[i]) : largest;
    return largest;
}

// Returns how far the pictures differ in a square, and adds how far the first is from the background to `ink`.
static int compare_grain(picture one, picture other, int left, int top, int side, uint32_t background, double *ink) {
    imbalance between = {0};
    imbalance inked = {0};
    for (int y = top; y < top + side && y < one.height; y++) {
        for (int x = left; x < left + side && x < one.width; x++) {
            weigh(&between, row_of(one, y)[x], row_of(other, y)[x]);
            weigh(&inked, row_of(one, y)[x], background);
        }
    }
    *ink += largest_channel(inked);
    return largest_channel(between);
}

difference picture_compare(picture one, picture other, uint32_t background, int grain) {
    double ink = 0;
    double total = 0;
    double worst = 0;
    for (int top = 0; top < one.height; top += BLOCK_SIDE) {
        for (int left = 0; left < one.width; left += BLOCK_SIDE) {
            int block = 0;
            for (int y = top; y < top + BLOCK_SIDE; y += grain) {
                for (int x = left; x < left + BLOCK_SIDE; x += grain)
                    block += compare_grain(one, other, x, y, grain, background, &ink);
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
