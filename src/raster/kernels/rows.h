// Conversions of whole rows of pixels, outside any tile.
#ifndef KN_KERNELS_ROWS_H
#define KN_KERNELS_ROWS_H

#include "raster/kernels/formats.h"

// Whether the first `count` pixels are opaque.
KN_INLINE bool are_opaque(u32v pixels, int count) {
    return (~zero_bits(~pixels >> 24) & ALL_LANES >> (LANES - count)) == 0;
}

KN_INLINE u32v unpremultiply(u32v pixels) {
    float_pixels p = to_float_pixels(pixels);
    u32v straight = pixels & 0xff000000;
    KN_UNROLL
    for (int i = 0; i < 3; i++)
        straight |= (u32v)to_int(min(p.rgb[i] * 255 / max(p.alpha, splat(1)) + 0.5f, splat(255))) << 8 * i;
    return straight;
}

typedef enum alpha_change {
    ALPHA_KEPT,
    ALPHA_DIVIDED,
    ALPHA_MULTIPLIED,
} alpha_change;

KN_INLINE bool convert_pixels(const uint8_t *from, kn_format format, int count, alpha_change change, uint8_t *to) {
    u32v pixels = load_pixels(from, format, count);
    bool is_opaque = are_opaque(pixels, count);
    if (!is_opaque && change != ALPHA_KEPT)
        pixels = change == ALPHA_DIVIDED ? unpremultiply(pixels) : premultiply(unpack(pixels));
    store_pixels(to, KN_FORMAT_RGBA, count, pixels);
    return is_opaque;
}

KN_INLINE bool convert_row(const uint8_t *from, kn_format format, int32_t count, alpha_change change, uint8_t *to) {
    const ptrdiff_t size = kn_format_size(format);
    bool is_opaque = true;
    ptrdiff_t x = 0;
    for (; x + LANES <= count; x += LANES)
        is_opaque &= convert_pixels(from + x * size, format, LANES, change, to + 4 * x);
    if (x < count)
        is_opaque &= convert_pixels(from + x * size, format, (int)(count - x), change, to + 4 * x);
    return is_opaque;
}

static bool read_row(kn_view from, int32_t count, uint8_t *rgba, bool is_premultiplied) {
    return convert_row(from.data, from.format, count, is_premultiplied ? ALPHA_KEPT : ALPHA_DIVIDED, rgba);
}

static bool premultiply_row(const uint8_t *rgba, int32_t count, uint32_t *pixels) {
    return convert_row(rgba, KN_FORMAT_RGBA, count, ALPHA_MULTIPLIED, (uint8_t *)pixels);
}

// The LANES pixels of a row from x on. Past its end the last one repeats.
KN_INLINE u32v row_pixels(const uint32_t *row, int32_t x, int32_t width) {
    if (x + LANES <= width)
        return load(row + x);
    i32v index = lane_index() + x;
    return gather(row, (u32v)choose_int(index < width, index, splat_int(width - 1)));
}

// The sums of the pixels that make LANES halved ones: two from each row, or one counted twice.
KN_INLINE channels pair_sums(const uint32_t *row, int32_t x, int32_t width, bool across) {
    u32v first = row_pixels(row, across ? 2 * x : x, width);
    if (!across)
        return add_channels(unpack(first), unpack(first));
    u32v second = row_pixels(row, 2 * x + LANES, width);
    return add_channels(unpack(alternate_lanes(first, second, false)), unpack(alternate_lanes(first, second, true)));
}

static void halve_rows(const uint32_t *upper, const uint32_t *lower, int32_t width, bool across, uint32_t *halved) {
    int32_t count = across ? (width + 1) / 2 : width;
    // Ties round up and down by turns, so that halving again and again does not brighten.
    i16v half = spread_low_halves(2 - (lane_index() & 1));
    for (int32_t x = 0; x < count; x += LANES) {
        channels sums = add_channels(pair_sums(upper, x, width, across), pair_sums(lower, x, width, across));
        u32v means = (u32v)pack((channels){(sums.red_blue + half) >> 2, (sums.green_alpha + half) >> 2});
        if (x + LANES <= count)
            store(halved + x, means);
        else
            store_pixels((uint8_t *)(halved + x), KN_FORMAT_RGBA, count - x, means);
    }
}

#endif
