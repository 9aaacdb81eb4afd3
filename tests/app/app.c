// An app stepped from a loop of the test's own.
#include "support/check.h"
#include "support/metered_allocator.h"

#include <kineo/kineo.h>

#include <string.h>

// What the recording sketch has seen: a letter for each call.
typedef struct record {
    char calls[256];
    double step_times[256];
    int step_count;
    double update_dt;
    kn_event event;
} record;

static record *note(kn_app *app, char letter) {
    record *seen = kn_app_user(app);
    size_t length = strlen(seen->calls);
    if (length + 1 < sizeof seen->calls)
        seen->calls[length] = letter;
    return seen;
}

static void on_start(kn_app *app) {
    note(app, '(');
}

static void on_event(kn_app *app, const kn_event *event) {
    note(app, 'e')->event = *event;
}

static void on_step(kn_app *app, double dt) {
    record *seen = note(app, 's');
    assert_true(dt == 1.0 / 60);
    seen->step_times[seen->step_count++] = kn_app_time(app);
}

static void on_update(kn_app *app, double dt) {
    note(app, 'u')->update_dt = dt;
}

static void on_draw(kn_app *app, kn_canvas *c) {
    note(app, 'd');
    assert_ptr_equal(c, kn_app_canvas(app));
}

static void on_stop(kn_app *app) {
    note(app, ')');
}

static kn_app *recording_app(record *seen) {
    kn_sketch sketch = {.width = 40,
                        .height = 30,
                        .user = seen,
                        .start = on_start,
                        .event = on_event,
                        .step = on_step,
                        .update = on_update,
                        .draw = on_draw,
                        .stop = on_stop};
    kn_app *app = kn_app_create(sketch, (kn_canvas_desc){.threads = 1});
    assert_non_null(app);
    return app;
}

static kn_damage frame_at(kn_app *app, double timestamp) {
    kn_damage damage = kn_app_frame(app, (kn_frame_desc){.timestamp = timestamp, .wait = INFINITY});
    assert_int_equal(damage.status, KN_OK);
    return damage;
}

TEST(callbacks_run_in_order) {
    record seen = {0};
    kn_app *app = recording_app(&seen);
    frame_at(app, 7);
    kn_event events[] = {{.type = KN_EVENT_FOCUS}, {KN_EVENT_KEY_DOWN, .key = KN_KEY_SPACE}};
    kn_app_frame(app, (kn_frame_desc){.timestamp = 7.04, .events = events, .event_count = 2});
    assert_int_equal(seen.event.key, KN_KEY_SPACE);
    assert_near(seen.update_dt, 0.04, 1e-9);
    assert_near(kn_app_time(app), 0.04, 1e-9);
    assert_near(kn_app_blend(app), 0.4, 1e-9);
    kn_app_destroy(app);
    assert_string_equal(seen.calls, "(udeessud)");
}

TEST(steps_see_the_same_times_at_any_frame_rate) {
    const int rates[] = {1, 24, 60, 144};
    for (int i = 0; i < COUNT(rates); i++) {
        record seen = {0};
        kn_app *app = recording_app(&seen);
        for (int frame = 0; frame <= 2 * rates[i]; frame++)
            frame_at(app, (double)frame / rates[i]);
        kn_app_destroy(app);
        assert_int_equal(seen.step_count, 120);
        for (int step = 0; step < 120; step++)
            assert_true(seen.step_times[step] == step / 60.0);
    }
}

TEST(a_paused_app_draws_but_takes_no_steps) {
    record seen = {0};
    kn_app *app = recording_app(&seen);
    frame_at(app, 0);
    kn_clock_pause(kn_app_clock(app));
    frame_at(app, 0.5);
    assert_string_equal(seen.calls, "(udud");
    assert_true(seen.update_dt == 0 && kn_app_time(app) == 0 && kn_app_real_delta(app) == 0.5);
    kn_app_destroy(app);
}

TEST(resetting_the_clock_restarts_the_steps) {
    record seen = {0};
    kn_app *app = recording_app(&seen);
    frame_at(app, 0);
    frame_at(app, 0.025);
    kn_clock_reset(kn_app_clock(app));
    frame_at(app, 1);
    frame_at(app, 1.025);
    assert_int_equal(seen.step_count, 2);
    assert_true(seen.step_times[1] == 0);
    kn_app_destroy(app);
}

static void quit_in_step(kn_app *app, double dt) {
    on_step(app, dt);
    kn_app_quit(app);
}

TEST(a_step_that_quits_is_the_last) {
    record seen = {0};
    kn_app *app = kn_app_create((kn_sketch){.user = &seen, .step = quit_in_step, .draw = on_draw}, (kn_canvas_desc){0});
    frame_at(app, 0);
    assert_true(kn_app_running(app));
    frame_at(app, 1);
    assert_false(kn_app_running(app));
    assert_string_equal(seen.calls, "dsd");
    kn_app_destroy(app);
}

TEST(a_resize_is_announced_once_and_a_failed_one_changes_nothing) {
    record seen = {0};
    kn_app *app = recording_app(&seen);
    assert_int_equal(kn_app_resize(app, (kn_canvas_desc){.width = 200, .height = 100, .density = 2}), KN_OK);
    frame_at(app, 0);
    assert_int_not_equal(kn_app_resize(app, (kn_canvas_desc){.width = -1}), KN_OK);
    frame_at(app, 0);
    assert_string_equal(seen.calls, "(eudud");
    assert_int_equal(seen.event.type, KN_EVENT_RESIZE);
    assert_true(kn_app_width(app) == 100 && kn_app_height(app) == 50 && kn_app_density(app) == 2);
    kn_app_destroy(app);
}

static void draw_left_half(kn_app *app, kn_canvas *c) {
    kn_clear(c, kn_rgb(0x0000ff));
    kn_set_fill_color(c, kn_rgb(0xff0000));
    kn_fill_rect(c, 0, 0, kn_app_width(app) / 2, kn_app_height(app));
}

TEST(an_app_paints_into_the_callers_buffer_and_reports_damage) {
    uint16_t pixels[4][8];
    kn_app *app = kn_app_create((kn_sketch){.width = 4, .height = 2, .draw = draw_left_half},
                                (kn_canvas_desc){.pixels = pixels, .format = KN_FORMAT_RGB565, .density = 2});
    assert_true(frame_at(app, 0).count > 0);
    assert_int_equal(pixels[3][3], 0xf800);
    assert_int_equal(pixels[3][4], 0x001f);
    assert_int_equal(frame_at(app, 1).count, 0);
    kn_app_destroy(app);
}

TEST(a_zeroed_sketch_runs) {
    kn_app *app = kn_app_create((kn_sketch){0}, (kn_canvas_desc){0});
    frame_at(app, 0);
    frame_at(app, 1);
    assert_true(kn_app_width(app) == 800 && kn_app_height(app) == 600);
    assert_string_equal(kn_app_asset(app, "map.txt"), "map.txt");
    kn_app_destroy(app);
}

TEST(a_bad_field_is_named) {
    const struct {
        kn_sketch sketch;
        const char *name;
    } cases[] = {{{.width = -1}, "width"},
                 {{.height = 40000}, "height"},
                 {{.duration = NAN}, "duration"},
                 {{.step_rate = 1e12}, "step_rate"},
                 {{.max_fps = -INFINITY}, "max_fps"}};
    for (int i = 0; i < COUNT(cases); i++) {
        assert_null(kn_app_create(cases[i].sketch, (kn_canvas_desc){0}));
        assert_non_null(strstr(kn_last_error(), cases[i].name));
    }
}

TEST(assets_are_in_the_sketchs_folder) {
    kn_app *app = kn_app_create((kn_sketch){.assets = "art"}, (kn_canvas_desc){0});
    assert_string_equal(kn_app_asset(app, "a"), "art/a");
    assert_string_equal(kn_app_asset(app, "levels/a much longer name.txt"), "art/levels/a much longer name.txt");
    assert_string_equal(kn_app_asset(app, "/absolute"), "/absolute");
    kn_app_destroy(app);
}

TEST(creation_survives_running_out_of_memory_at_any_point) {
    for (size_t refused = 1;; refused++) {
        meter counts = {.refuse_from = refused};
        kn_allocator allocator = metered_allocator(&counts);
        kn_app *app = kn_app_create((kn_sketch){0}, (kn_canvas_desc){.allocator = &allocator, .threads = 1});
        if (!app)
            assert_non_null(strstr(kn_last_error(), "memory"));
        kn_app_destroy(app);
        assert_int_equal(counts.bytes, 0);
        if (counts.requests < refused)
            break;
    }
}

TEST(keys_have_their_usb_numbers_and_web_names) {
    assert_string_equal(kn_key_code(kn_key_from_usage(0x04)), "KeyA");
    assert_string_equal(kn_key_code(kn_key_from_usage(0x27)), "Digit0");
    assert_string_equal(kn_key_code(kn_key_from_usage(0x50)), "ArrowLeft");
    assert_string_equal(kn_key_code(kn_key_from_usage(0x63)), "NumpadDecimal");
    assert_string_equal(kn_key_code(kn_key_from_usage(0xe7)), "MetaRight");
    const int unknown[] = {-1, 1, 200, 512};
    for (int i = 0; i < COUNT(unknown); i++)
        assert_string_equal(kn_key_code(kn_key_from_usage(unknown[i])), "Unidentified");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(callbacks_run_in_order),
        cmocka_unit_test(steps_see_the_same_times_at_any_frame_rate),
        cmocka_unit_test(a_paused_app_draws_but_takes_no_steps),
        cmocka_unit_test(resetting_the_clock_restarts_the_steps),
        cmocka_unit_test(a_step_that_quits_is_the_last),
        cmocka_unit_test(a_resize_is_announced_once_and_a_failed_one_changes_nothing),
        cmocka_unit_test(an_app_paints_into_the_callers_buffer_and_reports_damage),
        cmocka_unit_test(a_zeroed_sketch_runs),
        cmocka_unit_test(a_bad_field_is_named),
        cmocka_unit_test(assets_are_in_the_sketchs_folder),
        cmocka_unit_test(creation_survives_running_out_of_memory_at_any_point),
        cmocka_unit_test(keys_have_their_usb_numbers_and_web_names),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
