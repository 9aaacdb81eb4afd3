#include "events.h"

#include <kineo/drag.h>

typedef struct scene {
    kn_input input;
    kn_drag drag;
    kn_vec2 balls[2];
} scene;

static const scene at_rest = {.balls = {{100, 100}, {130, 100}}};

static bool play(scene *s, const kn_event *events, int count) {
    frame(&s->input, events, count);
    return kn_drag_points(&s->drag, &s->input, s->balls, COUNT(s->balls), 20);
}

TEST(a_ball_grabbed_off_centre_does_not_jump_and_drops_outside_the_window) {
    scene s = at_rest;
    assert_true(play(&s, EVENTS(POINTER(DOWN, 112, 105))));
    assert_true(s.drag.grabbed && s.drag.state == KN_DRAG_DOWN && s.drag.index == 0);
    assert_at(s.balls[0], 100, 100);
    assert_true(play(&s, EVENTS(POINTER(MOVE, 62, 105))));
    assert_true(!s.drag.grabbed && s.drag.state == KN_DRAG_DRAGGING);
    assert_at(s.balls[0], 50, 100);
    assert_false(play(&s, EVENTS(POINTER(UP, -40, 105), POINTER(MOVE, 0, 0))));
    assert_true(s.drag.dropped && !s.drag.clicked && s.drag.state == KN_DRAG_UP);
    assert_at(s.balls[0], -52, 100);
    assert_at(s.balls[1], 130, 100);
    assert_false(play(&s, NULL, 0) || s.drag.dropped);
}

TEST(a_press_beside_a_ball_grabs_nothing_even_as_it_moves_over_it) {
    scene s = at_rest;
    assert_false(play(&s, EVENTS(POINTER(DOWN, 0, 0), POINTER(MOVE, 100, 100))));
    assert_false(play(&s, EVENTS(POINTER(MOVE, 101, 100))));
}

TEST(a_click_within_a_frame_is_a_grab_and_a_drop) {
    scene s = at_rest;
    assert_false(play(&s, EVENTS(POINTER(DOWN, 118, 100), POINTER(UP, 119, 100))));
    assert_true(s.drag.grabbed && s.drag.dropped && s.drag.clicked && s.drag.index == 1);
}

TEST(a_release_and_a_press_within_a_frame_change_hands) {
    scene s = at_rest;
    play(&s, EVENTS(POINTER(DOWN, 100, 100)));
    assert_true(play(&s, EVENTS(POINTER(UP, 90, 100), POINTER(DOWN, 130, 100))));
    assert_true(s.drag.dropped && s.drag.grabbed && s.drag.index == 1);
    assert_at(s.balls[0], 90, 100);
}

// Drags at 600 px/s, holds still, and ends the drag with an event where the pointer is.
static kn_vec2 throw_velocity(int rate, double moving, double still, kn_event_type ending) {
    scene s = at_rest;
    play(&s, EVENTS(POINTER(MOVE, 900, 900)));
    play(&s, EVENTS(POINTER(DOWN, 100, 100)));
    int frames = (int)round((moving + still) * rate);
    for (int i = 1; i <= frames; i++) {
        kn_vec2 position = kn_vec2_make(100 + 600 * fmin((double)i / rate, moving), 100);
        kn_input_settle(&s.input);
        kn_input_feed(&s.input, &(kn_event){i < frames ? KN_EVENT_POINTER_MOVE : ending, .position = position}, 1,
                      1.0 / rate);
        kn_drag_points(&s.drag, &s.input, s.balls, 1, 20);
    }
    assert_true(s.drag.dropped);
    return s.drag.velocity;
}

TEST(a_throw_has_the_pointers_velocity_at_any_frame_rate) {
    const int rates[] = {20, 60, 140, 1000};
    for (int i = 0; i < COUNT(rates); i++) {
        assert_at(throw_velocity(rates[i], 0.5, 0, KN_EVENT_POINTER_UP), 600, 0);
        assert_at(throw_velocity(rates[i], 0.05, 0, KN_EVENT_POINTER_UP), 600, 0);
        assert_at(throw_velocity(rates[i], 0.5, 0.15, KN_EVENT_POINTER_UP), 0, 0);
        assert_at(throw_velocity(rates[i], 0.5, 0, KN_EVENT_BLUR), 0, 0);
    }
}

TEST(a_shape_is_grabbed_only_from_within) {
    scene s = at_rest;
    kn_shape bar = kn_shape_at(kn_box_shape((kn_vec2){-50, -2}, (kn_vec2){50, 2}), s.balls[0], 0);
    frame(&s.input, EVENTS(POINTER(DOWN, 100, 105)));
    assert_false(kn_drag_shape(&s.drag, &s.input, s.balls, &bar));
    frame(&s.input, EVENTS(POINTER(UP, 100, 105), POINTER(DOWN, 145, 101), POINTER(MOVE, 145, 121)));
    assert_true(kn_drag_shape(&s.drag, &s.input, s.balls, &bar));
    assert_at(s.balls[0], 100, 120);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_ball_grabbed_off_centre_does_not_jump_and_drops_outside_the_window),
        cmocka_unit_test(a_press_beside_a_ball_grabs_nothing_even_as_it_moves_over_it),
        cmocka_unit_test(a_click_within_a_frame_is_a_grab_and_a_drop),
        cmocka_unit_test(a_release_and_a_press_within_a_frame_change_hands),
        cmocka_unit_test(a_throw_has_the_pointers_velocity_at_any_frame_rate),
        cmocka_unit_test(a_shape_is_grabbed_only_from_within),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
