// A canvas as an image. Images never change while anyone else holds them, so the canvas keeps those that it has made,
// and brings one that is free again up to date tile by tile.
#include "base/hash.h"
#include "canvas/canvas.h"

typedef struct snapshot_tile {
    uint64_t hash;
    bool is_copied, has_alpha;
} snapshot_tile;

typedef struct kn_snapshot {
    kn_image *image;
    snapshot_tile *tiles;
} kn_snapshot;

void kn_canvas_free_snapshots(kn_canvas *c) {
    for (size_t i = 0; i < c->snapshots.count; i++) {
        kn_image_release(c->snapshots.items[i].image);
        kn_release(&c->allocator, c->snapshots.items[i].tiles);
    }
    kn_release(&c->allocator, c->snapshots.items);
}

static bool is_current(const kn_renderer *renderer, const kn_snapshot *snapshot, size_t index) {
    const snapshot_tile *tile = &snapshot->tiles[index];
    return renderer->list.is_hashed && tile->is_copied && tile->hash == kn_renderer_tile_hash(renderer, index);
}

static bool is_all_current(const kn_renderer *renderer, const kn_snapshot *snapshot) {
    for (size_t i = 0; i < kn_box_count(renderer->list.bins.tiles); i++) {
        if (!is_current(renderer, snapshot, i))
            return false;
    }
    return true;
}

static kn_snapshot *add_snapshot(kn_canvas *c) {
    const kn_renderer *renderer = &c->renderer;
    kn_snapshot snapshot = {
        kn_image_allocate(&c->allocator, renderer->target.width, renderer->target.height),
        kn_allocate_zeroed(&c->allocator, kn_box_count(renderer->list.bins.tiles), sizeof(snapshot_tile)),
    };
    if (!snapshot.image || !snapshot.tiles || !KN_RESERVE(&c->allocator, &c->snapshots, 1)) {
        kn_image_release(snapshot.image);
        kn_release(&c->allocator, snapshot.tiles);
        return NULL;
    }
    snapshot.image->is_snapshot = true;
    c->last_snapshot = c->snapshots.count++;
    c->snapshots.items[c->last_snapshot] = snapshot;
    return &c->snapshots.items[c->last_snapshot];
}

// Once the first is free again, as it is when a frame starts, they are used in order. Each then has the same part in
// every frame, and has the reduced copies for it.
static kn_snapshot *free_snapshot(kn_canvas *c) {
    size_t first = c->snapshots.count && c->snapshots.items[0].image->references == 1 ? 0 : c->last_snapshot;
    for (size_t i = 0; i < c->snapshots.count; i++) {
        size_t index = (first + i) % c->snapshots.count;
        if (c->snapshots.items[index].image->references == 1) {
            c->last_snapshot = index;
            return &c->snapshots.items[index];
        }
    }
    return add_snapshot(c);
}

static bool copy_tile(kn_renderer *renderer, kn_snapshot *snapshot, int32_t column, int32_t row) {
    const kn_bins *bins = &renderer->list.bins;
    kn_box box = kn_box_intersection(kn_tile_box(column, row), bins->area);
    const kn_bitmap *bitmap = &snapshot->image->bitmap;
    kn_readout readout = {(uint8_t *)(bitmap->pixels + kn_box_index(bins->area, box.x0, box.y0)),
                          (ptrdiff_t)4 * bitmap->width, .is_premultiplied = true};
    size_t index = kn_box_index(bins->tiles, column, row);
    bool ok = kn_renderer_read(renderer, box, &readout);
    snapshot->tiles[index] = (snapshot_tile){kn_renderer_tile_hash(renderer, index), ok, readout.has_alpha};
    return ok;
}

static bool update(kn_renderer *renderer, kn_snapshot *snapshot) {
    kn_image *image = snapshot->image;
    kn_box tiles = renderer->list.bins.tiles;
    kn_image_forget_reductions(image);
    image->is_opaque = true;
    image->hash = kn_hash_fold(kn_hash(&renderer->list.bins.area, sizeof(kn_box), 0), renderer->target.format);
    for (int32_t row = 0; row < tiles.y1; row++) {
        for (int32_t column = 0; column < tiles.x1; column++) {
            size_t index = kn_box_index(tiles, column, row);
            if (!is_current(renderer, snapshot, index) && !copy_tile(renderer, snapshot, column, row))
                return false;
            image->is_opaque &= !snapshot->tiles[index].has_alpha;
            image->hash = kn_hash_fold(image->hash, snapshot->tiles[index].hash);
        }
    }
    if (!renderer->list.is_hashed)
        kn_image_hash_pixels(image);
    return true;
}

kn_image *kn_canvas_image(kn_canvas *c) {
    kn_renderer *renderer = &c->renderer;
    if (c->layer_depth) {
        kn_fail(KN_ERROR_STATE, "kn_canvas_image: a layer is open");
        return NULL;
    }
    kn_list_bin(&renderer->list);
    if (c->snapshots.count && is_all_current(renderer, &c->snapshots.items[c->last_snapshot]))
        return c->snapshots.items[c->last_snapshot].image;
    if (!kn_renderer_rounds(renderer))
        kn_canvas_paint(c); // which also lets go of any snapshot that the canvas drew on itself
    kn_snapshot *snapshot = free_snapshot(c);
    if (snapshot && update(renderer, snapshot))
        return snapshot->image;
    if (snapshot)
        snapshot->tiles[0].is_copied = false;
    kn_fail(KN_ERROR_MEMORY, "kn_canvas_image: out of memory");
    return NULL;
}
