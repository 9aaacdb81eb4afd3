// Moving a root's playhead: pause, speed, seek and restart.
#include "motion/animator/events.h"
#include "motion/animator/follow.h"
#include "motion/animator/lanes.h"
#include "motion/animator/lifecycle.h"
#include "motion/animator/notices.h"
#include "motion/animator/position.h"
#include "motion/animator/render.h"
#include "motion/animator/track.h"

kn_anim_info kn_anim_get(kn_animator *a, kn_anim anim) {
    // Asking after an animation that has ended is no failure.
    kn_node *node = a ? kn_node_named(a, anim.id) : NULL;
    if (!node || kn_end_if_over(a, node))
        return (kn_anim_info){0};
    const kn_details *details = kn_details_of(a, node);
    kn_ticks total = kn_total_of(node);
    kn_ticks position = node->phase == KN_RUNNING ? kn_position_now(a, node) : node->phase == KN_AFTER ? total : 0;
    return (kn_anim_info){
        .exists = true,
        .running = node->phase == KN_RUNNING,
        .paused = details && details->is_paused,
        .speed = details ? details->speed : 1,
        .time = kn_to_seconds(position),
        .duration = kn_to_seconds(total),
        .progress = total > 0 ? kn_to_seconds(position) / kn_to_seconds(total) : node->phase == KN_AFTER,
    };
}

// ---- What all controls share ----

static void place_playhead(kn_animator *a, kn_node *root, kn_ticks position) {
    kn_details *details = kn_known_details(a, root);
    details->anchor_time = a->now;
    details->anchor_position = position;
}

// Finds a root and anchors it at the present, with its targets up to date. Call `resume_playing` after changing it.
static kn_status take_control(kn_animator *a, kn_anim anim, bool may_go_back, kn_node **found) {
    kn_node *root = kn_node_find(a, anim);
    if (!root)
        return KN_ERROR_STATE;
    if (kn_parent_of(a, root))
        return kn_fail(KN_ERROR_STATE, "this animation is in a timeline or queue: control that instead");
    if (may_go_back && (root->kind == KN_NODE_QUEUE || kn_is_follower(a, root)))
        return kn_fail(KN_ERROR_STATE, "a queue or a follower cannot seek or go back");
    if (!root->details && !kn_node_add_details(a, root))
        return kn_fail(KN_ERROR_MEMORY, "out of memory to control an animation");
    if (a->is_stale && root->phase == KN_RUNNING && kn_speed_of(a, root) != 0)
        kn_render_node(a, root, a->now, false);
    kn_ticks position = kn_unclamped_position(a, root, a->now);
    place_playhead(a, root, kn_ticks_clamp(position, kn_way_of(a, root) > 0 ? -KN_NEVER : 0, kn_total_of(root)));
    *found = root;
    return KN_OK;
}

// Its running tracks take back the targets that animations from outside have taken.
static void reclaim_targets(kn_animator *a, kn_node *node) {
    if (node->phase == KN_RUNNING && node->target)
        kn_track_take_target(a, node);
    if (kn_has_children(node))
        KN_EACH_LINK (link, &kn_family_of(a, node)->running)
            reclaim_targets(a, kn_running_node(link));
}

static void resume_playing(kn_animator *a, kn_node *root) {
    // One that is reversed before it has started must still come to an end.
    if (root->phase == KN_BEFORE && kn_way_of(a, root) < 0 && !kn_known_details(a, root)->is_kept) {
        place_playhead(a, root, 0);
        kn_take_event(a, root, 1);
    }
    kn_update_motion(a, root);
    kn_schedule(a, root);
    kn_deliver(a);
}

// ---- Pause and speed ----

static kn_status set_paused(kn_animator *a, kn_anim anim, bool is_paused) {
    kn_node *root = NULL;
    kn_status status = take_control(a, anim, false, &root);
    if (!root)
        return status;
    kn_details *details = kn_known_details(a, root);
    bool resumes = details->is_paused && !is_paused;
    details->is_paused = is_paused;
    if (resumes)
        reclaim_targets(a, root);
    if (resumes && root->phase == KN_RUNNING && kn_is_follower(a, root)) // the target may have been dragged meanwhile
        kn_aim_follower(a, root);
    resume_playing(a, root);
    return KN_OK;
}

kn_status kn_anim_pause(kn_animator *a, kn_anim anim) {
    return set_paused(a, anim, true);
}

kn_status kn_anim_resume(kn_animator *a, kn_anim anim) {
    return set_paused(a, anim, false);
}

kn_status kn_anim_set_speed(kn_animator *a, kn_anim anim, double speed) {
    if (!(fabs(speed) <= KN_MAX_SPEED))
        return kn_fail(KN_ERROR_ARGUMENT, "a speed must be at most %g either way, not %g", KN_MAX_SPEED, speed);
    kn_node *root = NULL;
    kn_status status = take_control(a, anim, signbit(speed), &root);
    if (!root)
        return status;
    kn_details *details = kn_known_details(a, root);
    bool turns = !signbit(speed) != !signbit(details->speed);
    details->speed = speed;
    if (turns)
        reclaim_targets(a, root);
    resume_playing(a, root);
    return KN_OK;
}

kn_status kn_anim_reverse(kn_animator *a, kn_anim anim) {
    return kn_anim_set_speed(a, anim, -kn_anim_get(a, anim).speed);
}

// ---- Seeking ----

// Going forward, an event at the goal is taken; going back it is not undone. So the state at a time is one and the same
// however it was reached.
static bool lies_on_the_way(kn_next_event event, int way, kn_ticks goal) {
    return event.kind != KN_NO_EVENT && (event.position <= goal + KN_TICK_EPSILON) == (way > 0);
}

// An inner loop reads its start once, so going back through it does not undo what happened between its plays. A seek
// back then rewinds all the way, and comes forward again.
static bool has_inner_loops(const kn_animator *a, const kn_node *root) {
    return kn_has_children(root) && kn_known_details(a, root)->timeline.has_inner_loops;
}

// Just after a repeat, two plays on is the same state again.
static void skip_plays(kn_animator *a, kn_node *root, int way, kn_ticks distance) {
    int64_t plays = distance * way / root->duration - 1;
    if (plays > 0)
        kn_known_details(a, root)->play += way * (plays - plays % 2);
}

// It stops short of the root's own end, which is left for the next advance to announce.
static void seek_silently(kn_animator *a, kn_node *root, int way, kn_ticks goal) {
    a->is_silent = true;
    for (;;) {
        kn_next_event event = kn_find_next_event(a, root, way);
        if (!lies_on_the_way(event, way, goal) || event.kind == KN_LEAVE)
            break;
        place_playhead(a, root, event.position);
        kn_take_event(a, root, way);
        if (event.kind == KN_REPEAT)
            skip_plays(a, root, way, kn_ticks_clamp(goal, 0, kn_total_of(root)) - event.position);
    }
    a->is_silent = false;
}

// False if a callback has ended the root, or sent it elsewhere.
static bool seek_with_events(kn_animator *a, kn_node *root, int way, kn_ticks goal) {
    kn_anim handle = kn_handle_of(root);
    uint32_t seeks = kn_known_details(a, root)->seeks;
    for (kn_next_event event; lies_on_the_way(event = kn_find_next_event(a, root, way), way, goal);) {
        // A root that is to play back from its end has not completed there.
        if (event.kind == KN_LEAVE && kn_way_of(a, root) != way)
            break;
        place_playhead(a, root, event.position);
        bool is_there = kn_take_event(a, root, way);
        if (is_there && !kn_link_is_alone(&a->outbox) && root->phase == KN_RUNNING &&
            a->addresses.holder_count <= KN_MAX_AUTO_REFRESH)
            kn_render_node(a, root, a->now, false);
        kn_deliver(a);
        if (!kn_node_named(a, handle.id) || kn_known_details(a, root)->seeks != seeks)
            return false;
    }
    return true;
}

static kn_status seek(kn_animator *a, kn_anim anim, double seconds, bool with_events) {
    if (isnan(seconds))
        return kn_fail(KN_ERROR_ARGUMENT, "cannot seek to a time of NaN");
    kn_status status = kn_check_can_start(a);
    if (status != KN_OK)
        return status;
    kn_node *root = NULL;
    status = take_control(a, anim, true, &root);
    if (!root)
        return status;
    kn_details *details = kn_known_details(a, root);
    details->seeks++;
    reclaim_targets(a, root);

    kn_ticks goal = kn_to_ticks(kn_clamp(seconds, 0, KN_MAX_SECONDS));
    int way = root->phase == KN_BEFORE || goal >= details->anchor_position ? 1 : -1;
    bool replays = way < 0 && has_inner_loops(a, root);
    if (with_events && !seek_with_events(a, root, way, goal))
        return KN_OK;
    if (replays)
        kn_rewind(a, root);
    if (replays || !with_events)
        seek_silently(a, root, replays ? 1 : way, goal);

    place_playhead(a, root, kn_ticks_clamp(goal, 0, kn_total_of(root)));
    if (root->phase == KN_RUNNING)
        kn_render_node(a, root, a->now, true);
    resume_playing(a, root);
    return KN_OK;
}

kn_status kn_anim_seek(kn_animator *a, kn_anim anim, double seconds) {
    return seek(a, anim, seconds, false);
}

kn_status kn_anim_seek_with_events(kn_animator *a, kn_anim anim, double seconds) {
    return seek(a, anim, seconds, true);
}

kn_status kn_anim_restart(kn_animator *a, kn_anim anim) {
    kn_node *root = NULL;
    kn_status status = take_control(a, anim, true, &root);
    if (!root)
        return status;
    kn_details *details = kn_known_details(a, root);
    details->seeks++;
    details->is_paused = false;
    details->speed = fabs(details->speed);
    kn_rewind(a, root);
    place_playhead(a, root, 0);
    resume_playing(a, root);
    return KN_OK;
}
