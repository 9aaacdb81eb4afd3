#ifndef KN_NODE_CANVAS_H
#define KN_NODE_CANVAS_H

#include "handle.h"

// Paints a canvas's handle up to date. False if the call has failed, or now throws what went wrong in the drawing.
bool kn_settle(kn_call *call, kn_handle *handle);

#endif
