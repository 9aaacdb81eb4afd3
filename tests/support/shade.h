// Colours in double precision, and how Compositing and Blending Level 1 mixes two of them.
#ifndef KN_TESTS_SHADE_H
#define KN_TESTS_SHADE_H

#include <kineo/effects.h>

#define COMPOSITE_COUNT (KN_LUMINOSITY + 1)

// Premultiplied, from 0 to 1.
typedef struct shade {
    double r, g, b, a;
} shade;

static inline shade shade_times(shade s, double factor) {
    return (shade){s.r * factor, s.g * factor, s.b * factor, s.a * factor};
}

static inline shade shade_plus(shade one, shade other) {
    return (shade){one.r + other.r, one.g + other.g, one.b + other.b, one.a + other.a};
}

static inline shade shade_mix(shade from, shade to, double share) {
    return shade_plus(shade_times(from, 1 - share), shade_times(to, share));
}

static inline shade shade_of(kn_color color) {
    return shade_times((shade){color.r, color.g, color.b, 1}, color.a);
}

// The three channels without their alpha; black where there is none.
static inline void shade_straighten(shade s, double rgb[3]) {
    rgb[0] = s.a > 0 ? s.r / s.a : 0;
    rgb[1] = s.a > 0 ? s.g / s.a : 0;
    rgb[2] = s.a > 0 ? s.b / s.a : 0;
}

shade shade_composite(shade source, shade backdrop, kn_composite operation);

#endif
