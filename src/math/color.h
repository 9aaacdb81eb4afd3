// Colours on their way to being pixels.
#ifndef KN_MATH_COLOR_H
#define KN_MATH_COLOR_H

#include <kineo/color.h>

#include <stdbool.h>

static inline float kn_unit_clamp(float value) {
    value = value > 0 ? value : 0;
    return value < 1 ? value : 1;
}

// Brings each channel within 0 to 1. False if any is infinite or NaN.
static inline bool kn_color_clamp(kn_color *color) {
    bool is_finite = (color->r * 0 + color->g * 0) + (color->b * 0 + color->a * 0) == 0;
    *color =
        (kn_color){kn_unit_clamp(color->r), kn_unit_clamp(color->g), kn_unit_clamp(color->b), kn_unit_clamp(color->a)};
    return is_finite;
}

// A clamped colour as a premultiplied pixel, with red in the low byte.
static inline uint32_t kn_color_pixel(kn_color color) {
    float alpha = color.a * 255;
    return (uint32_t)(int32_t)(color.r * alpha + 0.5f) | (uint32_t)(int32_t)(color.g * alpha + 0.5f) << 8 |
           (uint32_t)(int32_t)(color.b * alpha + 0.5f) << 16 | (uint32_t)(int32_t)(alpha + 0.5f) << 24;
}

#endif
