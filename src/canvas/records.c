// The records of the state. Each topic's lie in a stack, with the one in force on top.
#include "canvas/canvas.h"

#include <string.h>

#define RECORD_ALIGNMENT 16

// Where a new record goes: above all that saved states share.
static uint32_t free_start(const kn_canvas *c, kn_topic topic) {
    return c->saved.count ? c->saved.items[c->saved.count - 1].records[topic].end : 0;
}

bool kn_record_is_shared(const kn_canvas *c, kn_topic topic) {
    return c->state.records[topic].start < free_start(c, topic);
}

void *kn_record_replace(kn_canvas *c, kn_topic topic, size_t size) {
    kn_record_stack *stack = &c->records[topic];
    uint32_t start = free_start(c, topic);
    size_t padded = (size + RECORD_ALIGNMENT - 1) / RECORD_ALIGNMENT * RECORD_ALIGNMENT;
    stack->count = c->state.records[topic].end;
    if (size > INT32_MAX || start > INT32_MAX ||
        (start + padded > stack->count && !KN_RESERVE(&c->allocator, stack, start + padded - stack->count))) {
        kn_canvas_report(c, kn_fail(KN_ERROR_MEMORY, "out of memory while setting a style"));
        return NULL;
    }
    c->state.records[topic] = (kn_record_place){start, start + (uint32_t)padded};
    return stack->items + start;
}

void *kn_record_edit(kn_canvas *c, kn_topic topic, const void *defaults, size_t size) {
    kn_record_place old = c->state.records[topic];
    void *record = kn_record_replace(c, topic, size);
    if (record && old.start == old.end)
        memcpy(record, defaults, size);
    else if (record && old.start != c->state.records[topic].start)
        memcpy(record, c->records[topic].items + old.start, size);
    return record;
}

void kn_record_clear(kn_canvas *c, kn_topic topic) {
    uint32_t start = free_start(c, topic);
    c->state.records[topic] = (kn_record_place){start, start};
}
