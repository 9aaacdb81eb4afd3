#include "canvas/text/mask.h"

#include <string.h>

#define SAMPLES 4 // along each side of a pixel

static int coverage_at(const kn_glyph_mask *mask, int x, int y) {
    bool is_within = x >= 0 && y >= 0 && x < mask->width && y < mask->height;
    return is_within ? mask->coverage[(ptrdiff_t)y * mask->width + x] : 0;
}

static uint8_t sample_pixel(const kn_glyph_mask *mask, const kn_affine *to_mask, int x, int y) {
    int sum = 0;
    for (int row = 0; row < SAMPLES; row++) {
        for (int column = 0; column < SAMPLES; column++) {
            kn_point p = kn_affine_apply(*to_mask, (kn_point){x + (column + 0.5) / SAMPLES, y + (row + 0.5) / SAMPLES});
            sum += coverage_at(mask, kn_pixel_floor(p.x, -1, mask->width), kn_pixel_floor(p.y, -1, mask->height));
        }
    }
    return (uint8_t)((sum + SAMPLES * SAMPLES / 2) / (SAMPLES * SAMPLES));
}

kn_stamp *kn_glyph_mask_stamp(const kn_glyph_mask *mask, kn_affine m, kn_box within, kn_arena *arena) {
    kn_affine to_pixels = kn_affine_multiply(m, mask->to_ems), to_mask;
    kn_box box =
        kn_box_touched(kn_bounds_transformed((kn_bounds){{0, 0}, {mask->width, mask->height}}, to_pixels), within);
    if (kn_box_is_empty(box) || !kn_affine_invert(to_pixels, &to_mask))
        box = (kn_box){0};
    kn_stamp *stamp = kn_stamp_create(arena, box.x0, box.y0, box.x1 - box.x0, box.y1 - box.y0);
    if (!stamp)
        return NULL;
    for (int y = 0; y < stamp->height; y++)
        for (int x = 0; x < stamp->width; x++)
            stamp->coverage[y * kn_stamp_stride(stamp) + x] = sample_pixel(mask, &to_mask, box.x0 + x, box.y0 + y);
    kn_stamp_finish(stamp);
    return stamp;
}

// One step along a border, between two corners of pixels, with the inside on its right.
typedef struct step {
    int x, y, dx, dy;
} step;

// Whether the pixel ahead of a corner, on the right (side 1) or the left (side -1), is inside.
static bool is_inside(const kn_glyph_mask *mask, step s, int side) {
    return coverage_at(mask, s.x + (s.dx - side * s.dy - 1) / 2, s.y + (s.dy + side * s.dx - 1) / 2) > UINT8_MAX / 2;
}

static step next_step(const kn_glyph_mask *mask, step s) {
    s.x += s.dx;
    s.y += s.dy;
    int turn = !is_inside(mask, s, 1) ? 1 : is_inside(mask, s, -1) ? -1 : 0;
    return turn ? (step){s.x, s.y, -turn * s.dy, turn * s.dx} : s;
}

// A border is traced from the first of its eastward steps in reading order, so that none needs marking as done.
static bool starts_border(const kn_glyph_mask *mask, step start) {
    if (!is_inside(mask, start, 1) || is_inside(mask, start, -1))
        return false;
    if (coverage_at(mask, start.x - 1, start.y) > UINT8_MAX / 2 &&
        coverage_at(mask, start.x - 1, start.y - 1) <= UINT8_MAX / 2)
        return false; // the step before is eastward too
    for (step s = next_step(mask, start); memcmp(&s, &start, sizeof s) != 0; s = next_step(mask, s))
        if (s.dx == 1 && (s.y < start.y || (s.y == start.y && s.x < start.x)))
            return false;
    return true;
}

static void trace_border(const kn_glyph_mask *mask, step start, const kn_affine *m, kn_path *path) {
    kn_path_add_move(path, kn_affine_apply(*m, (kn_point){start.x, start.y}));
    for (step before = start, s; s = next_step(mask, before), memcmp(&s, &start, sizeof s) != 0; before = s)
        if (s.dx != before.dx)
            kn_path_add_line(path, kn_affine_apply(*m, (kn_point){s.x, s.y}));
    kn_path_add_close(path);
}

void kn_glyph_mask_trace(const kn_glyph_mask *mask, kn_affine m, kn_path *path) {
    kn_affine to_pixels = kn_affine_multiply(m, mask->to_ems);
    for (int y = 0; y < mask->height; y++)
        for (int x = 0; x < mask->width; x++)
            if (starts_border(mask, (step){x, y, 1, 0}))
                trace_border(mask, (step){x, y, 1, 0}, &to_pixels, path);
}
