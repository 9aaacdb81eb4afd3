// Cancelling: by handle, by target, by memory, or everything.
#include "motion/animator/addresses.h"
#include "motion/animator/lifecycle.h"
#include "motion/animator/notices.h"

kn_status kn_anim_cancel(kn_animator *a, kn_anim anim) {
    kn_node *node = kn_node_find(a, anim);
    if (!node)
        return KN_ERROR_STATE;
    kn_node_cancel(a, node);
    kn_deliver(a);
    return KN_OK;
}

// Nobody may have the handle of a timeline that only this node is in, and an empty loop would stay for ever.
static void cancel_with_timelines(kn_animator *a, kn_node *node) {
    for (kn_node *parent; (parent = kn_parent_of(a, node)); node = parent)
        if (parent->kind == KN_NODE_QUEUE || kn_known_details(a, parent)->timeline.child_count > 1)
            break;
    kn_node_cancel(a, node);
}

static void cancel_mentioned(kn_animator *a, kn_node *mention) {
    kn_details *details = kn_known_details(a, mention);
    kn_mention_release(a, mention);
    if (details->node->phase != KN_ENDED)
        cancel_with_timelines(a, details->node);
    else // its last callback must run before the memory goes
        kn_link_move_before(&details->posted, &a->outbox);
}

static bool cancel_found(kn_animator *a, kn_address_search search) {
    bool has_found = false;
    for (kn_node *node; (node = kn_addresses_find(a, &search)); has_found = true) {
        if (node->kind == KN_NODE_MENTION)
            cancel_mentioned(a, node);
        else
            cancel_with_timelines(a, node);
    }
    bool has_callbacks = !kn_link_is_alone(&a->outbox);
    kn_deliver(a);
    return has_found && has_callbacks;
}

void kn_animator_cancel_target(kn_animator *a, const float *target) {
    cancel_found(a, kn_search_memory(target, sizeof *target, KN_SEEK_TRACKS));
}

void kn_animator_cancel_memory(kn_animator *a, const void *memory, size_t size) {
    // An on_cancel may start something new on that memory. Each round counts as a level of callbacks, so that in the
    // end it cannot.
    int depth = a->callback_depth;
    while (cancel_found(a, kn_search_memory(memory, size, KN_SEEK_ALL)))
        a->callback_depth++;
    a->callback_depth = depth;
}

void kn_animator_cancel_all(kn_animator *a) {
    for (uint32_t index = 1; index <= a->nodes.last_index; index++) {
        kn_node *node = kn_slots_at(&a->nodes, index);
        bool is_live = kn_slot_in_use(&node->event.slot) && kn_node_named(a, kn_handle_of(node).id);
        if (is_live && !kn_parent_of(a, node))
            kn_node_cancel(a, node);
    }
    kn_deliver(a);
}
