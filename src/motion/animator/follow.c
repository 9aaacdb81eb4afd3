#include "motion/animator/follow.h"

#include "motion/animator/events.h"
#include "motion/animator/lanes.h"
#include "motion/animator/lifecycle.h"
#include "motion/animator/position.h"
#include "motion/animator/track.h"

#include <kineo/spring.h>

#define USUAL_FACTOR 0.1
#define FACTOR_RATE 60 // frames a second, in each of which the factor applies
#define MOST_DECAY 1e9 // a second: there within a tick or so
#define LOG_OF_TWO 0.69314718055994530942

static kn_node *follower_of(const kn_list_link *link) {
    return KN_CONTAINER(kn_details, track.spring.follower, link)->node;
}

// It waits while its goal is not finite.
static bool must_aim(const kn_animator *a, kn_node *node) {
    const kn_track_state *track = &kn_known_details(a, node)->track;
    bool differs = false;
    for (int i = 0; i < node->width; i++) {
        float goal = track->spring.goal[i];
        float aim = node->value_type == KN_VALUE_ANGLE ? track->named_angle : kn_channel_of(a, node, i)->to;
        if (!isfinite(goal))
            return false;
        differs |= goal != aim || (node->phase == KN_AFTER && goal != node->target[i]);
    }
    return differs && kn_speed_of(a, node) != 0;
}

void kn_aim_follower(kn_animator *a, kn_node *node) {
    kn_details *details = kn_known_details(a, node);
    details->anchor_time = a->now;
    details->anchor_position = 0;
    node->has_ends = false;
    node->phase = KN_RUNNING;
    kn_track_begin(a, node);
    kn_update_motion(a, node);
    kn_schedule(a, node);
}

void kn_aim_followers(kn_animator *a) {
    KN_EACH_LINK (link, &a->followers)
        if (must_aim(a, follower_of(link)))
            kn_aim_follower(a, follower_of(link));
}

bool kn_any_follower_must_aim(const kn_animator *a) {
    KN_EACH_LINK (link, &a->followers)
        if (must_aim(a, follower_of(link)))
            return true;
    return false;
}

// ---- Starting one ----

static kn_anim follow(kn_animator *a, void *target, const void *goal, int width, kn_value_type type,
                      const kn_follow_desc *desc) {
    bool is_valid = desc->half_life >= 0 && desc->half_life <= KN_MAX_SECONDS && desc->factor >= 0 &&
                    desc->factor <= 1 && !(desc->half_life > 0 && desc->factor > 0) && desc->precision >= 0;
    if (!goal || !is_valid) {
        kn_fail(KN_ERROR_ARGUMENT, "%s",
                goal ? "following takes a half-life or a factor up to 1, not both, and nothing negative or NaN"
                     : "the goal to follow cannot be NULL");
        return (kn_anim){0};
    }
    kn_node *node = kn_node_create(a, &(kn_request){.kind = KN_NODE_SPRING,
                                                    .target = target,
                                                    .goal = goal,
                                                    .width = width,
                                                    .group = KN_GROUP_CREEPING,
                                                    .value_type = type,
                                                    .on_update = desc->on_update,
                                                    .on_complete = desc->on_arrive,
                                                    .on_cancel = desc->on_cancel,
                                                    .user = desc->user,
                                                    .keep = true});
    if (node) {
        double factor = desc->factor > 0 ? desc->factor : USUAL_FACTOR;
        double decay = desc->half_life > 0 ? LOG_OF_TWO / desc->half_life : -FACTOR_RATE * kn_log(1 - factor);
        kn_spring_state *spring = &kn_known_details(a, node)->track.spring;
        spring->decay = (float)kn_min(decay, MOST_DECAY);
        spring->precision = desc->precision;
        kn_link_move_before(&spring->follower, &a->followers);
    }
    return kn_node_start(a, node);
}

kn_anim kn_follow(kn_animator *a, float *target, const float *goal, kn_follow_desc desc) {
    return follow(a, target, goal, 1, KN_VALUE_FLOATS, &desc);
}

kn_anim kn_follow_vec2(kn_animator *a, kn_vec2 *target, const kn_vec2 *goal, kn_follow_desc desc) {
    return follow(a, target, goal, 2, KN_VALUE_FLOATS, &desc);
}

kn_anim kn_follow_angle(kn_animator *a, float *target, const float *goal, kn_follow_desc desc) {
    return follow(a, target, goal, 1, KN_VALUE_ANGLE, &desc);
}

kn_anim kn_follow_color(kn_animator *a, kn_color *target, const kn_color *goal, kn_follow_desc desc) {
    return follow(a, target, goal, 4, KN_VALUE_FLOATS, &desc);
}
