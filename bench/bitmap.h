// The images that scenes draw, made from formulas so that the benchmark needs no files.
#ifndef KN_BENCH_BITMAP_H
#define KN_BENCH_BITMAP_H

#include <stdbool.h>
#include <stdint.h>

#define PHOTO_WIDTH 1600
#define PHOTO_HEIGHT 1000

typedef struct bitmap {
    uint8_t *rgba; // with straight alpha, and no gap between rows; to be given to free
    int width, height;
    bool opaque;
} bitmap;

// A translucent, patterned ball of 32x32 pixels.
bitmap bitmap_sprite(void);

// Opaque, with detail at every scale down to the pixel.
bitmap bitmap_photo(uint64_t seed);

#endif
