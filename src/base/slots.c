#include "base/slots.h"

static bool add_page(kn_slots *slots) {
    if (!KN_RESERVE(slots->allocator, &slots->pages, 1))
        return false;
    uint8_t *page = kn_allocate(slots->allocator, KN_SLOTS_PER_PAGE, slots->item_size);
    if (page)
        slots->pages.items[slots->pages.count++] = page;
    return page;
}

void *kn_slots_take(kn_slots *slots) {
    bool is_reused = slots->first_free;
    uint32_t index = is_reused ? slots->first_free : slots->last_index + 1;
    if (index == 0 || (index / KN_SLOTS_PER_PAGE == slots->pages.count && !add_page(slots)))
        return NULL;
    kn_slot *slot = kn_slots_at(slots, index);
    if (is_reused)
        slots->first_free = slot->index;
    else
        slots->last_index = index;
    *slot = (kn_slot){is_reused ? slot->generation + 1 : 1, index};
    slots->count++;
    return slot;
}

void kn_slots_release(kn_slots *slots, kn_slot *slot) {
    slots->count--;
    if (++slot->generation == 0) // it has run out of generations, and retires so that no old handle comes back to life
        return;
    uint32_t index = slot->index;
    slot->index = slots->first_free;
    slots->first_free = index;
}

void kn_slots_free(kn_slots *slots) {
    for (size_t i = 0; i < slots->pages.count; i++)
        kn_release(slots->allocator, slots->pages.items[i]);
    kn_release(slots->allocator, slots->pages.items);
}
