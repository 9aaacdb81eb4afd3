// Colours.
#ifndef KINEO_COLOR_H
#define KINEO_COLOR_H

#include <stdint.h>

// sRGB with straight alpha, each from 0 to 1. Drawing clamps values outside that range. Zeroed, it is transparent.
typedef struct kn_color {
    float r, g, b, a;
} kn_color;

// A colour from its hex code, as in kn_rgba(0x1e88e5, 0.5f).
static inline kn_color kn_rgba(uint32_t rrggbb, float alpha) {
    kn_color color = {(float)(rrggbb >> 16 & 0xff) / 255, (float)(rrggbb >> 8 & 0xff) / 255,
                      (float)(rrggbb & 0xff) / 255, alpha};
    return color;
}

// An opaque colour from its hex code.
static inline kn_color kn_rgb(uint32_t rrggbb) {
    return kn_rgba(rrggbb, 1);
}

#endif
