// Where an object gets its memory.
#ifndef KINEO_ALLOCATOR_H
#define KINEO_ALLOCATOR_H

#include <stddef.h>

// Objects copy this struct; wherever one is optional, NULL means malloc and free. A canvas may call it from a worker
// thread, but never from two threads at once.
typedef struct kn_allocator {
    void *(*allocate)(void *user, size_t size); // aligned as malloc's result is; NULL on failure
    void (*release)(void *user, void *memory);  // never given NULL
    void *user;
} kn_allocator;

#endif
