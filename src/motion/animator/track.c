#include "motion/animator/track.h"

#include "motion/animator/addresses.h"
#include "motion/animator/lanes.h"
#include "motion/animator/lifecycle.h"
#include "motion/animator/position.h"
#include "motion/animator/spring_values.h"
#include "motion/animator/tween_values.h"

#include <kineo/angle.h>

#include <string.h>

// ---- Values ----

static void store_held(kn_node *node, const float values[KN_MAX_WIDTH]) {
    for (int i = 0; i < node->width; i++)
        if (node->held >> i & 1)
            node->target[i] = values[i];
}

void kn_track_write(kn_animator *a, kn_node *node, kn_ticks position) {
    if (!node->held)
        return;
    kn_ticks time = kn_local_time(node, kn_play_at(node, position), position);
    float values[KN_MAX_WIDTH] = {0};
    if (node->kind == KN_NODE_SPRING)
        kn_spring_values(a, node, time, values);
    else
        kn_tween_values(a, node, time, values);
    if (node->value_type == KN_VALUE_ANGLE && time == node->duration && values[0] == node->first_channel.to)
        values[0] = kn_known_details(a, node)->track.named_angle;
    store_held(node, values);
}

void kn_track_catch_up(kn_animator *a, kn_node *node) {
    if (a->is_stale && node->phase == KN_RUNNING && kn_speed_of(a, kn_root_of(a, node)) != 0)
        kn_track_write(a, node, kn_position_now(a, node));
}

static kn_node *find_holder(const kn_animator *a, const float *target) {
    kn_address_search search = kn_search_memory(target, sizeof *target, KN_SEEK_HOLDERS);
    return kn_addresses_find(a, &search);
}

void kn_catch_up_targets(kn_animator *a, const float *target, int width) {
    for (int i = 0; i < width && a->is_stale; i++) {
        kn_node *holder = find_holder(a, target + i);
        if (holder)
            kn_track_catch_up(a, holder);
    }
}

// Of one of its floats, in units a second of the animator's time.
static float velocity_of(const kn_animator *a, kn_node *node, const float *target) {
    kn_ticks position = kn_position_now(a, node);
    if ((node->phase != KN_RUNNING && !node->began_early) || position == kn_total_of(node))
        return 0;
    int64_t play = kn_play_at(node, position);
    double speed = kn_speed_of(a, node) * kn_play_way(node, play);
    for (const kn_node *outer = kn_parent_of(a, node); outer; outer = kn_parent_of(a, outer))
        speed *= kn_speed_of(a, outer) * kn_play_way(outer, kn_known_details(a, outer)->play);
    kn_ticks time = kn_local_time(node, play, position);
    int index = (int)(target - node->target);
    return (float)(speed * (node->kind == KN_NODE_SPRING ? kn_spring_velocity(a, node, time, index)
                                                         : kn_tween_velocity(a, node, time, index)));
}

float kn_animator_velocity(const kn_animator *a, const float *target) {
    kn_node *holder = find_holder(a, target);
    return holder ? velocity_of(a, holder, target) : 0;
}

// ---- Holding a target ----

// A root that loses its target is cancelled, unless its owner wants it kept or it is about to complete anyway.
static bool goes_with_target(const kn_animator *a, const kn_node *root) {
    const kn_details *details = kn_details_of(a, root);
    if (!details || kn_is_follower(a, root))
        return true;
    bool is_over = kn_position_at(a, root, a->now) == (kn_way_of(a, root) > 0 ? kn_total_of(root) : 0);
    return !details->is_kept && !is_over;
}

static unsigned bit_for(const kn_node *node, const float *address) {
    return 1U << (address - node->target);
}

static void displace(kn_animator *a, kn_node *winner, int index, kn_node *loser) {
    kn_node *root = kn_root_of(a, loser);
    unsigned bit = bit_for(loser, winner->target + index);
    bool is_loan = root == kn_root_of(a, winner);
    if (is_loan) {
        kn_known_details(a, winner)->track.lenders[index] = kn_handle_of(loser).id;
        loser->lent |= bit;
    }
    if (is_loan && !a->is_rewinding)
        kn_track_write(a, loser, kn_position_now(a, loser));
    else if (!is_loan)
        kn_track_catch_up(a, loser);
    kn_addresses_set_held(a, loser, loser->held & ~bit);

    // Keyframes and followers would only take the float back.
    bool is_spent = (root == loser && !loser->held) || kn_is_keyframes(a, root) || kn_is_follower(a, root);
    if (!is_loan && is_spent && goes_with_target(a, root))
        kn_node_cancel(a, root);
    else
        kn_update_motion(a, loser);
}

static void take_floats(kn_animator *a, kn_node *node, bool spares_outsiders) {
    unsigned wanted = kn_all_channels(node) & ~node->lent & ~node->held;
    for (int i = 0; i < node->width; i++) {
        kn_node *holder = wanted >> i & 1 ? find_holder(a, node->target + i) : NULL;
        if (!holder || kn_end_if_over(a, holder))
            continue;
        if (spares_outsiders && kn_root_of(a, holder) != kn_root_of(a, node))
            wanted &= ~(1U << i);
        else
            displace(a, node, i, holder);
    }
    kn_addresses_set_held(a, node, node->held | wanted);
}

void kn_track_take_target(kn_animator *a, kn_node *node) {
    take_floats(a, node, false);
}

// ---- Starting and ending ----

static void read_ends(kn_animator *a, kn_node *node) {
    const float *goal = node->kind == KN_NODE_SPRING ? kn_known_details(a, node)->track.spring.goal : NULL;
    for (int i = 0; i < node->width; i++) {
        kn_channel *channel = kn_channel_of(a, node, i);
        channel->from = node->target[i];
        channel->to = goal ? goal[i] : node->is_relative ? channel->from + channel->to : channel->to;
    }
    if (node->value_type == KN_VALUE_ANGLE) {
        kn_channel *angle = &node->first_channel;
        kn_known_details(a, node)->track.named_angle = angle->to;
        double turn = kn_angle_between(angle->from, angle->to);
        angle->to = isfinite(turn) ? (float)(angle->from + turn) : angle->to;
    }
    node->has_ends = true;
}

void kn_track_begin(kn_animator *a, kn_node *node) {
    bool is_new_spring = node->kind == KN_NODE_SPRING && !node->has_ends;
    float velocity[KN_MAX_WIDTH] = {0};
    for (int i = 0; is_new_spring && i < node->width && !kn_is_follower(a, node); i++)
        velocity[i] = kn_animator_velocity(a, node->target + i);

    kn_details *details = kn_details_of(a, node);
    if (details)
        memset(details->track.lenders, 0, sizeof details->track.lenders);
    node->lent = 0;
    kn_track_take_target(a, node);
    if (details && !node->has_begun)
        memcpy(details->track.found, node->target, node->width * sizeof(float));
    node->has_begun = true;
    if (!node->has_ends)
        read_ends(a, node);
    if (is_new_spring)
        kn_spring_set_off(a, node, velocity);
    kn_track_write(a, node, 0);
}

void kn_track_finish(kn_animator *a, kn_node *node) {
    kn_track_write(a, node, kn_total_of(node));
    if (!kn_is_follower(a, node))
        kn_addresses_set_held(a, node, 0);
}

// It can return only the floats that it still has. If it `resumes` them, lenders that are running take them at once.
static void return_loans(kn_animator *a, kn_node *node, unsigned floats, bool resumes) {
    uint64_t *lenders = kn_known_details(a, node)->track.lenders;
    for (int i = 0; i < node->width; i++) {
        kn_node *lender = kn_node_named(a, lenders[i]);
        lenders[i] = 0;
        if (!lender || !(floats >> i & 1))
            continue;
        lender->lent &= ~bit_for(lender, node->target + i);
        if (resumes && lender->phase == KN_RUNNING) {
            kn_track_take_target(a, lender);
            kn_track_write(a, lender, kn_position_now(a, lender));
        }
    }
}

void kn_track_undo(kn_animator *a, kn_node *node) {
    node->lent = 0;
    take_floats(a, node, !a->is_rewinding);
    unsigned held = node->held;
    store_held(node, kn_known_details(a, node)->track.found);
    kn_addresses_set_held(a, node, 0);
    return_loans(a, node, held, true);
}

void kn_track_drop_loans(kn_animator *a, kn_node *node) {
    if (node->details)
        return_loans(a, node, kn_all_channels(node), false);
}
