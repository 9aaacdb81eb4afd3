#include "support/check.h"

#include <kineo/clock.h>

#include <string.h>

#define FRAME (1.0 / 60)
#define EXACT 1e-9

static kn_clock started_at(double timestamp, kn_clock_desc desc) {
    kn_clock clock = kn_clock_make(desc);
    assert_int_equal(kn_clock_tick(&clock, timestamp, FRAME), KN_OK);
    return clock;
}

// Ticks evenly from `from`, which was the latest tick, to `to`.
static void run(kn_clock *clock, double from, double to, int rate) {
    for (long frame = 1; frame <= lround((to - from) * rate); frame++)
        kn_clock_tick(clock, from + (double)frame / rate, 1.0 / rate);
}

TEST(first_frame_has_time_and_delta_zero) {
    kn_clock clock = started_at(12345.678, (kn_clock_desc){0});
    assert_true(clock.time == 0 && clock.delta == 0 && clock.real_delta == 0);
    assert_int_equal(clock.frames, 1);
}

TEST(pause_holds_time_however_often_it_is_asked_for) {
    for (int pauses = 1; pauses <= 2; pauses++) {
        kn_clock clock = started_at(0, (kn_clock_desc){0});
        run(&clock, 0, 1, 60);
        kn_clock_pause(&clock);
        if (pauses == 2) {
            kn_clock_tick(&clock, 2, FRAME);
            kn_clock_pause(&clock);
        }
        kn_clock_tick(&clock, 3, FRAME);
        assert_true(clock.time == 1 && clock.delta == 0);
        kn_clock_resume(&clock);
        kn_clock_tick(&clock, 3.016, FRAME);
        assert_near(clock.delta, 0.016, EXACT);
        assert_near(clock.time, 1.016, EXACT);
    }
}

TEST(real_delta_ignores_pause_and_scale) {
    kn_clock clock = started_at(0, (kn_clock_desc){0});
    kn_clock_set_scale(&clock, 3);
    kn_clock_tick(&clock, 0.01, FRAME);
    assert_near(clock.real_delta, 0.01, EXACT);
    kn_clock_pause(&clock);
    kn_clock_tick(&clock, 0.03, FRAME);
    assert_near(clock.real_delta, 0.02, EXACT);
}

TEST(scale_applies_from_the_latest_tick) {
    kn_clock clock = started_at(0, (kn_clock_desc){0});
    run(&clock, 0, 1, 60);
    kn_clock_set_scale(&clock, 0.5);
    run(&clock, 1, 2, 60);
    assert_near(clock.time, 1.5, EXACT);
    assert_near(clock.delta, FRAME / 2, EXACT);
    kn_clock_set_scale(&clock, 0);
    run(&clock, 2, 3, 60);
    assert_near(clock.time, 1.5, EXACT);
}

TEST(a_stall_counts_as_the_wait_and_fifty_milliseconds) {
    kn_clock clock = started_at(0, (kn_clock_desc){0});
    kn_clock_tick(&clock, 10, 0.02);
    assert_near(clock.delta, 0.07, EXACT);
    kn_clock_tick(&clock, 10.02, 0.02);
    assert_near(clock.time, 0.09, EXACT);
}

TEST(catching_up_counts_a_stall_in_full) {
    kn_clock clock = started_at(0, (kn_clock_desc){.catch_up = true});
    kn_clock_tick(&clock, 10, FRAME);
    assert_near(clock.delta, 10, EXACT);
}

TEST(an_intended_wait_runs_at_full_speed) {
    kn_clock clock = started_at(0, (kn_clock_desc){0});
    run(&clock, 0, 3, 10);
    assert_near(clock.time, 3, EXACT);
    kn_clock_tick(&clock, 5, 2);
    assert_near(clock.time, 5, EXACT);
}

TEST(time_is_exactly_the_timestamp_after_a_day) {
    kn_clock clock = started_at(0, (kn_clock_desc){0});
    run(&clock, 0, 86400, 60);
    assert_true(clock.time == 86400);
}

TEST(a_timestamp_that_goes_back_counts_as_no_time) {
    kn_clock clock = started_at(100, (kn_clock_desc){0});
    run(&clock, 100, 101, 60);
    kn_clock_tick(&clock, 50, FRAME);
    assert_true(clock.delta == 0 && clock.real_delta == 0);
    run(&clock, 50, 52, 30);
    assert_near(clock.time, 3, EXACT);
    assert_near(clock.fps, 30, 1e-6);
}

TEST(fps_is_that_of_the_latest_second) {
    kn_clock clock = started_at(0, (kn_clock_desc){0});
    run(&clock, 0, 0.5, 60);
    assert_near(clock.fps, 60, 1e-6);
    run(&clock, 0.5, 2, 60);
    run(&clock, 2, 2.5, 24);
    assert_near(clock.fps, 60, 1e-6);
    run(&clock, 2.5, 3, 24);
    assert_near(clock.fps, 24, 1e-6);
}

TEST(reset_makes_the_next_tick_a_first_one) {
    kn_clock clock = started_at(0, (kn_clock_desc){0});
    kn_clock_set_scale(&clock, 2);
    run(&clock, 0, 1, 60);
    kn_clock_reset(&clock);
    kn_clock_tick(&clock, 1.01, FRAME);
    assert_true(clock.time == 0 && clock.delta == 0 && clock.frames == 1);
    kn_clock_tick(&clock, 1.02, FRAME);
    assert_near(clock.time, 0.02, EXACT);
}

TEST(bad_numbers_are_refused_and_change_nothing) {
    kn_clock clock = started_at(0, (kn_clock_desc){0});
    assert_int_equal(kn_clock_tick(&clock, NAN, FRAME), KN_ERROR_ARGUMENT);
    assert_int_equal(kn_clock_tick(&clock, INFINITY, FRAME), KN_ERROR_ARGUMENT);
    assert_int_equal(kn_clock_tick(&clock, 1, -1), KN_ERROR_ARGUMENT);
    assert_int_equal(kn_clock_set_scale(&clock, NAN), KN_ERROR_ARGUMENT);
    assert_int_equal(kn_clock_set_scale(&clock, -1), KN_ERROR_ARGUMENT);
    assert_non_null(strstr(kn_last_error(), "time scale"));
    kn_clock_tick(&clock, 0.01, FRAME);
    assert_near(clock.time, 0.01, EXACT);
    assert_int_equal(clock.frames, 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(first_frame_has_time_and_delta_zero),
        cmocka_unit_test(pause_holds_time_however_often_it_is_asked_for),
        cmocka_unit_test(real_delta_ignores_pause_and_scale),
        cmocka_unit_test(scale_applies_from_the_latest_tick),
        cmocka_unit_test(a_stall_counts_as_the_wait_and_fifty_milliseconds),
        cmocka_unit_test(catching_up_counts_a_stall_in_full),
        cmocka_unit_test(an_intended_wait_runs_at_full_speed),
        cmocka_unit_test(time_is_exactly_the_timestamp_after_a_day),
        cmocka_unit_test(a_timestamp_that_goes_back_counts_as_no_time),
        cmocka_unit_test(fps_is_that_of_the_latest_second),
        cmocka_unit_test(reset_makes_the_next_tick_a_first_one),
        cmocka_unit_test(bad_numbers_are_refused_and_change_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
