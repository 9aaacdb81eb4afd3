#include "support/check.h"
#include "support/random.h"

#include <kineo/frame_rate.h>

#define JITTER 0.0001

// When refresh `number` of a display is seen.
static double refresh_time(generator *random, int number, double hertz) {
    return 1000 + number / hertz + random_between(random, -JITTER, JITTER);
}

TEST(a_step_that_matches_the_display_runs_once_every_frame) {
    for (int seed = 0; seed < 20; seed++) {
        for (int per_frame = 1; per_frame <= 2; per_frame++) {
            generator random = {seed};
            kn_stepper stepper = {.interval = 1.0 / (60 * per_frame)};
            double previous = refresh_time(&random, 0, 60);
            for (int frame = 1; frame <= 10000; frame++) {
                double now = refresh_time(&random, frame, 60);
                assert_int_equal(kn_stepper_advance(&stepper, now - previous), per_frame);
                previous = now;
            }
        }
    }
}

TEST(steps_keep_time_on_a_display_that_is_slightly_off) {
    const double rates[] = {59.94, 60.05};
    for (int i = 0; i < COUNT(rates); i++) {
        kn_stepper stepper = {.interval = 1.0 / 60};
        int64_t steps = 0;
        for (int frame = 1; frame <= 60000; frame++) {
            steps += kn_stepper_advance(&stepper, 1 / rates[i]);
            assert_near((double)steps, frame / rates[i] * 60, 1.07); // a step, and the millisecond allowed for jitter
        }
    }
}

TEST(a_second_has_the_same_steps_at_any_frame_rate) {
    const int rates[] = {1, 7, 24, 25, 30, 50, 60, 144, 1000};
    for (int i = 0; i < COUNT(rates); i++) {
        kn_stepper stepper = {.interval = 1.0 / 60};
        int64_t steps = 0;
        for (int frame = 1; frame <= 100 * rates[i]; frame++) {
            steps += kn_stepper_advance(&stepper, 1.0 / rates[i]);
            assert_int_equal(steps, frame * 60 / rates[i]);
        }
    }
}

TEST(a_boundary_within_a_microsecond_is_reached) {
    kn_stepper near = {.interval = 1}, short_of = {.interval = 1};
    kn_stepper_advance(&near, 0.5);
    kn_stepper_advance(&short_of, 0.5);
    assert_int_equal(kn_stepper_advance(&near, 0.5 - 0.9e-6), 1);
    assert_int_equal(kn_stepper_advance(&short_of, 0.5 - 1.1e-6), 0);
    assert_true(kn_stepper_blend(&near) == 0);
}

TEST(blend_is_the_part_of_a_step_left_over) {
    kn_stepper stepper = {.interval = 0.1};
    assert_int_equal(kn_stepper_advance(&stepper, 0.025), 0);
    assert_near(kn_stepper_blend(&stepper), 0.25, 1e-12);
    assert_int_equal(kn_stepper_advance(&stepper, 0.25), 2);
    assert_near(kn_stepper_blend(&stepper), 0.75, 1e-12);
}

TEST(bad_numbers_take_no_step) {
    kn_stepper stepper = {.interval = 0.1}, zeroed = {0};
    assert_int_equal(kn_stepper_advance(&stepper, NAN), 0);
    assert_int_equal(kn_stepper_advance(&stepper, INFINITY), 0);
    assert_int_equal(kn_stepper_advance(&stepper, -1), 0);
    assert_int_equal(kn_stepper_advance(&stepper, 0.35), 3);
    assert_int_equal(kn_stepper_advance(&zeroed, 1), 0);
    assert_true(kn_stepper_blend(&zeroed) == 0);
}

TEST(a_cap_gives_its_rate_on_any_faster_display) {
    const struct {
        int cap, display;
    } cases[] = {{60, 60}, {50, 60}, {30, 60}, {24, 60}, {10, 60}, {60, 144}, {59, 60}};
    for (int i = 0; i < COUNT(cases); i++) {
        generator random = {i};
        kn_frame_cap cap = {.interval = 1.0 / cases[i].cap};
        int frames = 0;
        for (int refresh = 0; refresh < 100 * cases[i].display; refresh++)
            frames += kn_frame_cap_take(&cap, refresh_time(&random, refresh, cases[i].display));
        assert_int_equal(frames, 100 * cases[i].cap);
    }
}

TEST(a_cap_that_divides_the_display_rate_is_even) {
    generator random = {1};
    kn_frame_cap cap = {.interval = 1.0 / 30};
    for (int refresh = 0; refresh < 6000; refresh++)
        assert_int_equal(kn_frame_cap_take(&cap, refresh_time(&random, refresh, 60)), refresh % 2 == 0);
}

TEST(a_stall_is_not_followed_by_a_burst) {
    kn_frame_cap cap = {.interval = 0.1};
    assert_true(kn_frame_cap_take(&cap, 0));
    assert_true(kn_frame_cap_take(&cap, 5));
    assert_false(kn_frame_cap_take(&cap, 5.05));
    assert_near(kn_frame_cap_wait(&cap, 5.05), 0.05, 0.0011);
    assert_true(kn_frame_cap_take(&cap, 5.1));
}

TEST(a_zeroed_cap_lets_every_frame_through) {
    kn_frame_cap cap = {0};
    for (int frame = 0; frame < 3; frame++)
        assert_true(kn_frame_cap_take(&cap, -1));
}

// Plays for some seconds with frames that take `work`, and returns the rate. No change may be more than one step.
static double adapt(kn_adaptive_rate *rate, double seconds, double work) {
    while (seconds > 0) {
        double before = kn_adaptive_rate_fps(rate);
        kn_adaptive_rate_note(rate, work);
        assert_near(kn_adaptive_rate_fps(rate), before, 5);
        seconds -= fmax(work, 1 / before);
    }
    return kn_adaptive_rate_fps(rate);
}

TEST(the_adaptive_rate_falls_in_a_slow_spell_and_climbs_back) {
    kn_adaptive_rate rate = {0};
    assert_near(adapt(&rate, 5, 0.005), 60, 0);
    adapt(&rate, 1, 2); // one stall
    assert_near(adapt(&rate, 0.6, 0.005), 60, 0);
    assert_near(adapt(&rate, 10, 0.021), 40, 0);
    assert_near(adapt(&rate, 10, 0.1), 30, 0);
    assert_near(adapt(&rate, 4, 0.005), 60, 0);
}

TEST(the_adaptive_rate_stays_under_a_cap) {
    kn_adaptive_rate rate = {.max_fps = 15};
    assert_near(adapt(&rate, 5, 0.1), 15, 0);
    assert_near(adapt(&rate, 20, 0.001), 15, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_step_that_matches_the_display_runs_once_every_frame),
        cmocka_unit_test(steps_keep_time_on_a_display_that_is_slightly_off),
        cmocka_unit_test(a_second_has_the_same_steps_at_any_frame_rate),
        cmocka_unit_test(a_boundary_within_a_microsecond_is_reached),
        cmocka_unit_test(blend_is_the_part_of_a_step_left_over),
        cmocka_unit_test(bad_numbers_take_no_step),
        cmocka_unit_test(a_cap_gives_its_rate_on_any_faster_display),
        cmocka_unit_test(a_cap_that_divides_the_display_rate_is_even),
        cmocka_unit_test(a_stall_is_not_followed_by_a_burst),
        cmocka_unit_test(a_zeroed_cap_lets_every_frame_through),
        cmocka_unit_test(the_adaptive_rate_falls_in_a_slow_spell_and_climbs_back),
        cmocka_unit_test(the_adaptive_rate_stays_under_a_cap),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
