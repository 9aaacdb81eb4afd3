// The blend modes of "Compositing and Blending Level 1", from multiply to luminosity.
#ifndef KN_KERNELS_BLEND_MODES_H
#define KN_KERNELS_BLEND_MODES_H

#include "raster/kernels/blend.h"

#include <kineo/effects.h>

// Whether a mode can do without division. Its result is then source + destination less some products of the two.
KN_INLINE bool blends_by_products(kn_composite mode) {
    return mode == KN_MULTIPLY || mode == KN_SCREEN || mode == KN_DARKEN || mode == KN_LIGHTEN ||
           mode == KN_DIFFERENCE || mode == KN_EXCLUSION;
}

// Two premultiplied channels. `is_color` is all ones in those that are not alpha.
KN_INLINE i16v blend_pair_by_products(kn_composite mode, i16v under, i16v over, i16v under_alpha, i16v over_alpha,
                                      i16v is_color) {
    i16v product = weigh(under, (i16v)((u16v)over * 257 >> 1));
    if (mode == KN_SCREEN || mode == KN_EXCLUSION)
        return under + over - product - (mode == KN_SCREEN ? (i16v){0} : product & is_color);
    i16v over_within = weigh(over, under_alpha), under_within = weigh(under, over_alpha);
    i16v least = min_halves(over_within, under_within);
    if (mode == KN_LIGHTEN || mode == KN_DIFFERENCE)
        return under + over - least - (mode == KN_LIGHTEN ? (i16v){0} : least & is_color);
    return (under - under_within) + (over - over_within) + (mode == KN_MULTIPLY ? product : least);
}

// Rounding may leave a channel 1 below zero, or above its limit.
KN_INLINE i16v within(i16v channel, i16v limit) {
    return min_halves(channel & ~(channel >> 15), limit);
}

KN_INLINE u32v blend_by_products(kn_composite mode, u32v pixels, u32v source) {
    channels under = unpack(pixels), over = unpack(source);
    i16v under_alpha = byte_weight(pixels >> 24), over_alpha = byte_weight(source >> 24);
    i16v red_blue = blend_pair_by_products(mode, under.red_blue, over.red_blue, under_alpha, over_alpha, ~(i16v){0});
    i16v green_alpha = blend_pair_by_products(mode, under.green_alpha, over.green_alpha, under_alpha, over_alpha,
                                              (i16v)splat_int(0xffff));
    i16v alpha = within(spread_low_halves((i32v)((u32v)green_alpha >> 16)), 255 + (i16v){0});
    return (u32v)pack((channels){within(red_blue, alpha), within(green_alpha, alpha)});
}

// In the other modes colours have straight alpha and run from 0 to 1.
typedef struct rgb {
    f32v at[3];
} rgb;

// Keeps a divisor above zero.
#define LEAST_DIVISOR 1e-6f

KN_INLINE f32v screen(f32v backdrop, f32v source) {
    return backdrop + source - backdrop * source;
}

KN_INLINE f32v hard_light(f32v backdrop, f32v source) {
    return choose(source <= 0.5f, backdrop * (2 * source), screen(backdrop, 2 * source - 1));
}

KN_INLINE f32v dodge(f32v backdrop, f32v source) {
    return choose(backdrop < LEAST_DIVISOR, splat(0), min(backdrop / max(1 - source, splat(LEAST_DIVISOR)), splat(1)));
}

KN_INLINE f32v soft_light(f32v backdrop, f32v source) {
    f32v lifted = choose(backdrop <= 0.25f, ((16 * backdrop - 12) * backdrop + 4) * backdrop, square_root(backdrop));
    return backdrop + (2 * source - 1) * choose(source <= 0.5f, backdrop * (1 - backdrop), lifted - backdrop);
}

KN_INLINE f32v blend_channel(kn_composite mode, f32v backdrop, f32v source) {
    switch (mode) {

    case KN_OVERLAY:
        return hard_light(source, backdrop); // NOLINT(readability-suspicious-call-argument): that is its definition

    case KN_COLOR_DODGE:
        return dodge(backdrop, source);
    case KN_COLOR_BURN:
        return 1 - dodge(1 - backdrop, 1 - source);
    case KN_HARD_LIGHT:
        return hard_light(backdrop, source);
    default:
        return soft_light(backdrop, source);
    }
}

KN_INLINE f32v luminosity(rgb c) {
    return 0.3f * c.at[0] + 0.59f * c.at[1] + 0.11f * c.at[2];
}

KN_INLINE f32v darkest(rgb c) {
    return min(min(c.at[0], c.at[1]), c.at[2]);
}

KN_INLINE f32v brightest(rgb c) {
    return max(max(c.at[0], c.at[1]), c.at[2]);
}

// (c - from) * scale + to
KN_INLINE rgb rescaled(rgb c, f32v from, f32v scale, f32v to) {
    return (rgb){{(c.at[0] - from) * scale + to, (c.at[1] - from) * scale + to, (c.at[2] - from) * scale + to}};
}

KN_INLINE rgb with_saturation_of(rgb c, rgb model) {
    f32v saturation = brightest(c) - darkest(c);
    return rescaled(c, darkest(c), (brightest(model) - darkest(model)) / max(saturation, splat(LEAST_DIVISOR)),
                    splat(0));
}

// The colour fades toward grey as far as it must to stay in range.
KN_INLINE rgb with_luminosity_of(rgb c, rgb model) {
    f32v own = luminosity(c), wanted = luminosity(model);
    f32v room_below = wanted / max(own - darkest(c), splat(LEAST_DIVISOR));
    f32v room_above = (1 - wanted) / max(brightest(c) - own, splat(LEAST_DIVISOR));
    return rescaled(c, own, clamp(min(room_below, room_above), 0, 1), wanted);
}

KN_INLINE rgb blend_color(kn_composite mode, rgb backdrop, rgb source) {
    if (mode < KN_HUE) {
        KN_UNROLL
        for (int i = 0; i < 3; i++)
            source.at[i] = blend_channel(mode, backdrop.at[i], source.at[i]);
        return source;
    }
    rgb hue = mode == KN_HUE || mode == KN_COLOR ? source : backdrop;
    if (mode == KN_HUE || mode == KN_SATURATION)
        hue = with_saturation_of(hue, mode == KN_HUE ? backdrop : source);
    return with_luminosity_of(hue, mode == KN_LUMINOSITY ? source : backdrop);
}

KN_INLINE rgb straight_color(float_pixels p) {
    f32v alpha = max(p.alpha, splat(1));
    return (rgb){{p.rgb[0] / alpha, p.rgb[1] / alpha, p.rgb[2] / alpha}};
}

// The source's colour is used as it is, and only its alpha weighed, so that a faint source keeps its precision.
KN_INLINE u32v blend_by_mode(kn_composite mode, u32v pixels, u32v source, float weight) {
    float_pixels under = to_float_pixels(pixels), over = to_float_pixels(source);
    rgb color = straight_color(over), blended = blend_color(mode, straight_color(under), color);
    f32v share = over.alpha * (weight / 255);
    float_pixels result = {.alpha = under.alpha + share * (255 - under.alpha)};
    KN_UNROLL
    for (int i = 0; i < 3; i++)
        result.rgb[i] =
            under.rgb[i] + share * (color.at[i] * (255 - under.alpha) + blended.at[i] * under.alpha - under.rgb[i]);
    return from_float_pixels(result);
}

#endif
