// What an animator is made of. Every animation is a node, and nodes in timelines form trees.
//
// A node's position is how far it is into all its plays, in ticks. It is a linear function of its parent's time, or of
// the animator's for a root, so no value is ever a sum of deltas. What is not a function of time is an event: a node
// starts, repeats or ends. The animator takes events one by one in order of time, and only then writes values.
#ifndef KN_MOTION_ANIMATOR_NODE_H
#define KN_MOTION_ANIMATOR_NODE_H

#include "base/heap.h"
#include "base/list.h"
#include "base/recycler.h"
#include "motion/kernels.h"

#include <kineo/animator.h>
#include <kineo/route.h>

#define KN_MAX_WIDTH 4 // floats in a target

typedef enum kn_node_kind {
    KN_NODE_TWEEN,
    KN_NODE_SPRING, // flings and followers too
    KN_NODE_WAIT,
    KN_NODE_TIMELINE,
    KN_NODE_QUEUE,
    KN_NODE_MENTION, // no animation: it files another node under an address that is not that node's target
} kn_node_kind;

// Which side of a node its events have left the playhead on.
typedef enum kn_phase {
    KN_BEFORE,
    KN_RUNNING,
    KN_AFTER,
    KN_ENDED, // its handle is stale, and it stays only for a callback that is still to run
} kn_phase;

typedef enum kn_value_type {
    KN_VALUE_FLOATS,
    KN_VALUE_ANGLE,
    KN_VALUE_COLOR,
    KN_VALUE_OKLAB,
    KN_VALUE_ALONG, // a place on a route, or with a width of 1 its heading
} kn_value_type;

// In the order in which those of one node are delivered.
typedef enum kn_notice {
    KN_NOTICE_START,
    KN_NOTICE_REPEAT,
    KN_NOTICE_SET,
    KN_NOTICE_UPDATE,
    KN_NOTICE_COMPLETE,
    KN_NOTICE_CANCEL,
    KN_NOTICE_COUNT,
} kn_notice;

// One float of a target.
typedef struct kn_channel {
    float from, to;
    uint32_t lane; // within its group, while the node is in lanes
} kn_channel;

// A plain tween is this alone: a root that moves one float along a named curve, with no callback, and that was never
// paused or otherwise controlled. Any other node has kn_details too. A track is a node that has a target.
typedef struct kn_node {
    // Its next event, in its parent's heap. A plain tween's only event is its start, and the key stays that time.
    kn_heap_item event;
    float *target;
    kn_ticks duration; // of one play
    kn_channel first_channel;
    uint32_t details;                              // an index, or 0; for a mention, that of the node that it files
    uint32_t previous_at_address, next_at_address; // see addresses.h
    int32_t repeat;

    unsigned kind : 3, phase : 2, value_type : 3;
    unsigned width : 3; // floats in the target
    unsigned group : 6; // its formula: one of the groups of lanes, or KN_GROUP_COUNT for a curve of the user's
    bool yoyo : 1, is_relative : 1;
    bool has_ends : 1;    // `from` and `to` are final
    bool has_begun : 1;   // it has started at least once, and knows the value that it found
    bool began_early : 1; // it took its target when it was made, ahead of its start event
    bool has_lane_room : 1, is_in_lanes : 1;

    // A bit for each float of the target.
    unsigned held : KN_MAX_WIDTH; // it is the one node that writes there
    unsigned lent : KN_MAX_WIDTH; // to a later one in its tree, until the playhead goes back past that one's start
} kn_node;

_Static_assert(sizeof(kn_node) <= 80, "with a lane and a bucket, a plain tween must stay under 128 bytes");

// What the animator has for its roots, and a timeline or queue for its children.
typedef struct kn_family {
    kn_heap events;        // keyed by time times `way`
    int way;               // that time runs: 1 or -1
    kn_list_link children; // in the order added; not kept for roots
    kn_list_link running;  // those whose values change, unless they are in lanes
} kn_family;

typedef struct kn_label {
    struct kn_label *next;
    kn_ticks time;
    char name[];
} kn_label;

typedef struct kn_spring_state {
    double pace; // see spring_lanes
    float decay, drift[KN_MAX_WIDTH];
    float precision, first_velocity[2]; // as the user gave them
    const float *goal;                  // of a follower
    kn_list_link follower;
} kn_spring_state;

typedef struct kn_track_state {
    kn_channel more_channels[KN_MAX_WIDTH - 1];
    float found[KN_MAX_WIDTH];      // in the target when it first started, to put back on a rewind
    float named_angle;              // that it ends on, whole turns from where the shortest way leads
    uint64_t lenders[KN_MAX_WIDTH]; // for each float, the handle of the track in its tree that it took it from
    union {
        kn_spring_state spring;
        struct {
            kn_curve *curve; // a copy, followed by its points; NULL for a named one
            kn_route *route;
            void (*set)(void *user, float value);
            float value; // the target of a tween that has a setter
        } tween;
    };
} kn_track_state;

typedef struct kn_timeline_state {
    kn_family family;
    size_t child_count;
    kn_label *labels;     // newest first
    bool is_keyframes;    // and so stands or falls as one tween
    bool has_inner_loops; // of a root: a timeline somewhere within it repeats
} kn_timeline_state;

typedef struct kn_details {
    // The first cache line has all that writing a value needs.
    _Alignas(KN_CACHE_LINE) kn_slot slot;
    kn_node *node;
    kn_list_link running;
    // At the anchor time of its parent it is at the anchor position. For a child, that time is its start.
    kn_ticks anchor_time, anchor_position;
    double speed; // its sign, that of a zero too, is the way that it plays
    bool is_paused, is_kept;
    bool tells_changes; // it has a setter or on_update
    bool goes_first;    // in its queue
    uint32_t seeks;     // so far, by which a seek sees that a callback has made another

    kn_node *parent;
    kn_list_link sibling, posted;
    kn_ticks delay; // of a step in a queue
    int64_t play;   // the one that its events have reached, from 0

    uint8_t notices; // a bit for each that is posted
    kn_anim_callback *callbacks[KN_NOTICE_COUNT];
    void *user;
    kn_node *mentions[2]; // of `user`, and of a follower's goal

    union {
        kn_track_state track;
        kn_timeline_state timeline;
    };
} kn_details;

typedef struct kn_lane_group {
    KN_ARRAY(kn_lane_block *) blocks;
    size_t count;    // of lanes in use, which are the first
    size_t promised; // to nodes, whether they use them now or not
} kn_lane_group;

typedef struct kn_address_table {
    uint32_t (*buckets)[2]; // the first node of two chains: those that do not hold a target, and those that do
    size_t bucket_count;    // a power of two
    size_t count, holder_count;
    int widest; // of all the targets that there have been
} kn_address_table;

struct kn_animator {
    kn_allocator allocator;
    kn_slots nodes, details;
    kn_recycler recycler;
    size_t count; // of animations
    uint32_t next_order;

    kn_stopwatch clock; // the sum of the advances
    kn_ticks now;       // behind the clock while events are taken; ahead of it after one within KN_TICK_EPSILON
    bool is_stale;      // the targets are not yet those of `now`

    kn_family roots;
    kn_list_link followers;
    kn_address_table addresses;
    kn_lane_group groups[KN_GROUP_COUNT];
    kn_move_lanes *move_lanes;

    kn_list_link outbox; // nodes with notices
    int callback_depth;
    bool is_silent;    // starts, repeats and completions are not posted
    bool is_rewinding; // tracks put back what they found, even where another tree has taken over
};

// ---- Getting about ----

static inline kn_node *kn_node_at(const kn_animator *a, uint32_t index) {
    return index ? kn_slots_at(&a->nodes, index) : NULL;
}

// NULL for a plain tween.
static inline kn_details *kn_details_of(const kn_animator *a, const kn_node *node) {
    return node->details ? kn_slots_at(&a->details, node->details) : NULL;
}

// For a node that cannot be a plain tween.
static inline kn_details *kn_known_details(const kn_animator *a, const kn_node *node) {
    return kn_slots_at(&a->details, node->details);
}

static inline kn_anim kn_handle_of(const kn_node *node) {
    return (kn_anim){kn_slot_handle(&node->event.slot)};
}

// The node that a handle names, or NULL if it has ended.
static inline kn_node *kn_node_named(const kn_animator *a, uint64_t handle) {
    kn_node *node = kn_slots_find(&a->nodes, handle);
    return node && node->phase != KN_ENDED && node->kind != KN_NODE_MENTION ? node : NULL;
}

static inline kn_node *kn_parent_of(const kn_animator *a, const kn_node *node) {
    return node->details ? kn_known_details(a, node)->parent : NULL;
}

static inline kn_node *kn_root_of(const kn_animator *a, kn_node *node) {
    for (kn_node *parent; (parent = kn_parent_of(a, node));)
        node = parent;
    return node;
}

static inline bool kn_has_children(const kn_node *node) {
    return node->kind == KN_NODE_TIMELINE || node->kind == KN_NODE_QUEUE;
}

// The children of a timeline or queue, or for NULL the roots.
static inline kn_family *kn_family_of(kn_animator *a, const kn_node *parent) {
    return parent ? &kn_known_details(a, parent)->timeline.family : &a->roots;
}

static inline kn_node *kn_sibling_node(const kn_list_link *sibling) {
    return KN_CONTAINER(kn_details, sibling, sibling)->node;
}

static inline kn_node *kn_running_node(const kn_list_link *running) {
    return KN_CONTAINER(kn_details, running, running)->node;
}

static inline kn_channel *kn_channel_of(const kn_animator *a, kn_node *node, int index) {
    return index == 0 ? &node->first_channel : &kn_known_details(a, node)->track.more_channels[index - 1];
}

// A bit for each float of its target.
static inline unsigned kn_all_channels(const kn_node *node) {
    return (1U << node->width) - 1;
}

static inline bool kn_is_follower(const kn_animator *a, const kn_node *node) {
    return node->kind == KN_NODE_SPRING && kn_known_details(a, node)->track.spring.goal;
}

static inline bool kn_is_keyframes(const kn_animator *a, const kn_node *node) {
    return node->kind == KN_NODE_TIMELINE && kn_known_details(a, node)->timeline.is_keyframes;
}

#endif
