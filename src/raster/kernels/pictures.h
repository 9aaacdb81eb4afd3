// Shades with pictures: images, patterns and layers.
#ifndef KN_KERNELS_PICTURES_H
#define KN_KERNELS_PICTURES_H

#include "raster/kernels/shading.h"
#include "raster/surfaces.h"

// One axis of a picture. Its coordinate is whole at the centres of pixels if sampling is smooth, else at their corners.
typedef struct picture_axis {
    coordinate along;
    int32_t size;
    kn_extend extend;
} picture_axis;

KN_INLINE picture_axis picture_axis_of(double at_corner, double per_x, double per_y, int32_t size, kn_extend extend,
                                       bool is_smooth) {
    at_corner -= is_smooth ? 0.5 : 0;
    if (extend == KN_EXTEND_REPEAT)
        at_corner = fmod(at_corner, size);
    return (picture_axis){coordinate_of(at_corner, per_x, per_y), size, extend};
}

// Two neighbouring pixels along an axis, and the way between them.
typedef struct taps {
    i32v first, second;
    i16v weight;
    f32v presence; // 0 where nothing lies beyond the picture, 1 within it
} taps;

KN_INLINE taps taps_at(const picture_axis *axis, kn_extend extend, bool is_smooth, size_t block, int lane) {
    f32v at = coordinate_at(axis->along, block, lane);
    float size = (float)axis->size;
    taps result = {.presence = splat(1)};
    if (extend == KN_EXTEND_REPEAT) {
        f32v periods = clamp(at / size, -1e9f, 1e9f), whole = to_float(to_int(periods));
        at = max(at - (whole + to_float(periods < whole)) * size, splat(0));
        at = choose(at < size, at, splat(0));
    } else {
        if (extend == KN_EXTEND_NOTHING)
            result.presence = is_smooth ? clamp(min(at + 1, size - at), 0, 1) : -to_float((at >= 0) & (at < size));
        at = clamp(at, 0, size - 1);
    }
    result.first = to_int(at);
    result.weight = weight_of(at - to_float(result.first), splat(KN_FULL_WEIGHT));
    i32v next = result.first + 1;
    result.second = extend == KN_EXTEND_REPEAT ? next & (next < axis->size) : to_int(min(at + 1, splat(size - 1)));
    return result;
}

typedef struct sampler {
    const uint32_t *pixels;
    picture_axis x, y;
} sampler;

#ifdef WINDOW_SIZE
// Where to start a window so that it is centred on a block, and lies within the picture.
KN_INLINE int32_t window_start(const picture_axis *axis, size_t block) {
    coordinate c = axis->along;
    float center = (c.at_corner + 2 * (c.per_x + c.per_y)) + (block_x[block] * c.per_x + block_y[block] * c.per_y);
    return (int32_t)clamp(splat(center - 3), 0, (float)(axis->size - WINDOW_SIZE))[0];
}
#endif

// Fetches the top left pixel, or with `count` 4 also the top right, the bottom left and the bottom right.
KN_INLINE void fetch(const sampler *s, size_t block, taps x, taps y, int count, u32v found[4]) {
#ifdef WINDOW_SIZE
    if (s->x.size >= WINDOW_SIZE && s->y.size >= WINDOW_SIZE) {
        int32_t left = window_start(&s->x, block), top = window_start(&s->y, block);
        i32v columns[] = {x.first - left, x.second - left}, rows[] = {y.first - top, y.second - top};
        i32v all = count == 1 ? columns[0] | rows[0] : columns[0] | rows[0] | columns[1] | rows[1];
        if (zero_bits((u32v)all / WINDOW_SIZE) == ALL_LANES) {
            window w = load_window(s->pixels + (ptrdiff_t)top * s->x.size + left, s->x.size);
            KN_UNROLL
            for (int i = 0; i < count; i++)
                found[i] = pick_from_window(&w, rows[i / 2] * WINDOW_SIZE + columns[i % 2]);
            return;
        }
    }
#endif
    (void)block;
    u32v columns[] = {(u32v)x.first, (u32v)x.second};
    u32v rows[] = {(u32v)y.first * (uint32_t)s->x.size, (u32v)y.second * (uint32_t)s->x.size};
    KN_UNROLL
    for (int i = 0; i < count; i++)
        found[i] = gather(s->pixels, rows[i / 2] + columns[i % 2]);
}

KN_INLINE channels mix_channels(channels from, channels to, i16v weight) {
    return add_channels(from, progress(from, to, weight));
}

// `is_plain` promises that both axes extend their edges, as for every drawn image.
KN_INLINE u32v sample(const sampler *s, bool is_plain, bool is_smooth, size_t block, int lane) {
    taps x = taps_at(&s->x, is_plain ? KN_EXTEND_EDGE : s->x.extend, is_smooth, block, lane);
    taps y = taps_at(&s->y, is_plain ? KN_EXTEND_EDGE : s->y.extend, is_smooth, block, lane);
    u32v found[4];
    fetch(s, block, x, y, is_smooth ? 4 : 1, found);
    u32v pixels = found[0];
    if (is_smooth) {
        channels upper = mix_channels(unpack(found[0]), unpack(found[1]), x.weight);
        channels lower = mix_channels(unpack(found[2]), unpack(found[3]), x.weight);
        pixels = (u32v)pack(mix_channels(upper, lower, y.weight));
    }
    if (!is_plain && (s->x.extend == KN_EXTEND_NOTHING || s->y.extend == KN_EXTEND_NOTHING))
        pixels = weigh_pixels(pixels, weight_of(x.presence * y.presence, splat(KN_FULL_WEIGHT)));
    return pixels;
}

KN_INLINE void sample_blocks(const tile *t, const sampler *s, const kn_mask *mask, bool is_plain, bool is_smooth) {
    EACH_MASKED_BLOCK (block, mask)
        EACH_PART (lane)
            store(source_at(t, block, lane), sample(s, is_plain, is_smooth, block, lane));
}

// Where a block of an aligned picture starts along an axis.
KN_INLINE int32_t aligned_start(const picture_axis *axis, int32_t in_tile) {
    int32_t start = (int32_t)axis->along.at_corner + in_tile;
    return axis->extend == KN_EXTEND_REPEAT ? (start + axis->size) % axis->size : start;
}

// Blocks that lie within the picture are plain copies.
KN_INLINE void copy_blocks(const tile *t, const sampler *s, const kn_mask *mask) {
    ptrdiff_t width = s->x.size;
    EACH_MASKED_BLOCK (block, mask) {
        int32_t x = aligned_start(&s->x, block_left(block)), y = aligned_start(&s->y, block_top(block));
        bool is_within = x >= 0 && y >= 0 && x + KN_BLOCK_SIZE <= s->x.size && y + KN_BLOCK_SIZE <= s->y.size;
        EACH_PART (lane) {
            store(source_at(t, block, lane), is_within ? load_quads(s->pixels + (y + lane / KN_BLOCK_SIZE) * width + x,
                                                                    width * (ptrdiff_t)sizeof(uint32_t))
                                                       : sample(s, false, false, block, lane));
        }
    }
}

static void shade_picture(const tile *t, const kn_paint *paint, const kn_mask *mask) {
    const kn_picture picture = paint->picture;
    const kn_affine *m = &paint->from_pixels;
    kn_point corner = tile_corner_in(paint, t);
    const sampler s = {
        paint->layer ? paint->layer->surface->pixels : paint->pixels,
        picture_axis_of(corner.x, m->a, m->c, picture.width, (kn_extend)picture.extend_x, picture.is_smooth),
        picture_axis_of(corner.y, m->b, m->d, picture.height, (kn_extend)picture.extend_y, picture.is_smooth),
    };
    if (picture.is_aligned)
        copy_blocks(t, &s, mask);
    else if (!picture.is_smooth)
        sample_blocks(t, &s, mask, false, false);
    else if (s.x.extend == KN_EXTEND_EDGE && s.y.extend == KN_EXTEND_EDGE)
        sample_blocks(t, &s, mask, true, true);
    else
        sample_blocks(t, &s, mask, false, true);

    if (!picture.tint)
        return;
    EACH_MASKED_BLOCK (block, mask) {
        EACH_PART (lane) {
            uint32_t *source = source_at(t, block, lane);
            store(source, weigh_pixels(picture.tint + (u32v){0}, byte_weight(load(source) >> 24)));
        }
    }
}

#endif
