// How the kernels walk a tile: in blocks of 4x4 pixels, a band of four strips at a time.
// A band's 64 blocks are the bits of one word, so a shape's blocks are visited in one loop with no test for each.
#ifndef KN_KERNELS_BLOCKS_H
#define KN_KERNELS_BLOCKS_H

#include "base/vector/lane_bits.h"
#include "base/vector/loads.h"
#include "base/vector/shuffles.h"
#include "raster/kernels.h"
#include "raster/kernels/blend.h"

#define BAND_STRIPS 4

// Goes through the vectors that make up 16 values, giving the index of each one's first.
// NOLINTBEGIN(bugprone-macro-parentheses): it declares the names
#define EACH_PART(lane)                                                                                                \
    KN_UNROLL                                                                                                          \
    for (int lane = 0; (lane) < KN_BLOCK_PIXELS; (lane) += LANES)
// NOLINTEND(bugprone-macro-parentheses)

// Goes through the set bits of a band that starts at `strip`, giving each one's block within the tile.
#define EACH_BLOCK(block, strip, bits)                                                                                 \
    for (uint64_t rest = (bits), block;                                                                                \
         rest && ((block) = (uint64_t)(strip)*KN_STRIP_BLOCKS + (uint64_t)__builtin_ctzll(rest), 1); rest &= rest - 1)

// A tile that is being painted.
typedef struct tile {
    kn_tile_memory *memory;
    int32_t x, y; // of its corner
    kn_box box;   // the part that is kept
} tile;

// Some whole blocks of a tile.
typedef struct span {
    int first_strip, end_strip;
    uint64_t columns; // their bits, in every strip of a band
} span;

// The blocks that hold part of a box, which must overlap the tile.
KN_INLINE span span_of(const tile *t, kn_box box) {
    box = kn_box_moved(kn_box_intersection(box, t->box), -t->x, -t->y);
    uint32_t strip = (2U << ((box.x1 - 1) >> 2)) - (1U << (box.x0 >> 2));
    return (span){box.y0 >> 2, (box.y1 + 3) >> 2, strip * UINT64_C(0x0001000100010001)};
}

// The span's blocks in the band that starts at `strip`.
KN_INLINE uint64_t span_band(span s, int strip) {
    return s.columns >> KN_STRIP_BLOCKS * kn_imax(strip + BAND_STRIPS - s.end_strip, 0);
}

KN_INLINE uint64_t read_band(const uint16_t *strips, int strip) {
    uint64_t bits;
    memcpy(&bits, strips + strip, sizeof bits);
    return bits;
}

KN_INLINE void write_band(uint16_t *strips, int strip, uint64_t bits) {
    memcpy(strips + strip, &bits, sizeof bits);
}

// Where each block's corner lies in its tile.
#define FOUR_TIMES(...) __VA_ARGS__, __VA_ARGS__, __VA_ARGS__, __VA_ARGS__
#define SIXTEEN_TIMES(...) FOUR_TIMES(FOUR_TIMES(__VA_ARGS__))
#define FOUR_STRIPS(y) SIXTEEN_TIMES(y), SIXTEEN_TIMES((y) + 4), SIXTEEN_TIMES((y) + 8), SIXTEEN_TIMES((y) + 12)
static const float block_x[KN_TILE_BLOCKS] = {
    SIXTEEN_TIMES(0, 4, 8, 12, 16, 20, 24, 28, 32, 36, 40, 44, 48, 52, 56, 60)};
static const float block_y[KN_TILE_BLOCKS] = {FOUR_STRIPS(0), FOUR_STRIPS(16), FOUR_STRIPS(32), FOUR_STRIPS(48)};

KN_INLINE int32_t block_left(size_t block) {
    return (int32_t)(block % KN_STRIP_BLOCKS) * KN_BLOCK_SIZE;
}

KN_INLINE int32_t block_top(size_t block) {
    return (int32_t)(block / KN_STRIP_BLOCKS) * KN_BLOCK_SIZE;
}

// Where the centres of a vector's pixels lie in their block. In x that is the same for every part.
KN_INLINE f32v pixel_x(void) {
    return to_float(lane_index() & 3) + 0.5f;
}

KN_INLINE f32v pixel_y(int lane) {
    return to_float((lane_index() + lane) >> 2) + 0.5f;
}

// A value that changes evenly across a tile. Its parts are tabled, so that it takes two additions for any pixel.
typedef struct coordinate {
    f32v in_block[KN_BLOCK_PIXELS / LANES];
    float of_column[KN_STRIP_BLOCKS], of_strip[KN_TILE_STRIPS];
} coordinate;

KN_INLINE void coordinate_init(coordinate *c, float at_corner, float per_x, float per_y) {
    EACH_PART (lane) {
        f32v start = to_float(lane_index() + lane) * KN_BLOCK_SIZE;
        c->in_block[lane / LANES] = pixel_x() * per_x + pixel_y(lane) * per_y;
        store(c->of_column + lane, (u32v)(at_corner + start * per_x));
        store(c->of_strip + lane, (u32v)(start * per_y));
    }
}

// At the centres of a vector's pixels.
KN_INLINE f32v coordinate_at(const coordinate *c, size_t block, int lane) {
    return c->in_block[lane / LANES] +
           (splat(c->of_column[block % KN_STRIP_BLOCKS]) + c->of_strip[block / KN_STRIP_BLOCKS]);
}

// Where a shape's coverage goes: into a mask, or straight onto the pixels in one colour.
// Callers fix which at compile time, so that the common case is one loop from geometry to pixels.
typedef struct sink {
    bool is_mask;
    kn_mask *mask;
    uint32_t *pixels;
    channels color;
    f32v weight;
    bool overwrites;
} sink;

// Empties the mask.
KN_INLINE sink mask_sink(kn_mask *mask) {
    memset(mask->edge, 0, sizeof mask->edge);
    memset(mask->solid, 0, sizeof mask->solid);
    return (sink){.is_mask = true, .mask = mask};
}

KN_INLINE sink ink_sink(const tile *t, const kn_command *command) {
    return (sink){
        .pixels = t->memory->pixels,
        .color = unpack(command->pixel + (u32v){0}),
        .weight = splat(command->weight),
        .overwrites = command->weight == KN_FULL_WEIGHT,
    };
}

// Takes the coverage, from 0 to 1, of one part of an edge block.
KN_INLINE void sink_edge(const sink *s, size_t block, int lane, f32v coverage) {
    size_t at = block * KN_BLOCK_PIXELS + (size_t)lane;
    if (s->is_mask)
        store(s->mask->coverage + at, (u32v)coverage);
    else
        store(s->pixels + at, blend_toward(load(s->pixels + at), s->color, weight_of(coverage, s->weight)));
}

// Ends a band, given which of its blocks were edges and which are wholly covered.
KN_INLINE void sink_band(const sink *s, int strip, uint64_t edge, uint64_t solid) {
    if (s->is_mask) {
        write_band(s->mask->edge, strip, edge);
        write_band(s->mask->solid, strip, solid);
    } else if (s->overwrites) {
        EACH_BLOCK (block, strip, solid)
            EACH_PART (lane)
                store(s->pixels + block * KN_BLOCK_PIXELS + lane, (u32v)pack(s->color));
    } else {
        EACH_BLOCK (block, strip, solid)
            EACH_PART (lane)
                sink_edge(s, block, lane, splat(1));
    }
}

#endif
