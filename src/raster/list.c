#include "raster/list.h"

#include "base/compiler.h"
#include "base/hash.h"
#include "raster/blur.h"

#include <stddef.h>

// An open layer cannot be painted early, so the list refuses more at this many times its usual size.
#define OVERFULL 16

static const kn_clip_node nothing_shows = {0};

bool kn_list_init(kn_list *list, const kn_allocator *allocator, int width, int height, bool is_hashed) {
    kn_box area = {0, 0, width, height}, tiles = kn_box_tiles(area);
    *list = (kn_list){
        .allocator = allocator,
        .arena.allocator = allocator,
        .bins = {area, tiles, kn_allocate_zeroed(allocator, kn_box_count(tiles), sizeof(kn_bin))},
        .area = area,
        .is_hashed = is_hashed,
        .surfaces.allocator = allocator,
    };
    return list->bins.items;
}

void kn_list_free(kn_list *list) {
    kn_arena_free(&list->arena);
    kn_surfaces_free(&list->surfaces);
    kn_release(list->allocator, list->bins.items);
    kn_release(list->allocator, list->layers.items);
    kn_release(list->allocator, list->layered.items);
}

void kn_list_restart(kn_list *list) {
    kn_arena_reset(&list->arena);
    kn_surfaces_release(&list->surfaces);
    list->area = list->bins.area;
    list->has_plans = false;
    list->layers.count = list->layered.count = list->layer_pixels = list->binned_count = 0;
}

static void *checked(kn_list *list, void *memory) {
    if (!memory)
        list->status = KN_ERROR_MEMORY;
    return memory;
}

static kn_box visible_area(const kn_list *list, const kn_clip_node *clip) {
    return clip ? clip->bounds : list->area;
}

// Bounds that reach the clip's edge may have been cut there, and the shape go on beyond.
static const kn_clip_node *clip_for(kn_box bounds, const kn_clip_node *clip) {
    return clip && !kn_box_contains(clip->interior, kn_box_grown(bounds, 1)) ? clip : NULL;
}

KN_INLINE uint64_t hash_of(const kn_list *list, const kn_command *command) {
    if (!list->is_hashed)
        return 0;
    uint64_t hash = kn_hash(command, offsetof(kn_command, clip), 0);
    return command->clip ? kn_hash_fold(hash, command->clip->hash) : hash;
}

static bool has_corners(kn_path_view path) {
    return path.verb_count > 2;
}

static kn_command *record_path(kn_list *list, const kn_outline *outline, kn_box visible) {
    kn_path_view path = outline->path;
    kn_bounds hull;
    if (!kn_path_bounds(path, &hull))
        return NULL;
    kn_pen pen = outline->pen ? *outline->pen : (kn_pen){0};
    const double overshoot = 0.1; // flattening moves points outward by less
    kn_box bounds = kn_box_touched(kn_bounds_grown(hull, kn_pen_reach(&pen, has_corners(path)) + overshoot), visible);
    if (kn_box_is_empty(bounds))
        return NULL;

    size_t point_bytes = path.point_count * sizeof(kn_point);
    kn_path_command *recorded = checked(list, kn_arena_push(&list->arena, sizeof *recorded));
    const kn_point *points = checked(list, kn_arena_copy(&list->arena, path.points, point_bytes));
    const uint8_t *verbs = checked(list, kn_arena_copy(&list->arena, path.verbs, path.verb_count));
    if (!recorded || !points || !verbs)
        return NULL;
    uint64_t hash = 0;
    if (list->is_hashed) {
        hash = kn_hash_fold(kn_hash(path.points, point_bytes, 0), kn_hash(path.verbs, path.verb_count, outline->rule));
        hash = outline->pen ? kn_hash(&pen, sizeof pen, hash) : hash;
    }
    *recorded = (kn_path_command){
        .command = {.bounds = bounds, .kind = KN_COMMAND_PATH, .content = {hash}},
        .path = {verbs, points, path.verb_count, path.point_count},
        .pen = pen,
        .rule = outline->rule,
    };
    list->has_plans = true;
    return &recorded->command;
}

// A command with no ink and no clip yet, or NULL if none of it would show.
KN_INLINE kn_command *record(kn_list *list, const kn_outline *outline, kn_box visible) {
    if (outline->formula == KN_FORMULA_NONE)
        return record_path(list, outline, visible);
    kn_box bounds = kn_box_touched(kn_figure_bounds(&outline->figure), visible);
    kn_command *command = kn_box_is_empty(bounds) ? NULL : checked(list, kn_arena_push(&list->arena, sizeof *command));
    if (command)
        *command = (kn_command){.bounds = bounds, .formula = (uint8_t)outline->formula, .figure = outline->figure};
    return command;
}

static void add_to_layer(kn_list *list, kn_command *command, uint64_t hash) {
    if (!KN_RESERVE(list->allocator, &list->layered, 1)) {
        list->status = KN_ERROR_MEMORY;
        return;
    }
    kn_open_layer *layer = &list->layers.items[list->layers.count - 1];
    list->layered.items[list->layered.count++] = command;
    layer->hash = kn_hash_fold(layer->hash, hash);
    layer->content = kn_box_union(layer->content, command->bounds);
}

KN_INLINE void add(kn_list *list, kn_command *command, kn_ink ink, const kn_clip_node *clip) {
    command->pixel = ink.pixel;
    command->weight = ink.weight;
    command->clip = clip_for(command->bounds, clip);
    uint64_t hash = hash_of(list, command);
    if (list->layers.count) {
        add_to_layer(list, command, hash);
        return;
    }
    list->binned_count++;
    if (!kn_bins_add(&list->bins, &list->arena, command, hash))
        list->status = KN_ERROR_MEMORY;
}

static bool is_overfull(kn_list *list) {
    if (list->arena.used <= OVERFULL * KN_LIST_BYTES && list->layer_pixels <= OVERFULL * KN_LIST_LAYER_PIXELS)
        return false;
    list->status = KN_ERROR_LIMIT;
    return true;
}

void kn_list_draw(kn_list *list, const kn_outline *outline, kn_ink ink, const kn_clip_node *clip) {
    if (ink.weight == 0 || (list->layers.count && is_overfull(list)))
        return;
    kn_command *command = record(list, outline, visible_area(list, clip));
    if (command)
        add(list, command, ink, clip);
}

const kn_clip_node *kn_list_clip(kn_list *list, const kn_outline *outline, const kn_clip_node *clip) {
    kn_box visible = visible_area(list, clip);
    kn_command *shape = is_overfull(list) ? NULL : record(list, outline, visible);
    if (!shape)
        return &nothing_shows;
    kn_box interior = shape->kind == KN_COMMAND_FIGURE ? kn_figure_interior(&shape->figure, visible) : (kn_box){0};
    if (clip && kn_box_contains(interior, visible))
        return clip;
    kn_clip_node *result = checked(list, kn_arena_push(&list->arena, sizeof *result));
    if (!result)
        return &nothing_shows;
    shape->clip = clip_for(shape->bounds, clip);
    *result = (kn_clip_node){
        .shape = shape,
        .hash = hash_of(list, shape),
        .bounds = shape->bounds,
        .interior = clip ? kn_box_intersection(interior, clip->interior) : interior,
    };
    return result;
}

bool kn_list_begin_layer(kn_list *list, float blur, uint16_t weight, const kn_clip_node *clip) {
    if (!KN_RESERVE(list->allocator, &list->layers, 1)) {
        list->status = KN_ERROR_MEMORY;
        return false;
    }
    list->layers.items[list->layers.count++] = (kn_open_layer){
        .outer_area = list->area,
        .first = list->layered.count,
        .clip = clip,
        .weight = weight,
        .blur = blur,
    };
    kn_box visible = visible_area(list, clip);
    list->area = kn_box_is_empty(visible) || weight == 0 ? (kn_box){0} : kn_box_grown(visible, kn_blur_reach(blur));
    return true;
}

static kn_box in_whole_blocks(kn_box box) {
    const int32_t rest = KN_BLOCK_SIZE - 1;
    return (kn_box){box.x0 & ~rest, box.y0 & ~rest, (box.x1 + rest) & ~rest, (box.y1 + rest) & ~rest};
}

void kn_list_end_layer(kn_list *list) {
    kn_open_layer open = list->layers.items[--list->layers.count];
    size_t count = list->layered.count - open.first;
    kn_box spread = kn_box_intersection(kn_box_grown(open.content, kn_blur_reach(open.blur)), list->area);
    list->layered.count = open.first;
    list->area = open.outer_area;
    kn_box bounds = kn_box_intersection(spread, visible_area(list, open.clip));
    if (count == 0 || kn_box_is_empty(bounds))
        return;

    kn_box extent = in_whole_blocks(spread);
    list->layer_pixels += kn_box_count(extent);
    if (is_overfull(list))
        return;
    kn_layer *layer = checked(list, kn_arena_push(&list->arena, sizeof *layer));
    kn_command **commands =
        checked(list, kn_arena_copy(&list->arena, list->layered.items + open.first, count * sizeof(kn_command *)));
    if (!layer || !commands)
        return;
    uint64_t hash = kn_hash(&extent, sizeof extent, kn_hash(&open.blur, sizeof open.blur, open.hash));
    *layer = (kn_layer){
        .command = {.bounds = bounds, .kind = KN_COMMAND_LAYER, .content = {hash}},
        .commands = commands,
        .command_count = count,
        .extent = extent,
        .blur = open.blur,
        .surface = list->is_hashed ? kn_surfaces_find(&list->surfaces, hash) : NULL,
    };
    list->has_plans = true;
    add(list, &layer->command, (kn_ink){.weight = open.weight}, open.clip);
}
