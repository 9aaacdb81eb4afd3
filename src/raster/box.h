// Rectangles of whole pixels, and the grid of tiles that the renderer works in.
#ifndef KN_RASTER_BOX_H
#define KN_RASTER_BOX_H

#include "math/geometry.h"

#include <stddef.h>
#include <stdint.h>

// A tile's pixels fill 16 kB, which leaves room for coverage in a 32 kB first-level cache.
#define KN_TILE_SHIFT 6
#define KN_TILE_SIZE (1 << KN_TILE_SHIFT)

// Within a tile, pixels are painted in square blocks. A row of blocks is a strip.
#define KN_BLOCK_SIZE 4
#define KN_BLOCK_PIXELS 16
#define KN_STRIP_BLOCKS 16
#define KN_TILE_STRIPS 16
#define KN_TILE_BLOCKS 256
#define KN_TILE_PIXELS 4096

// From x0 and y0 up to, but not including, x1 and y1. A blurred layer reaches past the canvas, so any may be negative.
typedef struct kn_box {
    int32_t x0, y0, x1, y1;
} kn_box;

static inline int32_t kn_imin(int32_t a, int32_t b) {
    return a < b ? a : b;
}

static inline int32_t kn_imax(int32_t a, int32_t b) {
    return a > b ? a : b;
}

static inline bool kn_box_is_empty(kn_box box) {
    return box.x0 >= box.x1 || box.y0 >= box.y1;
}

static inline kn_box kn_box_intersection(kn_box a, kn_box b) {
    return (kn_box){kn_imax(a.x0, b.x0), kn_imax(a.y0, b.y0), kn_imin(a.x1, b.x1), kn_imin(a.y1, b.y1)};
}

// From the least corner of two boxes to the greatest.
static inline kn_box kn_box_span(kn_box a, kn_box b) {
    return (kn_box){kn_imin(a.x0, b.x0), kn_imin(a.y0, b.y0), kn_imax(a.x1, b.x1), kn_imax(a.y1, b.y1)};
}

// The same, where the first may be empty.
static inline kn_box kn_box_union(kn_box a, kn_box b) {
    return kn_box_is_empty(a) ? b : kn_box_span(a, b);
}

static inline bool kn_box_contains(kn_box outer, kn_box inner) {
    return inner.x0 >= outer.x0 && inner.y0 >= outer.y0 && inner.x1 <= outer.x1 && inner.y1 <= outer.y1;
}

static inline kn_box kn_box_grown(kn_box box, int32_t margin) {
    return (kn_box){box.x0 - margin, box.y0 - margin, box.x1 + margin, box.y1 + margin};
}

static inline kn_box kn_box_moved(kn_box box, int32_t x, int32_t y) {
    return (kn_box){box.x0 + x, box.y0 + y, box.x1 + x, box.y1 + y};
}

static inline kn_bounds kn_box_bounds(kn_box box) {
    return (kn_bounds){{box.x0, box.y0}, {box.x1, box.y1}};
}

// Conversion to an integer rounds toward zero, so these first move far enough for every pixel to lie on one side of it.
#define KN_ROUNDING_OFFSET (1 << 24)

static inline int32_t kn_pixel_floor(double value, int32_t low, int32_t high) {
    return (int32_t)(kn_clamp(value, low, high) + KN_ROUNDING_OFFSET) - KN_ROUNDING_OFFSET;
}

static inline int32_t kn_pixel_ceil(double value, int32_t low, int32_t high) {
    return (int32_t)(kn_clamp(value, low, high) - KN_ROUNDING_OFFSET) + KN_ROUNDING_OFFSET;
}

// The pixels of `within` that the bounds touch.
static inline kn_box kn_box_touched(kn_bounds b, kn_box within) {
    return (kn_box){kn_pixel_floor(b.min.x, within.x0, within.x1), kn_pixel_floor(b.min.y, within.y0, within.y1),
                    kn_pixel_ceil(b.max.x, within.x0, within.x1), kn_pixel_ceil(b.max.y, within.y0, within.y1)};
}

// The pixels of `within` that the bounds hold whole.
static inline kn_box kn_box_held(kn_bounds b, kn_box within) {
    return (kn_box){kn_pixel_ceil(b.min.x, within.x0, within.x1), kn_pixel_ceil(b.min.y, within.y0, within.y1),
                    kn_pixel_floor(b.max.x, within.x0, within.x1), kn_pixel_floor(b.max.y, within.y0, within.y1)};
}

// The columns and rows of the tiles that hold some pixels. Tile (0, 0) starts at pixel (0, 0).
static inline kn_box kn_box_tiles(kn_box pixels) {
    return (kn_box){pixels.x0 >> KN_TILE_SHIFT, pixels.y0 >> KN_TILE_SHIFT, ((pixels.x1 - 1) >> KN_TILE_SHIFT) + 1,
                    ((pixels.y1 - 1) >> KN_TILE_SHIFT) + 1};
}

// The pixels of one tile.
static inline kn_box kn_tile_box(int32_t column, int32_t row) {
    return kn_box_moved((kn_box){0, 0, KN_TILE_SIZE, KN_TILE_SIZE}, column * KN_TILE_SIZE, row * KN_TILE_SIZE);
}

// How many cells a box that is not empty has.
static inline size_t kn_box_count(kn_box box) {
    return (size_t)(box.x1 - box.x0) * (size_t)(box.y1 - box.y0);
}

// Where a cell comes when the box is read row by row.
static inline size_t kn_box_index(kn_box box, int32_t x, int32_t y) {
    return (size_t)(y - box.y0) * (size_t)(box.x1 - box.x0) + (size_t)(x - box.x0);
}

#endif
