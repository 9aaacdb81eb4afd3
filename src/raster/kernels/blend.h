// Mixing premultiplied pixels. Channels are worked on in pairs, in the 16-bit halves of a lane, and rounded once.
#ifndef KN_KERNELS_BLEND_H
#define KN_KERNELS_BLEND_H

#include "raster/kernels/vector.h"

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

KN_INLINE u32v blend_toward(u32v pixels, channels color, i16v weight) {
    channels now = unpack(pixels);
    channels gap = {color.red_blue - now.red_blue, color.green_alpha - now.green_alpha};
    return (u32v)((u16v)pixels + pack(weigh_channels(gap, weight)));
}

KN_INLINE u32v blend_over(u32v pixels, u32v source, i16v weight) {
    u32v weighed = (u32v)pack(weigh_channels(unpack(source), weight));
    u16v transparency = (u16v)spread_low_halves((i32v)(~weighed >> 24));
    i16v kept = (i16v)(transparency * 257 >> 1);
    return (u32v)((u16v)weighed + pack(weigh_channels(unpack(pixels), kept)));
}

#endif
