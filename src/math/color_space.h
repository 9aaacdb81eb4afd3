// Conversions between colour spaces, as CSS Color 4 defines them. None clamps, so colours outside a gamut survive.
#ifndef KN_MATH_COLOR_SPACE_H
#define KN_MATH_COLOR_SPACE_H

#include <kineo/color.h>

// Channels run from 0 to 1, except where this says otherwise. Hues are in degrees.
typedef enum kn_color_space {
    KN_SPACE_SRGB = 1,
    KN_SPACE_SRGB_LINEAR,
    KN_SPACE_DISPLAY_P3,
    KN_SPACE_DISPLAY_P3_LINEAR,
    KN_SPACE_A98_RGB,
    KN_SPACE_PROPHOTO_RGB,
    KN_SPACE_REC2020,
    KN_SPACE_XYZ_D50,
    KN_SPACE_XYZ_D65,
    KN_SPACE_LAB, // lightness to 100
    KN_SPACE_LCH, // likewise
    KN_SPACE_OKLAB,
    KN_SPACE_OKLCH,
    KN_SPACE_HSL,
    KN_SPACE_HWB,
} kn_color_space;

// A colour's coordinates, in the order of its space's name.
typedef struct kn_channels {
    double x, y, z;
} kn_channels;

// The same hue, from 0 to 360.
double kn_wrap_degrees(double degrees);

// One channel of sRGB as linear light, and back.
double kn_srgb_to_linear(double encoded);
double kn_linear_to_srgb(double linear);

// A colour's lightness, a and b in OKLab. Alpha plays no part.
kn_channels kn_color_to_oklab(kn_color color);

// The sRGB colour with these coordinates in a space.
kn_color kn_color_from_space(kn_color_space space, kn_channels channels, float alpha);

#endif
