#include "motion/animator/placement.h"

#include "motion/animator/events.h"
#include "motion/animator/notices.h"
#include "motion/animator/position.h"

#include <kineo/timeline.h>

#include <string.h>

// ---- Labels ----

static size_t label_size(const char *name) {
    return sizeof(kn_label) + strlen(name) + 1;
}

static kn_status find_label(const kn_animator *a, const kn_node *timeline, const char *name, kn_ticks *time) {
    for (const kn_label *label = kn_known_details(a, timeline)->timeline.labels; label; label = label->next) {
        if (strcmp(label->name, name) == 0) {
            *time = label->time;
            return KN_OK;
        }
    }
    return kn_fail(KN_ERROR_ARGUMENT, "the timeline has no label '%.200s'", name);
}

static kn_status find_timeline(kn_animator *a, kn_anim anim, const char *name, kn_node **timeline) {
    *timeline = kn_node_find(a, anim);
    if (!*timeline)
        return KN_ERROR_STATE;
    if ((*timeline)->kind != KN_NODE_TIMELINE || !name)
        return kn_fail(KN_ERROR_ARGUMENT, "a label needs a timeline and a name");
    return KN_OK;
}

static kn_status add_label(kn_animator *a, const kn_node *timeline, const char *name, kn_ticks time) {
    kn_label *label = kn_recycler_take(&a->recycler, label_size(name));
    if (!label)
        return kn_fail(KN_ERROR_MEMORY, "out of memory for a label");
    kn_label **labels = &kn_known_details(a, timeline)->timeline.labels;
    *label = (kn_label){*labels, time};
    memcpy(label->name, name, strlen(name) + 1);
    *labels = label;
    return KN_OK;
}

kn_status kn_timeline_label(kn_animator *a, kn_anim timeline, const char *name) {
    kn_node *node = NULL;
    kn_status status = find_timeline(a, timeline, name, &node);
    return status == KN_OK ? add_label(a, node, name, node->duration) : status;
}

kn_status kn_timeline_label_at(kn_animator *a, kn_anim timeline, const char *name, double seconds) {
    kn_node *node = NULL;
    kn_status status = find_timeline(a, timeline, name, &node);
    status = status == KN_OK ? kn_check_seconds(seconds, "a label's time") : status;
    return status == KN_OK ? add_label(a, node, name, kn_to_ticks(seconds)) : status;
}

double kn_timeline_label_time(kn_animator *a, kn_anim timeline, const char *name) {
    kn_node *node = NULL;
    kn_ticks time = 0;
    bool exists = find_timeline(a, timeline, name, &node) == KN_OK && find_label(a, node, name, &time) == KN_OK;
    return exists ? kn_to_seconds(time) : NAN;
}

void kn_drop_labels(kn_animator *a, kn_timeline_state *timeline) {
    for (kn_label *label; (label = timeline->labels);) {
        timeline->labels = label->next;
        kn_recycler_give(&a->recycler, label, label_size(label->name));
    }
}

// ---- Finding a place ----

static kn_ticks time_of_placement(kn_animator *a, const kn_node *timeline, kn_placement at) {
    const kn_list_link *children = &kn_family_of(a, timeline)->children;
    if (at == KN_AT_END)
        return timeline->duration;
    if (at == KN_AT_START || kn_link_is_alone(children))
        return 0;
    const kn_node *previous = kn_sibling_node(children->previous);
    return at == KN_WITH_PREVIOUS ? kn_known_details(a, previous)->anchor_time : kn_end_of(a, previous);
}

static kn_status place_in_timeline(kn_animator *a, const kn_request *request, kn_place *place) {
    int depth = request->kind == KN_NODE_TIMELINE;
    for (const kn_node *outer = place->parent; outer; outer = kn_parent_of(a, outer))
        depth++;
    if (depth > KN_MAX_TIMELINE_DEPTH)
        return kn_fail(KN_ERROR_LIMIT, "timelines nest at most %d deep", KN_MAX_TIMELINE_DEPTH);
    if (!(fabs(request->delay) <= KN_MAX_SECONDS))
        return kn_check_seconds(fabs(request->delay), "a delay");
    kn_ticks time = time_of_placement(a, place->parent, request->at);
    if (request->label && find_label(a, place->parent, request->label, &time) != KN_OK)
        return KN_ERROR_ARGUMENT;
    if (time >= KN_NEVER)
        return kn_fail(KN_ERROR_STATE, "nothing can come after an animation that has no end");
    place->anchor_time = kn_ticks_clamp(time + kn_to_ticks(request->delay), 0, KN_NEVER);
    return KN_OK;
}

kn_status kn_find_place(kn_animator *a, const kn_request *request, kn_place *place) {
    *place = (kn_place){.parent = request->in.id ? kn_node_find(a, request->in) : NULL};
    const kn_node *parent = place->parent;
    if (request->in.id && !parent)
        return kn_fail(KN_ERROR_STATE, "cannot add to that timeline: %s", kn_last_error());
    if (parent && (!kn_has_children(parent) || request->paused || request->keep))
        return kn_fail(KN_ERROR_ARGUMENT, "%s",
                       kn_has_children(parent) ? "pause or keep the timeline, not what is in it"
                                               : "`in` must name a timeline or a queue");
    if (parent && parent->kind == KN_NODE_TIMELINE)
        return place_in_timeline(a, request, place);

    if (request->label || request->at > (parent ? KN_AT_START : KN_AT_END))
        return kn_fail(KN_ERROR_ARGUMENT, "that placement needs a timeline, which `in` must name");
    kn_status status = kn_check_seconds(request->delay, "a delay");
    if (parent) {
        place->delay = kn_to_ticks(request->delay);
        place->goes_first = request->at == KN_AT_START;
    } else {
        place->anchor_time = a->now;
        place->anchor_position = -kn_to_ticks(request->delay);
    }
    return status;
}

// ---- Joining and leaving ----

// A step gets its time only when it comes first, since how long a spring takes is not known before.
static void cue_first_step(kn_animator *a, kn_node *queue) {
    kn_node *step = kn_sibling_node(kn_family_of(a, queue)->children.next);
    kn_details *details = kn_known_details(a, step);
    details->anchor_time = kn_time_within(a, queue) + details->delay;
    kn_schedule(a, step);
}

static void add_step(kn_animator *a, kn_node *queue, kn_details *step) {
    kn_family *family = kn_family_of(a, queue);
    kn_list_link *first = family->children.next;
    if (!step->goes_first || first == &family->children) {
        kn_link_move_before(&step->sibling, &family->children);
    } else if (kn_sibling_node(first)->phase == KN_RUNNING) {
        kn_link_move_before(&step->sibling, first->next);
    } else {
        kn_link_move_before(&step->sibling, first);
        kn_schedule(a, kn_sibling_node(first)); // which takes its turn away
    }
    if (family->children.next == &step->sibling)
        cue_first_step(a, queue);
    kn_withdraw(kn_known_details(a, queue), KN_NOTICE_COMPLETE);
}

void kn_adopt(kn_animator *a, kn_node *child) {
    kn_details *details = kn_known_details(a, child);
    kn_timeline_state *parent = &kn_known_details(a, details->parent)->timeline;
    parent->child_count++;
    if (details->parent->kind == KN_NODE_QUEUE) {
        add_step(a, details->parent, details);
        return;
    }
    kn_link_move_before(&details->sibling, &parent->family.children);
    if (child->kind == KN_NODE_TIMELINE && child->repeat != 0)
        kn_known_details(a, kn_root_of(a, child))->timeline.has_inner_loops = true;
    for (kn_node *outer; (outer = kn_parent_of(a, child)); child = outer)
        outer->duration = kn_ticks_clamp(kn_end_of(a, child), outer->duration, KN_NEVER);
}

void kn_note_departure(kn_animator *a, kn_node *parent, bool was_first, bool was_cancelled) {
    size_t left = --kn_known_details(a, parent)->timeline.child_count;
    if (parent->kind == KN_NODE_QUEUE && left > 0 && was_first)
        cue_first_step(a, parent);
    else
        kn_schedule(a, parent);
    if (parent->kind == KN_NODE_QUEUE && left == 0 && !was_cancelled)
        kn_post(a, parent, KN_NOTICE_COMPLETE);
}
