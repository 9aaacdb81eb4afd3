// Events: a node's start, repeats and end, which the playhead passes in either direction.
// Each family keeps its nodes in a heap by their next event, and a running timeline's next event is its children's.
// `way` is 1 when a node's position is rising, and -1 when it is falling.
#ifndef KN_MOTION_ANIMATOR_EVENTS_H
#define KN_MOTION_ANIMATOR_EVENTS_H

#include "motion/animator/node.h"

typedef enum kn_event_kind {
    KN_NO_EVENT,
    KN_ENTER,
    KN_CHILD_EVENT,
    KN_REPEAT,
    KN_LEAVE,
} kn_event_kind;

typedef struct kn_next_event {
    kn_event_kind kind;
    kn_ticks position;
} kn_next_event;

// Turns the heaps within the node to face that way, if they do not.
kn_next_event kn_find_next_event(kn_animator *a, kn_node *node, int way);

// Takes the node through its next event. False if that has ended it; if not, it needs scheduling again.
bool kn_take_event(kn_animator *a, kn_node *node, int way);

// Files a node under its next event, and then each timeline that it is in.
void kn_schedule(kn_animator *a, kn_node *node);

// Silently takes a root back to before its start, and its targets to the values that it found.
void kn_rewind(kn_animator *a, kn_node *root);

#endif
