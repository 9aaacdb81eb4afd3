// Memory that is handed out piece by piece and taken back all at once. It sizes itself to its busiest use.
#ifndef KN_BASE_ARENA_H
#define KN_BASE_ARENA_H

#include "base/memory.h"

#include <stdint.h>

#define KN_ARENA_ALIGNMENT 16

// Zeroed but for its allocator, an arena is empty.
typedef struct kn_arena {
    const kn_allocator *allocator;
    struct kn_arena_block *blocks; // newest first
    uint8_t *next;
    size_t room; // bytes free at `next`
    size_t used; // bytes handed out since the last reset
    bool grew;   // since the last reset
} kn_arena;

// The slow half of kn_arena_push.
bool kn_arena_grow(kn_arena *arena, size_t size);

// Uninitialised memory that lasts until the next reset, or NULL.
static inline void *kn_arena_push(kn_arena *arena, size_t size) {
    size = (size + KN_ARENA_ALIGNMENT - 1) & ~(size_t)(KN_ARENA_ALIGNMENT - 1);
    if (__builtin_expect(size >= arena->room, 0) && !kn_arena_grow(arena, size))
        return NULL;
    uint8_t *memory = arena->next;
    arena->next += size;
    arena->room -= size;
    arena->used += size;
    return memory;
}

// The same, filled from `data`.
void *kn_arena_copy(kn_arena *arena, const void *data, size_t size);

// Takes everything back. Afterwards twice as much fits with no allocation, if the arena had to grow for it.
void kn_arena_reset(kn_arena *arena);

void kn_arena_free(kn_arena *arena);

#endif
