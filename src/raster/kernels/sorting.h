// Sorts a tile's blocks into those that a figure's outline touches and those that it holds whole.
// An outline is convex, so in each strip either kind is one run. Each lane works out the runs of one strip.
#ifndef KN_KERNELS_SORTING_H
#define KN_KERNELS_SORTING_H

#include "raster/kernels/blocks.h"

#define HALF_BLOCK (KN_BLOCK_SIZE / 2.0f)

// A bit for each block, as in kn_mask. Where it is too close to call, a block counts as touched and not held.
typedef struct sorted_strips {
    u32v touched, held;
} sorted_strips;

// 1 << n for the number n of blocks, from 0 to 16, whose centres lie left of x.
KN_INLINE u32v first_bit_from(f32v x) {
    const float exponent_bias = 127;
    f32v count = clamp(x * (1.0f / KN_BLOCK_SIZE), 0, KN_STRIP_BLOCKS);
    return (u32v)to_int((f32v)((u32v)(count + (ROUNDER + exponent_bias)) << 23));
}

// The blocks whose centres lie from `left` to `right`.
KN_INLINE u32v blocks_between(f32v left, f32v right) {
    return (first_bit_from(right) - 1) & -first_bit_from(left);
}

// The blocks that come within `margin`, along both axes, of an upright outline. A negative margin asks for that much
// room.
KN_INLINE u32v upright_run(const kn_figure *f, bool is_round, float center_x, f32v y, float margin) {
    f32v past = absolute(y) - (f->half_height - f->radius + margin), half = splat(f->half_width - f->radius + margin);
    if (is_round) {
        f32v rise = max(past, splat(0));
        half += square_root(max(f->radius * f->radius - rise * rise, splat(0)));
    }
    return blocks_between(center_x - half, center_x + half) & (u32v)(past <= f->radius);
}

// The blocks whose centres lie within `margin` of both pairs of a turned box's sides.
KN_INLINE u32v turned_run(const kn_figure *f, float center_x, f32v y, float margin) {
    const float least = 1e-9f;
    float per_cos = 1 / (f->cos + __builtin_copysignf(least, f->cos)),
          per_sin = 1 / (f->sin + __builtin_copysignf(least, f->sin));
    f32v along = center_x - y * (f->sin * per_cos), across = center_x + y * (f->cos * per_sin);
    float along_half = (f->half_width + margin) * __builtin_fabsf(per_cos);
    float across_half = (f->half_height + margin) * __builtin_fabsf(per_sin);
    return blocks_between(max(along - along_half, across - across_half), min(along + along_half, across + across_half));
}

// Sorts LANES strips. (x, y) is the first one's top left corner, from the figure's centre.
KN_INLINE sorted_strips sort_strips(kn_formula formula, const kn_figure *f, float x, float y) {
    f32v center_y = y + (to_float(lane_index()) * KN_BLOCK_SIZE + HALF_BLOCK);
    if (formula == KN_FORMULA_RECT || formula == KN_FORMULA_DISC || formula == KN_FORMULA_ROUND_RECT) {
        bool is_round = formula != KN_FORMULA_RECT;
        return (sorted_strips){upright_run(f, is_round, -x, center_y, HALF_BLOCK),
                               upright_run(f, is_round, -x, center_y, -HALF_BLOCK)};
    }
    float reach = HALF_BLOCK * (__builtin_fabsf(f->cos) + __builtin_fabsf(f->sin));
    float inset = formula == KN_FORMULA_ROUND_BOX || formula == KN_FORMULA_BLUNT_BOX ? KN_CORNER_INSET * f->radius : 0;
    return (sorted_strips){turned_run(f, -x, center_y, reach),
                           formula == KN_FORMULA_THIN_BOX ? (u32v){0} : turned_run(f, -x, center_y, -reach - inset)};
}

// The edge and solid blocks of LANES strips, by band.
typedef struct bands {
    uint64_t edge[LANES / BAND_STRIPS], solid[LANES / BAND_STRIPS];
} bands;

// Keeps what lies within a span, of the strips from `strip` on.
KN_INLINE void make_bands(bands *made, span s, int strip, u32v touched, u32v solid) {
    u32v wanted = (u32v)(lane_index() < s.end_strip - strip) & (uint32_t)s.columns;
    short_v narrow[] = {narrow_lanes(wanted & touched & ~solid), narrow_lanes(wanted & solid)};
    memcpy(made->edge, &narrow[0], sizeof made->edge);
    memcpy(made->solid, &narrow[1], sizeof made->solid);
}

// Goes through those bands that lie within the span, giving each one's index and its first strip.
// NOLINTBEGIN(bugprone-macro-parentheses): it declares the names
#define EACH_BAND(band, band_strip, s, strip)                                                                          \
    for (int band = 0, band_strip = (strip); (band) < LANES / BAND_STRIPS && (band_strip) < (s).end_strip;             \
         (band)++, (band_strip) += BAND_STRIPS)
// NOLINTEND(bugprone-macro-parentheses)

#endif
