#include "motion/fixture.h"
#include "support/metered_allocator.h"

#include <kineo/angle.h>

#define WEEK (7 * 24 * 3600.0)

static float x, y;

ANIMATOR_TEST(every_named_curve_is_followed_and_ends_exactly) {
    float values[KN_NAMED_CURVE_COUNT] = {0};
    for (int i = 0; i < COUNT(values); i++)
        kn_tween(a, &values[i], -369, (kn_tween_desc){.duration = 1, .ease = &kn_named_curves[i]});
    play(0.3, 60);
    for (int i = 0; i < COUNT(values); i++)
        assert_near(values[i], -369 * kn_ease_at(&kn_named_curves[i], 0.3), 1e-3);
    play(0.7, 60);
    for (int i = 0; i < COUNT(values); i++)
        assert_true(values[i] == -369);
    assert_int_equal(kn_animator_count(a), 0);
}

static void ignore(__attribute__((unused)) kn_animator *animator, __attribute__((unused)) void *user) {
}

// CTest runs this at each SIMD level. With on_update, an animation is worked out alone by the baseline code.
ANIMATOR_TEST(vector_code_gives_the_bits_of_one_value_at_a_time) {
    static float together[1500], alone[1500];
    for (int i = 0; i < 2 * COUNT(alone); i++) {
        int n = i / 2;
        float *target = i % 2 ? &alone[n] : &together[n];
        kn_anim_callback *on_update = i % 2 ? ignore : NULL;
        *target = (float)n * 0.37f;
        if (n % 5 == 0)
            kn_spring(a, target, 99, (kn_spring_desc){.stiffness = 30 + n, .damping = n % 90, .on_update = on_update});
        else
            kn_tween(a, target, -7,
                     (kn_tween_desc){.duration = 0.1 + n * 0.00071,
                                     .ease = &kn_named_curves[n % 31],
                                     .repeat = n % 4,
                                     .yoyo = n % 3,
                                     .on_update = on_update});
    }
    for (int frame = 0; frame < 200; frame++) {
        advance(1.0 / 61);
        assert_memory_equal(together, alone, sizeof alone);
    }
}

static void go_on_to_2000(kn_animator *animator, __attribute__((unused)) void *user) {
    kn_tween(animator, &x, 2000, (kn_tween_desc){.duration = 1});
}

ANIMATOR_TEST(leftover_time_carries_over_to_what_follows) {
    x = y = 0;
    kn_tween(a, &x, 1000, (kn_tween_desc){.duration = 1, .on_complete = go_on_to_2000});
    kn_tween(a, &y, 1000, (kn_tween_desc){.duration = 1});
    kn_tween(a, &y, 2000, (kn_tween_desc){.duration = 1, .delay = 1});
    advance(1.5);
    assert_true(x == 1500 && y == 1500);
}

ANIMATOR_TEST(zero_duration_sets_the_value_at_once) {
    kn_tween(a, &x, 5, (kn_tween_desc){0});
    kn_tween(a, &y, 6, (kn_tween_desc){.repeat = KN_FOREVER, .on_complete = say, .user = "done"});
    assert_true(x == 5 && y == 6);
    advance(0);
    assert_string_equal(heard, "done");
    assert_int_equal(kn_animator_count(a), 0);
}

ANIMATOR_TEST(a_boundary_within_a_microsecond_is_reached) {
    x = y = 0;
    kn_tween(a, &x, 1e6f, (kn_tween_desc){.duration = 0.01});
    advance(0.01 - 9e-7);
    kn_tween(a, &y, 1e6f, (kn_tween_desc){.duration = 0.01, .on_complete = say, .user = "done"});
    advance(0.01 - 9e-7);
    assert_true(x == 1e6f && y == 1e6f);
    assert_string_equal(heard, "done");
}

#define SAYER(name, text)                                                                                              \
    static void name(__attribute__((unused)) kn_animator *animator, __attribute__((unused)) void *user) {              \
        hear(text);                                                                                                    \
    }
SAYER(say_start, "(")
SAYER(say_repeat, "r")
SAYER(say_update, "u")
SAYER(say_complete, ")")
SAYER(say_cancel, "x")

ANIMATOR_TEST(callbacks_tell_of_a_delayed_yoyo) {
    x = 0;
    kn_tween(a, &x, 100,
             (kn_tween_desc){.duration = 1,
                             .delay = 1,
                             .repeat = 3,
                             .yoyo = true,
                             .on_start = say_start,
                             .on_update = say_update,
                             .on_repeat = say_repeat,
                             .on_complete = say_complete,
                             .on_cancel = say_cancel});
    advance(0.5);
    advance(1.75);
    assert_true(x == 75);
    advance(9);
    assert_true(x == 0);
    assert_string_equal(heard, "(rurru)");
}

ANIMATOR_TEST(an_entrance_waits_at_its_start_and_returns_to_the_value_it_found) {
    x = y = 10;
    kn_tween_from(a, &x, 110, (kn_tween_desc){.duration = 1, .delay = 1});
    kn_tween_from(a, &y, 40, (kn_tween_desc){.duration = 1, .delay = 1, .relative = true});
    assert_true(x == 110 && y == 50);
    advance(1.5);
    assert_true(x == 60 && y == 30);
    advance(0.5);
    assert_true(x == 10 && y == 10);
}

ANIMATOR_TEST(vectors_angles_and_colours_are_tweened) {
    kn_vec3 point = {1, 2, 3};
    kn_color color = kn_rgb(0xff0000), grey = kn_rgb(0), overshot = color;
    x = (float)kn_radians(350);
    kn_tween_vec3(a, &point, (kn_vec3){10, 20, 30}, (kn_tween_desc){.duration = 1, .relative = true});
    kn_tween_angle(a, &x, (float)kn_radians(10), (kn_tween_desc){.duration = 5});
    kn_tween_color(a, &color, kn_rgb(0x0000ff), (kn_tween_desc){.duration = 1});
    kn_tween_color(a, &overshot, kn_rgb(0x0000ff), (kn_tween_desc){.duration = 1, .ease = KN_EASE_OUT_BACK});
    kn_tween_color(a, &grey, kn_rgb(0xffffff), (kn_tween_desc){.duration = 1, .oklab = true});
    advance(0.5);
    assert_true(point.x == 6 && point.y == 12 && point.z == 18);
    assert_near(kn_degrees(x), 352, 1e-4);
    assert_true(color.r == 0.5f && color.b == 0.5f && overshot.r == 0 && overshot.b == 1);
    assert_near(grey.g, 1.055 * pow(0.125, 1 / 2.4) - 0.055, 1e-5); // lightness is the cube root of light
    advance(5);
    assert_true(x == (float)kn_radians(10) && grey.r == 1);
}

static void set_rounded(void *user, float value) {
    *(long *)user = lroundf(value);
}

ANIMATOR_TEST(a_setter_gets_each_value_and_the_last) {
    long score = -1;
    kn_tween_setter(a, set_rounded, 100, 200, (kn_tween_desc){.duration = 1, .user = &score});
    advance(0.25);
    assert_int_equal(score, 125);
    advance(7);
    assert_int_equal(score, 200);
}

ANIMATOR_TEST(a_curve_and_its_points_are_copied) {
    kn_vec2 points[] = {{0, 0}, {0.5f, 0.9f}, {1, 1}};
    kn_curve curve = kn_curve_points(points, 3);
    x = 0;
    kn_tween(a, &x, 100, (kn_tween_desc){.duration = 1, .ease = &curve});
    memset(points, 0, sizeof points);
    memset(&curve, 0, sizeof curve);
    advance(0.25);
    assert_near(x, 45, 1e-4);
}

ANIMATOR_TEST(a_position_and_heading_go_along_a_route) {
    kn_path *path = kn_path_create(NULL);
    kn_path_add_svg(path, "M100 100 h30 v70");
    kn_route *route = kn_route_from_path(path, NULL);
    kn_vec2 position = {0}, shifted = {1, 2};
    kn_tween_along(a, &position, route, (kn_tween_desc){.duration = 1});
    kn_tween_along(a, &shifted, route, (kn_tween_desc){.duration = 1, .relative = true});
    kn_tween_heading_along(a, &x, route, (kn_tween_desc){.duration = 1});
    kn_route_release(route);
    kn_path_destroy(path);
    advance(0.5);
    assert_true(position.x == 130 && position.y == 120 && shifted.x == 31 && shifted.y == 22);
    assert_near(x, KN_PI / 2, 1e-6);
    advance(0.5);
}

ANIMATOR_TEST(a_tween_is_paused_sped_reversed_and_sought) {
    x = 0;
    kn_anim anim = kn_tween(a, &x, 100, (kn_tween_desc){.duration = 1});
    advance(0.25);
    kn_anim_pause(a, anim);
    kn_anim_pause(a, anim);
    advance(5);
    assert_true(x == 25 && kn_anim_get(a, anim).paused && kn_anim_get(a, anim).progress == 0.25);
    kn_anim_resume(a, anim);
    kn_anim_set_speed(a, anim, 2);
    advance(0.25);
    assert_near(x, 75, 1e-4);
    kn_anim_seek(a, anim, 0.5);
    assert_true(x == 50);
    kn_anim_set_speed(a, anim, 1);
    kn_anim_reverse(a, anim);
    advance(0.25);
    assert_true(x == 25);
    advance(0.25);
    assert_true(x == 0 && !exists(anim));
}

ANIMATOR_TEST(a_kept_tween_plays_to_and_fro) {
    x = 0;
    kn_anim hover = kn_tween(a, &x, 100, (kn_tween_desc){.duration = 1, .on_complete = say_complete, .paused = true});
    advance(3);
    kn_anim_resume(a, hover);
    advance(3);
    kn_anim_reverse(a, hover);
    advance(0.25);
    assert_near(x, 75, 1e-4);
    advance(3);
    kn_anim_reverse(a, hover);
    advance(0.25);
    assert_true(x == 25);
    assert_string_equal(heard, "))");
}

ANIMATOR_TEST(a_new_tween_replaces_the_running_one_float_by_float) {
    kn_vec2 point = {0};
    kn_anim both =
        kn_tween_vec2(a, &point, (kn_vec2){100, 100}, (kn_tween_desc){.duration = 1, .on_cancel = say_cancel});
    advance(0.25);
    kn_tween(a, &point.y, 0, (kn_tween_desc){.duration = 0.5});
    advance(0.25);
    assert_true(point.x == 50 && point.y == 12.5f && exists(both));
    point.x = 80; // which the next tween must start from
    kn_tween(a, &point.x, 0, (kn_tween_desc){.duration = 1});
    assert_string_equal(heard, "x");
    advance(0.5);
    assert_true(point.x == 40 && !exists(both));
}

static kn_anim victim;

static void cancel_and_free(kn_animator *animator, void *user) {
    assert_int_equal(kn_anim_cancel(animator, victim), KN_OK);
    free(user);
}

// The sanitizers see any later write.
ANIMATOR_TEST(a_callback_cancels_another_and_frees_its_target) {
    float *doomed = calloc(1, sizeof *doomed);
    x = y = 0;
    kn_tween(a, &x, 100, (kn_tween_desc){.duration = 2});
    kn_call(a, cancel_and_free, (kn_tween_desc){.delay = 0.5, .user = doomed});
    victim = kn_tween(a, doomed, 100,
                      (kn_tween_desc){.duration = 0.5, .on_complete = say_complete, .on_cancel = say_cancel});
    kn_tween(a, &y, 100, (kn_tween_desc){.duration = 2, .relative = true});
    advance(1);
    assert_true(x == 50 && y == 50);
    assert_string_equal(heard, "x");
}

typedef struct enemy {
    kn_vec2 position;
    float alpha;
} enemy;

static void start_another(kn_animator *animator, void *user) {
    hear("x");
    kn_tween(animator, &((enemy *)user)->alpha, 1, (kn_tween_desc){.duration = 9});
}

ANIMATOR_TEST(cancelling_by_memory_finds_targets_goals_users_and_empty_timelines) {
    enemy row[3] = {0};
    kn_vec2 chaser = {0};
    for (int i = 0; i < 3; i++) {
        kn_anim loop = kn_timeline(a, (kn_timeline_desc){.repeat = KN_FOREVER});
        kn_tween_vec2(a, &row[i].position, (kn_vec2){8, 8}, (kn_tween_desc){.duration = 2, .in = loop});
        kn_tween(a, &row[i].alpha, 1, (kn_tween_desc){.duration = 1, .delay = 1});
    }
    kn_follow_vec2(a, &chaser, &row[1].position, (kn_follow_desc){0});
    kn_wait(a, (kn_tween_desc){.duration = 5, .on_cancel = start_another, .user = &row[1]});
    advance(0.5);
    kn_animator_cancel_memory(a, &row[1], sizeof row[1]);
    assert_string_equal(heard, "x");
    assert_int_equal(kn_animator_count(a), 6);
    advance(1);
    assert_true(row[1].position.x == 2 && row[1].alpha == 0 && row[0].alpha == 0.5f && row[2].position.x == 6);
    kn_animator_cancel_memory(a, NULL, SIZE_MAX);
    assert_int_equal(kn_animator_count(a), 0);
}

static void read_x(kn_animator *animator, __attribute__((unused)) void *user) {
    kn_animator_refresh(animator);
    y = x;
}

ANIMATOR_TEST(among_many_a_callback_can_ask_for_the_values_of_its_moment) {
    static float crowd[2 * KN_MAX_AUTO_REFRESH];
    for (int i = 0; i < COUNT(crowd); i++)
        kn_tween(a, &crowd[i], 8, (kn_tween_desc){.duration = 1});
    x = 0;
    kn_tween(a, &x, 100, (kn_tween_desc){.duration = 1});
    kn_tween(a, &crowd[0], 4, (kn_tween_desc){.duration = 9, .delay = 0.125, .repeat = 1, .yoyo = true});
    kn_call(a, read_x, (kn_tween_desc){.delay = 0.25});
    advance(99);
    assert_true(y == 25 && crowd[0] == 1);
}

ANIMATOR_TEST(a_stale_handle_does_nothing_and_says_so) {
    x = 0;
    kn_anim old = kn_tween(a, &x, 1, (kn_tween_desc){.duration = 1});
    advance(1);
    kn_tween(a, &x, 3, (kn_tween_desc){.duration = 1}); // in the same slot
    kn_status (*const calls[])(kn_animator *, kn_anim) = {kn_anim_cancel,  kn_anim_pause,   kn_anim_resume,
                                                          kn_anim_reverse, kn_anim_restart, kn_queue_clear};
    for (int i = 0; i < COUNT(calls); i++) {
        assert_int_equal(calls[i](a, (kn_anim){0}), KN_ERROR_STATE);
        assert_int_equal(calls[i](a, (kn_anim){UINT64_MAX}), KN_ERROR_STATE);
        assert_int_equal(calls[i](a, old), KN_ERROR_STATE);
        assert_non_null(strstr(kn_last_error(), "stale"));
    }
    assert_refused(kn_wait(a, (kn_tween_desc){.in = old}), "stale");
    advance(0.5);
    assert_true(x == 2);
}

ANIMATOR_TEST(bad_input_is_refused_and_disturbs_nothing) {
    x = 0;
    kn_anim running = kn_tween(a, &x, 100, (kn_tween_desc){.duration = 1});
    const double bad[] = {-1, NAN, INFINITY};
    for (int i = 0; i < COUNT(bad); i++) {
        assert_refused(kn_tween(a, &x, 1, (kn_tween_desc){.duration = bad[i]}), "duration");
        assert_refused(kn_tween_from(a, &x, 1, (kn_tween_desc){.delay = bad[i]}), "delay");
        assert_int_equal(kn_animator_advance(a, bad[i]), KN_ERROR_ARGUMENT);
    }
    kn_curve no_steps = kn_curve_steps(0, KN_JUMP_END);
    assert_refused(kn_tween(a, &x, 1, (kn_tween_desc){.ease = &no_steps}), "step");
    assert_refused(kn_tween(a, NULL, 1, (kn_tween_desc){0}), "NULL");
    assert_refused(kn_tween(NULL, &x, 1, (kn_tween_desc){0}), "NULL");
    assert_refused(kn_tween(a, &x, NAN, (kn_tween_desc){0}), "finite");
    assert_refused(kn_tween(a, &x, 1, (kn_tween_desc){.repeat = -2}), "repeat");
    assert_refused(kn_tween(a, &x, 1, (kn_tween_desc){.in = running}), "timeline");
    assert_int_equal(kn_anim_seek(a, running, NAN), KN_ERROR_ARGUMENT);
    assert_int_equal(kn_anim_set_speed(a, running, NAN), KN_ERROR_ARGUMENT);
    advance(0.5);
    assert_true(x == 50);
}

static void start_again(kn_animator *animator, __attribute__((unused)) void *user) {
    assert_int_equal(kn_animator_advance(animator, 1), KN_ERROR_STATE);
    kn_call(animator, start_again, (kn_tween_desc){.on_cancel = start_again});
}

static void fight_back(kn_animator *animator, __attribute__((unused)) void *user) {
    kn_tween(animator, &y, 1, (kn_tween_desc){.duration = 1, .on_cancel = fight_back});
}

ANIMATOR_TEST(callbacks_that_never_end_are_stopped) {
    x = 0;
    kn_tween(a, &x, 100, (kn_tween_desc){.duration = 1});
    kn_call(a, start_again, (kn_tween_desc){0});
    assert_int_equal(kn_animator_advance(a, 0.5), KN_ERROR_LIMIT);
    assert_true(x == 50 && kn_animator_count(a) == 1);
    fight_back(a, NULL);
    fight_back(a, NULL);
    kn_animator_cancel_memory(a, &y, sizeof y);
    assert_int_equal(kn_animator_count(a), 1);
}

ANIMATOR_TEST(precision_holds_after_weeks) {
    float swing = 0;
    x = y = 0;
    kn_tween(a, &x, 1000, (kn_tween_desc){.duration = 1.2, .repeat = KN_FOREVER, .yoyo = true});
    kn_spring(a, &swing, 100, (kn_spring_desc){.duration = 0.5, .bounce = 1});
    play(6 * WEEK, 1 / 0.7); // five million uneven frames
    assert_near(kn_animator_time(a), 6 * WEEK, 1e-8);
    kn_tween(a, &y, 1000, (kn_tween_desc){.duration = 0.5});
    advance(0.125);
    assert_near(x, 1000 * 0.125 / 1.2, 1e-3);
    assert_near(y, 250, 1e-4);
    assert_near(swing, 100, 1e-3); // a quarter of a swing
}

ANIMATOR_TEST(it_knows_how_long_nothing_will_happen) {
    assert_true(isinf(kn_animator_idle_time(a)));
    kn_wait(a, (kn_tween_desc){.duration = 9});
    kn_anim tween = kn_tween(a, &x, 7, (kn_tween_desc){.duration = 1, .delay = 2});
    advance(0.5);
    assert_near(kn_animator_idle_time(a), 1.5, 1e-9);
    advance(2);
    assert_near(kn_animator_idle_time(a), 0, 0);
    kn_anim_pause(a, tween);
    assert_near(kn_animator_idle_time(a), 6.5, 1e-9);
}

// The values are GSAP 3.15's, from gsap.utils.distribute.
TEST(staggers_agree_with_gsap) {
    const struct {
        kn_stagger_desc desc;
        double delays[4]; // of items 0, 1, 5 and 8, of 12
    } facts[] = {
        {{.each = 0.1}, {0, 0.1, 0.5, 0.8}},
        {{.total = 1, .origin = {1, 1}}, {1, 0.909091, 0.545454, 0.272727}},
        {{.total = 1, .columns = 4, .origin = {0.5f, 0.5f}}, {1, 0.474398, 0, 1}},
        {{.total = 2, .ease = KN_EASE_IN_QUAD}, {0, 0.016529, 0.413223, 1.057851}},
    };
    for (int i = 0; i < 4 * COUNT(facts); i++)
        assert_near(kn_stagger((int[]){0, 1, 5, 8}[i % 4], 12, facts[i / 4].desc), facts[i / 4].delays[i % 4], 1e-6);
}

TEST(a_million_tweens_fit_in_128_mb_and_their_memory_is_reused) {
    enum {
        MILLION = 1000000
    };
    meter counts = {0};
    kn_allocator allocator = metered_allocator(&counts);
    kn_animator *animator = kn_animator_create(&allocator);
    float *values = calloc(MILLION, sizeof *values);
    size_t requests = 0;
    for (int round = 1; round <= 2; round++) {
        requests = counts.requests;
        for (int i = 0; i < MILLION; i++)
            kn_tween(animator, &values[i], (float)round,
                     (kn_tween_desc){.duration = 1, .delay = i % 2, .ease = &kn_named_curves[i % 31]});
        kn_animator_advance(animator, 2);
        assert_true(values[0] == (float)round && values[MILLION - 1] == (float)round);
    }
    assert_in_range(counts.peak_bytes, 1, 128000000);
    assert_int_equal(counts.requests, requests);
    kn_animator_destroy(animator);
    free(values);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_named_curve_is_followed_and_ends_exactly),
        cmocka_unit_test(vector_code_gives_the_bits_of_one_value_at_a_time),
        cmocka_unit_test(leftover_time_carries_over_to_what_follows),
        cmocka_unit_test(zero_duration_sets_the_value_at_once),
        cmocka_unit_test(a_boundary_within_a_microsecond_is_reached),
        cmocka_unit_test(callbacks_tell_of_a_delayed_yoyo),
        cmocka_unit_test(an_entrance_waits_at_its_start_and_returns_to_the_value_it_found),
        cmocka_unit_test(vectors_angles_and_colours_are_tweened),
        cmocka_unit_test(a_setter_gets_each_value_and_the_last),
        cmocka_unit_test(a_curve_and_its_points_are_copied),
        cmocka_unit_test(a_position_and_heading_go_along_a_route),
        cmocka_unit_test(a_tween_is_paused_sped_reversed_and_sought),
        cmocka_unit_test(a_kept_tween_plays_to_and_fro),
        cmocka_unit_test(a_new_tween_replaces_the_running_one_float_by_float),
        cmocka_unit_test(a_callback_cancels_another_and_frees_its_target),
        cmocka_unit_test(cancelling_by_memory_finds_targets_goals_users_and_empty_timelines),
        cmocka_unit_test(among_many_a_callback_can_ask_for_the_values_of_its_moment),
        cmocka_unit_test(a_stale_handle_does_nothing_and_says_so),
        cmocka_unit_test(bad_input_is_refused_and_disturbs_nothing),
        cmocka_unit_test(callbacks_that_never_end_are_stopped),
        cmocka_unit_test(precision_holds_after_weeks),
        cmocka_unit_test(it_knows_how_long_nothing_will_happen),
        cmocka_unit_test(staggers_agree_with_gsap),
        cmocka_unit_test(a_million_tweens_fit_in_128_mb_and_their_memory_is_reused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
