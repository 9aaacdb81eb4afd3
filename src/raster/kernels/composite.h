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

// How a loop mixes. Up to MIX_COPY they are the common cases, cut short.
typedef enum mixing {
    MIX_OPAQUE,   // source-over, with a source that has no alpha
    MIX_STRAIGHT, // the same, with one whose alpha is straight
    MIX_OVER,
    MIX_LIGHTER,
    MIX_COPY,
    MIX_FACTORS,
    MIX_PRODUCTS,
    MIX_MODE,
} mixing;

typedef struct mixer {
    uint32_t *pixels;
    const uint32_t *source;
    size_t source_mask; // of an index into the source: 0 reads one vector again and again
    u32v kept, tint;    // a source with straight alpha is (source & kept) | tint
    kn_composite operation;
    factor factors[2];
    float weight;
} mixer;

// `is_full` promises a full weight.
KN_INLINE u32v mix(const mixer *m, mixing how, u32v pixels, u32v source, i16v weight, bool is_full) {
    if (how == MIX_STRAIGHT) {
        i16v alpha = byte_weight(source >> 24);
        return blend_straight(pixels, (source & m->kept) | m->tint, is_full ? alpha : weigh_weight(alpha, weight));
    }
    u32v weighed = is_full ? source : weigh_pixels(source, weight);
    switch (how) {
    case MIX_OPAQUE:
        return is_full ? source : blend_toward(pixels, unpack(source), weight);
    case MIX_OVER:
        return blend_over(pixels, weighed);
    case MIX_LIGHTER:
        return add_saturating(pixels, weighed);
    case MIX_COPY:
        return weighed;
    case MIX_FACTORS:
        return add_saturating(times_factor(weighed, m->factors[0], pixels),
                              times_factor(pixels, m->factors[1], weighed));
    case MIX_PRODUCTS:
        return blend_by_products(m->operation, pixels, weighed);
    default:
        return blend_by_mode(m->operation, pixels, source, m->weight / KN_FULL_WEIGHT);
    }
}

// With no coverage given, the block is solid. `is_full` promises that, and a full weight too.
KN_INLINE void mix_block(const mixer *m, mixing how, size_t block, const float *coverages, bool is_full) {
    // Coverage weakens the source where that comes to the same as fading the result, which takes longer.
    bool fades = how == MIX_COPY || how == MIX_FACTORS || how == MIX_MODE;
    EACH_PART (lane) {
        size_t at = block * KN_BLOCK_PIXELS + (size_t)lane;
        u32v pixels = load(m->pixels + at), source = load(m->source + (at & m->source_mask));
        f32v coverage = coverages ? (f32v)load(coverages + at) : splat(1);
        u32v mixed = mix(m, how, pixels, source, weight_of(fades ? splat(1) : coverage, splat(m->weight)), is_full);
        if (fades && coverages)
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

KN_INLINE void premultiply_source(const mixer *m, uint32_t *source, const kn_mask *mask) {
    EACH_MASKED_BLOCK (block, mask) {
        EACH_PART (lane) {
            uint32_t *at = source + block * KN_BLOCK_PIXELS + lane;
            store(at, premultiply(unpack((load(at) & m->kept) | m->tint)));
        }
    }
}

static KN_NOINLINE void composite(const tile *t, const kn_command *command, const kn_mask *mask) {
    const kn_paint *paint = command->style->paint;
    kn_composite operation = command->style->composite;
    uint32_t tint = paint && paint->shader == KN_SHADER_PICTURE ? paint->picture.tint : 0;
    bool is_straight = paint && !paint->is_opaque && (paint->shader != KN_SHADER_PICTURE || tint);
    const factor *pair = factors[operation <= KN_LIGHTER ? operation : KN_SOURCE_OVER];
    const mixer m = {
        .pixels = t->memory->pixels,
        .source = t->memory->source,
        .source_mask = paint ? SIZE_MAX : 0,
        .kept = (tint ? 0xff000000 : UINT32_MAX) + (u32v){0},
        .tint = (tint & 0xffffff) + (u32v){0},
        .operation = operation,
        .factors = {pair[0], pair[1]},
        .weight = command->weight,
    };
    if (!paint)
        store(t->memory->source, command->pixel + (u32v){0});
    else if (is_straight && operation != KN_SOURCE_OVER)
        premultiply_source(&m, t->memory->source, mask);

    if (operation == KN_SOURCE_OVER && (!paint || paint->is_opaque))
        mix_blocks(&m, MIX_OPAQUE, mask);
    else if (operation == KN_SOURCE_OVER && is_straight)
        mix_blocks(&m, MIX_STRAIGHT, mask);
    else if (operation == KN_SOURCE_OVER)
        mix_blocks(&m, MIX_OVER, mask);
    else if (operation == KN_LIGHTER)
        mix_blocks(&m, MIX_LIGHTER, mask);
    else if (operation == KN_COPY)
        mix_blocks(&m, MIX_COPY, mask);
    else if (operation < KN_LIGHTER)
        mix_blocks(&m, MIX_FACTORS, mask);
    else if (blends_by_products(operation))
        mix_blocks(&m, MIX_PRODUCTS, mask);
    else
        mix_blocks(&m, MIX_MODE, mask);
}

#endif
