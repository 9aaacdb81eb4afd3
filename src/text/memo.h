// A cache of records in a fixed amount of memory. When that is full, it forgets them all.
#ifndef KN_TEXT_MEMO_H
#define KN_TEXT_MEMO_H

#include "base/table.h"

// Set the first three members; the memory is taken when the first record is added.
typedef struct kn_memo {
    const kn_allocator *allocator;
    size_t most_records, most_bytes;
    kn_table table;
    uint8_t *bytes;
    size_t used;
} kn_memo;

// A record lasts until the next is added.
static inline const void *kn_memo_find(const kn_memo *memo, uint64_t key) {
    return kn_table_find(&memo->table, key);
}

// Uninitialised room for the key's record. NULL if memory ran out, or it would crowd out too many others.
void *kn_memo_add(kn_memo *memo, uint64_t key, size_t size);

void kn_memo_clear(kn_memo *memo);

void kn_memo_free(kn_memo *memo);

#endif
