// Blocks of any size that are kept for reuse, so that steady taking and giving back allocates nothing.
#ifndef KN_BASE_RECYCLER_H
#define KN_BASE_RECYCLER_H

#include "base/memory.h"

#define KN_RECYCLER_CLASSES 24 // of sizes: KN_CACHE_LINE, and each twice the one before

// Zeroed but for its allocator, it holds nothing.
typedef struct kn_recycler {
    const kn_allocator *allocator;
    void *spare[KN_RECYCLER_CLASSES]; // each block begins with a pointer to the next
} kn_recycler;

// Uninitialised memory, aligned to KN_CACHE_LINE, or NULL.
void *kn_recycler_take(kn_recycler *recycler, size_t size);

// Gives a block back, with the size that it was taken with.
void kn_recycler_give(kn_recycler *recycler, void *block, size_t size);

// Frees the blocks that were given back.
void kn_recycler_free(kn_recycler *recycler);

#endif
