#include <kineo/pool.h>

#include "base/fail.h"
#include "base/slots.h"

#include <kineo/body.h>

#include <limits.h>
#include <stdalign.h>
#include <string.h>

// What comes before each item.
typedef struct header {
    alignas(max_align_t) kn_slot slot;
    uint32_t index; // its own even after removal, so that a loop can go on from it
} header;

struct kn_pool {
    kn_allocator allocator;
    kn_slots slots;
    size_t item_size, capacity;
};

static header *header_of(const void *item) {
    return (header *)item - 1;
}

kn_pool *kn_pool_create(kn_pool_desc desc) {
    if (kn_check_allocator(desc.allocator) != KN_OK)
        return NULL;
    if (desc.item_size == 0 || desc.item_size > INT_MAX || desc.capacity < 0) {
        kn_fail(KN_ERROR_ARGUMENT, "a pool cannot have an item size of %zu and a capacity of %d", desc.item_size,
                desc.capacity);
        return NULL;
    }
    kn_allocator allocator = kn_allocator_or_default(desc.allocator);
    kn_pool *pool = kn_allocate(&allocator, 1, sizeof *pool);
    if (!pool) {
        kn_fail(KN_ERROR_MEMORY, "out of memory for a pool");
        return NULL;
    }
    size_t padded_size = (desc.item_size + alignof(header) - 1) / alignof(header) * alignof(header);
    *pool = (kn_pool){
        .allocator = allocator,
        .slots = {.allocator = &pool->allocator, .item_size = sizeof(header) + padded_size},
        .item_size = desc.item_size,
        .capacity = desc.capacity ? desc.capacity : INT_MAX,
    };
    return pool;
}

void kn_pool_destroy(kn_pool *pool) {
    if (!pool)
        return;
    kn_slots_free(&pool->slots);
    kn_release(&pool->allocator, pool);
}

void *kn_pool_add(kn_pool *pool) {
    if (pool->slots.count == pool->capacity) {
        kn_fail(KN_ERROR_LIMIT, "a pool is full, with %zu items", pool->capacity);
        return NULL;
    }
    header *taken = kn_slots_take(&pool->slots);
    if (!taken) {
        kn_fail(KN_ERROR_MEMORY, "out of memory for more than %zu items in a pool", pool->slots.count);
        return NULL;
    }
    taken->index = taken->slot.index;
    return memset(taken + 1, 0, pool->item_size);
}

// Whether an item is in use, and in this pool.
static bool holds(const kn_pool *pool, const void *item) {
    return item && kn_slots_find(&pool->slots, kn_slot_handle(&header_of(item)->slot)) == header_of(item);
}

bool kn_pool_remove(kn_pool *pool, void *item) {
    if (!holds(pool, item))
        return false;
    kn_slots_release(&pool->slots, &header_of(item)->slot);
    return true;
}

void kn_pool_clear(kn_pool *pool) {
    for (void *item = NULL; (item = kn_pool_next(pool, item));)
        kn_pool_remove(pool, item);
}

int kn_pool_cull(kn_pool *pool, kn_aabb view) {
    int removed = 0;
    for (void *item = NULL; pool->item_size >= sizeof(kn_body) && (item = kn_pool_next(pool, item));)
        removed += kn_body_has_left(item, view) && kn_pool_remove(pool, item);
    return removed;
}

int kn_pool_count(const kn_pool *pool) {
    return (int)pool->slots.count;
}

void *kn_pool_next(const kn_pool *pool, const void *item) {
    for (uint32_t index = item ? header_of(item)->index : 0; index < pool->slots.last_index;) {
        header *next = kn_slots_at(&pool->slots, ++index);
        if (kn_slot_in_use(&next->slot))
            return next + 1;
    }
    return NULL;
}

kn_pooled kn_pool_handle(const kn_pool *pool, const void *item) {
    return (kn_pooled){holds(pool, item) ? kn_slot_handle(&header_of(item)->slot) : 0};
}

void *kn_pool_get(const kn_pool *pool, kn_pooled handle) {
    header *found = kn_slots_find(&pool->slots, handle.id);
    return found ? found + 1 : NULL;
}
