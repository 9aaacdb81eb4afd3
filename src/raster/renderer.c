#include "raster/renderer.h"

#include "base/hash.h"
#include "raster/damage.h"

// Folded into a bin's hash for the pixels that it paints over, and for their loss. RGB565 rounds at each store, so the
// same commands painted in two goes may not give the same pixels as in one.
#define STORED_PIXELS 1
#define LOST_PIXELS 2

#define PREVIEW_STRIDE ((ptrdiff_t)2 * KN_TILE_SIZE)

bool kn_renderer_init(kn_renderer *renderer, const kn_allocator *allocator, kn_pixels target, kn_simd_level level,
                      int thread_count, bool tracks_changes) {
    *renderer = (kn_renderer){.target = target};
    bool ok = kn_list_init(&renderer->list, allocator, target.width, target.height, tracks_changes);
    ok &= kn_painter_init(&renderer->painter, allocator, level, thread_count);
    size_t tile_count = kn_box_count(renderer->list.bins.tiles);
    renderer->tiles = kn_allocate_zeroed(allocator, tile_count, sizeof(kn_tile));
    renderer->damaged = kn_allocate_zeroed(allocator, tile_count, sizeof(bool));
    renderer->damage = kn_allocate(allocator, tile_count, sizeof(kn_irect));
    if (kn_renderer_rounds(renderer)) {
        renderer->preview = kn_allocate(allocator, KN_TILE_SIZE, PREVIEW_STRIDE);
        ok &= renderer->preview != NULL;
    }
    return ok && renderer->tiles && renderer->damaged && renderer->damage;
}

void kn_renderer_free(kn_renderer *renderer) {
    const kn_allocator *allocator = renderer->list.allocator;
    kn_painter_free(&renderer->painter);
    kn_list_free(&renderer->list);
    kn_release(allocator, renderer->tiles);
    kn_release(allocator, renderer->damaged);
    kn_release(allocator, renderer->damage);
    kn_release(allocator, renderer->preview);
}

static bool will_change(const kn_renderer *renderer, size_t index) {
    const kn_bin *bin = &renderer->list.bins.items[index];
    const kn_tile *tile = &renderer->tiles[index];
    return !renderer->list.is_hashed || !tile->page || (!kn_bin_is_empty(bin) && bin->hash != tile->hash);
}

static bool needs_paint(const kn_renderer *renderer, size_t index) {
    return will_change(renderer, index) || renderer->tiles[index].page != renderer->target.data;
}

static kn_view view_of(const kn_renderer *renderer, void *page, kn_box box) {
    kn_view view = {page, renderer->target.stride, renderer->target.format};
    return page ? kn_view_at(view, box.x0, box.y0) : view;
}

static kn_tile_task task_for(const kn_renderer *renderer, int32_t column, int32_t row) {
    const kn_bins *bins = &renderer->list.bins;
    size_t index = kn_box_index(bins->tiles, column, row);
    kn_box box = kn_box_intersection(kn_tile_box(column, row), bins->area);
    return (kn_tile_task){&bins->items[index], box, view_of(renderer, renderer->tiles[index].page, box),
                          .to = view_of(renderer, renderer->target.data, box)};
}

static void empty_bin(kn_renderer *renderer, size_t index) {
    renderer->list.bins.items[index] = (kn_bin){.hash = kn_hash_fold(renderer->tiles[index].hash, STORED_PIXELS)};
}

// Notes that a tile of the target is now what its bin called for.
static void settle(kn_renderer *renderer, size_t index) {
    kn_tile *tile = &renderer->tiles[index];
    renderer->damaged[index] |= needs_paint(renderer, index);
    if (will_change(renderer, index)) {
        tile->hash = renderer->list.bins.items[index].hash;
        tile->changed_frame = renderer->frame;
    }
    tile->page = renderer->target.data;
    empty_bin(renderer, index);
}

// Brings some tiles of the target up to date, and empties their bins.
static bool paint_tiles(kn_renderer *renderer, kn_box tiles) {
    kn_painter *painter = &renderer->painter;
    kn_box grid = renderer->list.bins.tiles;
    if (!kn_painter_begin(painter, kn_box_count(grid)))
        return false;
    for (int32_t row = tiles.y0; row < tiles.y1; row++) {
        for (int32_t column = tiles.x0; column < tiles.x1; column++) {
            if (needs_paint(renderer, kn_box_index(grid, column, row)))
                painter->tasks.items[painter->tasks.count++] = task_for(renderer, column, row);
        }
    }
    if (!kn_painter_run(painter, &renderer->list))
        return false;
    for (int32_t row = tiles.y0; row < tiles.y1; row++) {
        for (int32_t column = tiles.x0; column < tiles.x1; column++)
            settle(renderer, kn_box_index(grid, column, row));
    }
    return true;
}

bool kn_renderer_paint(kn_renderer *renderer) {
    kn_list_bin(&renderer->list);
    bool ok = paint_tiles(renderer, renderer->list.bins.tiles);
    for (size_t i = 0; !ok && i < kn_box_count(renderer->list.bins.tiles); i++)
        empty_bin(renderer, i);
    kn_list_restart(&renderer->list);
    kn_painter_restart(&renderer->painter);
    return ok;
}

int kn_renderer_end_frame(kn_renderer *renderer) {
    renderer->frame++;
    return kn_damage_gather(renderer->damaged, renderer->list.bins.area, renderer->damage);
}

void kn_renderer_set_page(kn_renderer *renderer, void *pixels, int age) {
    kn_list_bin(&renderer->list);
    renderer->target.data = pixels;
    for (size_t i = 0; i < kn_box_count(renderer->list.bins.tiles); i++) {
        kn_tile *tile = &renderer->tiles[i];
        kn_bin *bin = &renderer->list.bins.items[i];
        if (age > 0 && tile->page && tile->changed_frame + (uint64_t)age <= renderer->frame) {
            tile->page = pixels;
        } else if (age == 0 && tile->page == pixels) {
            tile->page = NULL;
            bin->hash = bin->is_covered ? bin->hash : kn_hash_fold(bin->hash, LOST_PIXELS);
        }
    }
}

uint64_t kn_renderer_tile_hash(const kn_renderer *renderer, size_t index) {
    return will_change(renderer, index) ? renderer->list.bins.items[index].hash : renderer->tiles[index].hash;
}

// Paints a tile aside and leaves its bin as it is, as storing it would round it.
static bool preview_tile(kn_renderer *renderer, kn_tile_task *task) {
    task->to = (kn_view){renderer->preview, PREVIEW_STRIDE, KN_FORMAT_RGB565};
    if (!kn_painter_begin(&renderer->painter, 1))
        return false;
    renderer->painter.tasks.items[renderer->painter.tasks.count++] = *task;
    return kn_painter_run(&renderer->painter, &renderer->list);
}

// Where a part of a box goes in the box's readout.
static kn_irect place_of(kn_box part, kn_box box) {
    return (kn_irect){part.x0 - box.x0, part.y0 - box.y0, part.x1 - part.x0, part.y1 - part.y0};
}

bool kn_renderer_read(kn_renderer *renderer, kn_box box, kn_readout *readout) {
    kn_list_bin(&renderer->list);
    kn_box tiles = kn_box_tiles(box);
    if (!kn_renderer_rounds(renderer)) {
        if (!paint_tiles(renderer, tiles))
            return false;
        kn_view_read(view_of(renderer, renderer->target.data, box), readout, place_of(box, box));
        return true;
    }
    for (int32_t row = tiles.y0; row < tiles.y1; row++) {
        for (int32_t column = tiles.x0; column < tiles.x1; column++) {
            kn_tile_task task = task_for(renderer, column, row);
            if (needs_paint(renderer, kn_box_index(renderer->list.bins.tiles, column, row)) &&
                !preview_tile(renderer, &task))
                return false;
            kn_box part = kn_box_intersection(task.box, box);
            kn_view_read(kn_view_at(task.to, part.x0 - task.box.x0, part.y0 - task.box.y0), readout,
                         place_of(part, box));
        }
    }
    return true;
}
