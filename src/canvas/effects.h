// The state's shadow and filter, as the display list wants them.
#ifndef KN_CANVAS_EFFECTS_H
#define KN_CANVAS_EFFECTS_H

#include "canvas/canvas.h"
#include "canvas/filter.h"
#include "raster/layers.h"

static inline bool kn_canvas_has_effects(const kn_canvas *c) {
    return c->state.has_shadow | c->state.has_filter | (c->state.composite != KN_SOURCE_OVER);
}

// The shadow in force, in pixels.
kn_shadow kn_canvas_shadow(const kn_canvas *c);

// Opens layers in the list that put what is drawn in them through some filter steps, and then through all the effects
// in force, the global alpha and the clip. Returns how many it opened: at least one, unless memory ran out.
int kn_canvas_open_effects(kn_canvas *c, const kn_filter_step *steps, int step_count);

void kn_canvas_close_effects(kn_canvas *c, int layer_count);

// Returns the shadow, filter, composite operation and global alpha to their defaults.
void kn_canvas_reset_effects(kn_canvas *c);

#endif
