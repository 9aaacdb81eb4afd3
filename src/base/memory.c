#include "base/memory.h"

#include "base/fail.h"

#include <stdint.h>
#include <stdlib.h>
#include <string.h>

static void *system_allocate(void *user, size_t size) {
    (void)user;
    return malloc(size);
}

static void system_release(void *user, void *memory) {
    (void)user;
    free(memory);
}

kn_status kn_check_allocator(const kn_allocator *allocator) {
    if (allocator && (!allocator->allocate || !allocator->release))
        return kn_fail(KN_ERROR_ARGUMENT, "an allocator needs both allocate and release");
    return KN_OK;
}

kn_allocator kn_allocator_or_default(const kn_allocator *allocator) {
    return allocator ? *allocator : (kn_allocator){.allocate = system_allocate, .release = system_release};
}

void *kn_allocate(const kn_allocator *allocator, size_t count, size_t item_size) {
    size_t size = 0;
    if (__builtin_mul_overflow(count, item_size, &size) || size > PTRDIFF_MAX - KN_CACHE_LINE)
        return NULL;
    uint8_t *block = allocator->allocate(allocator->user, size + KN_CACHE_LINE);
    if (!block)
        return NULL;
    // The byte before the aligned address says how far back the block starts.
    size_t padding = KN_CACHE_LINE - (uintptr_t)block % KN_CACHE_LINE;
    block[padding - 1] = (uint8_t)padding;
    return block + padding;
}

void *kn_allocate_zeroed(const kn_allocator *allocator, size_t count, size_t item_size) {
    void *memory = kn_allocate(allocator, count, item_size);
    return memory ? memset(memory, 0, count * item_size) : NULL;
}

void kn_release(const kn_allocator *allocator, void *memory) {
    uint8_t *aligned = memory;
    if (aligned)
        allocator->release(allocator->user, aligned - aligned[-1]);
}

bool kn_array_grow(const kn_allocator *allocator, void *array, size_t capacity, size_t item_size) {
    KN_ARRAY(void) grown; // every KN_ARRAY has this layout
    memcpy(&grown, array, sizeof grown);
    void *items = kn_allocate(allocator, capacity, item_size);
    if (!items)
        return false;
    if (grown.count)
        memcpy(items, grown.items, grown.count * item_size);
    kn_release(allocator, grown.items);
    grown.items = items;
    grown.capacity = capacity;
    memcpy(array, &grown, sizeof grown);
    return true;
}
