#include "canvas/text/stamps.h"

#include "canvas/canvas.h"
#include "canvas/text/cache.h"

#include <string.h>

#define LARGEST_SIZE 64     // in pixels; beyond it a path is about as quick, and stamps would crowd the cache
#define SIZE_TOLERANCE 1e-3 // in steps: enough for "13.3333px"
#define FURTHEST_REACH 256  // of a stamp from its glyph's origin, in pixels

static const kn_box reach = {-FURTHEST_REACH, -FURTHEST_REACH, FURTHEST_REACH, FURTHEST_REACH};

int kn_stamp_size(kn_affine m) {
    double steps = m.a * KN_SIZE_STEPS;
    if (!(steps >= 1 && steps <= LARGEST_SIZE * KN_SIZE_STEPS))
        return 0;
    int size = (int)(steps + 0.5);
    double error = fabs(steps - size) + (fabs(m.d - m.a) + fabs(m.b) + fabs(m.c)) * KN_SIZE_STEPS;
    return error <= SIZE_TOLERANCE ? size : 0;
}

static kn_affine to_pixels(int size, int phase) {
    double scale = (double)size / KN_SIZE_STEPS;
    int across = phase % KN_PHASES, down = phase / KN_PHASES;
    return (kn_affine){scale, 0, 0, scale, (double)across / KN_PHASES, (double)down / KN_PHASES};
}

static size_t bytes_of(const kn_stamp *stamp) {
    return sizeof *stamp + (size_t)kn_stamp_stride(stamp) * (size_t)stamp->height;
}

// The most that the picture's stamp takes at any phase, or 0 if it is not one for stamps.
static size_t most_bytes(const kn_kept_picture *picture, int size) {
    kn_bounds bounds = picture->bounds;
    if (picture->kind == KN_PICTURE_OUTLINE)
        kn_path_bounds(picture->outline, &bounds); // which are the ones that its stamp will have
    else if (picture->kind != KN_PICTURE_MASK)
        return 0;
    bounds = kn_bounds_transformed(bounds, to_pixels(size, 0));
    kn_box box = kn_box_touched(bounds, reach);
    if (!kn_box_contains(kn_box_grown(reach, -2), box))
        return 0;
    return bytes_of(&(kn_stamp){.width = box.x1 - box.x0 + 1, .height = box.y1 - box.y0 + 1});
}

bool kn_has_stamps(const kn_kept_picture *picture, int size) {
    return most_bytes(picture, size) > 0;
}

kn_status kn_stamp_set_create(kn_canvas *c, const kn_text_request *request, uint64_t id, int size, kn_stamp_set **set) {
    kn_text_cache *cache = c->text;
    const kn_kept_picture *picture;
    kn_status status = kn_text_check_stamp_room(cache);
    if (status != KN_OK || (status = kn_picture_of(c, request, id, &picture)) != KN_OK)
        return status;
    size_t room_size = most_bytes(picture, size) * KN_PHASES * KN_PHASES;
    *set = kn_arena_push(&cache->stamp_arena, sizeof **set);
    uint8_t *room = kn_arena_push(&cache->stamp_arena, room_size);
    if (!*set || !room || !kn_table_reserve(&c->allocator, &cache->stamp_sets, 1))
        return kn_text_out_of_memory();
    **set = (kn_stamp_set){.room = room_size ? room : NULL, .room_size = room_size, .kind = picture->kind};
    kn_table_put(&cache->stamp_sets, kn_stamp_set_key(id, size), *set);
    return KN_OK;
}

static const kn_stamp *rasterise(kn_canvas *c, const kn_kept_picture *picture, kn_affine m, kn_arena *arena) {
    if (picture->kind == KN_PICTURE_MASK)
        return kn_glyph_mask_stamp(&picture->mask, m, reach, arena);
    kn_path *path = &c->text->glyph_path;
    kn_path_clear(path);
    kn_path_add_transformed(path, picture->outline, &m);
    return path->failed ? NULL : kn_stamp_from_path(&c->renderer.painter, arena, kn_path_contents(path));
}

kn_status kn_stamp_set_fill(kn_canvas *c, const kn_text_request *request, uint64_t id, int size, int phase,
                            kn_stamp_set *set) {
    const kn_kept_picture *picture;
    kn_status status = kn_picture_of(c, request, id, &picture);
    if (status != KN_OK)
        return status;
    kn_text_cache *cache = c->text;
    kn_arena_reset(&cache->draft_arena);
    const kn_stamp *draft = rasterise(c, picture, to_pixels(size, phase), &cache->draft_arena);
    if (!draft)
        return kn_text_out_of_memory();
    size_t bytes = bytes_of(draft);
    if (bytes <= set->room_size) {
        set->stamps[phase] = memcpy(set->room, draft, bytes);
        set->room += bytes;
        set->room_size -= bytes;
    } else { // a source broke its word, and gave another picture for the id
        set->stamps[phase] = kn_arena_copy(&cache->stamp_arena, draft, bytes);
    }
    return set->stamps[phase] ? KN_OK : kn_text_out_of_memory();
}
