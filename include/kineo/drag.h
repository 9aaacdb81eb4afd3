// Moving things with the left button or a finger. In the library `kineo`.
#ifndef KINEO_DRAG_H
#define KINEO_DRAG_H

#include <kineo/input.h>
#include <kineo/shape.h>

KN_BEGIN_DECLS

typedef enum kn_drag_state {
    KN_DRAG_UP,       // nothing is held
    KN_DRAG_DOWN,     // it is held, and has stayed within 3 pixels: a release now would be a click
    KN_DRAG_DRAGGING, // it has been moved
} kn_drag_state;

// Zeroed, it holds nothing. Update it once a frame, or once a step.
typedef struct kn_drag {
    kn_drag_state state;
    bool grabbed, dropped; // in the latest update
    bool clicked;          // it was dropped without having been dragged
    int index;             // of the point that is held, or was last
    kn_vec2 velocity;      // pixels a second while it is held; after a drop, the velocity that it was let go with
    kn_vec2 offset;        // from the pointer to what it holds, which is why that does not jump
} kn_drag;

// Lets the user drag any one of some points, by pressing within `radius` of it; the nearest wins. True while one is
// held. The drag ends wherever the button goes up, in the window or not, and when focus is lost.
KN_API bool kn_drag_points(kn_drag *drag, const kn_input *input, kn_vec2 *points, int count, float radius);

// The same for one position, by pressing within a shape, which is given where it now stands.
KN_API bool kn_drag_shape(kn_drag *drag, const kn_input *input, kn_vec2 *position, const kn_shape *shape);

KN_END_DECLS

#endif
