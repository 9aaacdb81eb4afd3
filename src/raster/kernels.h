// What the vector kernels do. Their one source, in kernels/, is compiled once for each SIMD level.
#ifndef KN_RASTER_KERNELS_H
#define KN_RASTER_KERNELS_H

#include "raster/bin.h"
#include "raster/blur.h"

#include <kineo/simd.h>

// The most pixels in a vector, at any level.
#define KN_MOST_LANES 16

// Pixels that stand for a box of the canvas. The first of them is the box's top left.
typedef struct kn_view {
    uint8_t *data;
    ptrdiff_t stride;
    kn_format format;
} kn_view;

static inline int kn_format_size(kn_format format) {
    return format == KN_FORMAT_RGB565 ? 2 : 4;
}

static inline kn_view kn_view_at(kn_view view, int32_t x, int32_t y) {
    view.data += y * view.stride + (ptrdiff_t)x * kn_format_size(view.format);
    return view;
}

// Paints a bin into all or part of its tile.
typedef struct kn_tile_task {
    const kn_bin *bin;
    kn_box box;
    kn_view from; // what an uncovered bin paints over; with no data, transparent
    kn_view to;
} kn_tile_task;

// Blurs up to KN_MOST_LANES neighbouring rows, or columns, in place.
typedef struct kn_blur_task {
    uint32_t *pixels;
    int32_t line_count, length;
    ptrdiff_t line_step, pixel_step; // in pixels
    kn_blur_box box;
} kn_blur_task;

// The floats of working memory that a blur task needs.
static inline size_t kn_blur_scratch_size(const kn_blur_task *task) {
    return 3 * ((size_t)task->length + 2 * (size_t)(task->box.radius + 1)) * KN_MOST_LANES;
}

// Where a shape covers a tile. Bit i of a strip's word stands for the strip's block i.
typedef struct kn_mask {
    _Alignas(KN_CACHE_LINE) float coverage[KN_TILE_PIXELS]; // of the edge blocks
    uint16_t edge[KN_TILE_STRIPS + 3];                      // the spare words let any four be used together
    uint16_t solid[KN_TILE_STRIPS + 3];
} kn_mask;

// One worker's working memory for tiles. Arrays of pixels go block by block, and row by row within a block.
// It starts zeroed, and `covers`, `areas` and `marks` are zero again after each command.
typedef struct kn_tile_memory {
    _Alignas(KN_CACHE_LINE) uint32_t pixels[KN_TILE_PIXELS];
    _Alignas(KN_CACHE_LINE) uint8_t marks[KN_TILE_BLOCKS];
    _Alignas(KN_CACHE_LINE) uint32_t covers[KN_TILE_PIXELS];
    kn_mask shape;
    _Alignas(KN_CACHE_LINE) uint32_t areas[KN_TILE_PIXELS];
    kn_mask clip;
} kn_tile_memory;

typedef struct kn_kernels {
    void (*paint_tile)(const kn_tile_task *task, kn_tile_memory *memory);
    void (*blur)(const kn_blur_task *task, float *scratch);
    void (*read_row)(kn_view from, int32_t count, uint8_t *straight_rgba);
} kn_kernels;

extern const kn_kernels kn_kernels_baseline, kn_kernels_avx2, kn_kernels_avx512;

// The level must be one that kn_simd_active allows.
static inline const kn_kernels *kn_kernels_for(kn_simd_level level) {
#if KN_X86_LEVELS
    if (level != KN_SIMD_BASELINE)
        return level == KN_SIMD_AVX512 ? &kn_kernels_avx512 : &kn_kernels_avx2;
#endif
    (void)level;
    return &kn_kernels_baseline;
}

#endif
