#include "raster/list.h"

#include "base/compiler.h"
#include "base/hash.h"

#include <string.h>

static const kn_clip_node nothing_shows = {0};

bool kn_list_init(kn_list *list, const kn_allocator *allocator, int width, int height, bool is_hashed) {
    kn_box area = {0, 0, width, height}, tiles = kn_box_tiles(area);
    *list = (kn_list){
        .allocator = allocator,
        .arena.allocator = allocator,
        .chunks.allocator = allocator,
        .bins = {area, tiles, kn_allocate_zeroed(allocator, kn_box_count(tiles), sizeof(kn_bin))},
        .area = area,
        .is_hashed = is_hashed,
        .surfaces.allocator = allocator,
        .images.allocator = allocator,
    };
    return list->bins.items;
}

void kn_list_free(kn_list *list) {
    kn_arena_free(&list->arena);
    kn_arena_free(&list->chunks);
    kn_surfaces_free(&list->surfaces);
    kn_held_images_free(&list->images);
    kn_release(list->allocator, list->bins.items);
    kn_release(list->allocator, list->layers.items);
    kn_release(list->allocator, list->layered.items);
}

void kn_list_restart(kn_list *list) {
    kn_arena_reset(&list->arena);
    kn_arena_reset(&list->chunks);
    kn_surfaces_release(&list->surfaces);
    kn_held_images_release(&list->images);
    list->area = list->bins.area;
    list->has_plans = false;
    list->last_ramp = NULL;
    list->layers.count = list->layered.count = list->layer_pixels = list->binned_count = list->chunk_bytes = 0;
    list->unbinned_count = 0;
}

void *kn_list_copy(kn_list *list, const void *data, size_t size) {
    void *copy = kn_list_push(list, size);
    return copy && size ? memcpy(copy, data, size) : copy;
}

// Bounds that reach the clip's edge may have been cut there, and the shape go on beyond.
static const kn_clip_node *clip_for(kn_box bounds, const kn_clip_node *clip) {
    return clip && !kn_box_contains(clip->interior, kn_box_grown(bounds, 1)) ? clip : NULL;
}

KN_INLINE uint64_t hash_of(const kn_list *list, const kn_command *command) {
    if (!list->is_hashed)
        return 0;
    uint64_t hash = kn_hash(command, offsetof(kn_command, style), 0);
    const kn_style *style = command->style;
    if (!style)
        return hash;
    hash = kn_hash_fold(kn_hash_fold(hash, style->composite), style->clip ? style->clip->hash : 0);
    return kn_hash_fold(hash, style->paint ? style->paint->hash : 0);
}

static uint64_t hash_of_path(const kn_path_command *command) {
    kn_path_view path = command->path;
    const kn_pen *pen = &command->pen;
    uint64_t hash = kn_hash_fold(kn_hash(path.points, path.point_count * sizeof(kn_point), 0),
                                 kn_hash(path.verbs, path.verb_count, command->rule));
    if (pen->half_width > 0)
        hash = kn_hash(pen, offsetof(kn_pen, dashes), hash);
    return pen->dash_count ? kn_hash(pen->dashes, pen->dash_count * sizeof(double), hash) : hash;
}

static kn_command *record_path(kn_list *list, const kn_outline *outline, kn_box visible) {
    kn_path_view path = outline->path;
    kn_bounds hull;
    if (!kn_path_bounds(path, &hull))
        return NULL;
    kn_pen pen = outline->pen ? *outline->pen : (kn_pen){0};
    const double overshoot = 0.1; // flattening moves points outward by less
    bool has_corners = path.verb_count > 2;
    kn_box bounds = kn_box_touched(kn_bounds_grown(hull, kn_pen_reach(&pen, has_corners) + overshoot), visible);
    if (kn_box_is_empty(bounds))
        return NULL;

    kn_path_command *recorded = kn_list_push(list, sizeof *recorded);
    path.points = kn_list_copy(list, path.points, path.point_count * sizeof(kn_point));
    path.verbs = kn_list_copy(list, path.verbs, path.verb_count);
    if (pen.dash_count)
        pen.dashes = kn_list_copy(list, pen.dashes, pen.dash_count * sizeof(double));
    if (!recorded || !path.points || !path.verbs || (pen.dash_count && !pen.dashes))
        return NULL;
    *recorded =
        (kn_path_command){{.bounds = bounds, .kind = KN_COMMAND_PATH}, .rule = outline->rule, .path = path, .pen = pen};
    recorded->command.content[0] = list->is_hashed ? hash_of_path(recorded) : 0;
    list->has_plans = true;
    return &recorded->command;
}

static kn_command *record_stamps(kn_list *list, const kn_outline *outline, kn_box visible) {
    kn_stamps_command *recorded = kn_list_push(list, sizeof *recorded + outline->stamp_count * sizeof(kn_placed_stamp));
    if (!recorded)
        return NULL;
    kn_box bounds = {INT32_MAX, INT32_MAX, INT32_MIN, INT32_MIN};
    uint64_t hash = 0;
    size_t count = 0;
    for (const kn_placed_stamp *placed = outline->stamps; placed < outline->stamps + outline->stamp_count; placed++) {
        kn_box box = kn_box_intersection(kn_placed_stamp_box(placed), visible);
        if (kn_box_is_empty(box))
            continue;
        recorded->stamps[count++] = *placed;
        bounds = kn_box_span(bounds, box);
        hash = kn_hash_fold(kn_hash_fold(hash, placed->stamp->hash),
                            (uint64_t)(uint32_t)placed->x << 32 | (uint32_t)placed->y);
    }
    recorded->command = (kn_command){.bounds = bounds, .kind = KN_COMMAND_STAMPS, .content = {hash}};
    recorded->count = count;
    return count ? &recorded->command : NULL;
}

static kn_command *record_glow(kn_list *list, const kn_glow *glow, kn_box visible) {
    kn_box bounds =
        kn_box_touched(kn_bounds_grown(kn_figure_bounds(&glow->figure), KN_GLOW_REACH * glow->deviation), visible);
    size_t size = kn_glow_size(glow);
    kn_command *command = kn_box_is_empty(bounds) ? NULL : kn_list_push(list, offsetof(kn_glow_command, glow) + size);
    if (command) {
        *command = (kn_command){.bounds = bounds, .kind = KN_COMMAND_GLOW, .content = {kn_hash(glow, size, 0)}};
        memcpy((uint8_t *)command + offsetof(kn_glow_command, glow), glow, size);
    }
    return command;
}

static KN_NOINLINE kn_command *record_other(kn_list *list, const kn_outline *outline, kn_box visible) {
    if (outline->kind == KN_COMMAND_PATH)
        return record_path(list, outline, visible);
    return outline->kind == KN_COMMAND_GLOW ? record_glow(list, outline->glow, visible)
                                            : record_stamps(list, outline, visible);
}

// A command with no ink yet, or NULL if none of it would show.
KN_INLINE kn_command *record(kn_list *list, const kn_outline *outline, kn_box visible) {
    if (outline->kind != KN_COMMAND_FIGURE)
        return record_other(list, outline, visible);
    kn_box bounds = kn_figure_box(&outline->figure, visible);
    kn_command *command = kn_box_is_empty(bounds) ? NULL : kn_list_push(list, sizeof *command);
    if (command)
        *command = (kn_command){.bounds = bounds, .formula = (uint8_t)outline->formula, .figure = outline->figure};
    return command;
}

// Gives the command a style if it needs one. False if memory ran out.
static KN_NOINLINE bool add_style(kn_list *list, kn_command *command, kn_style style) {
    style.clip = clip_for(command->bounds, style.clip);
    if (!style.clip && !style.paint && style.composite == KN_SOURCE_OVER)
        return true;
    kn_style *kept = kn_list_push(list, sizeof style);
    if (kept)
        *kept = style;
    command->style = kept;
    return kept;
}

static KN_NOINLINE void gather(kn_list *list, kn_command *command) {
    if (!KN_RESERVE(list->allocator, &list->layered, 1)) {
        list->status = KN_ERROR_MEMORY;
        return;
    }
    list->layered.items[list->layered.count++] = command;
    kn_gathering *so_far = &list->gathering;
    const kn_layer *shown = kn_command_layer(command);
    so_far->hash = kn_hash_fold(so_far->hash, hash_of(list, command));
    so_far->content = kn_box_union(so_far->content, command->bounds);
    so_far->height = shown ? kn_imax(so_far->height, shown->height) : so_far->height;
}

void kn_list_draw(kn_list *list, const kn_outline *outline, const kn_ink *ink) {
    if (ink->weight == 0 || (list->layers.count && kn_list_refuses(list)))
        return;
    const kn_style *style = &ink->style;
    kn_command *command = record(list, outline, kn_list_visible(list, style->clip));
    if (!command)
        return;
    command->pixel = ink->pixel;
    command->weight = ink->weight;
    if ((style->clip || style->paint || style->composite != KN_SOURCE_OVER) && !add_style(list, command, *style))
        return;
    if (list->layers.count) {
        gather(list, command);
        return;
    }
    // The box is taken to grow by a tile each way, as it seldom starts on one.
    kn_box bounds = command->bounds;
    list->chunk_bytes +=
        kn_box_count((kn_box){bounds.x0, bounds.y0, bounds.x1 + KN_TILE_SIZE, bounds.y1 + KN_TILE_SIZE}) /
        KN_TILE_PIXELS * sizeof(kn_command *);
    list->unbinned[list->unbinned_count++] = command;
    if (list->unbinned_count == KN_UNBINNED)
        kn_list_bin(list);
}

KN_NOINLINE void kn_list_bin(kn_list *list) {
    size_t count = (size_t)list->unbinned_count;
    uint64_t hashes[KN_UNBINNED];
    for (size_t i = 0; i < count; i++)
        hashes[i] = hash_of(list, list->unbinned[i]);
    if (!kn_bins_add(&list->bins, &list->chunks, list->unbinned, hashes, count))
        list->status = KN_ERROR_MEMORY;
    list->binned_count += count;
    list->unbinned_count = 0;
}

const kn_clip_node *kn_list_clip(kn_list *list, const kn_outline *outline, const kn_clip_node *clip) {
    kn_box visible = kn_list_visible(list, clip);
    kn_command *shape = kn_list_refuses(list) ? NULL : record(list, outline, visible);
    if (!shape)
        return &nothing_shows;
    kn_box interior = shape->kind == KN_COMMAND_FIGURE ? kn_figure_interior(&shape->figure, visible) : (kn_box){0};
    if (clip && kn_box_contains(interior, visible))
        return clip;
    kn_clip_node *result = kn_list_push(list, sizeof *result);
    if (!result)
        return &nothing_shows;
    const kn_clip_node *outer = clip_for(shape->bounds, clip);
    *result = (kn_clip_node){
        .shape = shape,
        .outer = outer,
        .hash = kn_hash_fold(hash_of(list, shape), outer ? outer->hash : 0),
        .bounds = shape->bounds,
        .interior = clip ? kn_box_intersection(interior, clip->interior) : interior,
    };
    return result;
}
