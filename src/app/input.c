#include <kineo/input.h>

#include <string.h>

// The pointer's velocity is taken over this many seconds: long enough to smooth its steps, and short enough that a
// pause before letting go leaves none.
#define VELOCITY_SPAN (1.0 / 12)

#define COUNT(array) (sizeof(array) / sizeof *(array))

static const kn_press untouched = {0};

static kn_press key_state(const kn_input *input, kn_key key) {
    return (size_t)key < COUNT(input->keys) ? input->keys[key] : untouched;
}

bool kn_key_down(const kn_input *input, kn_key key) {
    return key_state(input, key).down;
}

bool kn_key_pressed(const kn_input *input, kn_key key) {
    return key_state(input, key).pressed;
}

bool kn_key_released(const kn_input *input, kn_key key) {
    return key_state(input, key).released;
}

static bool is_active(const kn_input *input, kn_key key) {
    return kn_key_down(input, key) || kn_key_pressed(input, key);
}

float kn_key_axis(const kn_input *input, kn_key negative, kn_key positive) {
    return (float)(is_active(input, positive) - is_active(input, negative));
}

kn_vec2 kn_input_arrows(const kn_input *input) {
    float x = kn_key_axis(input, KN_KEY_ARROW_LEFT, KN_KEY_ARROW_RIGHT) + kn_key_axis(input, KN_KEY_A, KN_KEY_D);
    float y = kn_key_axis(input, KN_KEY_ARROW_UP, KN_KEY_ARROW_DOWN) + kn_key_axis(input, KN_KEY_W, KN_KEY_S);
    return kn_vec2_normalize(kn_vec2_make((x > 0) - (x < 0), (y > 0) - (y < 0)));
}

static bool any_is_down(const kn_press *presses, size_t count) {
    for (size_t i = 0; i < count; i++) {
        if (presses[i].down)
            return true;
    }
    return false;
}

double kn_input_idle(const kn_input *input) {
    if (!input->has_event)
        return INFINITY;
    bool is_held = input->touch_count || any_is_down(input->keys, COUNT(input->keys)) ||
                   any_is_down(input->buttons, COUNT(input->buttons));
    return is_held ? 0 : input->time - input->event_time;
}

// ---- The pointer's trail ----

kn_vec2 kn_input_pointer_velocity(const kn_input *input) {
    if (!input->trail_count)
        return (kn_vec2){0, 0};
    int oldest = 0;
    while (oldest + 1 < input->trail_count && input->time - input->trail[oldest].time < VELOCITY_SPAN)
        oldest++;
    double span = input->time - input->trail[oldest].time;
    kn_vec2 moved = kn_vec2_sub(input->pointer, input->trail[oldest].position);
    return span > 0 ? kn_vec2_make(moved.x / span, moved.y / span) : (kn_vec2){0, 0};
}

// Marks are spaced so that the trail covers the span at any frame rate.
static void mark_trail(kn_input *input) {
    if (input->trail_count && input->time - input->trail[0].time < VELOCITY_SPAN / (KN_POINTER_TRAIL - 2))
        return;
    memmove(input->trail + 1, input->trail, sizeof input->trail - sizeof *input->trail);
    input->trail[0].time = input->time;
    input->trail[0].position = input->pointer;
    input->trail_count += input->trail_count < KN_POINTER_TRAIL;
}

// ---- Taking events ----

static void set_down(kn_press *press, bool down) {
    press->pressed |= down && !press->down;
    press->released |= !down && press->down;
    press->down = down;
}

static void move_pointer(kn_input *input, kn_vec2 position) {
    if (input->has_pointer)
        input->movement = kn_vec2_add(input->movement, kn_vec2_sub(position, input->pointer));
    input->pointer = position;
    input->has_pointer = true;
}

static void take_button(kn_input *input, kn_button button, bool down) {
    if ((size_t)button >= COUNT(input->buttons))
        return;
    if (button == KN_BUTTON_LEFT && down) {
        input->pressed_at = input->pointer;
        input->trail_count = 0; // how it got there, or where a finger last was, is no part of a throw
        mark_trail(input);
    } else if (button == KN_BUTTON_LEFT && input->buttons[button].down) {
        input->released_at = input->pointer;
        input->release_velocity = kn_input_pointer_velocity(input);
    }
    set_down(&input->buttons[button], down);
}

static void take_touch(kn_input *input, const kn_event *event) {
    kn_touch *touch = input->touches, *end = touch + input->touch_count;
    while (touch < end && !(touch->id == event->touch && touch->press.down))
        touch++;
    if (touch == end) {
        if (event->type != KN_EVENT_TOUCH_DOWN || input->touch_count == KN_MAX_TOUCHES)
            return;
        *touch = (kn_touch){.id = event->touch};
        input->touch_count++;
    }
    touch->position = event->position;
    set_down(&touch->press, event->type != KN_EVENT_TOUCH_UP);
}

static void release_everything(kn_input *input) {
    input->trail_count = 0; // nothing was thrown
    for (size_t key = 0; key < COUNT(input->keys); key++)
        set_down(&input->keys[key], false);
    for (size_t button = 0; button < COUNT(input->buttons); button++)
        take_button(input, (kn_button)button, false);
    for (int i = 0; i < input->touch_count; i++)
        set_down(&input->touches[i].press, false);
}

static void take_event(kn_input *input, const kn_event *event) {
    if (!isfinite(event->position.x + event->position.y + event->scroll.x + event->scroll.y))
        return;
    switch (event->type) {
    case KN_EVENT_KEY_DOWN:
    case KN_EVENT_KEY_UP:
        if ((size_t)event->key >= COUNT(input->keys))
            return;
        input->keys[event->key].down |= event->type == KN_EVENT_KEY_DOWN && event->repeat; // held since before focus
        set_down(&input->keys[event->key], event->type == KN_EVENT_KEY_DOWN);
        break;
    case KN_EVENT_POINTER_DOWN:
    case KN_EVENT_POINTER_UP:
        move_pointer(input, event->position);
        take_button(input, event->button, event->type == KN_EVENT_POINTER_DOWN);
        break;
    case KN_EVENT_POINTER_MOVE:
        move_pointer(input, event->position);
        break;
    case KN_EVENT_WHEEL:
        input->wheel = kn_vec2_add(input->wheel, event->scroll);
        break;
    case KN_EVENT_TOUCH_DOWN:
    case KN_EVENT_TOUCH_MOVE:
    case KN_EVENT_TOUCH_UP:
        take_touch(input, event);
        break;
    case KN_EVENT_BLUR:
        release_everything(input);
        return;
    default:
        return;
    }
    input->has_event = true;
    input->event_time = input->time;
}

void kn_input_feed(kn_input *input, const kn_event *events, int count, double dt) {
    if (dt > 0 && dt < INFINITY)
        input->time += dt;
    for (int i = 0; i < count; i++)
        take_event(input, &events[i]);
    if (input->has_pointer)
        mark_trail(input);
}

static void settle(kn_press *presses, size_t count) {
    for (size_t i = 0; i < count; i++)
        presses[i].pressed = presses[i].released = false;
}

void kn_input_settle(kn_input *input) {
    settle(input->keys, COUNT(input->keys));
    settle(input->buttons, COUNT(input->buttons));
    input->movement = input->wheel = (kn_vec2){0, 0};
    int kept = 0;
    for (int i = 0; i < input->touch_count; i++) {
        settle(&input->touches[i].press, 1);
        if (input->touches[i].press.down)
            input->touches[kept++] = input->touches[i];
    }
    input->touch_count = kept;
}
