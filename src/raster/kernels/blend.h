// Mixing premultiplied pixels. Channels are worked on in pairs, in the 16-bit halves of a lane, and rounded once.
#ifndef KN_KERNELS_BLEND_H
#define KN_KERNELS_BLEND_H

#include "base/vector/halves.h"

typedef struct channels {
    i16v red_blue, green_alpha;
} channels;

KN_INLINE channels unpack(u32v pixels) {
    return (channels){(i16v)((u16v)pixels & 0xff), (i16v)((u16v)pixels >> 8)};
}

// The channels may be negative, if the result is added to pixels that they do not take out of range.
KN_INLINE u16v pack(channels c) {
    return (u16v)c.red_blue + ((u16v)c.green_alpha << 8);
}

KN_INLINE channels weigh_channels(channels c, i16v weight) {
    return (channels){weigh(c.red_blue, weight), weigh(c.green_alpha, weight)};
}

// A coverage from 0 to 1 times a command's weight, in both halves of each lane.
KN_INLINE i16v weight_of(f32v coverage, f32v weight) {
    return spread_low_halves((i32v)(coverage * weight + ROUNDER));
}

// A byte in the low bits of each lane, as a weight in both halves.
KN_INLINE i16v byte_weight(u32v bytes) {
    return (i16v)((u16v)spread_low_halves((i32v)bytes) * 257 >> 1);
}

KN_INLINE u32v weigh_pixels(u32v pixels, i16v weight) {
    return (u32v)pack(weigh_channels(unpack(pixels), weight));
}

// How far `from` moves on its way to `to`.
KN_INLINE channels progress(channels from, channels to, i16v weight) {
    return weigh_channels((channels){to.red_blue - from.red_blue, to.green_alpha - from.green_alpha}, weight);
}

KN_INLINE channels add_channels(channels a, channels b) {
    return (channels){a.red_blue + b.red_blue, a.green_alpha + b.green_alpha};
}

KN_INLINE u32v blend_toward(u32v pixels, channels color, i16v weight) {
    return (u32v)((u16v)pixels + pack(progress(unpack(pixels), color, weight)));
}

KN_INLINE u32v blend_over(u32v pixels, u32v source) {
    return source + weigh_pixels(pixels, byte_weight(~source >> 24));
}

// Source-over, for a source with straight alpha.
KN_INLINE u32v blend_straight(u32v pixels, u32v source, i16v weight) {
    return blend_toward(pixels, unpack(source | 0xff000000), weight);
}

// Rounds exactly, so that pixels that are read and put back stay the same.
KN_INLINE u32v premultiply(channels straight) {
    u16v alpha = (u16v)spread_low_halves((i32v)((u32v)straight.green_alpha >> 16));
    u16v red_blue = (u16v)straight.red_blue * alpha + 128;
    u16v green_alpha = (u16v)((u32v)straight.green_alpha | 0xff0000) * alpha + 128;
    return (u32v)((red_blue + (red_blue >> 8)) >> 8 | ((green_alpha + (green_alpha >> 8)) & 0xff00));
}

// Premultiplied channels from 0 to 255.
typedef struct float_pixels {
    f32v rgb[3], alpha;
} float_pixels;

KN_INLINE float_pixels to_float_pixels(u32v pixels) {
    i32v bytes = (i32v)pixels;
    return (float_pixels){{to_float(bytes & 0xff), to_float(bytes >> 8 & 0xff), to_float(bytes >> 16 & 0xff)},
                          to_float((i32v)(pixels >> 24))};
}

// Keeps each colour from 0 up to the alpha.
KN_INLINE u32v from_float_pixels(float_pixels p) {
    f32v alpha = clamp(p.alpha, 0, 255);
    u32v pixels = (u32v)round_to_int(alpha) << 24;
    KN_UNROLL
    for (int i = 0; i < 3; i++)
        pixels |= (u32v)round_to_int(min(max(p.rgb[i], splat(0)), alpha)) << 8 * i;
    return pixels;
}

#endif
