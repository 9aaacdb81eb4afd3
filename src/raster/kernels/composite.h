// Mixes a command's colour, or the source that its paint has shaded, into the tile through a mask.
#ifndef KN_KERNELS_COMPOSITE_H
#define KN_KERNELS_COMPOSITE_H

#include "raster/kernels/blend_modes.h"
#include "raster/kernels/shading.h"

// A Porter-Duff factor is (alpha & keep) ^ flip, of the other side's alpha.
typedef struct factor {
    uint8_t keep, flip;
} factor;

// clang-format off
#define ZERO {0, 0}
#define ONE {0, 0xff}
#define INSIDE {0xff, 0}
#define OUTSIDE {0xff, 0xff}
// clang-format on

// The factors of the source and of the destination.
static const factor factors[KN_LIGHTER + 1][2] = {
    [KN_SOURCE_OVER] = {ONE, OUTSIDE},
    [KN_SOURCE_IN] = {INSIDE, ZERO},
    [KN_SOURCE_OUT] = {OUTSIDE, ZERO},
    [KN_SOURCE_ATOP] = {INSIDE, OUTSIDE},
    [KN_DESTINATION_OVER] = {OUTSIDE, ONE},
    [KN_DESTINATION_IN] = {ZERO, INSIDE},
    [KN_DESTINATION_OUT] = {ZERO, OUTSIDE},
    [KN_DESTINATION_ATOP] = {OUTSIDE, INSIDE},
    [KN_CLEAR] = {ZERO, ZERO},
    [KN_COPY] = {ONE, ZERO},
    [KN_XOR] = {OUTSIDE, OUTSIDE},
    [KN_LIGHTER] = {ONE, ONE},
};

KN_INLINE u32v times_factor(u32v pixels, factor f, u32v other) {
    return weigh_pixels(pixels, byte_weight((other >> 24 & f.keep) ^ f.flip));
}

// How a loop mixes. The first four are the common cases, cut short.
typedef enum mixing {
    MIX_OPAQUE, // source-over, with a source that has no alpha
    MIX_OVER,
    MIX_LIGHTER,
    MIX_COPY,
    MIX_FACTORS,
    MIX_MODE,
} mixing;

typedef struct mixer {
    uint32_t *pixels;
    const uint32_t *source;
    size_t source_mask; // of an index into the source: 0 reads one vector again and again
    kn_composite operation;
    float weight;
} mixer;

// With no coverage given, the block is solid. `is_full` promises that, and a full weight too.
KN_INLINE void mix_block(const mixer *m, mixing how, size_t block, const float *coverages, bool is_full) {
    EACH_PART (lane) {
        size_t at = block * KN_BLOCK_PIXELS + (size_t)lane;
        u32v pixels = load(m->pixels + at), source = load(m->source + (at & m->source_mask));
        f32v coverage = coverages ? (f32v)load(coverages + at) : splat(1);
        i16v weight = weight_of(how >= MIX_COPY ? splat(1) : coverage, splat(m->weight));
        u32v weighed = is_full ? source : weigh_pixels(source, weight), mixed = weighed;
        if (how == MIX_OPAQUE && !is_full)
            mixed = blend_toward(pixels, unpack(source), weight);
        else if (how == MIX_OVER)
            mixed = blend_over(pixels, weighed);
        else if (how == MIX_LIGHTER)
            mixed = add_saturating(pixels, weighed);
        else if (how == MIX_FACTORS)
            mixed = add_saturating(times_factor(weighed, factors[m->operation][0], pixels),
                                   times_factor(pixels, factors[m->operation][1], weighed));
        else if (how == MIX_MODE)
            mixed = blend_by_mode(m->operation, pixels, source, m->weight / KN_FULL_WEIGHT);
        // These are not all linear in the source, so coverage fades their result instead.
        if (how >= MIX_COPY && coverages)
            mixed = blend_toward(pixels, unpack(mixed), weight_of(coverage, splat(KN_FULL_WEIGHT)));
        store(m->pixels + at, mixed);
    }
}

KN_INLINE void mix_blocks(const mixer *m, mixing how, const kn_mask *mask) {
    for (int strip = 0; strip < KN_TILE_STRIPS; strip += BAND_STRIPS) {
        EACH_BLOCK (block, strip, read_band(mask->edge, strip))
            mix_block(m, how, block, mask->coverage, false);
        if (how <= MIX_COPY && m->weight == KN_FULL_WEIGHT) {
            EACH_BLOCK (block, strip, read_band(mask->solid, strip))
                mix_block(m, how, block, NULL, true);
        } else {
            EACH_BLOCK (block, strip, read_band(mask->solid, strip))
                mix_block(m, how, block, NULL, false);
        }
    }
}

static void composite(const tile *t, const kn_command *command, const kn_mask *mask) {
    const kn_paint *paint = command->style->paint;
    if (!paint)
        store(t->memory->source, command->pixel + (u32v){0});
    const mixer m = {t->memory->pixels, t->memory->source, paint ? SIZE_MAX : 0, command->style->composite,
                     command->weight};
    if (m.operation == KN_SOURCE_OVER && (!paint || paint->is_opaque))
        mix_blocks(&m, MIX_OPAQUE, mask);
    else if (m.operation == KN_SOURCE_OVER)
        mix_blocks(&m, MIX_OVER, mask);
    else if (m.operation == KN_LIGHTER)
        mix_blocks(&m, MIX_LIGHTER, mask);
    else if (m.operation == KN_COPY)
        mix_blocks(&m, MIX_COPY, mask);
    else if (m.operation < KN_LIGHTER)
        mix_blocks(&m, MIX_FACTORS, mask);
    else
        mix_blocks(&m, MIX_MODE, mask);
}

#endif
