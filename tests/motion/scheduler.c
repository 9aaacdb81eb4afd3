#include "support/check.h"

#include <kineo/scheduler.h>

#include <string.h>

static kn_clock frame_clock;
static kn_scheduler *s;
static char heard[256];
static double timestamp;

static void start_afresh(void) {
    kn_scheduler_destroy(s);
    frame_clock = kn_clock_make((kn_clock_desc){0});
    s = kn_scheduler_create(&frame_clock, NULL);
    heard[0] = '\0';
}

static void hear(const char *text) {
    strncat(heard, text, sizeof heard - strlen(heard) - 1);
}

static void say(__attribute__((unused)) const kn_tick *tick, void *user) {
    hear(user);
}

static void run_frames(int count, double interval) {
    for (int i = 0; i < count; i++) {
        kn_clock_tick(&frame_clock, timestamp += interval, interval);
        assert_int_equal(kn_scheduler_run(s), KN_OK);
        hear(".");
    }
}

TEST(the_highest_priority_runs_first_and_ties_in_the_order_added) {
    start_afresh();
    kn_each_frame(s, say, (kn_task_desc){"c", 0});
    kn_each_frame(s, say, (kn_task_desc){"a", INT32_MAX});
    kn_each_frame(s, say, (kn_task_desc){"f", INT32_MIN});
    kn_each_frame(s, say, (kn_task_desc){"d", 0});
    run_frames(1, 0.1);
    kn_timeout(s, 0, say, (kn_task_desc){"e", 0});
    kn_next_frame(s, say, (kn_task_desc){"b", 5});
    run_frames(2, 0.1);
    assert_string_equal(heard, "acdf.abcdef.acdf.");
}

TEST(tasks_wait_for_frames_and_for_time) {
    start_afresh();
    run_frames(1, 0.1);
    kn_after_frames(s, 2, say, (kn_task_desc){.user = "f"});
    kn_task timeout = kn_timeout(s, 0.3, say, (kn_task_desc){.user = "t"});
    kn_interval(s, 0.25, say, (kn_task_desc){.user = "i"});
    assert_near(kn_scheduler_idle_time(s), 0, 0);
    run_frames(8, 0.1);
    assert_string_equal(heard, "..f.ti..i...i.");
    assert_near(kn_scheduler_idle_time(s), 0.2, 1e-9);
    assert_int_equal(kn_task_remove(s, timeout), KN_ERROR_STATE);
}

static void count_beats(const kn_tick *tick, void *user) {
    *(int64_t *)user += tick->count;
}

TEST(an_interval_counts_every_beat_at_any_rate_for_weeks) {
    const double intervals[] = {1.0 / 144, 0.25, 3 * 7 * 24 * 3.6};
    for (int i = 0; i < COUNT(intervals); i++) {
        start_afresh();
        int64_t beats = 0;
        kn_interval(s, 0.1, count_beats, (kn_task_desc){.user = &beats});
        run_frames(1 + 1440, intervals[i]);
        assert_int_equal(beats, llround(14400 * intervals[i]));
    }
}

TEST(stopping_pausing_and_resetting_leave_a_timeout_its_time) {
    start_afresh();
    kn_timeout(s, 0.3, say, (kn_task_desc){.user = "t"});
    run_frames(2, 0.1);
    kn_scheduler_stop(s);
    run_frames(3, 0.1);
    kn_scheduler_start(s);
    kn_clock_pause(&frame_clock);
    run_frames(3, 0.1);
    kn_clock_resume(&frame_clock);
    kn_clock_reset(&frame_clock);
    run_frames(3, 0.1);
    assert_string_equal(heard, "..........t.");
}

static kn_task doomed[2];

static void meddle(const kn_tick *tick, __attribute__((unused)) void *user) {
    hear("m");
    kn_task_remove(s, tick->task);
    kn_task_remove(s, doomed[0]);
    kn_task_remove(s, doomed[1]);
    kn_each_frame(s, say, (kn_task_desc){"N", 9});
    kn_timeout(s, 0, say, (kn_task_desc){"n", -9});
    kn_scheduler_stop(s);
    kn_scheduler_start(s);
    kn_clock_reset(&frame_clock);
    assert_int_equal(kn_scheduler_run(s), KN_ERROR_STATE);
}

static void note_time(const kn_tick *tick, void *user) {
    *(double *)user = tick->time;
}

TEST(whatever_a_callback_does_none_is_skipped_or_run_twice_and_all_see_one_time) {
    start_afresh();
    run_frames(1, 0.5);
    double time = 0;
    doomed[0] = kn_each_frame(s, say, (kn_task_desc){.user = "a"});
    kn_each_frame(s, meddle, (kn_task_desc){0});
    doomed[1] = kn_each_frame(s, say, (kn_task_desc){.user = "b"});
    kn_each_frame(s, say, (kn_task_desc){.user = "c"});
    kn_next_frame(s, note_time, (kn_task_desc){.user = &time});
    run_frames(2, 0.5);
    assert_string_equal(heard, ".amc.Ncn.");
    assert_near(time, 0.5, 1e-9);
}

TEST(bad_tasks_are_refused) {
    start_afresh();
    assert_true(kn_timeout(s, NAN, say, (kn_task_desc){0}).id == 0);
    assert_true(kn_interval(s, 0, say, (kn_task_desc){0}).id == 0);
    assert_true(kn_after_frames(s, -1, say, (kn_task_desc){0}).id == 0);
    assert_true(kn_each_frame(s, NULL, (kn_task_desc){0}).id == 0);
    assert_true(isinf(kn_scheduler_idle_time(s)));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_highest_priority_runs_first_and_ties_in_the_order_added),
        cmocka_unit_test(tasks_wait_for_frames_and_for_time),
        cmocka_unit_test(an_interval_counts_every_beat_at_any_rate_for_weeks),
        cmocka_unit_test(stopping_pausing_and_resetting_leave_a_timeout_its_time),
        cmocka_unit_test(whatever_a_callback_does_none_is_skipped_or_run_twice_and_all_see_one_time),
        cmocka_unit_test(bad_tasks_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
