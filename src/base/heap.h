// A priority queue of items in a kn_slots: a pairing heap, whose links lie within the items. It never allocates, adds
// in constant time, and removes any item in logarithmic time on average.
#ifndef KN_BASE_HEAP_H
#define KN_BASE_HEAP_H

#include "base/slots.h"

// Every item begins with this.
typedef struct kn_heap_item {
    kn_slot slot;
    int64_t key;                    // the least comes first
    uint32_t order;                 // breaks ties: a serial number, which may wrap around
    uint32_t child, next, previous; // indices, or 0; before a first child comes its parent
} kn_heap_item;

// Zeroed, it is empty.
typedef struct kn_heap {
    uint32_t top;
    bool latest_first; // among equal keys
} kn_heap;

// The first item, or NULL.
static inline void *kn_heap_top(const kn_slots *slots, const kn_heap *heap) {
    return heap->top ? kn_slots_at(slots, heap->top) : NULL;
}

// Adds an item whose key and order are set, and that no heap holds.
void kn_heap_add(const kn_slots *slots, kn_heap *heap, kn_heap_item *item);

// Does nothing to an item that is not in the heap, if it was removed before or its links are zeroed.
void kn_heap_remove(const kn_slots *slots, kn_heap *heap, kn_heap_item *item);

#endif
