#include "base/heap.h"

static kn_heap_item *item_at(const kn_slots *slots, uint32_t index) {
    return index ? kn_slots_at(slots, index) : NULL;
}

static bool comes_before(const kn_heap *heap, const kn_heap_item *a, const kn_heap_item *b) {
    if (a->key != b->key)
        return a->key < b->key;
    return (a->order - b->order > INT32_MAX) != heap->latest_first;
}

// Joins two trees, and returns the top. Its `next` and `previous` are the caller's to set.
static kn_heap_item *join(const kn_slots *slots, const kn_heap *heap, kn_heap_item *a, kn_heap_item *b) {
    if (!a || !b)
        return a ? a : b;
    kn_heap_item *top = comes_before(heap, a, b) ? a : b, *child = top == a ? b : a;
    child->previous = top->slot.index;
    child->next = top->child;
    if (top->child)
        item_at(slots, top->child)->previous = child->slot.index;
    top->child = child->slot.index;
    return top;
}

// Joins a row of trees in pairs, and then the pairs from last to first, which is what keeps later removals cheap.
static kn_heap_item *join_row(const kn_slots *slots, const kn_heap *heap, uint32_t first) {
    uint32_t pairs = 0;
    while (first) {
        kn_heap_item *a = item_at(slots, first), *b = item_at(slots, a->next);
        first = b ? b->next : 0;
        kn_heap_item *pair = join(slots, heap, a, b);
        pair->next = pairs;
        pairs = pair->slot.index;
    }
    kn_heap_item *top = NULL;
    while (pairs) {
        kn_heap_item *pair = item_at(slots, pairs);
        pairs = pair->next;
        top = join(slots, heap, top, pair);
    }
    return top;
}

static void merge(const kn_slots *slots, kn_heap *heap, kn_heap_item *tree) {
    kn_heap_item *top = join(slots, heap, item_at(slots, heap->top), tree);
    top->next = top->previous = 0;
    heap->top = top->slot.index;
}

void kn_heap_add(const kn_slots *slots, kn_heap *heap, kn_heap_item *item) {
    item->child = 0;
    merge(slots, heap, item);
}

void kn_heap_remove(const kn_slots *slots, kn_heap *heap, kn_heap_item *item) {
    if (item->previous) {
        kn_heap_item *previous = item_at(slots, item->previous);
        *(previous->child == item->slot.index ? &previous->child : &previous->next) = item->next;
        if (item->next)
            item_at(slots, item->next)->previous = item->previous;
    } else if (heap->top == item->slot.index) {
        heap->top = 0;
    } else {
        return;
    }
    if (item->child)
        merge(slots, heap, join_row(slots, heap, item->child));
    item->child = item->next = item->previous = 0;
}
