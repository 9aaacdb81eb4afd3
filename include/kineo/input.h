// The state of the keys, pointer, wheel and fingers, gathered from events. A sketch gets it from kn_app_input.
// Positions are in the units that the sketch draws in, at any pixel density. In the library `kineo`.
#ifndef KINEO_INPUT_H
#define KINEO_INPUT_H

#include <kineo/event.h>

#include <stdint.h>

KN_BEGIN_DECLS

#define KN_MAX_TOUCHES 10
#define KN_POINTER_TRAIL 16

// A key, button or finger. A tap within one frame is pressed and released, and not down.
typedef struct kn_press {
    bool down;              // now
    bool pressed, released; // since the previous frame; a held key's repeats do not count
} kn_press;

typedef struct kn_touch {
    int64_t id; // the same for as long as the finger is down
    kn_vec2 position;
    kn_press press;
} kn_touch;

// Zeroed, nothing has happened yet.
typedef struct kn_input {
    kn_press keys[256];                      // by kn_key
    kn_press buttons[KN_BUTTON_FORWARD + 1]; // by kn_button
    kn_vec2 pointer;                         // the mouse, or the first finger, which also works the left button
    kn_vec2 movement;                        // of the pointer, since the previous frame
    kn_vec2 wheel;                           // notches since the previous frame; positive is right and down
    kn_vec2 pressed_at, released_at;         // where the left button last went down, and up
    kn_vec2 release_velocity;                // the pointer's as it went up; zero if focus was lost instead
    kn_touch touches[KN_MAX_TOUCHES];        // oldest first; a lifted finger stays for the frame in which it lifts
    int touch_count;

    // The rest is private.
    bool has_event, has_pointer;
    double time, event_time;
    int trail_count;
    struct {
        double time;
        kn_vec2 position;
    } trail[KN_POINTER_TRAIL]; // where the pointer has lately been, newest first
} kn_input;

// Whether a key is held now, went down since the previous frame, or went up.
KN_API bool kn_key_down(const kn_input *input, kn_key key);
KN_API bool kn_key_pressed(const kn_input *input, kn_key key);
KN_API bool kn_key_released(const kn_input *input, kn_key key);

// -1 while only the first key is held, 1 while only the second is, and else 0. A tap counts as held for its frame.
KN_API float kn_key_axis(const kn_input *input, kn_key negative, kn_key positive);

// The way that the arrow keys or WASD point: zero, or of length 1, diagonally too.
KN_API kn_vec2 kn_input_arrows(const kn_input *input);

// Pixels a second, over the last twelfth of a second.
KN_API kn_vec2 kn_input_pointer_velocity(const kn_input *input);

// Seconds since the user did anything: 0 while anything is held, and INFINITY before the first event, as in a render.
KN_API double kn_input_idle(const kn_input *input);

// ---- Keeping one of your own ----

// Forgets presses, releases, movement and wheel, once they have been seen.
KN_API void kn_input_settle(kn_input *input);

// Takes a frame's events, which came over `dt` seconds of real time. Losing focus releases everything.
KN_API void kn_input_feed(kn_input *input, const kn_event *events, int count, double dt);

KN_END_DECLS

#endif
