// Callbacks. They are posted while nodes change, and delivered only when nothing is half done and no caller still needs
// a node, which is why a callback may do anything.
#ifndef KN_MOTION_ANIMATOR_NOTICES_H
#define KN_MOTION_ANIMATOR_NOTICES_H

#include "motion/animator/node.h"

// Does nothing if the node has no such callback, or the animator is silent about its kind.
void kn_post(kn_animator *a, kn_node *node, kn_notice notice);

// Posts what follows a change of value: the setter and on_update.
void kn_post_changes(kn_animator *a, kn_node *node);

// Takes a notice back, if it is posted.
void kn_withdraw(kn_details *details, kn_notice notice);

// Runs what has been posted. What an outer delivery has yet to run is left to that one.
void kn_deliver(kn_animator *a);

// Fails if the animator is NULL, or callbacks that cause callbacks have nested too deep to start more.
kn_status kn_check_can_start(const kn_animator *a);

#endif
