// Many objects of one type, which come and go with no allocation once the pool has grown to hold them.
#ifndef KINEO_POOL_H
#define KINEO_POOL_H

#include <kineo/aabb.h>
#include <kineo/allocator.h>

#include <stdint.h>

KN_BEGIN_DECLS

// Its items never move, so a tween can point into one.
typedef struct kn_pool kn_pool;

// Names an item of one pool, and goes stale when the item is removed. Zeroed, it names nothing.
typedef struct kn_pooled {
    uint64_t id;
} kn_pooled;

typedef struct kn_pool_desc {
    size_t item_size;
    int capacity; // the most items at once; 0: no limit
    const kn_allocator *allocator;
} kn_pool_desc;

// NULL on failure, with the cause in kn_last_error.
KN_API kn_pool *kn_pool_create(kn_pool_desc desc);

// NULL is fine.
KN_API void kn_pool_destroy(kn_pool *pool);

// A zeroed item, aligned as malloc's result is. NULL, with the cause in kn_last_error, if the pool is full or memory
// ran out.
KN_API void *kn_pool_add(kn_pool *pool);

// Gives an item back, for a later kn_pool_add. False if it is NULL or was already removed.
KN_API bool kn_pool_remove(kn_pool *pool, void *item);

// Removes every item.
KN_API void kn_pool_clear(kn_pool *pool);

// Removes the items that have left a view, by kn_body_has_left, and returns how many. Each must begin with a kn_body.
KN_API int kn_pool_cull(kn_pool *pool, kn_aabb view);

// How many items it holds.
KN_API int kn_pool_count(const kn_pool *pool);

// The item after this one, the first after NULL, or NULL after the last:
//     for (rock *r = NULL; (r = kn_pool_next(rocks, r));)
// The loop may remove any items, and skips no other. One that it adds may or may not be visited.
KN_API void *kn_pool_next(const kn_pool *pool, const void *item);

// A handle to keep in place of the pointer, whose memory will be reused. It is zero for NULL or a removed item.
KN_API kn_pooled kn_pool_handle(const kn_pool *pool, const void *item);

// The item that a handle names, or NULL if it is stale.
KN_API void *kn_pool_get(const kn_pool *pool, kn_pooled handle);

KN_END_DECLS

#endif
