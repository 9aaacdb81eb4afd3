#include "motion/animator/events.h"

#include "motion/animator/lanes.h"
#include "motion/animator/lifecycle.h"
#include "motion/animator/notices.h"
#include "motion/animator/position.h"
#include "motion/animator/track.h"

// ---- Scheduling ----

// A child has its turn only while its timeline runs, and in a queue only while it is first.
static bool has_turn(const kn_animator *a, const kn_details *details) {
    const kn_node *parent = details->parent;
    if (!parent)
        return kn_speed_of(a, details->node) != 0;
    const kn_family *family = &kn_known_details(a, parent)->timeline.family;
    return parent->phase == KN_RUNNING && (parent->kind != KN_NODE_QUEUE || family->children.next == &details->sibling);
}

// Files a node that its family's heap does not hold.
static void file_node(kn_animator *a, kn_family *family, kn_node *node) {
    const kn_details *details = kn_details_of(a, node);
    if (!details) {
        if (node->phase == KN_BEFORE)
            kn_heap_add(&a->nodes, &family->events, &node->event);
        return;
    }
    if (!has_turn(a, details))
        return;
    kn_ticks time = kn_time_at(details, kn_find_next_event(a, node, family->way * kn_way_of(a, node)).position);
    node->event.key = time * family->way;
    if (time < KN_NEVER)
        kn_heap_add(&a->nodes, &family->events, &node->event);
}

static void refile_node(kn_animator *a, kn_family *family, kn_node *node) {
    kn_heap_remove(&a->nodes, &family->events, &node->event);
    file_node(a, family, node);
}

void kn_schedule(kn_animator *a, kn_node *node) {
    for (; node; node = kn_parent_of(a, node))
        refile_node(a, kn_family_of(a, kn_parent_of(a, node)), node);
}

// Going back, events that share a moment come in the opposite order too.
static void refile_children(kn_animator *a, kn_family *family, int way) {
    family->way = way;
    family->events = (kn_heap){.latest_first = way < 0};
    KN_EACH_LINK (link, &family->children) {
        kn_node *child = kn_sibling_node(link);
        child->event.child = child->event.next = child->event.previous = 0;
        file_node(a, family, child);
    }
}

kn_next_event kn_find_next_event(kn_animator *a, kn_node *node, int way) {
    kn_ticks total = kn_total_of(node);
    if (node->phase != KN_RUNNING) {
        bool is_ahead = node->phase == (way > 0 ? KN_BEFORE : KN_AFTER);
        return is_ahead ? (kn_next_event){KN_ENTER, way > 0 ? 0 : total} : (kn_next_event){KN_NO_EVENT, KN_NEVER};
    }
    kn_details *details = kn_known_details(a, node);
    kn_ticks play_start = kn_play_start(node, details->play);
    if (kn_has_children(node)) {
        kn_family *family = &details->timeline.family;
        int play_way = kn_play_way(node, details->play);
        if (family->way != way * play_way)
            refile_children(a, family, way * play_way);
        const kn_node *child = kn_heap_top(&a->nodes, &family->events);
        if (child) {
            kn_ticks time = child->event.key * family->way;
            return (kn_next_event){KN_CHILD_EVENT, play_start + (play_way > 0 ? time : node->duration - time)};
        }
    }
    // A tween's plays follow from its position alone, so its repeats are events only if someone listens.
    bool has_repeats = kn_has_children(node) || details->callbacks[KN_NOTICE_REPEAT];
    if (has_repeats && (way > 0 ? details->play < kn_last_play(node) : details->play > 0))
        return (kn_next_event){KN_REPEAT, way > 0 ? play_start + node->duration : play_start};
    return way > 0 && total == KN_NEVER ? (kn_next_event){KN_NO_EVENT, KN_NEVER}
                                        : (kn_next_event){KN_LEAVE, way > 0 ? total : 0};
}

// ---- Taking events ----

static void take_child_event(kn_animator *a, kn_family *family) {
    kn_node *child = kn_heap_top(&a->nodes, &family->events);
    if (kn_take_event(a, child, family->way))
        refile_node(a, family, child);
}

// Silently takes a running node's contents to one end of a play.
static void sweep(kn_animator *a, kn_node *node, int way) {
    bool was_silent = a->is_silent, was_rewinding = a->is_rewinding;
    a->is_silent = a->is_rewinding = true;
    if (kn_has_children(node)) {
        kn_family *family = kn_family_of(a, node);
        for (refile_children(a, family, way); family->events.top;)
            take_child_event(a, family);
    } else if (node->target && node->has_begun) {
        kn_track_undo(a, node);
    }
    a->is_silent = was_silent;
    a->is_rewinding = was_rewinding;
}

static void enter(kn_animator *a, kn_node *node, int way) {
    node->phase = KN_RUNNING;
    if (node->target && way > 0 && !node->began_early) {
        kn_track_begin(a, node);
    } else if (node->target && way < 0) {
        kn_track_take_target(a, node);
        kn_track_write(a, node, kn_total_of(node));
    }
    node->began_early = false;

    kn_details *details = kn_details_of(a, node);
    if (details)
        details->play = way > 0 ? 0 : kn_last_play(node);
    if (details && kn_has_children(node))
        refile_children(a, &details->timeline.family, way * kn_play_way(node, details->play));
    kn_update_motion(a, node);
    kn_post(a, node, KN_NOTICE_START);
}

static void repeat(kn_animator *a, kn_node *node, int way, kn_ticks position) {
    if (!kn_has_children(node))
        kn_track_write(a, node, position);
    else if (!node->yoyo)
        sweep(a, node, -way);
    kn_known_details(a, node)->play += way;
    kn_post(a, node, KN_NOTICE_REPEAT);
}

static bool leave(kn_animator *a, kn_node *node, int way) {
    node->phase = way > 0 ? KN_AFTER : KN_BEFORE;
    if (node->target && way > 0)
        kn_track_finish(a, node);
    else if (node->target)
        kn_track_undo(a, node);
    kn_update_motion(a, node);
    kn_post_changes(a, node);
    kn_post(a, node, KN_NOTICE_COMPLETE);

    const kn_details *details = kn_known_details(a, node);
    bool stays = details->parent ? details->parent->kind != KN_NODE_QUEUE : details->is_kept;
    if (!stays)
        kn_node_complete(a, node);
    return stays;
}

bool kn_take_event(kn_animator *a, kn_node *node, int way) {
    kn_next_event event = kn_find_next_event(a, node, way);
    if (event.kind == KN_ENTER) {
        enter(a, node, way);
        return !kn_end_if_over(a, node);
    }
    if (event.kind == KN_CHILD_EVENT)
        take_child_event(a, kn_family_of(a, node));
    else if (event.kind == KN_REPEAT)
        repeat(a, node, way, event.position);
    return event.kind != KN_LEAVE || leave(a, node, way);
}

void kn_rewind(kn_animator *a, kn_node *root) {
    root->phase = KN_RUNNING;
    sweep(a, root, -1);
    root->phase = KN_BEFORE;
    root->began_early = false;
    kn_known_details(a, root)->play = 0;
    kn_post_changes(a, root);
    kn_update_motion(a, root);
}
