// Writing the values of the present moment.
#ifndef KN_MOTION_ANIMATOR_RENDER_H
#define KN_MOTION_ANIMATOR_RENDER_H

#include "motion/animator/node.h"

// Writes the targets of a running node and all that runs within it, at a time of its parent. If it `tells`, it posts
// their setters and on_update too.
void kn_render_node(kn_animator *a, kn_node *node, kn_ticks time, bool tells);

#endif
