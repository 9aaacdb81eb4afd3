#include "events.h"

static void assert_key(const kn_input *input, kn_key key, bool down, bool pressed, bool released) {
    assert_int_equal(kn_key_down(input, key), down);
    assert_int_equal(kn_key_pressed(input, key), pressed);
    assert_int_equal(kn_key_released(input, key), released);
}

TEST(releasing_one_key_leaves_the_other_down) {
    kn_input input = {0};
    frame(&input, EVENTS(KEY(DOWN, ARROW_LEFT), KEY(DOWN, W), KEY(DOWN, A)));
    assert_key(&input, KN_KEY_W, true, true, false);
    assert_at(kn_input_arrows(&input), -sqrt(0.5), -sqrt(0.5));
    frame(&input, EVENTS(KEY(UP, W), {KN_EVENT_KEY_DOWN, .key = KN_KEY_A, .repeat = true}));
    assert_key(&input, KN_KEY_W, false, false, true);
    assert_key(&input, KN_KEY_A, true, false, false);
    assert_at(kn_input_arrows(&input), -1, 0);
}

TEST(a_tap_within_a_frame_is_seen_once) {
    kn_input input = {0};
    frame(&input, EVENTS(KEY(DOWN, D), KEY(UP, D)));
    assert_key(&input, KN_KEY_D, false, true, true);
    assert_near(kn_key_axis(&input, KN_KEY_A, KN_KEY_D), 1, 0);
    frame(&input, NULL, 0);
    assert_key(&input, KN_KEY_D, false, false, false);
}

TEST(losing_focus_releases_everything) {
    kn_input input = {0};
    frame(&input, EVENTS(KEY(DOWN, SPACE), KEY(DOWN, META_RIGHT), POINTER(DOWN, 1, 2), TOUCH(DOWN, 7, 1, 2)));
    frame(&input, EVENTS(BLUR));
    assert_key(&input, KN_KEY_SPACE, false, false, true);
    assert_key(&input, KN_KEY_META_RIGHT, false, false, true);
    assert_key(&input, KN_KEY_A, false, false, false);
    assert_true(input.buttons[KN_BUTTON_LEFT].released && input.touches[0].press.released);
    frame(&input, EVENTS(KEY(UP, SPACE))); // which comes late, and is no news
    assert_key(&input, KN_KEY_SPACE, false, false, false);
    assert_int_equal(input.touch_count, 0);
}

TEST(movement_and_wheel_add_up_over_a_frame) {
    kn_input input = {0};
    kn_event notch = {KN_EVENT_WHEEL, .scroll = {0, 1}};
    frame(&input, EVENTS(POINTER(MOVE, 100, 100), POINTER(MOVE, 103, 100), notch, POINTER(MOVE, 105, 99), notch));
    assert_at(input.movement, 5, -1);
    assert_at(input.wheel, 0, 2);
    frame(&input, NULL, 0);
    assert_at(input.pointer, 105, 99);
    assert_at(kn_vec2_add(input.movement, input.wheel), 0, 0);
}

TEST(fingers_are_told_apart_and_extra_ones_ignored) {
    kn_input input = {0};
    frame(&input, EVENTS(TOUCH(DOWN, 5, 1, 1), TOUCH(DOWN, 9, 2, 2), TOUCH(MOVE, 4, 0, 0)));
    frame(&input, EVENTS(TOUCH(MOVE, 9, 3, 4), TOUCH(UP, 5, 1, 1)));
    assert_true(input.touch_count == 2 && input.touches[0].press.released);
    frame(&input, NULL, 0);
    assert_true(input.touch_count == 1 && input.touches[0].id == 9);
    assert_at(input.touches[0].position, 3, 4);
    for (int id = 10; id < 30; id++)
        frame(&input, EVENTS(TOUCH(DOWN, id, 0, 0)));
    assert_int_equal(input.touch_count, KN_MAX_TOUCHES);
}

TEST(idle_time_runs_from_the_last_release) {
    kn_input input = {0};
    frame(&input, EVENTS({.type = KN_EVENT_FOCUS}));
    assert_true(isinf(kn_input_idle(&input)));
    frame(&input, EVENTS(KEY(DOWN, A)));
    kn_input_feed(&input, NULL, 0, 5);
    assert_near(kn_input_idle(&input), 0, 0);
    frame(&input, EVENTS(KEY(UP, A)));
    kn_input_feed(&input, NULL, 0, 2);
    assert_near(kn_input_idle(&input), 2, 1e-9);
}

TEST(events_out_of_range_change_nothing) {
    kn_input input = {0};
    frame(&input, EVENTS({KN_EVENT_KEY_DOWN, .key = 256}, {KN_EVENT_POINTER_DOWN, .button = 5}, POINTER(MOVE, NAN, 1)));
    assert_key(&input, 256, false, false, false);
    assert_false(input.buttons[0].down);
    assert_at(input.pointer, 0, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(releasing_one_key_leaves_the_other_down),
        cmocka_unit_test(a_tap_within_a_frame_is_seen_once),
        cmocka_unit_test(losing_focus_releases_everything),
        cmocka_unit_test(movement_and_wheel_add_up_over_a_frame),
        cmocka_unit_test(fingers_are_told_apart_and_extra_ones_ignored),
        cmocka_unit_test(idle_time_runs_from_the_last_release),
        cmocka_unit_test(events_out_of_range_change_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
