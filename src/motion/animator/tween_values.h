// What a tween's value is at a time from 0 to its duration.
#ifndef KN_MOTION_ANIMATOR_TWEEN_VALUES_H
#define KN_MOTION_ANIMATOR_TWEEN_VALUES_H

#include "motion/animator/node.h"

void kn_tween_values(const kn_animator *a, kn_node *node, kn_ticks time, float values[KN_MAX_WIDTH]);

// Of one of its floats, in units a second. Its duration must be above 0.
double kn_tween_velocity(const kn_animator *a, kn_node *node, kn_ticks time, int index);

#endif
