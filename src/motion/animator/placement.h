// Where a new node goes: among the roots, at a time or label in a timeline, or in a queue.
#ifndef KN_MOTION_ANIMATOR_PLACEMENT_H
#define KN_MOTION_ANIMATOR_PLACEMENT_H

#include "motion/animator/lifecycle.h"

// The fields are those of kn_details.
typedef struct kn_place {
    kn_node *parent;
    kn_ticks anchor_time, anchor_position, delay;
    bool goes_first;
} kn_place;

// Works out the place that a request asks for, and changes nothing.
kn_status kn_find_place(kn_animator *a, const kn_request *request, kn_place *place);

// Links a new node into its parent, which grows to hold it.
void kn_adopt(kn_animator *a, kn_node *child);

// Call when a child has ended. A queue moves on to its next step.
void kn_note_departure(kn_animator *a, kn_node *parent, bool was_first, bool was_cancelled);

void kn_drop_labels(kn_animator *a, kn_timeline_state *timeline);

#endif
