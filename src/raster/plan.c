#include "raster/plan.h"

static bool plan_path(kn_painter *painter, kn_path_command *path) {
    if (path->is_planned)
        return true;
    if (!KN_RESERVE(painter->allocator, &painter->paths, 1))
        return false;
    painter->paths.items[painter->paths.count++] = path;
    path->is_planned = true;
    return true;
}

bool kn_plan_layer_tiles(kn_painter *painter, const kn_layer *layer) {
    kn_bins bins = {.area = layer->extent, .tiles = kn_box_tiles(layer->extent)};
    size_t tile_count = kn_box_count(bins.tiles);
    bins.items = kn_arena_push(&painter->arena, tile_count * sizeof(kn_bin));
    if (!bins.items || !KN_RESERVE(painter->allocator, &painter->tasks, tile_count))
        return false;

    kn_view picture = {(uint8_t *)layer->surface->pixels, (ptrdiff_t)4 * (bins.area.x1 - bins.area.x0), KN_FORMAT_RGBA};
    kn_bin *bin = bins.items;
    for (int32_t row = bins.tiles.y0; row < bins.tiles.y1; row++) {
        for (int32_t column = bins.tiles.x0; column < bins.tiles.x1; column++, bin++) {
            *bin = (kn_bin){0};
            kn_box box = kn_box_intersection(kn_tile_box(column, row), bins.area);
            kn_view to = kn_view_at(picture, box.x0 - bins.area.x0, box.y0 - bins.area.y0);
            painter->tasks.items[painter->tasks.count++] =
                (kn_tile_task){.bin = bin, .box = box, .to = to, .matrix = layer->matrix};
        }
    }
    return kn_bins_add(&bins, &painter->arena, layer->commands, NULL, layer->command_count);
}

static bool plan_layer(kn_painter *painter, kn_list *list, kn_layer *layer) {
    if (layer->is_planned || (layer->surface && layer->surface->is_finished))
        return true;
    if (!layer->surface)
        layer->surface = kn_surfaces_take(&list->surfaces, layer->hash, kn_box_count(layer->extent));
    if (!layer->surface || !KN_RESERVE(painter->allocator, &painter->layers, 1))
        return false;
    painter->layers.items[painter->layers.count++] = layer;
    layer->is_planned = true;
    return true;
}

// `planned_clip` is one that is known to need nothing more.
static bool plan_command(kn_painter *painter, kn_list *list, kn_command *command, const kn_clip_node **planned_clip) {
    if (command->kind == KN_COMMAND_PATH && !plan_path(painter, (kn_path_command *)command))
        return false;
    if (!command->style)
        return true;
    for (const kn_clip_node *clip = command->style->clip; clip && clip != *planned_clip; clip = clip->outer) {
        if (clip->shape->kind == KN_COMMAND_PATH && !plan_path(painter, (kn_path_command *)clip->shape))
            return false;
    }
    *planned_clip = command->style->clip;
    kn_layer *layer = kn_command_layer(command);
    return !layer || plan_layer(painter, list, layer);
}

bool kn_plan(kn_painter *painter, kn_list *list) {
    painter->paths.count = painter->layers.count = 0;
    const kn_clip_node *planned_clip = NULL;
    for (size_t i = 0; list->has_plans && i < painter->tasks.count; i++) {
        kn_bin_reader reader = kn_bin_read(painter->tasks.items[i].bin);
        for (kn_command *command; (command = kn_bin_next(&reader));) {
            if (!plan_command(painter, list, command, &planned_clip))
                return false;
        }
    }
    for (size_t i = 0; i < painter->layers.count; i++) { // which this adds to
        const kn_layer *layer = painter->layers.items[i];
        for (size_t j = 0; j < layer->command_count; j++) {
            if (!plan_command(painter, list, layer->commands[j], &planned_clip))
                return false;
        }
    }
    return true;
}

void kn_plan_abandon(kn_painter *painter) {
    for (size_t i = 0; i < painter->paths.count; i++)
        painter->paths.items[i]->is_planned = false;
    for (size_t i = 0; i < painter->layers.count; i++)
        painter->layers.items[i]->is_planned = false;
}
