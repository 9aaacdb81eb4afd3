// A hash table from 64-bit keys to pointers, for caches: entries are never removed, only cleared all at once.
#ifndef KN_BASE_TABLE_H
#define KN_BASE_TABLE_H

#include "base/memory.h"

#include <stdint.h>

typedef struct kn_table_slot {
    uint64_t key;
    void *value; // NULL in a free slot
} kn_table_slot;

// Zeroed, it is empty; kn_release(allocator, table.slots) frees it.
typedef struct kn_table {
    kn_table_slot *slots;
    size_t count, capacity; // the capacity is a power of two, and at least twice the count
} kn_table;

// The slot that holds the key, or else the free one where it belongs. The table must have some capacity.
static inline kn_table_slot *kn_table_slot_of(const kn_table *table, uint64_t key) {
    const uint64_t golden_ratio = 0x9e3779b97f4a7c15;
    for (size_t i = (size_t)((key ^ key >> 32) * golden_ratio >> 32);; i++) {
        kn_table_slot *slot = &table->slots[i & (table->capacity - 1)];
        if (slot->key == key || !slot->value)
            return slot;
    }
}

// The key's value, or NULL.
static inline void *kn_table_find(const kn_table *table, uint64_t key) {
    return table->count ? kn_table_slot_of(table, key)->value : NULL;
}

// Sets a key's value, which is not NULL. A new key needs room that kn_table_reserve made.
static inline void kn_table_put(kn_table *table, uint64_t key, void *value) {
    kn_table_slot *slot = kn_table_slot_of(table, key);
    table->count += !slot->value;
    *slot = (kn_table_slot){key, value};
}

// Makes room for `extra` more keys. False if memory ran out; the table is then intact.
// These two are exported for Kineo's other libraries.
KN_API bool kn_table_reserve(const kn_allocator *allocator, kn_table *table, size_t extra);

// Keeps the room.
KN_API void kn_table_clear(kn_table *table);

#endif
