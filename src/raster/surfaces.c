#include "raster/surfaces.h"

#include <string.h>

static uint64_t capacity_of(int size_class) {
    return (uint64_t)(size_class % 2 ? 1536 : 1024) << size_class / 2;
}

static kn_surface **bucket_of(const kn_surfaces *pool, uint64_t hash) {
    return &pool->index.items[(hash >> 32) * pool->index.count >> 32];
}

kn_surface *kn_surfaces_find(kn_surfaces *pool, uint64_t hash) {
    kn_surface *surface = pool->index.count ? *bucket_of(pool, hash) : NULL;
    while (surface && !(surface->is_finished && surface->hash == hash))
        surface = surface->next_by_hash;
    if (surface)
        surface->is_held = true;
    return surface;
}

static void push(kn_surface **list, kn_surface *surface) {
    surface->next = *list;
    *list = surface;
}

// Unlinks a surface of a class that nothing holds, if there is one.
static kn_surface *pop_free(kn_surfaces *pool, int size_class) {
    for (kn_surface *surface; (surface = pool->free[size_class]);) {
        pool->free[size_class] = surface->next;
        if (!surface->is_held)
            return surface;
        push(&pool->taken[size_class], surface);
    }
    return NULL;
}

// It takes the place of a free one that was too small, so the pool holds no more surfaces than are needed at once.
static kn_surface *add_surface(kn_surfaces *pool, int size_class) {
    kn_surface *outgrown = NULL;
    for (int smaller = size_class - 1; smaller >= 0 && !outgrown; smaller--)
        outgrown = pop_free(pool, smaller);
    if (outgrown) {
        kn_release(pool->allocator, outgrown);
        pool->count--;
        pool->index.count = 0;
    }
    if (!KN_RESERVE(pool->allocator, &pool->index, pool->count + 1 - pool->index.count))
        return NULL;
    kn_surface *surface = kn_allocate(
        pool->allocator, sizeof *surface / sizeof(uint32_t) + (size_t)capacity_of(size_class), sizeof(uint32_t));
    pool->count += surface != NULL;
    return surface;
}

kn_surface *kn_surfaces_take(kn_surfaces *pool, uint64_t hash, size_t pixel_count) {
    int least = 0;
    while (capacity_of(least) < pixel_count)
        least++;
    int size_class = least;
    kn_surface *surface = NULL;
    while (size_class < KN_SURFACE_CLASSES && !(surface = pop_free(pool, size_class)))
        size_class++;
    if (!surface) {
        size_class = least + 1; // a layer's size wavers as its content moves
        surface = add_surface(pool, size_class);
    }
    if (!surface)
        return NULL;
    surface->hash = hash;
    surface->is_finished = false;
    surface->is_held = true;
    push(&pool->taken[size_class], surface);
    return surface;
}

void kn_surfaces_release(kn_surfaces *pool) {
    pool->index.count = pool->count;
    if (pool->count == 0)
        return;
    memset(pool->index.items, 0, pool->count * sizeof(kn_surface *));
    for (int size_class = 0; size_class < KN_SURFACE_CLASSES; size_class++) {
        for (kn_surface *surface; (surface = pool->taken[size_class]); push(&pool->free[size_class], surface))
            pool->taken[size_class] = surface->next;
        for (kn_surface *surface = pool->free[size_class]; surface; surface = surface->next) {
            kn_surface **bucket = bucket_of(pool, surface->hash);
            surface->is_held = false;
            // Twins are left out, or many equal layers would make one long chain.
            if (surface->is_finished && !(*bucket && (*bucket)->hash == surface->hash)) {
                surface->next_by_hash = *bucket;
                *bucket = surface;
            }
        }
    }
}

void kn_surfaces_free(kn_surfaces *pool) {
    kn_surfaces_release(pool);
    for (int size_class = 0; size_class < KN_SURFACE_CLASSES; size_class++) {
        for (kn_surface *surface; (surface = pop_free(pool, size_class));)
            kn_release(pool->allocator, surface);
    }
    kn_release(pool->allocator, pool->index.items);
}
