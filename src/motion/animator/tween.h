// Making tweens, for those that are made of them.
#ifndef KN_MOTION_ANIMATOR_TWEEN_H
#define KN_MOTION_ANIMATOR_TWEEN_H

#include "motion/animator/node.h"

#include <kineo/tween.h>

// A tween of `width` floats that has yet to be launched. NULL on failure.
kn_node *kn_tween_create(kn_animator *a, void *target, const void *to, int width, kn_value_type type,
                         const kn_tween_desc *desc);

#endif
