#include "support/malloc_count.h"

#include <stdatomic.h>
#include <stdlib.h>

#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
#define SANITIZED
#elif defined(__has_feature)
#if __has_feature(address_sanitizer) || __has_feature(thread_sanitizer)
#define SANITIZED
#endif
#endif

static atomic_size_t calls;

size_t malloc_count(void) {
    return calls;
}

#if defined(SANITIZED)

// The sanitizer has already replaced malloc, and offers hooks. GCC has no header for them.
int __sanitizer_install_malloc_and_free_hooks(void (*on_malloc)(const volatile void *, size_t),
                                              void (*on_free)(const volatile void *));

static void count_call(const volatile void *memory, size_t size) {
    (void)memory;
    (void)size;
    calls++;
}

static void ignore_call(const volatile void *memory) {
    (void)memory;
}

bool malloc_count_start(void) {
    return __sanitizer_install_malloc_and_free_hooks(count_call, ignore_call) != 0;
}

#elif defined(__GLIBC__)

// A program's own malloc overrides the C library's, which stays reachable under these names.
void *__libc_malloc(size_t size);
void *__libc_calloc(size_t count, size_t size);
void *__libc_realloc(void *memory, size_t size);
void *__libc_memalign(size_t alignment, size_t size);

#pragma GCC visibility push(default)

void *malloc(size_t size) {
    calls++;
    return __libc_malloc(size);
}

void *calloc(size_t nmemb, size_t size) {
    calls++;
    return __libc_calloc(nmemb, size);
}

void *realloc(void *ptr, size_t size) {
    calls++;
    return __libc_realloc(ptr, size);
}

void *aligned_alloc(size_t alignment, size_t size) {
    calls++;
    return __libc_memalign(alignment, size);
}

#pragma GCC visibility pop

bool malloc_count_start(void) {
    return true;
}

#else

bool malloc_count_start(void) {
    return false;
}

#endif
