// Counts the real allocations of the whole process: on every thread, and within the C library too.
// Only a program that wants this should compile malloc_count.c, which stands in for malloc.
#ifndef KN_TESTS_MALLOC_COUNT_H
#define KN_TESTS_MALLOC_COUNT_H

#include <stdbool.h>
#include <stddef.h>

// Call once, before any thread starts. False where there is no way to count: that takes glibc or a sanitizer.
bool malloc_count_start(void);

size_t malloc_count(void);

#endif
