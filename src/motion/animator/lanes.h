// Lanes: the floats of running roots, packed by formula for the kernels. A lane is only a cache of its node, and gives
// the same bits. When it runs off its stretch of time, at a repeat or the end, the node's own logic takes over.
#ifndef KN_MOTION_ANIMATOR_LANES_H
#define KN_MOTION_ANIMATOR_LANES_H

#include "motion/animator/node.h"

// Sets room aside for a node, so that it can start later with no allocation. False if memory ran out.
bool kn_lanes_promise(kn_animator *a, kn_node *node);

// Takes the node out of its lanes, and gives up its room. It need have neither.
void kn_lanes_forget(kn_animator *a, kn_node *node);

// Call after any change to a node's phase, speed, position or hold on its target. It puts the node where the next
// writing of values will find it: in lanes, in its family's running list, or nowhere.
void kn_update_motion(kn_animator *a, kn_node *node);

// Writes the targets of all lanes, and ends the plain tweens that are over.
void kn_lanes_move(kn_animator *a);

#endif
