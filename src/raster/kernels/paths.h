// Scans a path within a tile: sums cells from left to right in the blocks that edges cross, and fills between them.
#ifndef KN_KERNELS_PATHS_H
#define KN_KERNELS_PATHS_H

#include "raster/kernels/cells.h"

#define PARTS (KN_BLOCK_PIXELS / LANES)

KN_INLINE f32v winding_coverage(u32v winding, bool is_even_odd) {
    const uint32_t one = 1 << WINDING_SHIFT;
    if (is_even_odd)
        winding = ((winding + one) & (2 * one - 1)) - one;
    return min(absolute(to_float((i32v)winding)) * (1.0f / (float)one), splat(1));
}

// Scans the strips of one band, and zeroes their cells and marks.
KN_INLINE void scan_path_band(const sink *to, kn_tile_memory *memory, const backdrop *b, int first_strip,
                              bool is_even_odd, uint64_t wanted) {
    const uint32_t inside = is_even_odd ? 1 << WINDING_SHIFT : UINT32_MAX;
    uint64_t edge = 0, solid = 0;
    for (int i = 0; i < BAND_STRIPS; i++) {
        int strip = first_strip + i;
        const uint32_t *rows = b->rows + strip * KN_BLOCK_SIZE;
        uint32_t marked = top_bits(memory->marks + strip * KN_STRIP_BLOCKS);
        // A block that no edge crosses has one winding throughout, which its first row can stand for.
        uint32_t filled = rows[0] & inside ? UINT32_MAX : 0;
        u32v carry[PARTS];
        EACH_PART (lane)
            carry[lane / LANES] = lanes_to_quads(load(rows + lane / KN_BLOCK_SIZE));
        EACH_BLOCK (block, strip, marked) {
            EACH_PART (lane) {
                size_t at = block * KN_BLOCK_PIXELS + (size_t)lane;
                u32v sums = quad_sums(load(memory->covers + at));
                u32v winding = carry[lane / LANES] + (sums - load(memory->areas + at));
                carry[lane / LANES] += quad_last(sums);
                store(memory->covers + at, (u32v){0});
                store(memory->areas + at, (u32v){0});
                sink_edge(to, block, lane, winding_coverage(winding, is_even_odd));
            }
            uint32_t rightward = UINT32_MAX << block % KN_STRIP_BLOCKS;
            filled = (filled & ~rightward) | (rightward & -(uint32_t)((carry[0][0] & inside) != 0));
        }
        edge |= (uint64_t)marked << i * KN_STRIP_BLOCKS;
        solid |= (uint64_t)(uint16_t)(filled & ~marked) << i * KN_STRIP_BLOCKS;
    }
    memset(memory->marks + first_strip * KN_STRIP_BLOCKS, 0, (size_t)BAND_STRIPS * KN_STRIP_BLOCKS);
    sink_band(to, first_strip, edge, solid & wanted);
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
    backdrop b;
    add_cells(t->memory, edges, cut, &b);
    for (int strip = 0; strip < KN_TILE_STRIPS; strip += BAND_STRIPS)
        scan_path_band(to, t->memory, &b, strip, is_even_odd, blocks.columns);
}

#endif
