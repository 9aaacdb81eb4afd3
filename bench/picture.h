// The pixels that a renderer paints, and how alike two renderers' are.
#ifndef KN_BENCH_PICTURE_H
#define KN_BENCH_PICTURE_H

#include "bitmap.h"

#include <stddef.h>
#include <stdint.h>

// Premultiplied 0xAARRGGBB, which is every renderer's fastest format. Each row starts on a cache line.
typedef struct picture {
    uint32_t *pixels; // to be given to free
    int width, height;
    ptrdiff_t stride; // in bytes
} picture;

typedef struct difference {
    double share;       // the summed difference over the summed ink: 1 if nothing was drawn
    double worst_block; // the largest mean difference, of 255, in a small square: high if one shape is missing
} difference;

picture picture_create(int width, int height);

// Overwrites a picture with a bitmap of its size.
void picture_load(picture into, bitmap from);

picture picture_from_bitmap(bitmap from);

// Compares the means of squares of `grain` pixels a side, which is 1, 2, 4 or 8.
difference picture_compare(picture one, picture other, uint32_t background, int grain);

// Writes a PNG.
void picture_save(picture saved, const char *path);

#endif
