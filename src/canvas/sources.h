// What fills and strokes are made of: colours, gradients and patterns.
#ifndef KN_CANVAS_SOURCES_H
#define KN_CANVAS_SOURCES_H

#include "canvas/canvas.h"

// The slow half of kn_canvas_drop_source.
void kn_canvas_drop_pattern(kn_canvas *c, kn_side side);

// Call before a side's source is replaced or popped.
static inline void kn_canvas_drop_source(kn_canvas *c, kn_side side) {
    if (__builtin_expect(c->state.sources[side] == KN_SIDE_PATTERN, 0))
        kn_canvas_drop_pattern(c, side);
}

// The paint of a side that has a gradient or a pattern, or NULL if it shows nothing.
const kn_paint *kn_canvas_paint_of(kn_canvas *c, kn_side side);

#endif
