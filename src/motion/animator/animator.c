// The animator itself: advancing time, and writing values.
#include "motion/animator/render.h"

#include "motion/animator/events.h"
#include "motion/animator/follow.h"
#include "motion/animator/lanes.h"
#include "motion/animator/lifecycle.h"
#include "motion/animator/notices.h"
#include "motion/animator/position.h"
#include "motion/animator/track.h"

#include <kineo/simd.h>

// How many events one moment may have before they count as a runaway: this many for each animation, and then some.
#define EVENTS_PER_ANIMATION 8
#define SPARE_EVENTS 100000

static kn_move_lanes *choose_kernel(void) {
#if KN_X86_LEVELS
    kn_simd_level level = kn_simd_active();
    if (level != KN_SIMD_BASELINE)
        return level == KN_SIMD_AVX512 ? kn_move_lanes_avx512 : kn_move_lanes_avx2;
#endif
    return kn_move_lanes_baseline;
}

kn_animator *kn_animator_create(const kn_allocator *allocator) {
    kn_allocator chosen = kn_allocator_or_default(allocator);
    kn_animator *a = kn_allocate(&chosen, 1, sizeof *a);
    if (!a) {
        kn_fail(KN_ERROR_MEMORY, "out of memory for an animator");
        return NULL;
    }
    *a = (kn_animator){
        .allocator = chosen,
        .nodes = {.allocator = &a->allocator, .item_size = sizeof(kn_node)},
        .details = {.allocator = &a->allocator, .item_size = sizeof(kn_details)},
        .recycler = {.allocator = &a->allocator},
        .roots.way = 1,
        .move_lanes = choose_kernel(),
    };
    kn_link_init(&a->roots.children);
    kn_link_init(&a->roots.running);
    kn_link_init(&a->followers);
    kn_link_init(&a->outbox);
    return a;
}

void kn_animator_destroy(kn_animator *a) {
    if (!a)
        return;
    kn_allocator allocator = a->allocator;
    for (uint32_t index = a->details.last_index; index > 0; index--) {
        kn_details *details = kn_slots_at(&a->details, index);
        if (kn_slot_in_use(&details->slot))
            kn_node_drop_resources(a, details->node);
    }
    for (kn_lane_group *group = a->groups; group < a->groups + KN_GROUP_COUNT; group++) {
        for (size_t i = 0; i < group->blocks.count; i++)
            kn_release(&allocator, group->blocks.items[i]);
        kn_release(&allocator, group->blocks.items);
    }
    kn_recycler_free(&a->recycler);
    kn_release(&allocator, a->addresses.buckets);
    kn_slots_free(&a->details);
    kn_slots_free(&a->nodes);
    kn_release(&allocator, a);
}

// ---- Writing values ----

static void render_family(kn_animator *a, const kn_family *family, kn_ticks time, bool tells) {
    KN_EACH_LINK (link, &family->running)
        kn_render_node(a, kn_running_node(link), time, tells);
}

void kn_render_node(kn_animator *a, kn_node *node, kn_ticks time, bool tells) {
    kn_ticks position = kn_position_at(a, node, time);
    if (kn_has_children(node))
        render_family(a, kn_family_of(a, node), kn_local_time(node, kn_known_details(a, node)->play, position), tells);
    else
        kn_track_write(a, node, position);
    if (tells)
        kn_post_changes(a, node);
}

static void render(kn_animator *a, bool tells) {
    kn_lanes_move(a);
    render_family(a, &a->roots, a->now, tells);
    a->is_stale = false;
}

void kn_animator_refresh(kn_animator *a) {
    if (a->is_stale)
        render(a, false);
}

// ---- Time ----

// False if it had to cancel a runaway.
static bool take_due_events(kn_animator *a) {
    bool is_orderly = true;
    size_t events_left = 0;
    for (kn_node *root; (root = kn_heap_top(&a->nodes, &a->roots.events));) {
        if (root->event.key > a->clock.ticks + KN_TICK_EPSILON)
            break;
        if (root->event.key > a->now) {
            a->now = root->event.key;
            a->is_stale = true;
            events_left = 0;
        }
        events_left = events_left ? events_left - 1 : a->count * EVENTS_PER_ANIMATION + SPARE_EVENTS;
        if (events_left == 0) {
            kn_node_cancel(a, root);
            is_orderly = false;
        } else if (kn_take_event(a, root, kn_way_of(a, root))) {
            kn_schedule(a, root);
        }
        // With the depth at its limit, a runaway's on_cancel can start no other.
        int barrier = events_left == 0 ? KN_MAX_CALLBACK_DEPTH : 0;
        a->callback_depth += barrier;
        kn_deliver(a);
        a->callback_depth -= barrier;
    }
    return is_orderly;
}

kn_status kn_animator_advance(kn_animator *a, double seconds) {
    if (!a)
        return kn_fail(KN_ERROR_ARGUMENT, "the animator is NULL");
    if (a->callback_depth > 0)
        return kn_fail(KN_ERROR_STATE, "an animator cannot be advanced from within its own callback");
    if (kn_check_seconds(seconds, "an advance") != KN_OK)
        return KN_ERROR_ARGUMENT;

    kn_aim_followers(a);
    kn_stopwatch_add(&a->clock, seconds);
    bool is_orderly = take_due_events(a);
    a->now = a->now > a->clock.ticks ? a->now : a->clock.ticks;
    render(a, true);
    kn_deliver(a);
    return is_orderly ? KN_OK
                      : kn_fail(KN_ERROR_LIMIT, "animations kept starting one another with no time passing, so one "
                                                "was cancelled");
}

double kn_animator_time(const kn_animator *a) {
    return kn_to_seconds(a->now);
}

size_t kn_animator_count(const kn_animator *a) {
    return a->count;
}

static bool has_motion(const kn_animator *a, const kn_family *family) {
    KN_EACH_LINK (link, &family->running) {
        const kn_node *node = kn_running_node(link);
        const kn_details *details = kn_known_details(a, node);
        if (node->held || details->callbacks[KN_NOTICE_UPDATE] ||
            (kn_has_children(node) && has_motion(a, &details->timeline.family)))
            return true;
    }
    return false;
}

double kn_animator_idle_time(const kn_animator *a) {
    for (int group = 0; group < KN_GROUP_COUNT; group++)
        if (a->groups[group].count)
            return 0;
    if (has_motion(a, &a->roots) || kn_any_follower_must_aim(a))
        return 0;
    const kn_node *next = kn_heap_top(&a->nodes, &a->roots.events);
    return next ? kn_max(kn_to_seconds(next->event.key - a->now), 0) : INFINITY;
}
