// Followers: springs that set off anew whenever their goal has moved.
#ifndef KN_MOTION_ANIMATOR_FOLLOW_H
#define KN_MOTION_ANIMATOR_FOLLOW_H

#include "motion/animator/node.h"

// Sets a follower off from where its target is now toward where its goal is.
void kn_aim_follower(kn_animator *a, kn_node *node);

// Does that for each that needs it.
void kn_aim_followers(kn_animator *a);

bool kn_any_follower_must_aim(const kn_animator *a);

#endif
