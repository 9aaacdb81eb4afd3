// Making nodes and ending them.
#ifndef KN_MOTION_ANIMATOR_LIFECYCLE_H
#define KN_MOTION_ANIMATOR_LIFECYCLE_H

#include "motion/animator/node.h"

// What all kinds of animation are made from.
typedef struct kn_request {
    kn_node_kind kind;
    double duration, delay, speed; // a speed of 0 is 1
    int repeat;
    bool yoyo;

    // For a track.
    void *target; // NULL with a setter
    void (*set)(void *user, float value);
    const void *to;   // `width` floats, or NULL
    const void *goal; // likewise, for a follower
    int width, group;
    kn_value_type value_type;
    bool is_relative;
    kn_ease curve; // to copy

    KN_ANIM_FIELDS;
} kn_request;

// The initialisers that copy KN_ANIM_FIELDS from a description.
#define KN_ANIM_FIELDS_OF(desc)                                                                                        \
    .on_start = (desc).on_start, .on_update = (desc).on_update, .on_repeat = (desc).on_repeat,                         \
    .on_complete = (desc).on_complete, .on_cancel = (desc).on_cancel, .user = (desc).user, .in = (desc).in,            \
    .at = (desc).at, .label = (desc).label, .paused = (desc).paused, .keep = (desc).keep

// Checks a request and takes all the memory that its node will need. NULL on failure, with nothing changed.
kn_node *kn_node_create(kn_animator *a, const kn_request *request);

// Puts a new node in its place and lets it go. Deliver the notices afterwards.
void kn_node_launch(kn_animator *a, kn_node *node);

// Both launches and delivers, and returns the handle. NULL gives an id of 0.
kn_anim kn_node_start(kn_animator *a, kn_node *node);

// Gives a plain tween details, so that it can be controlled. False if memory ran out.
bool kn_node_add_details(kn_animator *a, kn_node *node);

// The node of a handle that a user gave. NULL, with the cause in kn_last_error, if it is stale.
kn_node *kn_node_find(kn_animator *a, kn_anim anim);

// These end a node and all that is in it. Only the second brings targets up to date, and posts on_cancel.
void kn_node_complete(kn_animator *a, kn_node *node);
void kn_node_cancel(kn_animator *a, kn_node *node);

// A plain tween has no end event: whatever comes upon one calls this, which completes it if its time is up.
bool kn_end_if_over(kn_animator *a, kn_node *node);

// Frees a mention.
void kn_mention_release(kn_animator *a, kn_node *mention);

// Frees what a node borrows from outside the pools.
void kn_node_drop_resources(kn_animator *a, kn_node *node);

// Frees a node that has ended.
void kn_node_release(kn_animator *a, kn_node *node);

#endif
