// Shorthands for making events.
#ifndef KN_TESTS_INPUT_EVENTS_H
#define KN_TESTS_INPUT_EVENTS_H

#include "support/check.h"

#include <kineo/input.h>

#define DT (1.0 / 60)

#define KEY(edge, which) ((kn_event){KN_EVENT_KEY_##edge, .key = KN_KEY_##which})
#define POINTER(edge, x, y) ((kn_event){KN_EVENT_POINTER_##edge, .position = {x, y}})
#define TOUCH(edge, id, x, y) ((kn_event){KN_EVENT_TOUCH_##edge, .position = {x, y}, .touch = (id)})
#define BLUR ((kn_event){.type = KN_EVENT_BLUR})

// The arguments as an array and a count.
#define EVENTS(...) (kn_event[]){__VA_ARGS__}, COUNT(((kn_event[]){__VA_ARGS__}))

static inline void frame(kn_input *input, const kn_event *events, int count) {
    kn_input_settle(input);
    kn_input_feed(input, events, count, DT);
}

static inline void assert_at(kn_vec2 v, double x, double y) {
    assert_near(v.x, x, 1e-2);
    assert_near(v.y, y, 1e-2);
}

#endif
