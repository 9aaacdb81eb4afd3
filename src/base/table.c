#include "base/table.h"

#include <string.h>

#define SMALLEST_CAPACITY 256

bool kn_table_reserve(const kn_allocator *allocator, kn_table *table, size_t extra) {
    size_t needed = 2 * (table->count + extra);
    if (needed <= table->capacity)
        return true;
    kn_table grown = {.capacity = SMALLEST_CAPACITY};
    while (grown.capacity < needed)
        grown.capacity *= 2;
    grown.slots = kn_allocate_zeroed(allocator, grown.capacity, sizeof *grown.slots);
    if (!grown.slots)
        return false;
    for (size_t i = 0; i < table->capacity; i++)
        if (table->slots[i].value)
            kn_table_put(&grown, table->slots[i].key, table->slots[i].value);
    kn_release(allocator, table->slots);
    *table = grown;
    return true;
}

void kn_table_clear(kn_table *table) {
    if (table->count)
        memset(table->slots, 0, table->capacity * sizeof *table->slots);
    table->count = 0;
}
