#include "motion/animator/lifecycle.h"

#include "motion/animator/addresses.h"
#include "motion/animator/events.h"
#include "motion/animator/lanes.h"
#include "motion/animator/notices.h"
#include "motion/animator/placement.h"
#include "motion/animator/position.h"
#include "motion/animator/track.h"

#include <string.h>

// ---- Making ----

static kn_status check_request(const kn_animator *a, const kn_request *request) {
    if (request->width && !request->target && !request->set)
        return kn_fail(KN_ERROR_ARGUMENT, "an animation's target cannot be NULL");
    const float *values = request->goal ? request->goal : request->to;
    for (int i = 0; values && i < request->width; i++)
        if (!isfinite(values[i]))
            return kn_fail(KN_ERROR_ARGUMENT, "an animation needs finite values, not %g", values[i]);
    if (request->repeat < KN_FOREVER)
        return kn_fail(KN_ERROR_ARGUMENT, "repeat must be at least 0, or KN_FOREVER, not %d", request->repeat);
    if (!(request->speed >= 0 && request->speed <= KN_MAX_SPEED))
        return kn_fail(KN_ERROR_ARGUMENT, "a timeline's speed must be from 0 to %g, not %g", KN_MAX_SPEED,
                       request->speed);
    kn_status status = kn_check_seconds(request->duration, "a duration");
    return status == KN_OK ? kn_check_can_start(a) : status;
}

// Whether the kernels have its formula, and nothing needs to hear of each new value.
static bool suits_lanes(const kn_request *request) {
    return request->target && request->group < KN_GROUP_COUNT && request->value_type <= KN_VALUE_ANGLE &&
           !request->in.id && !request->on_update;
}

static bool is_plain(const kn_request *request) {
    bool has_callback = request->on_start || request->on_repeat || request->on_complete || request->on_cancel;
    return request->kind == KN_NODE_TWEEN && suits_lanes(request) && request->width == 1 &&
           request->value_type == KN_VALUE_FLOATS && !has_callback && !request->user && !request->paused &&
           !request->keep;
}

static kn_node *take_node(kn_animator *a, kn_node_kind kind) {
    kn_node *node = kn_addresses_reserve(a) ? kn_slots_take(&a->nodes) : NULL;
    if (node)
        *node = (kn_node){.event = {.slot = node->event.slot, .order = a->next_order++}, .kind = kind};
    return node;
}

bool kn_node_add_details(kn_animator *a, kn_node *node) {
    kn_details *details = kn_slots_take(&a->details);
    if (!details)
        return false;
    kn_slot slot = details->slot;
    memset(details, 0, sizeof *details);
    details->slot = slot;
    details->node = node;
    details->anchor_time = node->event.key;
    details->speed = 1;
    kn_link_init(&details->sibling);
    kn_link_init(&details->running);
    kn_link_init(&details->posted);
    if (kn_has_children(node)) {
        kn_link_init(&details->timeline.family.children);
        kn_link_init(&details->timeline.family.running);
    } else if (node->kind == KN_NODE_SPRING) {
        kn_link_init(&details->track.spring.follower);
    } else {
        details->track.found[0] = node->first_channel.from;
    }
    node->details = slot.index;
    return true;
}

static bool add_mention(kn_animator *a, kn_details *details, int index, const void *address, int width) {
    kn_node *mention = address ? take_node(a, KN_NODE_MENTION) : NULL;
    if (mention) {
        mention->target = (float *)address; // only ever compared
        mention->width = (unsigned)width;
        mention->details = details->slot.index;
        kn_addresses_add(a, mention);
    }
    details->mentions[index] = mention;
    return mention || !address;
}

static size_t size_with_points(const kn_curve *curve) {
    return sizeof *curve + (curve->kind == KN_CURVE_POINTS ? (size_t)curve->as.points.count * sizeof(kn_vec2) : 0);
}

static bool copy_curve(kn_animator *a, kn_details *details, const kn_curve *curve) {
    kn_curve *copy = details->track.tween.curve = kn_recycler_take(&a->recycler, size_with_points(curve));
    if (copy)
        *copy = *curve;
    if (copy && curve->kind == KN_CURVE_POINTS)
        copy->as.points.items = memcpy(copy + 1, curve->as.points.items, size_with_points(curve) - sizeof *curve);
    return copy;
}

static bool fill_details(kn_animator *a, kn_node *node, const kn_request *request, kn_place place) {
    if (!kn_node_add_details(a, node))
        return false;
    kn_details *details = kn_known_details(a, node);
    details->parent = place.parent;
    details->anchor_time = place.anchor_time;
    details->anchor_position = place.anchor_position;
    details->delay = place.delay;
    details->goes_first = place.goes_first;
    details->speed = request->speed > 0 ? request->speed : 1;
    details->is_paused = request->paused;
    details->is_kept = request->keep || request->paused;
    details->callbacks[KN_NOTICE_START] = request->on_start;
    details->callbacks[KN_NOTICE_REPEAT] = request->on_repeat;
    details->callbacks[KN_NOTICE_UPDATE] = request->on_update;
    details->callbacks[KN_NOTICE_COMPLETE] = request->on_complete;
    details->callbacks[KN_NOTICE_CANCEL] = request->on_cancel;
    details->user = request->user;
    details->tells_changes = request->set || request->on_update;
    if (request->set)
        details->track.tween.set = request->set;
    if (request->goal)
        details->track.spring.goal = request->goal;
    return add_mention(a, details, 0, request->user, 0) && add_mention(a, details, 1, request->goal, request->width) &&
           (!request->curve || copy_curve(a, details, request->curve));
}

static bool fill_node(kn_animator *a, kn_node *node, const kn_request *request, kn_place place) {
    node->event.key = place.anchor_time - place.anchor_position;
    node->duration = kn_to_ticks(request->duration);
    node->repeat = request->repeat;
    node->yoyo = request->yoyo;
    node->value_type = request->value_type;
    node->width = (unsigned)request->width;
    node->group = (unsigned)request->group;
    node->is_relative = request->is_relative;
    if ((!is_plain(request) && !fill_details(a, node, request, place)) ||
        (suits_lanes(request) && !kn_lanes_promise(a, node)))
        return false;
    for (int i = 0; request->to && i < request->width; i++)
        kn_channel_of(a, node, i)->to = ((const float *)request->to)[i];
    node->target = request->set ? &kn_known_details(a, node)->track.tween.value : request->target;
    if (node->target)
        kn_addresses_add(a, node);
    return true;
}

kn_node *kn_node_create(kn_animator *a, const kn_request *request) {
    kn_place place;
    if (check_request(a, request) != KN_OK || kn_find_place(a, request, &place) != KN_OK)
        return NULL;
    kn_node *node = take_node(a, request->kind);
    if (node && fill_node(a, node, request, place)) {
        a->count++;
        return node;
    }
    if (node)
        kn_node_release(a, node);
    kn_fail(KN_ERROR_MEMORY, "out of memory for an animation");
    return NULL;
}

void kn_node_launch(kn_animator *a, kn_node *node) {
    const kn_details *details = kn_details_of(a, node);
    if (details && details->parent)
        kn_adopt(a, node);
    // A track with no delay replaces the running one now, so that of two calls the later always wins.
    bool is_due = !(details && (details->parent || details->is_paused)) && node->event.key == a->now;
    if (is_due && node->target) {
        kn_track_begin(a, node);
        node->began_early = true;
    }
    // on_start waits for the next advance, by when its caller has the handle.
    bool enters = is_due && node->target && !(details && details->callbacks[KN_NOTICE_START]);
    if (!enters || kn_take_event(a, node, 1))
        kn_schedule(a, node);
}

kn_anim kn_node_start(kn_animator *a, kn_node *node) {
    if (!node)
        return (kn_anim){0};
    kn_anim handle = kn_handle_of(node);
    kn_node_launch(a, node);
    kn_deliver(a);
    return handle;
}

kn_node *kn_node_find(kn_animator *a, kn_anim anim) {
    kn_node *node = a ? kn_node_named(a, anim.id) : NULL;
    if (node && !kn_end_if_over(a, node))
        return node;
    kn_fail(KN_ERROR_STATE, "%s",
            !a        ? "the animator is NULL"
            : anim.id ? "the handle is stale: its animation has completed or was cancelled"
                      : "the handle names no animation");
    return NULL;
}

// ---- Ending ----

void kn_mention_release(kn_animator *a, kn_node *mention) {
    kn_node **mentions = kn_known_details(a, mention)->mentions;
    mentions[mentions[1] == mention] = NULL;
    kn_addresses_remove(a, mention);
    kn_slots_release(&a->nodes, &mention->event.slot);
}

void kn_node_drop_resources(kn_animator *a, kn_node *node) {
    kn_details *details = kn_details_of(a, node);
    if (details && node->kind == KN_NODE_TIMELINE)
        kn_drop_labels(a, &details->timeline);
    if (details && node->kind == KN_NODE_TWEEN) {
        kn_curve *curve = details->track.tween.curve;
        if (curve)
            kn_recycler_give(&a->recycler, curve, size_with_points(curve));
        kn_route_release(details->track.tween.route);
    }
}

void kn_node_release(kn_animator *a, kn_node *node) {
    kn_details *details = kn_details_of(a, node);
    if (details) {
        kn_node_drop_resources(a, node);
        for (int i = 0; i < 2; i++)
            if (details->mentions[i])
                kn_mention_release(a, details->mentions[i]);
        kn_slots_release(&a->details, &details->slot);
    }
    kn_slots_release(&a->nodes, &node->event.slot);
}

static void end_tree(kn_animator *a, kn_node *node, bool is_cancelled) {
    kn_details *details = kn_details_of(a, node);
    if (details && kn_has_children(node)) {
        const kn_list_link *children = &details->timeline.family.children;
        while (!kn_link_is_alone(children))
            end_tree(a, kn_sibling_node(children->next), is_cancelled);
    }
    if (node->target) {
        if (is_cancelled)
            kn_track_catch_up(a, node);
        kn_track_drop_loans(a, node);
        kn_lanes_forget(a, node);
        kn_addresses_remove(a, node);
        node->target = NULL;
    }
    if (details) {
        kn_link_remove(&details->sibling);
        kn_link_remove(&details->running);
        if (node->kind == KN_NODE_SPRING)
            kn_link_remove(&details->track.spring.follower);
    }
    if (details && is_cancelled) {
        kn_withdraw(details, KN_NOTICE_SET);
        kn_withdraw(details, KN_NOTICE_UPDATE);
        if (node->phase != (kn_way_of(a, node) > 0 ? KN_AFTER : KN_BEFORE) || kn_is_follower(a, node))
            kn_post(a, node, KN_NOTICE_CANCEL);
    }
    node->phase = KN_ENDED;
    a->count--;
    if (!details || !details->notices)
        kn_node_release(a, node);
}

static void end_node(kn_animator *a, kn_node *node, bool is_cancelled) {
    kn_node *parent = kn_parent_of(a, node);
    kn_family *family = kn_family_of(a, parent);
    bool was_first = parent && kn_sibling_node(family->children.next) == node;
    kn_heap_remove(&a->nodes, &family->events, &node->event);
    end_tree(a, node, is_cancelled);
    if (parent)
        kn_note_departure(a, parent, was_first, is_cancelled);
}

void kn_node_complete(kn_animator *a, kn_node *node) {
    end_node(a, node, false);
}

void kn_node_cancel(kn_animator *a, kn_node *node) {
    end_node(a, node, true);
}

bool kn_end_if_over(kn_animator *a, kn_node *node) {
    if (node->details || node->phase != KN_RUNNING || kn_position_at(a, node, a->now) < kn_total_of(node))
        return false;
    kn_track_write(a, node, kn_total_of(node));
    kn_node_complete(a, node);
    return true;
}
