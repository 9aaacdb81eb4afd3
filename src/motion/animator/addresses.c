#include "motion/animator/addresses.h"

#define FIRST_BUCKET_COUNT 64
#define MOST_PER_BUCKET 2 // on average
#define WORDS_PER_RUN 256

// Within a run, neighbouring floats get neighbouring buckets, so that working through an array misses the cache little.
static uint32_t *bucket_of(const kn_address_table *table, uintptr_t word) {
    uint64_t scatter = (uint64_t)(word / WORDS_PER_RUN) * 0x9e3779b97f4a7c15 >> 32;
    return table->buckets[(word + scatter) & (table->bucket_count - 1)];
}

static uint32_t *chain_of(const kn_address_table *table, const kn_node *node) {
    return &bucket_of(table, (uintptr_t)node->target / sizeof(float))[node->held != 0];
}

static void file_node(kn_animator *a, kn_node *node) {
    uint32_t *first = chain_of(&a->addresses, node);
    node->previous_at_address = 0;
    node->next_at_address = *first;
    if (*first)
        kn_node_at(a, *first)->previous_at_address = node->event.slot.index;
    *first = node->event.slot.index;
}

// The node in a slot, if it is in the table.
static kn_node *filed_node(const kn_animator *a, uint32_t index) {
    kn_node *node = kn_slots_at(&a->nodes, index);
    return kn_slot_in_use(&node->event.slot) && node->target ? node : NULL;
}

bool kn_addresses_reserve(kn_animator *a) {
    kn_address_table *table = &a->addresses;
    if (table->count < table->bucket_count * MOST_PER_BUCKET)
        return true;
    size_t bucket_count = table->bucket_count ? 2 * table->bucket_count : FIRST_BUCKET_COUNT;
    void *buckets = kn_allocate_zeroed(&a->allocator, bucket_count, sizeof *table->buckets);
    if (!buckets)
        return false;
    kn_release(&a->allocator, table->buckets);
    table->buckets = buckets;
    table->bucket_count = bucket_count;
    for (uint32_t index = a->nodes.last_index; index > 0; index--)
        if (filed_node(a, index))
            file_node(a, kn_node_at(a, index));
    return true;
}

void kn_addresses_add(kn_animator *a, kn_node *node) {
    kn_address_table *table = &a->addresses;
    file_node(a, node);
    table->count++;
    table->holder_count += node->held != 0;
    table->widest = node->width > table->widest ? node->width : table->widest;
}

void kn_addresses_remove(kn_animator *a, kn_node *node) {
    kn_address_table *table = &a->addresses;
    kn_node *previous = kn_node_at(a, node->previous_at_address), *next = kn_node_at(a, node->next_at_address);
    *(previous ? &previous->next_at_address : chain_of(table, node)) = node->next_at_address;
    if (next)
        next->previous_at_address = node->previous_at_address;
    table->count--;
    table->holder_count -= node->held != 0;
}

void kn_addresses_set_held(kn_animator *a, kn_node *node, unsigned held) {
    bool moves = !held != !node->held;
    if (moves)
        kn_addresses_remove(a, node);
    node->held = held;
    if (moves)
        kn_addresses_add(a, node);
}

static bool is_sought(const kn_address_search *search, const kn_node *node) {
    uintptr_t begin = (uintptr_t)node->target, end = begin + (node->width ? node->width * sizeof(float) : 1);
    if (begin >= search->end || end <= search->begin)
        return false;
    if (search->sought == KN_SEEK_HOLDERS)
        return node->held >> (search->begin - begin) / sizeof(float) & 1;
    return search->sought == KN_SEEK_ALL || node->kind != KN_NODE_MENTION;
}

kn_node *kn_addresses_find(const kn_animator *a, kn_address_search *search) {
    const kn_address_table *table = &a->addresses;
    if (table->count == 0 || search->begin == search->end)
        return NULL;
    // A wide target may begin before the memory and reach into it.
    size_t reach = table->widest > 1 ? (size_t)table->widest - 1 : 0;
    uintptr_t first_word = search->begin / sizeof(float) - reach;
    size_t word_count = (search->end - 1) / sizeof(float) - first_word + 1;

    if (word_count > a->nodes.last_index) { // then looking at every node is quicker
        for (; search->cursor < a->nodes.last_index; search->cursor++) {
            kn_node *node = filed_node(a, (uint32_t)search->cursor + 1);
            if (node && is_sought(search, node))
                return node;
        }
        return NULL;
    }
    for (; search->cursor < word_count; search->cursor++) {
        const uint32_t *bucket = bucket_of(table, first_word + search->cursor);
        for (int chain = search->sought == KN_SEEK_HOLDERS; chain < 2; chain++)
            for (kn_node *node = kn_node_at(a, bucket[chain]); node; node = kn_node_at(a, node->next_at_address))
                if (is_sought(search, node))
                    return node;
    }
    return NULL;
}
