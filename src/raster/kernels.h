// What the vector kernels do. Their one source, in kernels/, is compiled once for each SIMD level.
#ifndef KN_RASTER_KERNELS_H
#define KN_RASTER_KERNELS_H

#include "raster/bin.h"
#include "raster/blur.h"
#include "raster/pixels.h"

#include <kineo/simd.h>

// The most pixels in a vector, at any level.
#define KN_MOST_LANES 16

// Paints a bin into all or part of its tile.
typedef struct kn_tile_task {
    const kn_bin *bin;
    kn_box box;
    kn_view from; // what an uncovered bin paints over; with no data, transparent
    kn_view to;
    const kn_color_matrix *matrix; // unless NULL, applied last
} kn_tile_task;

// Blurs up to KN_MOST_LANES neighbouring rows, or columns, in place. Their number and length are whole blocks.
typedef struct kn_blur_task {
    uint32_t *pixels;
    int32_t line_count, length;
    int32_t before, after;           // how far the blur spreads past the ends of the lines, on its way back into them
    ptrdiff_t line_step, pixel_step; // in pixels
    kn_blur_box box;
    bool is_alpha_only;
} kn_blur_task;

// The floats of working memory that a blur task needs.
static inline size_t kn_blur_scratch_size(const kn_blur_task *task) {
    return 3 * ((size_t)(task->before + task->length + task->after) + 2 * (size_t)(task->box.radius + 1)) *
           KN_MOST_LANES;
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
    union {
        _Alignas(KN_CACHE_LINE) uint32_t source[KN_TILE_PIXELS]; // what a paint gives
        // Before that, on the way to a shape's coverage:
        uint8_t stamped[KN_TILE_SIZE][KN_TILE_SIZE + 2 * KN_STAMP_ALIGNMENT];
        float glow_tables[KN_MOST_GLOW_TERMS * 2 * KN_TILE_SIZE];
    };
} kn_tile_memory;

typedef struct kn_kernels {
    void (*paint_tile)(const kn_tile_task *task, kn_tile_memory *memory);
    void (*blur)(const kn_blur_task *task, float *scratch);
    void (*fill_stamp)(const kn_path_command *path, kn_stamp *stamp, kn_tile_memory *memory);

    // These two return whether every pixel is opaque.
    bool (*read_row)(kn_view from, int32_t count, uint8_t *rgba, bool is_premultiplied);
    bool (*premultiply_row)(const uint8_t *rgba, int32_t count, uint32_t *pixels);

    // Averages two rows of `width` pixels, and if `across` each two pixels along them too.
    void (*halve_rows)(const uint32_t *upper, const uint32_t *lower, int32_t width, bool across, uint32_t *halved);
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
