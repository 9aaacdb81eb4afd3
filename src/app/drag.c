#include <kineo/drag.h>

// A hand wavers by this many pixels during a click.
#define CLICK_RADIUS 3

static void carry(kn_drag *drag, const kn_input *input, kn_vec2 *points, kn_vec2 pointer) {
    points[drag->index] = kn_vec2_add(pointer, drag->offset);
    if (kn_vec2_distance(pointer, input->pressed_at) > CLICK_RADIUS)
        drag->state = KN_DRAG_DRAGGING;
}

static void drop(kn_drag *drag, const kn_input *input, kn_vec2 *points) {
    carry(drag, input, points, input->released_at);
    drag->dropped = true;
    drag->clicked = drag->state == KN_DRAG_DOWN;
    drag->velocity = input->release_velocity;
    drag->state = KN_DRAG_UP;
}

// Ends the drag under way, if the button has let go of it. Returns whether a new press might begin another.
static bool finish(kn_drag *drag, const kn_input *input, kn_vec2 *points, int count) {
    kn_press button = input->buttons[KN_BUTTON_LEFT];
    drag->grabbed = drag->dropped = drag->clicked = false;
    if (drag->index >= count) // what it held is gone
        drag->state = KN_DRAG_UP;
    if (drag->state == KN_DRAG_UP)
        return button.pressed;
    if (button.released || !button.down)
        drop(drag, input, points);
    return drag->dropped && button.pressed && button.down;
}

// Takes hold of a point, unless the index is negative, and keeps what is held with the pointer.
static bool hold(kn_drag *drag, const kn_input *input, kn_vec2 *points, int index) {
    if (index >= 0) {
        drag->state = KN_DRAG_DOWN;
        drag->grabbed = true;
        drag->index = index;
        drag->offset = kn_vec2_sub(points[index], input->pressed_at);
    }
    if (drag->state == KN_DRAG_UP)
        return false;
    if (!input->buttons[KN_BUTTON_LEFT].down) { // it all happened within a frame
        drop(drag, input, points);
        return false;
    }
    carry(drag, input, points, input->pointer);
    drag->velocity = kn_input_pointer_velocity(input);
    return true;
}

// Of equals the last, which is drawn on top. -1 if none is within the radius.
static int nearest_point(const kn_vec2 *points, int count, kn_vec2 to, float radius) {
    int nearest = -1;
    for (int i = 0; i < count; i++) {
        float distance = kn_vec2_distance(points[i], to);
        if (distance <= radius) {
            radius = distance;
            nearest = i;
        }
    }
    return nearest;
}

bool kn_drag_points(kn_drag *drag, const kn_input *input, kn_vec2 *points, int count, float radius) {
    bool may_grab = finish(drag, input, points, count);
    return hold(drag, input, points, may_grab ? nearest_point(points, count, input->pressed_at, radius) : -1);
}

bool kn_drag_shape(kn_drag *drag, const kn_input *input, kn_vec2 *position, const kn_shape *shape) {
    bool may_grab = finish(drag, input, position, 1);
    return hold(drag, input, position, may_grab && kn_shape_contains(shape, input->pressed_at) ? 0 : -1);
}
