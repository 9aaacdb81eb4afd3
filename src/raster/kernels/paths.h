// Scans a path within a tile: sums cells from left to right in the blocks that edges cross, and fills between them.
#ifndef KN_KERNELS_PATHS_H
#define KN_KERNELS_PATHS_H

#include "raster/kernels/cells.h"

// The last block of each strip of a band.
#define STRIP_ENDS UINT64_C(0x8000800080008000)

KN_INLINE f32v winding_coverage(u32v winding, bool is_even_odd) {
    const uint32_t one = 1 << WINDING_SHIFT;
    if (is_even_odd)
        winding = ((winding + one) & (2 * one - 1)) - one;
    return min(absolute(to_float((i32v)winding)) * (1.0f / (float)one), splat(1));
}

// The runs of free blocks that start at a seed. Adding its seed clears a run, and no carry leaves its strip.
KN_INLINE uint64_t flooded(uint64_t free, uint64_t seeds) {
    seeds &= free;
    uint64_t sum = ((free & ~STRIP_ENDS) + (seeds & ~STRIP_ENDS)) ^ ((free ^ seeds) & STRIP_ENDS);
    return free & ~sum;
}

// Scans the strips of one band, and zeroes their cells and marks.
KN_INLINE void scan_path_band(const sink *to, kn_tile_memory *memory, row_windings *windings, int strip,
                              bool is_even_odd, uint64_t wanted) {
    const uint32_t inside = is_even_odd ? 1 << WINDING_SHIFT : UINT32_MAX;
    // A block that no edge crosses has one winding throughout, which the row at its top left can stand for.
    uint64_t edge = 0, starts_inside = 0, ends_inside = 0;
    KN_UNROLL
    for (int i = 0; i < BAND_STRIPS; i++) {
        edge |= (uint64_t)top_bits(memory->marks + (strip + i) * KN_STRIP_BLOCKS) << i * KN_STRIP_BLOCKS;
        starts_inside |= (uint64_t)((windings->at[(strip + i) * KN_BLOCK_PIXELS] & inside) != 0) << i * KN_STRIP_BLOCKS;
    }
    memset(memory->marks + strip * KN_STRIP_BLOCKS, 0, (size_t)BAND_STRIPS * KN_STRIP_BLOCKS);
    EACH_BLOCK (block, strip, edge) {
        uint32_t *rows = windings->at + block / KN_STRIP_BLOCKS * KN_BLOCK_PIXELS;
        EACH_PART (lane) {
            size_t at = block * KN_BLOCK_PIXELS + (size_t)lane;
            u32v sums = quad_sums(load(memory->covers + at)), before = load(rows + lane);
            u32v winding = before + (sums - load(memory->areas + at));
            store(rows + lane, before + quad_last(sums));
            store(memory->covers + at, (u32v){0});
            store(memory->areas + at, (u32v){0});
            sink_edge(to, block, lane, winding_coverage(winding, is_even_odd));
        }
        ends_inside |= (uint64_t)((rows[0] & inside) != 0) << block % 64;
    }
    sink_band(to, strip, edge, flooded(~edge, starts_inside | (ends_inside & ~STRIP_ENDS) << 1) & wanted);
}

KN_INLINE void scan_path(const sink *to, const tile *t, const kn_path_command *path) {
    const kn_edges *edges = &path->edges;
    kn_edge_tile cut = edges->tiles[kn_box_index(edges->grid, t->x >> KN_TILE_SHIFT, t->y >> KN_TILE_SHIFT)];
    bool is_even_odd = path->rule == KN_EVENODD;
    span blocks = span_of(t, path->command.bounds);
    if (!cut.run) {
        bool is_inside = is_even_odd ? cut.winding & 1 : cut.winding;
        for (int strip = blocks.first_strip; is_inside && strip < blocks.end_strip; strip += BAND_STRIPS)
            sink_band(to, strip, 0, span_band(blocks, strip));
        return;
    }
    row_windings windings;
    add_cells(t->memory, edges, cut, &windings);
    for (int strip = 0; strip < KN_TILE_STRIPS; strip += BAND_STRIPS)
        scan_path_band(to, t->memory, &windings, strip, is_even_odd, blocks.columns);
}

#endif
