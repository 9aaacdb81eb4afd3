// Where in its plays a node is at a time, and when it will be somewhere.
#ifndef KN_MOTION_ANIMATOR_POSITION_H
#define KN_MOTION_ANIMATOR_POSITION_H

#include "motion/animator/node.h"

// The position at which a play begins.
static inline kn_ticks kn_play_start(const kn_node *node, int64_t play) {
    kn_ticks start = 0;
    return __builtin_mul_overflow(node->duration, play, &start) || start > KN_NEVER ? KN_NEVER : start;
}

// The length of all its plays.
static inline kn_ticks kn_total_of(const kn_node *node) {
    return node->repeat == KN_FOREVER && node->duration > 0 ? KN_NEVER : kn_play_start(node, (int64_t)node->repeat + 1);
}

// How fast its position runs against its parent's time.
static inline double kn_speed_of(const kn_animator *a, const kn_node *node) {
    const kn_details *details = kn_details_of(a, node);
    return !details ? 1 : details->is_paused ? 0 : details->speed;
}

// The way that it plays in its parent, or would if it were not paused: 1, or -1 for a root that is reversed.
static inline int kn_way_of(const kn_animator *a, const kn_node *node) {
    return node->details && signbit(kn_known_details(a, node)->speed) ? -1 : 1;
}

// Its position at a time of its parent: negative during its delay, and not stopping at its end.
static inline kn_ticks kn_unclamped_position(const kn_animator *a, const kn_node *node, kn_ticks time) {
    const kn_details *details = kn_details_of(a, node);
    if (!details)
        return time - node->event.key;
    double speed = kn_speed_of(a, node);
    kn_ticks elapsed = time - details->anchor_time;
    return details->anchor_position + (speed == 1 ? elapsed : kn_ticks_round((double)elapsed * speed));
}

static inline kn_ticks kn_position_at(const kn_animator *a, const kn_node *node, kn_ticks time) {
    kn_ticks position = kn_unclamped_position(a, node, time), total = kn_total_of(node);
    // A plain tween has no end event for the animator's time to snap to.
    return position < 0 ? 0 : position + (node->details ? 0 : KN_TICK_EPSILON) >= total ? total : position;
}

// The time of its parent at which a node that is not paused is at a position.
static inline kn_ticks kn_time_at(const kn_details *details, kn_ticks position) {
    if (position >= KN_NEVER)
        return KN_NEVER;
    kn_ticks left = position - details->anchor_position;
    left = details->speed == 1 ? left : kn_ticks_round((double)left / details->speed);
    return kn_ticks_clamp(details->anchor_time + left, -KN_NEVER, KN_NEVER);
}

// When a child ends in its timeline.
static inline kn_ticks kn_end_of(const kn_animator *a, const kn_node *child) {
    return kn_time_at(kn_known_details(a, child), kn_total_of(child));
}

static inline int64_t kn_last_play(const kn_node *node) {
    return node->repeat == 0 || node->duration == 0 ? 0 : (kn_total_of(node) - 1) / node->duration;
}

// The play that a position lies in. The boundary between two belongs to the later one.
static inline int64_t kn_play_at(const kn_node *node, kn_ticks position) {
    return position < node->duration       ? 0
           : position >= kn_total_of(node) ? kn_last_play(node)
                                           : position / node->duration;
}

// 1 for a play that runs from the start to the end, and -1 for one that a yoyo turns round.
static inline int kn_play_way(const kn_node *node, int64_t play) {
    return node->yoyo && play % 2 ? -1 : 1;
}

// A position as a time from 0 to the duration. For a timeline, that is the time of its children.
static inline kn_ticks kn_local_time(const kn_node *node, int64_t play, kn_ticks position) {
    kn_ticks within = kn_ticks_clamp(position - kn_play_start(node, play), 0, node->duration);
    return kn_play_way(node, play) > 0 ? within : node->duration - within;
}

// What turns a local time into progress from 0 to 1.
static inline float kn_progress_rate(const kn_node *node) {
    return (float)(1 / (double)node->duration);
}

// The present time of a timeline's children, or for NULL that of the roots.
static inline kn_ticks kn_time_within(const kn_animator *a, const kn_node *parent) {
    if (!parent)
        return a->now;
    const kn_details *details = kn_known_details(a, parent);
    return kn_local_time(parent, details->play, kn_position_at(a, parent, kn_time_within(a, details->parent)));
}

static inline kn_ticks kn_position_now(const kn_animator *a, const kn_node *node) {
    return kn_position_at(a, node, kn_time_within(a, kn_parent_of(a, node)));
}

#endif
