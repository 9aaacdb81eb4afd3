#include "events.h"

#include <kineo/app.h>

typedef struct tally {
    int steps, frames; // that saw Space pressed
    double scrolled;   // as the steps saw it
} tally;

static void step(kn_app *app, double dt) {
    (void)dt;
    tally *seen = kn_app_user(app);
    seen->steps += kn_key_pressed(kn_app_input(app), KN_KEY_SPACE);
    seen->scrolled += kn_app_input(app)->wheel.y;
}

static void update(kn_app *app, double dt) {
    (void)dt;
    ((tally *)kn_app_user(app))->frames += kn_key_pressed(kn_app_input(app), KN_KEY_SPACE);
}

// Taps Space in the third frame of each of five seconds, with the clock paused for one of them if asked.
static tally play(int rate, int paused_second) {
    tally seen = {0};
    kn_sketch sketch = {.width = 8, .height = 8, .step_rate = 30, .user = &seen, .step = step, .update = update};
    kn_app *app = kn_app_create(sketch, (kn_canvas_desc){0});
    kn_event tap[] = {KEY(DOWN, SPACE), KEY(UP, SPACE), {KN_EVENT_WHEEL, .scroll = {0, 1}}};
    for (int i = 0; i < 5 * rate; i++) {
        (i / rate == paused_second ? kn_clock_pause : kn_clock_resume)(kn_app_clock(app));
        kn_app_frame(app, (kn_frame_desc){.timestamp = (double)i / rate,
                                          .wait = 1.0 / rate,
                                          .events = tap,
                                          .event_count = i % rate == 2 ? COUNT(tap) : 0});
    }
    kn_app_destroy(app);
    return seen;
}

TEST(a_press_is_seen_by_one_frame_and_one_step_at_any_rate) {
    const int rates[] = {7, 30, 60, 144};
    for (int i = 0; i < COUNT(rates); i++) {
        tally seen = play(rates[i], -1);
        assert_int_equal(seen.frames, 5);
        assert_int_equal(seen.steps, 5);
        assert_near(seen.scrolled, 5, 0);
    }
}

TEST(a_press_during_a_pause_reaches_frames_but_no_step) {
    tally seen = play(60, 2);
    assert_int_equal(seen.frames, 5);
    assert_int_equal(seen.steps, 4);
}

TEST(an_app_stays_awake_until_a_step_has_seen_a_press) {
    tally seen = {0};
    kn_app *app = kn_app_create((kn_sketch){.width = 8, .height = 8, .user = &seen, .step = step}, (kn_canvas_desc){0});
    kn_app_frame(app, (kn_frame_desc){0, DT, .events = EVENTS(KEY(DOWN, SPACE))});
    kn_app_allow_sleep(app);
    assert_true(seen.steps == 0 && kn_app_idle_time(app) == 0);
    kn_app_frame(app, (kn_frame_desc){.timestamp = DT, .wait = DT});
    kn_app_allow_sleep(app);
    assert_true(seen.steps == 1 && isinf(kn_app_idle_time(app)));
    kn_app_destroy(app);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_press_is_seen_by_one_frame_and_one_step_at_any_rate),
        cmocka_unit_test(a_press_during_a_pause_reaches_frames_but_no_step),
        cmocka_unit_test(an_app_stays_awake_until_a_step_has_seen_a_press),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
