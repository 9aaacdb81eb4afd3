// Starting timelines, keyframes and queues.
#include <kineo/timeline.h>

#include "motion/animator/events.h"
#include "motion/animator/lifecycle.h"
#include "motion/animator/notices.h"
#include "motion/animator/track.h"
#include "motion/animator/tween.h"

static kn_node *create_timeline(kn_animator *a, const kn_timeline_desc *desc) {
    return kn_node_create(a, &(kn_request){.kind = KN_NODE_TIMELINE,
                                           .delay = desc->delay,
                                           .speed = desc->speed,
                                           .repeat = desc->repeat,
                                           .yoyo = desc->yoyo,
                                           KN_ANIM_FIELDS_OF(*desc)});
}

kn_anim kn_timeline(kn_animator *a, kn_timeline_desc desc) {
    return kn_node_start(a, create_timeline(a, &desc));
}

// ---- Keyframes ----

// The members of the first of an array of keyframes, whatever its type.
typedef struct keyframe_array {
    const double *time;
    const void *value;
    const kn_ease *ease;
    size_t stride;
    int count;
} keyframe_array;

#define KEYFRAME_ARRAY(frames, count)                                                                                  \
    ((frames) ? (keyframe_array){&(frames)->time, &(frames)->value, &(frames)->ease, sizeof *(frames), count}          \
              : (keyframe_array){0})

static const void *member_at(const keyframe_array *frames, const void *first, int index) {
    return (const char *)first + frames->stride * (size_t)index;
}

static bool add_spans(kn_animator *a, kn_node *timeline, void *target, int width, kn_value_type type,
                      const keyframe_array *frames) {
    for (int i = 0; i < frames->count; i++) {
        double time = *(const double *)member_at(frames, frames->time, i), start = kn_to_seconds(timeline->duration);
        if (!(time >= start - KN_TIME_EPSILON)) {
            kn_fail(KN_ERROR_ARGUMENT, "keyframe %d has the time %g, and must have at least %g", i, time, start);
            return false;
        }
        kn_tween_desc desc = {.duration = kn_max(time - start, 0),
                              .ease = *(const kn_ease *)member_at(frames, frames->ease, i),
                              .in = kn_handle_of(timeline)};
        kn_node *span = kn_tween_create(a, target, member_at(frames, frames->value, i), width, type, &desc);
        if (!span)
            return false;
        kn_node_launch(a, span);
    }
    return true;
}

static kn_anim keyframes(kn_animator *a, void *target, int width, kn_value_type type, keyframe_array frames,
                         const kn_timeline_desc *desc) {
    if (frames.count < 1) {
        kn_fail(KN_ERROR_ARGUMENT, "there must be at least one keyframe");
        return (kn_anim){0};
    }
    kn_node *timeline = create_timeline(a, desc);
    if (!timeline)
        return (kn_anim){0};
    // It is filled on its own, so that a failure leaves no mark on its parent.
    kn_details *details = kn_known_details(a, timeline);
    kn_node *parent = details->parent;
    details->parent = NULL;
    details->timeline.is_keyframes = true;
    if (!add_spans(a, timeline, target, width, type, &frames)) {
        kn_node_complete(a, timeline);
        return (kn_anim){0};
    }
    kn_heap_remove(&a->nodes, &a->roots.events, &timeline->event);
    details->parent = parent;

    if (!parent && !desc->paused && desc->delay == 0) { // it replaces the running animation now, as a tween would
        kn_node *first = kn_sibling_node(details->timeline.family.children.next);
        kn_track_begin(a, first);
        first->began_early = true;
    }
    return kn_node_start(a, timeline);
}

kn_anim kn_keyframes(kn_animator *a, float *target, const kn_keyframe *frames, int count, kn_timeline_desc desc) {
    return keyframes(a, target, 1, KN_VALUE_FLOATS, KEYFRAME_ARRAY(frames, count), &desc);
}

kn_anim kn_keyframes_vec2(kn_animator *a, kn_vec2 *target, const kn_keyframe_vec2 *frames, int count,
                          kn_timeline_desc desc) {
    return keyframes(a, target, 2, KN_VALUE_FLOATS, KEYFRAME_ARRAY(frames, count), &desc);
}

kn_anim kn_keyframes_color(kn_animator *a, kn_color *target, const kn_keyframe_color *frames, int count,
                           kn_timeline_desc desc) {
    return keyframes(a, target, 4, KN_VALUE_COLOR, KEYFRAME_ARRAY(frames, count), &desc);
}

// ---- Queues ----

kn_anim kn_queue(kn_animator *a, kn_queue_desc desc) {
    kn_node *queue =
        kn_node_create(a, &(kn_request){.kind = KN_NODE_QUEUE, .on_complete = desc.on_empty, .user = desc.user});
    if (queue) {
        queue->duration = KN_NEVER;
        kn_take_event(a, queue, 1);
    }
    return kn_node_start(a, queue);
}

static kn_status find_queue(kn_animator *a, kn_anim anim, kn_timeline_state **queue) {
    kn_node *node = kn_node_find(a, anim);
    if (!node)
        return KN_ERROR_STATE;
    if (node->kind != KN_NODE_QUEUE)
        return kn_fail(KN_ERROR_ARGUMENT, "that animation is no queue");
    *queue = &kn_known_details(a, node)->timeline;
    return KN_OK;
}

size_t kn_queue_length(kn_animator *a, kn_anim queue) {
    kn_timeline_state *state = NULL;
    find_queue(a, queue, &state);
    return state ? state->child_count : 0;
}

kn_status kn_queue_clear(kn_animator *a, kn_anim queue) {
    kn_timeline_state *state = NULL;
    kn_status status = find_queue(a, queue, &state);
    if (!state)
        return status;
    while (state->child_count > 0)
        kn_node_cancel(a, kn_sibling_node(state->family.children.next));
    kn_deliver(a);
    return KN_OK;
}
