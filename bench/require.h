// Giving up: a benchmark that has lost memory or a renderer has nothing true left to report.
#ifndef KN_BENCH_REQUIRE_H
#define KN_BENCH_REQUIRE_H

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

static inline void require(bool condition, const char *subject, const char *cause) {
    if (!condition) {
        (void)fprintf(stderr, "kineo-bench: %s: %s\n", subject, cause);
        exit(EXIT_FAILURE);
    }
}

// Zeroed memory, to be given to free.
static inline void *require_memory(size_t count, size_t item_size) {
    void *memory = calloc(count, item_size);
    require(memory != NULL, "calloc", "out of memory");
    return memory;
}

#endif
