#include "motion/fixture.h"

static float x, y;

static kn_anim call(kn_anim in, const char *text, double delay) {
    return kn_call(a, say, (kn_tween_desc){.delay = delay, .user = (void *)text, .in = in});
}

// The values are those of the same timeline in GSAP 3.15, sought in this order.
ANIMATOR_TEST(a_nested_timeline_agrees_with_gsap) {
    static const struct {
        double time, values[4];
    } facts[] = {
        {0.3, {65.7, 10.4, 5, -3}},          {0.9, {99.9, 29.6, 5, -3}},
        {1.2, {100, 10.4, 42.8125, -3}},     {1.55, {100, 24.4, 56.25, -1.618}},
        {1.8, {100, 50, 62.5, 0.3383}},      {2.2, {106.9676, 50, 42.8125, 1}},
        {2.7, {86.0698, 50, 5, 1}},          {3, {-50, 50, 5, 1}},
        {1.65, {100, 35.6, 68.75, -0.7909}}, {0.5, {87.5, 20, 5, -3}},
        {2.05, {100.5874, 50, 47.2656, 1}},  {0, {0, 10, 5, -3}},
    };
    float v[] = {0, 10, 5, 1};
    kn_anim t = kn_timeline(a, (kn_timeline_desc){.paused = true});
    kn_tween(a, &v[0], 100, (kn_tween_desc){.duration = 1, .ease = KN_EASE_OUT_CUBIC, .in = t});
    kn_timeline_label(a, t, "mid");
    kn_tween(a, &v[1], 40,
             (kn_tween_desc){.duration = 0.5,
                             .delay = 0.25,
                             .ease = KN_EASE_IN_QUAD,
                             .repeat = 2,
                             .yoyo = true,
                             .relative = true,
                             .in = t,
                             .at = KN_WITH_PREVIOUS});
    kn_tween_from(a, &v[3], -3,
                  (kn_tween_desc){
                      .duration = 0.75, .delay = -0.5, .ease = KN_EASE_IN_OUT_SINE, .in = t, .at = KN_AFTER_PREVIOUS});
    kn_anim inner = kn_timeline(
        a, (kn_timeline_desc){.delay = 0.1, .repeat = 1, .yoyo = true, .speed = 2, .in = t, .label = "mid"});
    kn_tween(a, &v[2], 50, (kn_tween_desc){.duration = 0.6, .ease = KN_EASE_OUT_BOUNCE, .in = inner});
    kn_tween(a, &v[2], 25, (kn_tween_desc){.duration = 0.4, .delay = 0.2, .relative = true, .in = inner});
    kn_tween(a, &v[0], -50, (kn_tween_desc){.duration = 1, .delay = -0.3, .ease = KN_EASE_IN_BACK, .in = t});
    assert_near(kn_anim_get(a, t).duration, 3, 1e-9);
    assert_near(kn_timeline_label_time(a, t, "mid"), 1, 0);
    for (int i = 0; i < COUNT(facts); i++) {
        kn_anim_seek(a, t, facts[i].time);
        for (int j = 0; j < 4; j++)
            assert_near(v[j], facts[i].values[j], 1e-4);
    }
}

ANIMATOR_TEST(each_step_reads_its_start_when_it_starts_and_each_play_is_the_same) {
    x = 0;
    kn_anim t = kn_timeline(a, (kn_timeline_desc){.repeat = 2});
    kn_tween(a, &x, 100, (kn_tween_desc){.duration = 1, .delay = 1, .relative = true, .in = t});
    kn_tween(a, &x, 100, (kn_tween_desc){.duration = 1, .relative = true, .in = t});
    advance(3.5);
    assert_true(x == 0);
    advance(2);
    assert_true(x == 150);
    advance(9);
    assert_true(x == 200 && kn_animator_count(a) == 0);
}

ANIMATOR_TEST(an_empty_timeline_played_twice_completes_twice) {
    kn_anim t = kn_timeline(a, (kn_timeline_desc){.on_complete = say, .user = "c", .keep = true});
    advance(0);
    advance(1);
    kn_anim_restart(a, t);
    advance(0);
    assert_string_equal(heard, "cc");
}

ANIMATOR_TEST(a_seek_with_events_fires_a_callback_once_each_way) {
    kn_anim t = kn_timeline(a, (kn_timeline_desc){.paused = true});
    call(t, "a", 1);
    call(t, "b", 0);
    kn_wait(a, (kn_tween_desc){.duration = 1, .in = t});
    const double times[] = {1.5, 1.7, 0.5, 0.2, 1, 1, 1.2, 1, 0};
    for (int i = 0; i < COUNT(times); i++) {
        kn_anim_seek_with_events(a, t, times[i]);
        hear(".");
    }
    kn_anim_seek(a, t, 2);
    kn_anim_seek(a, t, 0);
    assert_string_equal(heard, "ab..ba..ab....ba.");
}

ANIMATOR_TEST(playing_backward_retraces_overlapping_children) {
    float forward[16];
    x = 3;
    kn_anim t = kn_timeline(a, (kn_timeline_desc){.repeat = 1, .keep = true});
    kn_tween(a, &x, 100, (kn_tween_desc){.duration = 2, .in = t});
    kn_tween(a, &x, -40, (kn_tween_desc){.duration = 0.6, .delay = 0.6, .in = t, .at = KN_AT_START});
    advance(0.125);
    for (int i = 0; i < COUNT(forward); i++, advance(0.25))
        forward[i] = x;
    assert_true(x == -40);
    kn_anim_reverse(a, t);
    advance(0.125);
    for (int i = COUNT(forward) - 1; i >= 0; i--, advance(0.25))
        assert_near(x, forward[i], 0);
    assert_true(x == 3);
}

ANIMATOR_TEST(a_far_seek_in_an_endless_timeline_is_prompt) {
    x = 0;
    kn_anim t = kn_timeline(a, (kn_timeline_desc){.repeat = KN_FOREVER, .yoyo = true});
    kn_tween(a, &x, 100, (kn_tween_desc){.duration = 0.001, .in = t});
    kn_anim_seek(a, t, 1e6 + 0.00125);
    assert_near(x, 75, 1e-3);
    kn_anim_seek(a, t, 0.00025);
    assert_near(x, 25, 1e-3);
}

ANIMATOR_TEST(a_timeline_yields_a_target_and_takes_it_back_on_a_seek) {
    x = y = 0;
    kn_anim t = kn_timeline(a, (kn_timeline_desc){0});
    kn_tween(a, &x, 100, (kn_tween_desc){.duration = 1, .in = t});
    kn_tween(a, &y, 100, (kn_tween_desc){.duration = 1, .in = t, .at = KN_WITH_PREVIOUS});
    advance(0.25);
    kn_anim other = kn_tween(a, &x, 0, (kn_tween_desc){.duration = 0.5});
    advance(0.25);
    assert_true(x == 12.5f && y == 50);
    kn_anim_seek(a, t, 0.25);
    assert_true(x == 25 && !exists(other));
}

ANIMATOR_TEST(places_that_make_no_sense_are_refused) {
    kn_anim t = kn_timeline(a, (kn_timeline_desc){0});
    assert_refused(kn_wait(a, (kn_tween_desc){.in = t, .label = "nowhere"}), "nowhere");
    assert_refused(kn_wait(a, (kn_tween_desc){.at = KN_WITH_PREVIOUS}), "timeline");
    kn_anim endless = kn_wait(a, (kn_tween_desc){.duration = 1, .repeat = KN_FOREVER, .in = t});
    assert_refused(kn_wait(a, (kn_tween_desc){.in = t}), "no end");
    assert_int_equal(kn_anim_pause(a, endless), KN_ERROR_STATE);
    for (int depth = 1; depth < KN_MAX_TIMELINE_DEPTH; depth++)
        t = kn_timeline(a, (kn_timeline_desc){.in = t, .at = KN_AT_START});
    assert_refused(kn_timeline(a, (kn_timeline_desc){.in = t}), "deep");
}

// ---- Keyframes ----

ANIMATOR_TEST(keyframes_have_an_ease_each_and_replace_as_one_tween) {
    x = 0;
    kn_anim before = kn_tween(a, &x, 9, (kn_tween_desc){.duration = 9});
    const kn_keyframe frames[] = {{0, 10, NULL}, {1, 110, KN_EASE_IN_QUAD}, {3, 10, NULL}, {4, 0, NULL}};
    kn_anim anim = kn_keyframes(a, &x, frames, COUNT(frames), (kn_timeline_desc){0});
    assert_true(x == 10 && !exists(before));
    advance(0.5);
    assert_true(x == 35);
    advance(1.5);
    assert_true(x == 60);
    kn_tween(a, &x, 7, (kn_tween_desc){0});
    advance(9);
    assert_true(x == 7 && !exists(anim));
}

ANIMATOR_TEST(keyframes_nest_and_bad_ones_leave_no_mark) {
    kn_vec2 point = {0};
    kn_anim t = kn_timeline(a, (kn_timeline_desc){0});
    kn_keyframe_vec2 frames[] = {{2, {8, 4}, NULL}, {1, {0, 0}, NULL}};
    assert_refused(kn_keyframes_vec2(a, &point, frames, 2, (kn_timeline_desc){.in = t}), "keyframe 1");
    kn_keyframes_vec2(a, &point, frames, 1, (kn_timeline_desc){.delay = 1, .in = t});
    assert_near(kn_anim_get(a, t).duration, 3, 0);
    advance(2);
    assert_true(point.x == 4 && point.y == 2);
}

// ---- Queues ----

static kn_anim queue;
static double emptied_at;

static void note_time(kn_animator *animator, __attribute__((unused)) void *user) {
    hear("|");
    emptied_at = kn_animator_time(animator);
}

ANIMATOR_TEST(a_queue_ends_on_time_at_any_rate) {
    const double durations[] = {1, 0.5, 0.8, 1.2, 0.5, 0.6}, rates[] = {5, 30, 60, 145};
    for (int i = 0; i < COUNT(rates); i++) {
        start_afresh();
        x = 0;
        queue = kn_queue(a, (kn_queue_desc){.on_empty = note_time});
        for (int step = 0; step < COUNT(durations); step++)
            kn_tween(a, &x, 100, (kn_tween_desc){.duration = durations[step], .relative = true, .in = queue});
        play(4.4, rates[i]);
        assert_int_equal(kn_queue_length(a, queue), 1);
        play(0.2, rates[i]);
        assert_true(x == 600 && kn_queue_length(a, queue) == 0);
        assert_near(emptied_at, 4.6, 1e-12);
    }
}

static void clear_and_add(kn_animator *animator, __attribute__((unused)) void *user) {
    kn_queue_clear(animator, queue);
    call(queue, "new", 1);
}

ANIMATOR_TEST(what_a_completion_callback_adds_after_clearing_plays) {
    for (int more = 0; more < 2; more++) {
        start_afresh();
        queue = kn_queue(a, (kn_queue_desc){.on_empty = note_time});
        kn_wait(a, (kn_tween_desc){.duration = 1, .on_complete = clear_and_add, .in = queue});
        if (more)
            call(queue, "old", 0);
        advance(5);
        assert_string_equal(heard, "new|");
        assert_near(emptied_at, 2, 0);
    }
}

ANIMATOR_TEST(a_step_is_prepended_and_a_queue_paused) {
    queue = kn_queue(a, (kn_queue_desc){.on_empty = note_time});
    advance(10);
    kn_call(a, say, (kn_tween_desc){.duration = 1, .user = "a", .in = queue, .at = KN_AT_START});
    call(queue, "c", 0);
    advance(0.5);
    kn_call(a, say, (kn_tween_desc){.duration = 1, .user = "b", .in = queue, .at = KN_AT_START});
    kn_anim_pause(a, queue);
    advance(5);
    assert_int_equal(kn_queue_length(a, queue), 3);
    kn_anim_resume(a, queue);
    advance(5);
    assert_string_equal(heard, "abc|");
    assert_near(emptied_at, 17, 0);
    assert_int_equal(kn_anim_reverse(a, queue), KN_ERROR_STATE);
}

ANIMATOR_TEST(a_queue_waits_for_a_group_and_for_a_spring) {
    x = y = 0;
    queue = kn_queue(a, (kn_queue_desc){0});
    kn_anim group = kn_timeline(a, (kn_timeline_desc){.in = queue});
    kn_spring(a, &x, 0, (kn_spring_desc){.in = queue});
    call(queue, "done", 0);
    kn_tween(a, &x, 100, (kn_tween_desc){.duration = 1, .in = group});
    kn_tween(a, &y, 100, (kn_tween_desc){.duration = 2, .in = group, .at = KN_WITH_PREVIOUS});
    advance(2.5);
    assert_near(x, 100 - 98.931, 1e-3);
    assert_string_equal(heard, "");
    advance(1);
    assert_true(x == 0 && y == 100);
    assert_string_equal(heard, "done");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_nested_timeline_agrees_with_gsap),
        cmocka_unit_test(each_step_reads_its_start_when_it_starts_and_each_play_is_the_same),
        cmocka_unit_test(an_empty_timeline_played_twice_completes_twice),
        cmocka_unit_test(a_seek_with_events_fires_a_callback_once_each_way),
        cmocka_unit_test(playing_backward_retraces_overlapping_children),
        cmocka_unit_test(a_far_seek_in_an_endless_timeline_is_prompt),
        cmocka_unit_test(a_timeline_yields_a_target_and_takes_it_back_on_a_seek),
        cmocka_unit_test(places_that_make_no_sense_are_refused),
        cmocka_unit_test(keyframes_have_an_ease_each_and_replace_as_one_tween),
        cmocka_unit_test(keyframes_nest_and_bad_ones_leave_no_mark),
        cmocka_unit_test(a_queue_ends_on_time_at_any_rate),
        cmocka_unit_test(what_a_completion_callback_adds_after_clearing_plays),
        cmocka_unit_test(a_step_is_prepended_and_a_queue_paused),
        cmocka_unit_test(a_queue_waits_for_a_group_and_for_a_spring),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
