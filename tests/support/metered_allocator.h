// An allocator that measures what is taken from it, and can be made to run out.
#ifndef KN_TESTS_METERED_ALLOCATOR_H
#define KN_TESTS_METERED_ALLOCATOR_H

#include <kineo/allocator.h>

#include <stdlib.h>

// Zeroed, it has counted nothing and never refuses.
typedef struct meter {
    size_t bytes, peak_bytes; // held now, and at most
    size_t requests;
    size_t refuse_from; // this request, counting from 1, and all later ones fail; 0: none does
    size_t refuse_only; // the same for one request alone
    size_t byte_limit;  // a request that would pass it fails; 0: no limit
} meter;

typedef union metered_header {
    size_t size;
    max_align_t alignment;
} metered_header;

static inline void *metered_allocate(void *user, size_t size) {
    meter *counts = user;
    counts->requests++;
    if ((counts->refuse_from && counts->requests >= counts->refuse_from) || counts->requests == counts->refuse_only)
        return NULL;
    if (counts->byte_limit && size > counts->byte_limit - counts->bytes)
        return NULL;
    metered_header *header = malloc(sizeof *header + size);
    if (!header)
        return NULL;
    header->size = size;
    counts->bytes += size;
    if (counts->bytes > counts->peak_bytes)
        counts->peak_bytes = counts->bytes;
    return header + 1;
}

static inline void metered_release(void *user, void *memory) {
    meter *counts = user;
    metered_header *header = (metered_header *)memory - 1;
    counts->bytes -= header->size;
    free(header);
}

static inline kn_allocator metered_allocator(meter *counts) {
    return (kn_allocator){.allocate = metered_allocate, .release = metered_release, .user = counts};
}

#endif
