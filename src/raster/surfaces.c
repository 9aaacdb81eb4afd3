#include "raster/surfaces.h"

// A layer's size wavers as its content moves. This much to spare lets it keep its surface.
#define SPARE_PIXELS(count) ((count) / 2 + 1024)

kn_surface *kn_surfaces_find(kn_surfaces *pool, uint64_t hash) {
    for (kn_surface *surface = pool->first; surface; surface = surface->next) {
        if (surface->is_finished && surface->hash == hash) {
            surface->is_held = true;
            return surface;
        }
    }
    return NULL;
}

// Adds a surface in the place of a free one that was too small, so the pool holds no more than are needed at once.
static kn_surface *add_surface(kn_surfaces *pool, size_t pixel_count) {
    kn_surface **link = &pool->first;
    while (*link && (*link)->is_held)
        link = &(*link)->next;
    if (*link) {
        kn_surface *outgrown = *link;
        *link = outgrown->next;
        kn_release(pool->allocator, outgrown);
    }
    size_t capacity = pixel_count + SPARE_PIXELS(pixel_count);
    kn_surface *surface = kn_allocate(pool->allocator, sizeof *surface / sizeof(uint32_t) + capacity, sizeof(uint32_t));
    if (surface) {
        surface->capacity = capacity;
        surface->next = pool->first;
        pool->first = surface;
    }
    return surface;
}

kn_surface *kn_surfaces_take(kn_surfaces *pool, uint64_t hash, size_t pixel_count) {
    kn_surface *best = NULL;
    for (kn_surface *surface = pool->first; surface; surface = surface->next) {
        if (!surface->is_held && surface->capacity >= pixel_count && (!best || surface->capacity < best->capacity))
            best = surface;
    }
    if (!best)
        best = add_surface(pool, pixel_count);
    if (best) {
        best->hash = hash;
        best->is_finished = false;
        best->is_held = true;
    }
    return best;
}

void kn_surfaces_release(kn_surfaces *pool) {
    for (kn_surface *surface = pool->first; surface; surface = surface->next)
        surface->is_held = false;
}

void kn_surfaces_free(kn_surfaces *pool) {
    while (pool->first) {
        kn_surface *next = pool->first->next;
        kn_release(pool->allocator, pool->first);
        pool->first = next;
    }
}
