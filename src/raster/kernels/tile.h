// Paints one tile from start to finish.
#ifndef KN_KERNELS_TILE_H
#define KN_KERNELS_TILE_H

#include "raster/kernels/formats.h"
#include "raster/kernels/masks.h"
#include "raster/surfaces.h"

static void paint_ink(const tile *t, const kn_command *command, const kn_mask *mask) {
    sink to = ink_sink(t, command);
    for (int strip = 0; strip < KN_TILE_STRIPS; strip += BAND_STRIPS) {
        EACH_BLOCK (block, strip, read_band(mask->edge, strip))
            EACH_PART (lane)
                sink_edge(&to, block, lane, (f32v)load(mask->coverage + block * KN_BLOCK_PIXELS + lane));
        sink_band(&to, strip, 0, read_band(mask->solid, strip));
    }
}

KN_INLINE void paint_layer_block(const tile *t, const kn_layer *layer, size_t block, const float *coverage) {
    ptrdiff_t width = layer->extent.x1 - layer->extent.x0;
    int32_t x = t->x + (int32_t)(block % KN_STRIP_BLOCKS) * KN_BLOCK_SIZE;
    int32_t y = t->y + (int32_t)(block / KN_STRIP_BLOCKS) * KN_BLOCK_SIZE;
    const uint32_t *corner = layer->surface->pixels + kn_box_index(layer->extent, x, y);
    EACH_PART (lane) {
        size_t at = block * KN_BLOCK_PIXELS + (size_t)lane;
        u32v source = load_quads(corner + lane / KN_BLOCK_SIZE * width, width * (ptrdiff_t)sizeof(uint32_t));
        i16v weight = weight_of(coverage ? (f32v)load(coverage + at) : splat(1), splat(layer->command.weight));
        store(t->memory->pixels + at, blend_over(load(t->memory->pixels + at), source, weight));
    }
}

static void paint_layer(const tile *t, const kn_layer *layer, const kn_mask *mask) {
    for (int strip = 0; strip < KN_TILE_STRIPS; strip += BAND_STRIPS) {
        EACH_BLOCK (block, strip, read_band(mask->edge, strip))
            paint_layer_block(t, layer, block, mask->coverage);
        EACH_BLOCK (block, strip, read_band(mask->solid, strip))
            paint_layer_block(t, layer, block, NULL);
    }
}

static void paint_through_mask(const tile *t, const kn_command *command, bool is_clipped) {
    kn_mask *mask = &t->memory->shape;
    scan_to_mask(mask, t, command);
    if (is_clipped)
        intersect_masks(mask, &t->memory->clip);
    if (command->kind == KN_COMMAND_LAYER)
        paint_layer(t, (const kn_layer *)command, mask);
    else
        paint_ink(t, command, mask);
}

static __attribute__((noinline)) void paint_path(const tile *t, const kn_command *command) {
    sink to = ink_sink(t, command);
    scan_path(&to, t, (const kn_path_command *)command);
}

static __attribute__((noinline)) void paint_figure(const tile *t, const kn_command *command) {
    sink to = ink_sink(t, command);
    scan_figure(&to, t, command);
}

static void paint_commands(const tile *t, const kn_bin *bin) {
    const kn_clip_node *scanned_clip = NULL;
    kn_bin_reader reader = kn_bin_read(bin);
    for (const kn_command *command; (command = kn_bin_next(&reader));) {
        mask_reach clip = {.all = true, .any = true};
        if (command->clip && !kn_box_contains(command->clip->interior, t->box)) {
            if (command->clip != scanned_clip)
                scan_clip(t, scanned_clip = command->clip);
            // A path paints wherever it has edges, even past bounds that the clip has cut.
            clip = reach_of(&t->memory->clip, span_of(t, command->kind == KN_COMMAND_PATH ? t->box : command->bounds));
        }
        if (clip.all && command->kind == KN_COMMAND_FIGURE)
            paint_figure(t, command);
        else if (clip.all && command->kind == KN_COMMAND_PATH)
            paint_path(t, command);
        else if (clip.any)
            paint_through_mask(t, command, !clip.all);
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
    paint_commands(&t, task->bin);
    move_tile(&t, task->to, false);
}

#endif
