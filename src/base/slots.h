// A pool of items that never move, named by handles that go stale when their item is released.
#ifndef KN_BASE_SLOTS_H
#define KN_BASE_SLOTS_H

#include "base/memory.h"

#include <stdint.h>

// Few enough for a microcontroller, and enough that the table of pages stays in cache.
#define KN_SLOTS_PER_PAGE 64

// Every item begins with this.
typedef struct kn_slot {
    uint32_t generation; // odd while the item is in use
    uint32_t index;      // its own, from 1; once released, that of the next free slot
} kn_slot;

// Zeroed but for its allocator and item size, a pool is empty. Its memory only grows.
typedef struct kn_slots {
    const kn_allocator *allocator;
    size_t item_size;
    KN_ARRAY(uint8_t *) pages;
    uint32_t last_index; // of any slot that was ever taken
    uint32_t first_free; // 0: none
    size_t count;        // in use
} kn_slots;

// The item at an index from 1 to last_index, whether it is in use or not.
static inline void *kn_slots_at(const kn_slots *slots, uint32_t index) {
    return slots->pages.items[index / KN_SLOTS_PER_PAGE] + index % KN_SLOTS_PER_PAGE * slots->item_size;
}

static inline bool kn_slot_in_use(const kn_slot *slot) {
    return slot->generation & 1;
}

// The handle of an item in use. It is never 0.
static inline uint64_t kn_slot_handle(const kn_slot *slot) {
    return (uint64_t)slot->generation << 32 | slot->index;
}

// The item that a handle names, or NULL if it is stale or never was one.
static inline void *kn_slots_find(const kn_slots *slots, uint64_t handle) {
    uint32_t index = (uint32_t)handle;
    if (index == 0 || index > slots->last_index)
        return NULL;
    kn_slot *slot = kn_slots_at(slots, index);
    return slot->generation == handle >> 32 && kn_slot_in_use(slot) ? slot : NULL;
}

// An item that is uninitialised after its kn_slot, or NULL if memory ran out. Leave the kn_slot as it is.
void *kn_slots_take(kn_slots *slots);

// Makes an item's handle stale. What follows its kn_slot stays readable until the slot is taken again.
void kn_slots_release(kn_slots *slots, kn_slot *slot);

void kn_slots_free(kn_slots *slots);

#endif
