#include "canvas/text/cache.h"

#include "canvas/drawing.h"
#include "canvas/text/picture.h"

// In bytes. The pictures' budget holds some 3,000 Chinese outlines or 100 emoji.
#define PICTURE_BUDGET ((size_t)8 << 20)
#define STAMP_BUDGET ((size_t)12 << 20)    // kept from one list to the next: 2,500 glyphs at 14 pixels
#define STAMPS_TO_PAINT ((size_t)16 << 20) // with more, the list is painted early so that they can go
#define MOST_STAMPS ((size_t)256 << 20)

kn_status kn_text_out_of_memory(void) {
    return kn_fail(KN_ERROR_MEMORY, "out of memory for text");
}

kn_text_cache *kn_text_cache_of(kn_canvas *c) {
    if (c->text)
        return c->text;
    kn_text_cache *cache = kn_allocate_zeroed(&c->allocator, 1, sizeof *cache);
    if (!cache) {
        kn_canvas_report(c, kn_text_out_of_memory());
        return NULL;
    }
    cache->picture_arena.allocator = cache->stamp_arena.allocator = cache->passing_arena.allocator = &c->allocator;
    cache->draft_arena.allocator = cache->run.allocator = cache->path.allocator = cache->glyph_path.allocator =
        &c->allocator;
    return c->text = cache;
}

static void release_images(const kn_table *pictures) {
    for (size_t i = 0; i < pictures->capacity; i++) {
        const kn_kept_picture *picture = pictures->slots[i].value;
        if (picture)
            kn_image_release(picture->image);
    }
}

void kn_text_trim_pictures(kn_text_cache *cache) {
    if (cache->picture_arena.used + cache->image_bytes <= PICTURE_BUDGET)
        return;
    release_images(&cache->pictures);
    cache->image_bytes = 0;
    kn_table_clear(&cache->pictures);
    kn_arena_reset(&cache->picture_arena);
}

static size_t stamp_bytes(const kn_text_cache *cache) {
    return cache->stamp_arena.used + cache->passing_arena.used;
}

void kn_text_make_room(kn_canvas *c) {
    if (stamp_bytes(c->text) > STAMPS_TO_PAINT && c->renderer.list.layers.count == 0)
        kn_canvas_paint(c);
    kn_canvas_make_room(c);
}

kn_status kn_text_check_stamp_room(const kn_text_cache *cache) {
    if (stamp_bytes(cache) > MOST_STAMPS)
        return kn_fail(KN_ERROR_LIMIT, "one call or one layer holds too much text to keep");
    return KN_OK;
}

void kn_text_restart(kn_canvas *c) {
    kn_text_cache *cache = c->text;
    if (!cache)
        return;
    kn_arena_reset(&cache->passing_arena);
    if (cache->stamp_arena.used > STAMP_BUDGET) {
        kn_table_clear(&cache->stamp_sets);
        kn_arena_reset(&cache->stamp_arena);
    }
}

void kn_text_free(kn_canvas *c) {
    kn_text_cache *cache = c->text;
    if (!cache)
        return;
    release_images(&cache->pictures);
    kn_release(&c->allocator, cache->pictures.slots);
    kn_arena_free(&cache->picture_arena);
    kn_release(&c->allocator, cache->stamp_sets.slots);
    kn_arena_free(&cache->stamp_arena);
    kn_arena_free(&cache->passing_arena);
    kn_release(&c->allocator, cache->characters.items);
    kn_release(&c->allocator, cache->run.glyphs.items);
    kn_release(&c->allocator, cache->placed.items);
    kn_path_free(&cache->path);
    kn_path_free(&cache->glyph_path);
    kn_arena_free(&cache->draft_arena);
    kn_release(&c->allocator, cache->reply.items);
    kn_release(&c->allocator, cache);
    c->text = NULL;
}
