// What happens to a sketch from outside.
#ifndef KINEO_EVENT_H
#define KINEO_EVENT_H

#include <kineo/key.h>
#include <kineo/vec2.h>

#include <stdbool.h>
#include <stdint.h>

typedef enum kn_event_type {
    KN_EVENT_KEY_DOWN,     // key, repeat
    KN_EVENT_KEY_UP,       // key
    KN_EVENT_POINTER_DOWN, // position, button
    KN_EVENT_POINTER_UP,   // position, button
    KN_EVENT_POINTER_MOVE, // position
    KN_EVENT_WHEEL,        // position, scroll
    KN_EVENT_FOCUS,        // the window has gained the keyboard
    KN_EVENT_BLUR,         // and lost it
    KN_EVENT_RESIZE,       // the canvas is a new, blank one; the app has its size
    KN_EVENT_TOUCH_DOWN,   // touch, position. The first finger also sends pointer events, as the left button
    KN_EVENT_TOUCH_MOVE,   // touch, position
    KN_EVENT_TOUCH_UP,     // touch, position
} kn_event_type;

// Numbered as in MouseEvent.button.
typedef enum kn_button {
    KN_BUTTON_LEFT,
    KN_BUTTON_MIDDLE,
    KN_BUTTON_RIGHT,
    KN_BUTTON_BACK,
    KN_BUTTON_FORWARD,
} kn_button;

// The fields that its type does not list are zero.
typedef struct kn_event {
    kn_event_type type;
    kn_key key;
    bool repeat;      // the key is being held
    kn_vec2 position; // in the units that the sketch draws in, at any pixel density
    kn_button button;
    kn_vec2 scroll; // notches of the wheel; positive is right and down
    int64_t touch;  // names a finger for as long as it is down
    // When it happened, on the scale of the frames' timestamps; 0: not known. Give all of a frame's events one, or
    // none.
    double timestamp;
} kn_event;

#endif
