// A Gaussian blur as three box blurs along each axis. A box has fractional ends, so the blur grows smoothly and has
// the right variance at every size (Gwosdek and others, "Theoretical foundations of Gaussian convolution by extended
// box filtering").
#ifndef KN_RASTER_BLUR_H
#define KN_RASTER_BLUR_H

#include <math.h>

#define KN_BLUR_PASSES 3

typedef struct kn_blur_box {
    int radius;   // pixels on each side that count in full
    float weight; // of each of those
    float end;    // of the next pixel out
} kn_blur_box;

static inline kn_blur_box kn_blur_box_for(double deviation) {
    double variance = deviation * deviation / KN_BLUR_PASSES;
    int r = (int)(sqrt(3 * variance + 0.25) - 0.5);
    double share = (2 * r + 1) * (r * (r + 1) - 3 * variance) / (6 * (variance - (r + 1) * (r + 1)));
    double weight = 1 / (2 * r + 1 + 2 * share);
    return (kn_blur_box){r, (float)weight, (float)(weight * share)};
}

// How many pixels a blur spreads.
static inline int kn_blur_reach(double deviation) {
    return deviation > 0 ? KN_BLUR_PASSES * (kn_blur_box_for(deviation).radius + 1) : 0;
}

#endif
