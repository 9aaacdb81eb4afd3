#include "text/memo.h"

#define ALIGNMENT 8
#define LEAST_RECORDS 16 // that must fit

void *kn_memo_add(kn_memo *memo, uint64_t key, size_t size) {
    if (size > memo->most_bytes / LEAST_RECORDS)
        return NULL;
    if (!memo->bytes) {
        if (!kn_table_reserve(memo->allocator, &memo->table, memo->most_records))
            return NULL;
        memo->bytes = kn_allocate(memo->allocator, memo->most_bytes, 1);
        if (!memo->bytes)
            return NULL;
    }
    size = (size + ALIGNMENT - 1) / ALIGNMENT * ALIGNMENT;
    if (memo->table.count == memo->most_records || size > memo->most_bytes - memo->used)
        kn_memo_clear(memo);
    void *record = memo->bytes + memo->used;
    memo->used += size;
    kn_table_put(&memo->table, key, record);
    return record;
}

void kn_memo_clear(kn_memo *memo) {
    kn_table_clear(&memo->table);
    memo->used = 0;
}

void kn_memo_free(kn_memo *memo) {
    kn_release(memo->allocator, memo->table.slots);
    kn_release(memo->allocator, memo->bytes);
}
