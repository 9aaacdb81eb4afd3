#include "base/arena.h"

#include <string.h>

#define SMALLEST_BLOCK 4096

struct kn_arena_block {
    struct kn_arena_block *older;
    size_t size;
    _Alignas(KN_CACHE_LINE) uint8_t bytes[];
};

static bool add_block(kn_arena *arena, size_t size) {
    struct kn_arena_block *block = kn_allocate(arena->allocator, 1, sizeof *block + size);
    if (!block)
        return false;
    block->older = arena->blocks;
    block->size = size;
    arena->blocks = block;
    arena->next = block->bytes;
    arena->room = size;
    return true;
}

bool kn_arena_grow(kn_arena *arena, size_t size) {
    arena->grew = true;
    return size < SIZE_MAX / 4 && add_block(arena, size + arena->used + SMALLEST_BLOCK);
}

void *kn_arena_copy(kn_arena *arena, const void *data, size_t size) {
    void *copy = kn_arena_push(arena, size);
    return copy && size ? memcpy(copy, data, size) : copy;
}

void kn_arena_reset(kn_arena *arena) {
    if (arena->grew) {
        size_t size = 2 * arena->used + SMALLEST_BLOCK;
        kn_arena_free(arena);
        add_block(arena, size); // on failure the next push tries again
    } else if (arena->blocks) {
        arena->next = arena->blocks->bytes;
        arena->room = arena->blocks->size;
        arena->used = 0;
    }
}

void kn_arena_free(kn_arena *arena) {
    while (arena->blocks) {
        struct kn_arena_block *older = arena->blocks->older;
        kn_release(arena->allocator, arena->blocks);
        arena->blocks = older;
    }
    *arena = (kn_arena){.allocator = arena->allocator};
}
