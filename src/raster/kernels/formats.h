// Moving pixels between a tile and a buffer in any format.
#ifndef KN_KERNELS_FORMATS_H
#define KN_KERNELS_FORMATS_H

#include "raster/kernels/blocks.h"

KN_INLINE u32v swap_red_and_blue(u32v pixels) {
#if defined(X86) && !defined(__SSSE3__) // no byte shuffle
    u32v red_blue = pixels & 0x00ff00ff;
    return (pixels ^ red_blue) | red_blue << 16 | red_blue >> 16;
#else
#define SWAP(lane) 4 * (lane) + 2, 4 * (lane) + 1, 4 * (lane), 4 * (lane) + 3
#define SWAPS(first) SWAP(first), SWAP((first) + 1), SWAP((first) + 2), SWAP((first) + 3)
    return (u32v)SHUFFLE(u8v, (u8v)pixels, (u8v)pixels, EACH_QUAD(SWAPS));
#undef SWAPS
#undef SWAP
#endif
}

// Repeats the top bits in the new low ones. to_rgb565 undoes it exactly.
KN_INLINE u32v from_rgb565(u32v words) {
    u32v red = words >> 11, green = words >> 5 & 63, blue = words & 31;
    return (red << 3 | red >> 2) | (green << 2 | green >> 4) << 8 | (blue << 3 | blue >> 2) << 16 | 0xff000000;
}

// Rounds to nearest. Each weight is 32768 * the largest level / 255.
KN_INLINE u32v to_rgb565(u32v pixels) {
    channels c = unpack(pixels);
    u32v red_blue = (u32v)weigh(c.red_blue, 3984 + (i16v){0}), green = (u32v)weigh(c.green_alpha, 8096 + (i16v){0});
    return (red_blue << 11 | green << 5 | red_blue >> 16) & 0xffff;
}

// Loads `count` pixels, from 1 to LANES.
KN_INLINE u32v load_pixels(const uint8_t *from, kn_format format, int count) {
    if (format == KN_FORMAT_RGB565) {
        short_v words = {0};
        memcpy(&words, from, 2 * (size_t)count);
        return from_rgb565(__builtin_convertvector(words, u32v));
    }
    u32v pixels = {0};
    memcpy(&pixels, from, 4 * (size_t)count);
    return format == KN_FORMAT_BGRA ? swap_red_and_blue(pixels) : pixels;
}

KN_INLINE void store_pixels(uint8_t *to, kn_format format, int count, u32v pixels) {
    if (format == KN_FORMAT_RGB565) {
        short_v words = narrow_lanes(to_rgb565(pixels));
        memcpy(to, &words, 2 * (size_t)count);
        return;
    }
    pixels = format == KN_FORMAT_BGRA ? swap_red_and_blue(pixels) : pixels;
    memcpy(to, &pixels, 4 * (size_t)count);
}

// Where a pixel comes in a tile's arrays.
KN_INLINE int32_t tile_index(int32_t x, int32_t y) {
    return (y & ~3) * KN_TILE_SIZE + (y & 3) * KN_BLOCK_SIZE + (x & ~3) * KN_BLOCK_SIZE + (x & 3);
}

#define BLOCK_BYTES ((ptrdiff_t)sizeof(uint32_t) * KN_BLOCK_PIXELS)

// Copies `count` pixels of a row either way between the tile and a buffer.
KN_INLINE void move_pixels(uint32_t *in_tile, uint8_t *in_buffer, kn_format format, int count, bool into_tile) {
    if (into_tile)
        store_quads(in_tile, BLOCK_BYTES, count, load_pixels(in_buffer, format, count));
    else
        store_pixels(in_buffer, format, count, load_quads(in_tile, BLOCK_BYTES));
}

KN_INLINE void move_rows(const tile *t, kn_view view, kn_format format, bool into_tile) {
    const kn_box box = kn_box_moved(t->box, -t->x, -t->y);
    const ptrdiff_t size = kn_format_size(format);
    const int32_t width = box.x1 - box.x0;
    uint32_t *pixels = t->memory->pixels;
    for (int32_t y = box.y0; y < box.y1; y++, view.data += view.stride) {
        uint32_t *in_tile = pixels + tile_index(box.x0, y);
        int32_t x = 0;
        if (width == KN_TILE_SIZE) {
            KN_UNROLL
            for (; x < KN_TILE_SIZE; x += LANES)
                move_pixels(in_tile + x * KN_BLOCK_SIZE, view.data + x * size, format, LANES, into_tile);
        }
        for (; x + LANES <= width; x += LANES)
            move_pixels(in_tile + x * KN_BLOCK_SIZE, view.data + x * size, format, LANES, into_tile);
        if (x < width)
            move_pixels(in_tile + x * KN_BLOCK_SIZE, view.data + x * size, format, width - x, into_tile);
    }
}

// The tile's box must start on a block.
KN_INLINE void move_tile(const tile *t, kn_view view, bool into_tile) {
    if (view.format == KN_FORMAT_RGBA)
        move_rows(t, view, KN_FORMAT_RGBA, into_tile);
    else if (view.format == KN_FORMAT_BGRA)
        move_rows(t, view, KN_FORMAT_BGRA, into_tile);
    else
        move_rows(t, view, KN_FORMAT_RGB565, into_tile);
}

#endif
