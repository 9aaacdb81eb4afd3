// Colours on their way to being pixels.
#ifndef KN_MATH_COLOR_H
#define KN_MATH_COLOR_H

#include <kineo/color.h>

#include <stdbool.h>
#include <string.h>

// Maps a colour with straight alpha, then clamps it. Each row is the weights of red, green and blue, then a constant.
typedef struct kn_color_matrix {
    float rows[3][4];
    float opacity; // multiplies alpha
} kn_color_matrix;

typedef float kn_color_lanes __attribute__((vector_size(16)));
typedef int32_t kn_color_bits __attribute__((vector_size(16)));

// A colour comes in two registers of two channels. Joined as such, it need not go through memory.
static inline kn_color_lanes kn_color_to_lanes(kn_color color) {
    double halves[2];
    memcpy(halves, &color, sizeof halves);
    return (kn_color_lanes)(double __attribute__((vector_size(16)))){halves[0], halves[1]};
}

// Brings each channel within 0 to 1. False if any is infinite or NaN.
static inline bool kn_color_clamp(kn_color *color) {
    kn_color_lanes v = kn_color_to_lanes(*color), one = {1, 1, 1, 1};
    kn_color_bits is_finite = v * 0 == 0, is_over = v > 1;
    v = (kn_color_lanes)(((kn_color_bits)v & (v > 0) & ~is_over) | ((kn_color_bits)one & is_over));
    uint64_t halves[2];
    memcpy(color, &v, sizeof v);
    memcpy(halves, &is_finite, sizeof halves);
    return (halves[0] & halves[1]) == UINT64_MAX;
}

// A channel from 0 to 1 as a byte of a pixel whose alpha is `alpha` of 255.
static inline uint32_t kn_color_byte(float channel, float alpha) {
    return (uint32_t)(int32_t)(channel * alpha + 0.5f);
}

// A clamped colour as a premultiplied pixel, with red in the low byte.
static inline uint32_t kn_color_pixel(kn_color color) {
    float alpha = color.a * 255;
    return kn_color_byte(color.r, alpha) | kn_color_byte(color.g, alpha) << 8 | kn_color_byte(color.b, alpha) << 16 |
           kn_color_byte(1, alpha) << 24;
}

// The same, as if its alpha were 1.
static inline uint32_t kn_color_opaque_pixel(kn_color color) {
    color.a = 1;
    return kn_color_pixel(color);
}

#endif
