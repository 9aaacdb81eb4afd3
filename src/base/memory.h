// Allocation through a kn_allocator, and arrays that grow but never shrink.
#ifndef KN_BASE_MEMORY_H
#define KN_BASE_MEMORY_H

#include <kineo/allocator.h>
#include <kineo/status.h>

#include <stdbool.h>

// The widest vector, and a cache line on most processors.
#define KN_CACHE_LINE 64

// Fails if a user's allocator lacks a function. NULL is fine.
KN_API kn_status kn_check_allocator(const kn_allocator *allocator);

// A copy of the user's allocator, or the C library's for NULL.
KN_API kn_allocator kn_allocator_or_default(const kn_allocator *allocator);

// Uninitialised room for `count` items, aligned to KN_CACHE_LINE. NULL if there is none or the size overflows.
KN_API void *kn_allocate(const kn_allocator *allocator, size_t count, size_t item_size);

// The same, zeroed.
KN_API void *kn_allocate_zeroed(const kn_allocator *allocator, size_t count, size_t item_size);

// Frees what kn_allocate returned. NULL is fine.
KN_API void kn_release(const kn_allocator *allocator, void *memory);

// A growing array. Zeroed, it is empty; kn_release(allocator, array.items) frees it.
#define KN_ARRAY(type)                                                                                                 \
    struct {                                                                                                           \
        type *items;                                                                                                   \
        size_t count, capacity;                                                                                        \
    }

// Makes room for `extra` more items in a KN_ARRAY, given by address. False if memory ran out; the array is then intact.
#define KN_RESERVE(allocator, array, extra)                                                                            \
    (__builtin_expect((array)->capacity - (array)->count >= (size_t)(extra), 1) ||                                     \
     kn_array_grow(allocator, array, 2 * ((array)->count + (size_t)(extra)) + 16, KN_ITEM_SIZE(array)))

// Gives a KN_ARRAY as much room as another has, likewise.
#define KN_MATCH_CAPACITY(allocator, array, other)                                                                     \
    ((array)->capacity >= (other)->capacity || kn_array_grow(allocator, array, (other)->capacity, KN_ITEM_SIZE(array)))

#define KN_ITEM_SIZE(array) sizeof(__typeof__(*(array)->items))

// The slow half of those two.
KN_API bool kn_array_grow(const kn_allocator *allocator, void *array, size_t capacity, size_t item_size);

#endif
