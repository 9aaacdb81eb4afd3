// Tracks: the values that tweens and springs write, and which of them has hold of a target.
#ifndef KN_MOTION_ANIMATOR_TRACK_H
#define KN_MOTION_ANIMATOR_TRACK_H

#include "motion/animator/node.h"

// Writes its value at a position, to the floats that it holds.
void kn_track_write(kn_animator *a, kn_node *node, kn_ticks position);

// Writes its present value, if events have taken time past the one that its target shows.
void kn_track_catch_up(kn_animator *a, kn_node *node);

// The same for whichever tracks hold these floats.
void kn_catch_up_targets(kn_animator *a, const float *target, int width);

// Makes it the holder of each float of its target that it has not lent. A root that is left with none is cancelled.
void kn_track_take_target(kn_animator *a, kn_node *node);

// The playhead has come to its start: it takes its target and, the first time, reads where it starts from.
void kn_track_begin(kn_animator *a, kn_node *node);

// The playhead has passed its end.
void kn_track_finish(kn_animator *a, kn_node *node);

// The playhead has gone back past its start: it undoes kn_track_begin.
void kn_track_undo(kn_animator *a, kn_node *node);

// Lets its lenders have their floats again, from the next time that they come to take them.
void kn_track_drop_loans(kn_animator *a, kn_node *node);

#endif
