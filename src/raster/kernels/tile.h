// Paints one tile from start to finish.
#ifndef KN_KERNELS_TILE_H
#define KN_KERNELS_TILE_H

#include "raster/kernels/composite.h"
#include "raster/kernels/formats.h"
#include "raster/kernels/gradients.h"
#include "raster/kernels/pictures.h"

static void paint_through_mask(const tile *t, const kn_command *command, bool is_clipped) {
    kn_mask *mask = &t->memory->shape;
    scan_to_mask(mask, t, command);
    if (is_clipped)
        intersect_masks(mask, &t->memory->clip);
    const kn_paint *paint = command->style->paint;
    if (paint && paint->shader == KN_SHADER_PICTURE)
        shade_picture(t, command, mask);
    else if (paint)
        shade_gradient(t, paint, mask);
    composite(t, command, mask);
}

static KN_NOINLINE void paint_other(const tile *t, const kn_command *command) {
    sink to = ink_sink(t, command);
    scan_other(&to, t, command);
}

static KN_NOINLINE void paint_figure(const tile *t, const kn_command *command) {
    sink to = ink_sink(t, command);
    scan_figure(&to, t, command);
}

// Paints a command that has a style, unless the style turns out to make no difference in this tile: then it says so.
static bool paint_styled(const tile *t, const kn_command *command, const kn_clip_node **scanned_clip) {
    const kn_style *style = command->style;
    mask_reach clip = {.all = true, .any = true};
    if (style->clip && !kn_box_contains(style->clip->interior, t->box)) {
        if (style->clip != *scanned_clip)
            scan_clip(t, *scanned_clip = style->clip);
        // A path paints wherever it has edges, even past bounds that the clip has cut.
        clip = reach_of(&t->memory->clip, span_of(t, command->kind == KN_COMMAND_PATH ? t->box : command->bounds));
    }
    if (clip.all && !style->paint && style->composite == KN_SOURCE_OVER)
        return false;
    if (clip.any)
        paint_through_mask(t, command, !clip.all);
    return true;
}

// A path's edges were made some time ago, and perhaps on another core. Those of a small one lie within these bytes.
KN_INLINE void prefetch_edges(const kn_command *command) {
    const size_t likely_size = (size_t)8 * KN_CACHE_LINE;
    if (command && command->kind == KN_COMMAND_PATH)
        prefetch_bytes(((const kn_path_command *)command)->edges.tiles, likely_size);
}

// The rows of the target that a tile has yet to ask for. They lie far apart, so the processor does not fetch them by
// itself; asked for a few at a time, they arrive while commands are painted.
typedef struct unfetched_rows {
    kn_view view;
    int32_t count;
    size_t size; // of each, in bytes
} unfetched_rows;

KN_INLINE void prefetch_some_rows(unfetched_rows *rows) {
    const int32_t at_a_time = 4;
    for (int32_t i = 0; i < at_a_time && rows->count > 0; i++, rows->count--)
        prefetch_bytes(rows->view.data + (rows->count - 1) * rows->view.stride, rows->size);
}

static void paint_commands(const tile *t, const kn_bin *bin, kn_view target) {
    unfetched_rows rows = {target, t->box.y1 - t->box.y0,
                           (size_t)(t->box.x1 - t->box.x0) * (size_t)kn_format_size(target.format)};
    const kn_clip_node *scanned_clip = NULL;
    kn_bin_reader reader = kn_bin_read(bin);
    for (const kn_command *command; (command = kn_bin_next(&reader));) {
        prefetch_some_rows(&rows);
        prefetch_edges(kn_bin_peek(&reader));
        if (command->style && paint_styled(t, command, &scanned_clip))
            continue;
        if (command->kind == KN_COMMAND_FIGURE)
            paint_figure(t, command);
        else
            paint_other(t, command);
    }
}

// On premultiplied colour the matrix needs no division: its constants scale with alpha.
static void apply_matrix(const tile *t, const kn_color_matrix *matrix) {
    span blocks = span_of(t, t->box);
    for (int strip = blocks.first_strip; strip < blocks.end_strip; strip += BAND_STRIPS) {
        EACH_BLOCK (block, strip, span_band(blocks, strip)) {
            EACH_PART (lane) {
                uint32_t *pixels = t->memory->pixels + block * KN_BLOCK_PIXELS + lane;
                float_pixels in = to_float_pixels(load(pixels)), out = {.alpha = in.alpha * matrix->opacity};
                KN_UNROLL
                for (int i = 0; i < 3; i++) {
                    const float *row = matrix->rows[i];
                    out.rgb[i] =
                        ((in.rgb[0] * row[0] + in.rgb[1] * row[1]) + (in.rgb[2] * row[2] + in.alpha * row[3])) *
                        matrix->opacity;
                }
                store(pixels, from_float_pixels(out));
            }
        }
    }
}

static void fill_tile(const tile *t, uint32_t pixel) {
    span blocks = span_of(t, t->box);
    uint32_t *pixels = t->memory->pixels;
    for (int strip = blocks.first_strip; strip < blocks.end_strip; strip++) {
        KN_UNROLL
        for (int i = 0; i < KN_STRIP_BLOCKS * KN_BLOCK_PIXELS; i += LANES)
            store(pixels + strip * KN_STRIP_BLOCKS * KN_BLOCK_PIXELS + i, pixel + (u32v){0});
    }
}

static void paint_tile(const kn_tile_task *task, kn_tile_memory *memory) {
    const tile t = {memory, task->box.x0 & -KN_TILE_SIZE, task->box.y0 & -KN_TILE_SIZE, task->box};
    if (task->bin->is_covered || !task->from.data)
        fill_tile(&t, task->bin->cover);
    else
        move_tile(&t, task->from, true);
    paint_commands(&t, task->bin, task->to);
    if (task->matrix)
        apply_matrix(&t, task->matrix);
    move_tile(&t, task->to, false);
}

// Paints the path in white on each tile that it reaches, and keeps the alpha.
static void fill_stamp(const kn_path_command *path, kn_stamp *stamp, kn_tile_memory *memory) {
    kn_path_command white = *path;
    white.command.pixel = UINT32_MAX;
    white.command.weight = KN_FULL_WEIGHT;
    kn_box bounds = path->command.bounds, tiles = kn_box_tiles(bounds);
    for (int32_t row = tiles.y0; row < tiles.y1; row++) {
        for (int32_t column = tiles.x0; column < tiles.x1; column++) {
            kn_box whole = kn_tile_box(column, row);
            const tile t = {memory, whole.x0, whole.y0, kn_box_intersection(whole, bounds)};
            fill_tile(&t, 0);
            paint_other(&t, &white.command);
            for (int32_t y = t.box.y0; y < t.box.y1; y++) {
                uint8_t *coverage = stamp->coverage + (y - bounds.y0) * kn_stamp_stride(stamp);
                for (int32_t x = t.box.x0; x < t.box.x1; x++)
                    coverage[x - bounds.x0] = (uint8_t)memory->pixels[tile_index(x - t.x, y - t.y)];
            }
        }
    }
}

#endif
