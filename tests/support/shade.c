#include "support/shade.h"

#include <math.h>

// Nearer than this, two channels differ only by rounding.
#define EPSILON 1e-6

static double hard_light(double backdrop, double source) {
    return source <= 0.5 ? 2 * backdrop * source : 1 - 2 * (1 - backdrop) * (1 - source);
}

static double soft_light(double backdrop, double source) {
    if (source <= 0.5)
        return backdrop - (1 - 2 * source) * backdrop * (1 - backdrop);
    double lifted = backdrop <= 0.25 ? ((16 * backdrop - 12) * backdrop + 4) * backdrop : sqrt(backdrop);
    return backdrop + (2 * source - 1) * (lifted - backdrop);
}

static double dodge(double backdrop, double source) {
    return backdrop < EPSILON ? 0 : source > 1 - EPSILON ? 1 : fmin(1, backdrop / (1 - source));
}

static double blend_channel(double backdrop, double source, kn_composite mode) {
    switch (mode) {
    case KN_MULTIPLY:
        return backdrop * source;
    case KN_SCREEN:
        return backdrop + source - backdrop * source;
    case KN_OVERLAY:
        return hard_light(source, backdrop);
    case KN_DARKEN:
        return fmin(backdrop, source);
    case KN_LIGHTEN:
        return fmax(backdrop, source);
    case KN_COLOR_DODGE:
        return dodge(backdrop, source);
    case KN_COLOR_BURN:
        return 1 - dodge(1 - backdrop, 1 - source);
    case KN_HARD_LIGHT:
        return hard_light(backdrop, source);
    case KN_SOFT_LIGHT:
        return soft_light(backdrop, source);
    case KN_DIFFERENCE:
        return fabs(backdrop - source);
    default: // exclusion
        return backdrop + source - 2 * backdrop * source;
    }
}

static double least(const double rgb[3]) {
    return fmin(fmin(rgb[0], rgb[1]), rgb[2]);
}

static double most(const double rgb[3]) {
    return fmax(fmax(rgb[0], rgb[1]), rgb[2]);
}

static double luminosity(const double rgb[3]) {
    return 0.3 * rgb[0] + 0.59 * rgb[1] + 0.11 * rgb[2];
}

// The colour that has the hue of one, the saturation of another and the luminosity of a third.
static void combine(double rgb[3], const double hue[3], const double saturation[3], const double brightness[3]) {
    double range = most(hue) - least(hue);
    for (int i = 0; i < 3; i++)
        rgb[i] = range < EPSILON ? 0 : (hue[i] - least(hue)) * (most(saturation) - least(saturation)) / range;
    double level = luminosity(brightness);
    double lift = level - luminosity(rgb);
    double low = least(rgb) + lift;
    double high = most(rgb) + lift;
    double squeeze = low < -EPSILON ? level / (level - low) : high > 1 + EPSILON ? (1 - level) / (high - level) : 1;
    for (int i = 0; i < 3; i++)
        rgb[i] = level + (rgb[i] + lift - level) * squeeze;
}

static shade blend(shade source, shade backdrop, kn_composite mode) {
    double over[3];
    double under[3];
    double rgb[3];
    shade_straighten(source, over);
    shade_straighten(backdrop, under);
    if (mode >= KN_HUE) {
        combine(rgb, mode == KN_HUE || mode == KN_COLOR ? over : under,
                mode == KN_SATURATION || mode == KN_COLOR ? over : under, mode == KN_LUMINOSITY ? over : under);
    } else {
        for (int i = 0; i < 3; i++)
            rgb[i] = blend_channel(under[i], over[i], mode);
    }
    shade both = shade_times((shade){rgb[0], rgb[1], rgb[2], 1}, source.a * backdrop.a);
    return shade_plus(both, shade_composite(source, backdrop, KN_XOR));
}

shade shade_composite(shade source, shade backdrop, kn_composite operation) {
    if (isnan(source.a + backdrop.a))
        return (shade){.a = NAN};
    if (operation >= KN_MULTIPLY)
        return blend(source, backdrop, operation);
    double s = source.a;
    double b = backdrop.a;
    const double shares[][2] = {
        [KN_SOURCE_OVER] = {1, 1 - s},
        [KN_SOURCE_IN] = {b, 0},
        [KN_SOURCE_OUT] = {1 - b, 0},
        [KN_SOURCE_ATOP] = {b, 1 - s},
        [KN_DESTINATION_OVER] = {1 - b, 1},
        [KN_DESTINATION_IN] = {0, s},
        [KN_DESTINATION_OUT] = {0, 1 - s},
        [KN_DESTINATION_ATOP] = {1 - b, s},
        [KN_CLEAR] = {0, 0},
        [KN_COPY] = {1, 0},
        [KN_XOR] = {1 - b, 1 - s},
        [KN_LIGHTER] = {1, 1},
    };
    shade sum = shade_plus(shade_times(source, shares[operation][0]), shade_times(backdrop, shares[operation][1]));
    return (shade){fmin(sum.r, 1), fmin(sum.g, 1), fmin(sum.b, 1), fmin(sum.a, 1)};
}
