// A hash table of nodes by their targets, which says who is moving a value and who must go when memory is freed.
#ifndef KN_MOTION_ANIMATOR_ADDRESSES_H
#define KN_MOTION_ANIMATOR_ADDRESSES_H

#include "motion/animator/node.h"

typedef enum kn_sought {
    KN_SEEK_HOLDERS, // the track that holds the memory, which must be one float
    KN_SEEK_TRACKS,
    KN_SEEK_ALL, // mentions too
} kn_sought;

typedef struct kn_address_search {
    uintptr_t begin, end;
    kn_sought sought;
    size_t cursor;
} kn_address_search;

static inline kn_address_search kn_search_memory(const void *memory, size_t size, kn_sought sought) {
    uintptr_t begin = (uintptr_t)memory;
    return (kn_address_search){begin, size > UINTPTR_MAX - begin ? UINTPTR_MAX : begin + size, sought, 0};
}

// Makes room for a few more nodes. False if memory ran out.
bool kn_addresses_reserve(kn_animator *a);

void kn_addresses_add(kn_animator *a, kn_node *node);
void kn_addresses_remove(kn_animator *a, kn_node *node);

// Changes a node's `held`, which decides where it is filed.
void kn_addresses_set_held(kn_animator *a, kn_node *node, unsigned held);

// A sought node whose target overlaps the memory, or NULL. It is found again for as long as it is one.
kn_node *kn_addresses_find(const kn_animator *a, kn_address_search *search);

#endif
