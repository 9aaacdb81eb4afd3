// The Gaussian blur of an upright figure, by formula. A blurred rectangle is the product of two blurred bands, so a
// figure is cut into horizontal slabs, thin enough that the blur hides their steps, and the products are summed.
#ifndef KN_RASTER_GLOW_H
#define KN_RASTER_GLOW_H

#include "raster/figure.h"

// Enough for a disc whose radius is 25 deviations. The tables of this many fill a tile's worth of pixels.
#define KN_MOST_GLOW_TERMS 32

// How many deviations a glow reaches. Beyond that lies a third of one level in 255.
#define KN_GLOW_REACH 3.0f

// The two slabs where |x| is below half_width, and |y| runs from `from` to `to`. They count negative if that is
// downward.
typedef struct kn_glow_term {
    float half_width, from, to;
} kn_glow_term;

// It has no padding.
typedef struct kn_glow {
    kn_figure figure;
    float deviation;
    int32_t count;
    kn_glow_term terms[KN_MOST_GLOW_TERMS];
} kn_glow;

// The bytes of a glow that are in use.
static inline size_t kn_glow_size(const kn_glow *glow) {
    return offsetof(kn_glow, terms) + (size_t)glow->count * sizeof(kn_glow_term);
}

// False if the formula does not suit: the figure is turned, or the blur is too slight for it.
bool kn_glow_init(kn_glow *glow, const kn_figure *figure, double deviation);

#endif
