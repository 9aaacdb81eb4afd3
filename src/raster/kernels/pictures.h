// Shades with pictures: images, patterns and layers.
#ifndef KN_KERNELS_PICTURES_H
#define KN_KERNELS_PICTURES_H

#include "raster/kernels/formats.h"
#include "raster/kernels/shading.h"
#include "raster/surfaces.h"

// One axis of a picture. Its coordinate is whole at the centres of pixels if sampling is smooth, else at their corners.
typedef struct picture_axis {
    coordinate along;
    float at_corner, per_x, per_y;
    int32_t size;
    kn_extend extend;
} picture_axis;

KN_INLINE void picture_axis_init(picture_axis *axis, double at_corner, kn_point step, int32_t size, kn_extend extend,
                                 bool is_smooth) {
    at_corner -= is_smooth ? 0.5 : 0;
    axis->at_corner = moderate(extend == KN_EXTEND_REPEAT ? fmod(at_corner, size) : at_corner);
    axis->per_x = moderate(step.x);
    axis->per_y = moderate(step.y);
    axis->size = size;
    axis->extend = extend;
    coordinate_init(&axis->along, axis->at_corner, axis->per_x, axis->per_y);
}

// Two neighbouring pixels along an axis, and the way between them.
typedef struct taps {
    i32v first, second;
    i16v weight;
    f32v presence; // 0 where nothing lies beyond the picture, 1 within it
} taps;

KN_INLINE taps taps_at(const picture_axis *axis, kn_extend extend, bool is_smooth, f32v at) {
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
    result.second = extend == KN_EXTEND_REPEAT ? next & (next < axis->size) : min_int(next, splat_int(axis->size - 1));
    return result;
}

typedef struct sampler {
    const uint32_t *pixels;
    picture_axis x, y;
} sampler;

#ifdef WINDOW_SIZE
// Where to start a window so that it is centred on a block, and lies within the picture.
KN_INLINE int32_t window_start(const picture_axis *axis, size_t block) {
    float corner = axis->along.of_column[block % KN_STRIP_BLOCKS] + axis->along.of_strip[block / KN_STRIP_BLOCKS];
    int32_t start = (int32_t)kn_clamp(corner + (2 * (axis->per_x + axis->per_y) - 3), 0, KN_ROUNDING_OFFSET);
    return kn_imin(start, axis->size - WINDOW_SIZE);
}
#endif

// Fetches the top left pixel, or with `count` 4 also the top right, the bottom left and the bottom right.
KN_INLINE void fetch(const sampler *s, size_t block, taps x, taps y, int count, u32v found[4]) {
#ifdef WINDOW_SIZE
    int32_t left = window_start(&s->x, block), top = window_start(&s->y, block);
    i32v columns_within[] = {x.first - left, x.second - left}, rows_within[] = {y.first - top, y.second - top};
    i32v all = columns_within[0] | rows_within[0] | (count == 1 ? (i32v){0} : columns_within[1] | rows_within[1]);
    if (__builtin_expect((left | top) >= 0 && zero_bits((u32v)all / WINDOW_SIZE) == ALL_LANES, 1)) {
        window w = load_window(s->pixels + (ptrdiff_t)top * s->x.size + left, s->x.size);
        KN_UNROLL
        for (int i = 0; i < count; i++)
            found[i] = pick_from_window(&w, rows_within[i / 2], columns_within[i % 2]);
        return;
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
    taps x =
        taps_at(&s->x, is_plain ? KN_EXTEND_EDGE : s->x.extend, is_smooth, coordinate_at(&s->x.along, block, lane));
    taps y =
        taps_at(&s->y, is_plain ? KN_EXTEND_EDGE : s->y.extend, is_smooth, coordinate_at(&s->y.along, block, lane));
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

// The pixels, from `first` up to `end`, that an axis reaches within part of a tile.
typedef struct reach {
    int32_t first, end;
} reach;

KN_INLINE reach axis_reach(const picture_axis *axis, kn_box part) {
    kn_point across = kn_point_scale((kn_point){part.x0, part.x1}, axis->per_x),
             down = kn_point_scale((kn_point){part.y0, part.y1}, axis->per_y);
    double least = axis->at_corner + kn_min(across.x, across.y) + kn_min(down.x, down.y);
    double most = axis->at_corner + kn_max(across.x, across.y) + kn_max(down.x, down.y);
    return (reach){kn_pixel_floor(least, 0, axis->size), kn_pixel_ceil(most + 1, 0, axis->size)};
}

// Asks for all of the picture that a command will read at once. Blocks read it in an order that no processor predicts.
KN_INLINE void prefetch_picture(const tile *t, const sampler *s, kn_box bounds) {
    kn_box part = kn_box_moved(kn_box_intersection(bounds, t->box), -t->x, -t->y);
    reach x = axis_reach(&s->x, part), y = axis_reach(&s->y, part);
    if (x.end - x.first > 4 * KN_TILE_SIZE || y.end - y.first > 4 * KN_TILE_SIZE) // it will read few of them
        return;
    for (ptrdiff_t row = y.first; row < y.end; row++)
        prefetch_bytes(s->pixels + row * s->x.size + x.first, (size_t)(x.end - x.first) * sizeof(uint32_t));
}

KN_INLINE void sampler_init(sampler *s, const tile *t, const kn_command *command) {
    const kn_paint *paint = command->style->paint;
    const kn_picture picture = paint->picture;
    const kn_affine *m = &paint->from_pixels;
    kn_point corner = tile_corner_in(paint, t);
    s->pixels = paint->layer ? paint->layer->surface->pixels : paint->pixels;
    picture_axis_init(&s->x, corner.x, (kn_point){m->a, m->c}, picture.width, (kn_extend)picture.extend_x,
                      picture.is_smooth);
    picture_axis_init(&s->y, corner.y, (kn_point){m->b, m->d}, picture.height, (kn_extend)picture.extend_y,
                      picture.is_smooth);
    // A small image is most likely drawn often, and in the cache already.
    if (!paint->pixels || (int64_t)picture.width * picture.height >= KN_TILE_PIXELS)
        prefetch_picture(t, s, command->bounds);
}

KN_INLINE void sample_blocks(const tile *t, const kn_command *command, const kn_mask *mask, bool is_plain,
                             bool is_smooth) {
    sampler s;
    sampler_init(&s, t, command);
    uint32_t *source = t->memory->source;
    EACH_MASKED_BLOCK (block, mask)
        EACH_PART (lane)
            store(source + block * KN_BLOCK_PIXELS + lane, sample(&s, is_plain, is_smooth, block, lane));
}

KN_INLINE channels stretched_row(const sampler *s, ptrdiff_t y, taps x, int32_t least) {
    const uint32_t *row = s->pixels + y * s->x.size;
    return mix_channels(unpack(gather_from_row(row, s->x.size, least, x.first)),
                        unpack(gather_from_row(row, s->x.size, least, x.second)), x.weight);
}

// An upright image is stretched along its rows, each once, and then between them.
static KN_NOINLINE void stretch_rows(const tile *t, const kn_command *command) {
    sampler s;
    sampler_init(&s, t, command);
    kn_box box = kn_box_moved(kn_box_intersection(command->bounds, t->box), -t->x, -t->y);
    i32v firsts[KN_TILE_SIZE / LANES], seconds[KN_TILE_SIZE / LANES];
    u32v weights[KN_TILE_SIZE / LANES];
    for (int i = 0; i < KN_TILE_SIZE / LANES; i++) {
        taps y = taps_at(&s.y, KN_EXTEND_EDGE, true,
                         s.y.at_corner + (to_float(lane_index() + i * LANES) + 0.5f) * s.y.per_y);
        firsts[i] = y.first;
        seconds[i] = y.second;
        weights[i] = (u32v)y.weight;
    }
    uint32_t *source = t->memory->source;
    for (int32_t left = box.x0 & -LANES; left < box.x1; left += LANES) {
        taps x =
            taps_at(&s.x, KN_EXTEND_EDGE, true, s.x.at_corner + (to_float(lane_index() + left) + 0.5f) * s.x.per_x);
        int32_t least = kn_imin(x.first[0], x.first[LANES - 1]), lower_row = -1, upper_row = -1;
        channels upper = {{0}, {0}}, lower = upper;
        for (int32_t y = box.y0 & -KN_BLOCK_SIZE; y < ((box.y1 + 3) & -KN_BLOCK_SIZE); y++) {
            int32_t first = firsts[y / LANES][y % LANES], second = seconds[y / LANES][y % LANES];
            if (first != upper_row || second != lower_row) {
                upper = first == lower_row ? lower : stretched_row(&s, first, x, least);
                lower = stretched_row(&s, second, x, least);
                upper_row = first;
                lower_row = second;
            }
            u32v pixels = (u32v)pack(mix_channels(upper, lower, (i16v)(weights[y / LANES][y % LANES] + (u32v){0})));
            store_quads(source + tile_index(left, y), BLOCK_BYTES, LANES, pixels);
        }
    }
}

// Where a block of an aligned picture starts along an axis.
KN_INLINE int32_t aligned_start(const picture_axis *axis, int32_t in_tile) {
    int32_t start = (int32_t)axis->at_corner + in_tile;
    return axis->extend == KN_EXTEND_REPEAT ? (start + axis->size) % axis->size : start;
}

// Blocks that lie within the picture are plain copies.
KN_INLINE void copy_blocks(const tile *t, const kn_command *command, const kn_mask *mask, bool is_plain) {
    sampler s;
    sampler_init(&s, t, command);
    uint32_t *source = t->memory->source;
    ptrdiff_t width = s.x.size;
    EACH_MASKED_BLOCK (block, mask) {
        int32_t x = aligned_start(&s.x, block_left(block)), y = aligned_start(&s.y, block_top(block));
        bool is_within = x >= 0 && y >= 0 && x + KN_BLOCK_SIZE <= s.x.size && y + KN_BLOCK_SIZE <= s.y.size;
        EACH_PART (lane) {
            ptrdiff_t first = (y + lane / KN_BLOCK_SIZE) * width + x;
            store(source + block * KN_BLOCK_PIXELS + lane,
                  is_within ? load_quads(s.pixels + first, width * (ptrdiff_t)sizeof(uint32_t))
                            : sample(&s, is_plain, false, block, lane));
        }
    }
}

static KN_NOINLINE void shade_picture(const tile *t, const kn_command *command, const kn_mask *mask) {
    const kn_picture picture = command->style->paint->picture;
    const kn_affine *m = &command->style->paint->from_pixels;
    bool is_plain = picture.extend_x == KN_EXTEND_EDGE && picture.extend_y == KN_EXTEND_EDGE;
    if (picture.is_aligned && is_plain)
        copy_blocks(t, command, mask, true);
    else if (picture.is_aligned)
        copy_blocks(t, command, mask, false);
    else if (!picture.is_smooth)
        sample_blocks(t, command, mask, false, false);
    else if (is_plain && m->b == 0 && m->c == 0 && picture.width >= KN_TILE_SIZE) // narrower ones suit the window
        stretch_rows(t, command);
    else if (is_plain)
        sample_blocks(t, command, mask, true, true);
    else
        sample_blocks(t, command, mask, false, true);
}

#endif
