// The app's animator, scheduler, random numbers and sleep.
#include "support/check.h"

#include "app/sketch_source.h"

#include <kineo/kineo.h>

#include <string.h>

static float x, y;
static double noted;

static kn_app *make_app(kn_sketch sketch) {
    x = y = 0;
    noted = 0;
    sketch.width = sketch.height = 16;
    return kn_app_create(sketch, (kn_canvas_desc){.threads = 1});
}

static void frame_at(kn_app *app, double timestamp, double wait, bool with_key) {
    kn_event key = {KN_EVENT_KEY_DOWN, .key = KN_KEY_SPACE};
    assert_int_equal(kn_app_frame(app, (kn_frame_desc){timestamp, wait, .events = &key, with_key}).status, KN_OK);
}

static void start_tween(kn_app *app) {
    kn_tween(kn_app_animator(app), &x, 100, (kn_tween_desc){.duration = 1});
}

static void step_with_tweens(kn_app *app, __attribute__((unused)) double dt) {
    noted += x;
    if (kn_app_time(app) == 10 / 60.0)
        kn_tween(kn_app_animator(app), &y, 600, (kn_tween_desc){.duration = 10});
}

TEST(steps_see_and_start_the_same_animations_at_any_frame_rate) {
    const int rates[] = {1, 25, 144};
    for (int i = 0; i < COUNT(rates); i++) {
        kn_app *app = make_app((kn_sketch){.start = start_tween, .step = step_with_tweens});
        for (int frame = 0; frame <= rates[i]; frame++)
            frame_at(app, (double)frame / rates[i], INFINITY, false);
        assert_near(noted, 100 * 61 / 2.0, 1e-3); // 1/60 + 2/60 + ... + 1 of the way
        assert_near(y, 60 - 11, 1e-4);
        kn_app_destroy(app);
    }
}

TEST(animations_follow_the_clock_through_pause_scale_and_reset) {
    kn_app *app = make_app((kn_sketch){.start = start_tween});
    frame_at(app, 0, INFINITY, false);
    frame_at(app, 0.25, INFINITY, false);
    kn_clock_pause(kn_app_clock(app));
    frame_at(app, 5, INFINITY, false);
    kn_clock_resume(kn_app_clock(app));
    kn_clock_reset(kn_app_clock(app));
    kn_clock_set_scale(kn_app_clock(app), 0.5);
    frame_at(app, 6, INFINITY, false);
    frame_at(app, 6.5, INFINITY, false);
    assert_near(x, 50, 1e-4);
    kn_app_destroy(app);
}

static void note_time(const kn_tick *tick, __attribute__((unused)) void *user) {
    noted = tick->time;
}

static void start_timeout(kn_app *app) {
    kn_timeout(kn_app_scheduler(app), 2, note_time, (kn_task_desc){0});
}

static void doze(kn_app *app, __attribute__((unused)) double dt) {
    kn_app_allow_sleep(app);
}

static void tween_on_event(kn_app *app, __attribute__((unused)) const kn_event *event) {
    start_tween(app);
}

TEST(an_app_sleeps_until_a_timeout_or_input_and_loses_no_time) {
    kn_app *app = make_app((kn_sketch){.start = start_timeout, .event = tween_on_event, .step = doze, .update = doze});
    assert_near(kn_app_idle_time(app), 0, 0);
    frame_at(app, 100, 0, false);
    assert_near(kn_app_idle_time(app), 2, 0);
    frame_at(app, 102, kn_app_idle_time(app), false);
    assert_near(noted, 2, 0);
    assert_true(isinf(kn_app_idle_time(app)));

    frame_at(app, 160, kn_app_idle_time(app), true);
    assert_true(x == 0 && kn_app_time(app) == 60 && kn_app_idle_time(app) == 0);
    frame_at(app, 160.25, 0.25, false);
    assert_near(x, 25, 1e-4);
    kn_app_destroy(app);
}

static void draw_a_number(kn_app *app) {
    noted = kn_random_between(kn_app_random(app), 0, 1);
}

TEST(the_seed_is_the_sketchs_unless_an_option_gives_one) {
    static kn_options options;
    for (int i = 0; i < 2; i++) {
        options.has_seed = i;
        kn_sketch_source source;
        kn_frame frame;
        assert_int_equal(kn_sketch_source_open(&source, (kn_sketch){.seed = 7, .start = draw_a_number}, &options),
                         KN_OK);
        source.source.next_frame(&source.source, (kn_viewport){16, 16, 1}, (kn_frame_desc){0}, &frame);
        assert_true(noted == kn_random_between(&(kn_random){i ? 0 : 7}, 0, 1));
        kn_sketch_source_close(&source);
    }
}

TEST(a_font_that_cannot_be_read_is_named) {
    static const kn_options options = {.fonts = {"no such font.ttf"}, .font_count = 1};
    kn_sketch_source source;
    assert_int_not_equal(kn_sketch_source_open(&source, (kn_sketch){0}, &options), KN_OK);
    assert_non_null(strstr(kn_last_error(), "no such font.ttf"));
    kn_sketch_source_close(&source);
}

TEST(the_canvas_has_the_systems_fonts_before_and_after_a_resize) {
    kn_app *app = make_app((kn_sketch){0});
    kn_fonts *fonts = kn_app_fonts(app);
    assert_int_equal(kn_app_resize(app, (kn_canvas_desc){.width = 9, .threads = 1}), KN_OK);
    assert_ptr_equal(kn_app_fonts(app), fonts);
    assert_true(kn_measure_text(kn_app_canvas(app), "Kineo").width > 10);
    kn_app_destroy(app);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(steps_see_and_start_the_same_animations_at_any_frame_rate),
        cmocka_unit_test(animations_follow_the_clock_through_pause_scale_and_reset),
        cmocka_unit_test(an_app_sleeps_until_a_timeout_or_input_and_loses_no_time),
        cmocka_unit_test(the_seed_is_the_sketchs_unless_an_option_gives_one),
        cmocka_unit_test(a_font_that_cannot_be_read_is_named),
        cmocka_unit_test(the_canvas_has_the_systems_fonts_before_and_after_a_resize),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
