#include "base/recycler.h"

#include <string.h>

static int class_of(size_t size) {
    int size_class = 0;
    while (size_class < KN_RECYCLER_CLASSES && (size_t)KN_CACHE_LINE << size_class < size)
        size_class++;
    return size_class;
}

static void *pop(void **spare) {
    void *block = *spare;
    memcpy(spare, block, sizeof *spare);
    return block;
}

void *kn_recycler_take(kn_recycler *recycler, size_t size) {
    int size_class = class_of(size);
    if (size_class == KN_RECYCLER_CLASSES)
        return NULL;
    void **spare = &recycler->spare[size_class];
    return *spare ? pop(spare) : kn_allocate(recycler->allocator, KN_CACHE_LINE, (size_t)1 << size_class);
}

void kn_recycler_give(kn_recycler *recycler, void *block, size_t size) {
    void **spare = &recycler->spare[class_of(size)];
    memcpy(block, spare, sizeof *spare);
    *spare = block;
}

void kn_recycler_free(kn_recycler *recycler) {
    for (int i = 0; i < KN_RECYCLER_CLASSES; i++)
        while (recycler->spare[i])
            kn_release(recycler->allocator, pop(&recycler->spare[i]));
}
