// The elementary functions of easings and springs, on vectors of floats. Each is good to about 1e-7.
#ifndef KN_MOTION_KERNELS_ELEMENTARY_H
#define KN_MOTION_KERNELS_ELEMENTARY_H

#include "base/vector/vector.h"

// Twice as wide as a register, so it goes to functions by address.
typedef double f64v __attribute__((vector_size(8 * LANES)));

KN_INLINE f32v nearest_whole(f32v x) {
    return (x + ROUNDER) - ROUNDER;
}

// 2 to a power of at most 0. It stops falling at 2^-80, well before products with it turn slow as subnormals.
KN_INLINE f32v two_to_the(f32v power) {
    power = max(power, splat(-80));
    f32v x = power - nearest_whole(power), x2 = x * x; // the terms are those of Taylor's series
    f32v low = (1 + x * 6.93147181e-1f) + x2 * (2.40226507e-1f + x * 5.55041087e-2f);
    f32v high = (9.61812911e-3f + x * 1.33335581e-3f) + x2 * (1.54035304e-4f + x * 1.52527338e-5f);
    return (low + high * (x2 * x2)) * (f32v)(((u32v)round_to_int(power) + 127) << 23);
}

// The sine of an angle in whole turns, of which there are fewer than 2^22.
KN_INLINE f32v sine_of_turns(f32v turns) {
    f32v rest = turns - nearest_whole(turns);
    f32v x = flip_sign(min(absolute(rest), 0.5f - absolute(rest)), rest), x2 = x * x, x4 = x2 * x2;
    f32v low = 6.28318531f - x2 * 41.3417022f, middle = 81.6052493f - x2 * 76.7058598f; // Taylor's again
    return x * (low + x4 * (middle + x4 * ((42.0586939f - x2 * 15.0946426f) + x4 * 3.81995258f)));
}

#endif
