// Scans stamps within a tile: adds them up row by row, then hands over the blocks that have any coverage.
#ifndef KN_KERNELS_STAMPS_H
#define KN_KERNELS_STAMPS_H

#include "raster/kernels/blocks.h"

// A stamp is added in whole pieces of a row, which may hang over either side of the tile by this much.
#define STAMP_MARGIN KN_STAMP_ALIGNMENT

typedef uint8_t stamp_piece __attribute__((vector_size(KN_STAMP_ALIGNMENT)));

// `wanted` is within the tile, and from its corner.
KN_INLINE void add_stamp(const tile *t, const kn_placed_stamp *placed, kn_box wanted) {
    kn_box whole = kn_box_moved(kn_placed_stamp_box(placed), -t->x, -t->y), part = kn_box_intersection(whole, wanted);
    if (kn_box_is_empty(part))
        return;
    ptrdiff_t stride = kn_stamp_stride(placed->stamp);
    for (int32_t x = part.x0 - (part.x0 - whole.x0) % KN_STAMP_ALIGNMENT; x < part.x1; x += KN_STAMP_ALIGNMENT) {
        const uint8_t *from = placed->stamp->coverage + (part.y0 - whole.y0) * stride + (x - whole.x0);
        for (int32_t y = part.y0; y < part.y1; y++, from += stride) {
            uint8_t *to = &t->memory->stamped[y][STAMP_MARGIN + x];
            stamp_piece before, sum;
            memcpy(&before, to, sizeof before);
            memcpy(&sum, from, sizeof sum);
            sum += before;
            sum |= (stamp_piece)(sum < before);
            memcpy(to, &sum, sizeof sum);
        }
    }
}

// The blocks of a strip that have any coverage.
KN_INLINE uint64_t stamped_blocks(const tile *t, int strip) {
    uint64_t empty = 0;
    EACH_PART (lane) { // a lane holds one row of a block
        u32v any = {0};
        KN_UNROLL
        for (int row = 0; row < KN_BLOCK_SIZE; row++)
            any |= load(&t->memory->stamped[strip * KN_BLOCK_SIZE + row][STAMP_MARGIN + lane * KN_BLOCK_SIZE]);
        empty |= (uint64_t)zero_bits(any) << lane;
    }
    return empty ^ 0xffff;
}

KN_INLINE void scan_stamps(const sink *to, const tile *t, const kn_stamps_command *command) {
    span blocks = span_of(t, command->command.bounds);
    kn_box wanted = kn_box_moved(kn_box_intersection(command->command.bounds, t->box), -t->x, -t->y);
    const ptrdiff_t stride = sizeof *t->memory->stamped;
    for (int strip = blocks.first_strip; strip < blocks.end_strip; strip++) {
        KN_UNROLL
        for (ptrdiff_t at = 0; at < KN_BLOCK_SIZE * stride; at += (ptrdiff_t)sizeof(u32v))
            store((uint8_t *)t->memory->stamped + (ptrdiff_t)strip * KN_BLOCK_SIZE * stride + at, (u32v){0});
    }
    for (size_t i = 0; i < command->count; i++)
        add_stamp(t, &command->stamps[i], wanted);

    for (int strip = blocks.first_strip; strip < blocks.end_strip; strip += BAND_STRIPS) {
        uint64_t edge = 0;
        for (int i = 0; i < BAND_STRIPS && strip + i < blocks.end_strip; i++)
            edge |= stamped_blocks(t, strip + i) << i * KN_STRIP_BLOCKS;
        edge &= blocks.columns;
        EACH_BLOCK (block, strip, edge) {
            EACH_PART (lane) {
                const uint8_t *row = t->memory->stamped[block_top(block) + lane / KN_BLOCK_SIZE];
                u32v bytes = widen_quad_bytes(load_quads(row + STAMP_MARGIN + block_left(block), stride));
                sink_edge(to, block, lane, to_float((i32v)bytes) * (1.0f / 255));
            }
        }
        sink_band(to, strip, edge, 0);
    }
}

#endif
