#include "motion/fixture.h"

#include <kineo/angle.h>

static float x, goal;

ANIMATOR_TEST(a_spring_is_the_same_in_one_step_as_in_thirty) {
    const kn_spring_desc descs[] = {{.stiffness = 170, .damping = 26, .mass = 1}, {.delay = 0}};
    for (int i = 0; i < 4; i++) {
        start_afresh();
        x = 0;
        kn_spring(a, &x, 100, descs[i / 2]);
        play(0.5, i % 2 ? 60 : 2);
        assert_near(x, 98.931, 5e-4);
    }
}

// Against the equation of motion, by the midpoint method in tiny steps.
ANIMATOR_TEST(springs_obey_their_equation_at_any_damping) {
    const double dampings[] = {0, 3, 39.9999, 40, 40.0001, 41, 400}, stiffness = 200, mass = 2, step = 1e-5;
    for (int i = 0; i < COUNT(dampings); i++) {
        start_afresh();
        x = 20;
        double offset = -80, velocity = -300, damping = dampings[i];
        kn_spring(a, &x, 100,
                  (kn_spring_desc){.stiffness = stiffness, .damping = damping, .mass = mass, .velocity = -300});
        for (int n = 1; n <= 100000; n++) {
            double half_offset = offset + velocity * step / 2;
            double half_velocity = velocity - (stiffness * offset + damping * velocity) / mass * step / 2;
            offset += half_velocity * step;
            velocity -= (stiffness * half_offset + damping * half_velocity) / mass * step;
            if (n % 2000 == 0) {
                advance(0.02);
                assert_near(x, 100 + offset, 2e-4);
                assert_near(kn_animator_velocity(a, &x), velocity, 2e-3);
            }
        }
    }
}

ANIMATOR_TEST(duration_and_bounce_give_the_period_and_the_damping_ratio) {
    x = 0;
    kn_spring(a, &x, 1, (kn_spring_desc){.duration = 0.8, .bounce = 0.4});
    advance(0.5); // half a period: a damping ratio of 0.6 slows the swing to 0.8 of its rate
    assert_near(x, 1 + exp(-KN_PI * 0.6 / 0.8), 1e-6);
}

ANIMATOR_TEST(a_spring_ends_exactly_with_no_visible_jump) {
    const float distances[] = {1e-4f, 1, 3000};
    for (int i = 0; i < 9; i++) {
        float distance = distances[i % 3], before = 0;
        x = 0;
        kn_anim anim =
            kn_spring(a, &x, distance, (kn_spring_desc){.duration = 0.5, .bounce = (double[]){-0.6, 0, 0.6}[i / 3]});
        for (int frames = 0; exists(anim); frames++, advance(0.001)) {
            assert_true(frames < 8000);
            before = x;
        }
        assert_true(x == distance);
        assert_near(before, distance, 1.5e-3 * fmin(distance, 1));
    }
}

ANIMATOR_TEST(a_spring_keeps_the_velocity_of_a_spring_or_a_tween) {
    kn_vec2 point = {0};
    kn_tween_vec2(a, &point, (kn_vec2){100, -400}, (kn_tween_desc){.duration = 1, .ease = KN_EASE_IN_QUAD});
    advance(0.5);
    kn_spring_vec2(a, &point, (kn_vec2){0, 0}, (kn_spring_desc){0});
    assert_true(point.x == 25 && point.y == -100);
    assert_near(kn_animator_velocity(a, &point.y), -400, 0.05);

    float left_alone = x = 0;
    kn_spring(a, &left_alone, 100, (kn_spring_desc){.stiffness = 90, .damping = 4});
    for (int i = 0; i < 20; i++, advance(0.1))
        kn_spring(a, &x, 100, (kn_spring_desc){.stiffness = 90, .damping = 4});
    assert_near(x, left_alone, 1e-3);
    kn_animator_cancel_all(a);
}

ANIMATOR_TEST(a_fling_glides_snaps_and_keeps_within_bounds) {
    float snapped = 10, bounded = 10;
    x = 10;
    kn_inertia(a, &x, 600, (kn_inertia_desc){.friction = 3});
    kn_inertia(a, &snapped, 600, (kn_inertia_desc){.friction = 3, .snap = 75});
    kn_inertia(a, &bounded, 600, (kn_inertia_desc){.friction = 3, .max = 120});
    assert_near(kn_animator_velocity(a, &bounded), 600, 1e-3);
    play(0.5, 30);
    assert_near(x, 10 + 200 * (1 - exp(-1.5)), 1e-3);
    advance(20);
    assert_true(x == 210 && snapped == 225 && bounded == 120);
}

ANIMATOR_TEST(following_is_the_same_at_any_rate) {
    const double rates[] = {30, 60, 144};
    for (int i = 0; i < COUNT(rates); i++) {
        start_afresh();
        float halved = x = 0;
        goal = 300;
        kn_follow(a, &x, &goal, (kn_follow_desc){.factor = 0.1});
        kn_follow(a, &halved, &goal, (kn_follow_desc){.half_life = 0.25});
        play(0.5, rates[i]);
        assert_near(x, 287.283, 5e-4);
        assert_near(halved, 225, 1e-4);
    }
}

ANIMATOR_TEST(a_follower_snaps_sleeps_and_wakes) {
    x = 0;
    goal = 100;
    kn_anim anim = kn_follow(a, &x, &goal, (kn_follow_desc){.half_life = 0.1, .on_arrive = say, .user = "here"});
    play(3, 60);
    assert_true(x == 100 && isinf(kn_animator_idle_time(a)));
    assert_string_equal(heard, "here");
    goal = 200;
    assert_near(kn_animator_idle_time(a), 0, 0);
    advance(0.1);
    assert_near(x, 150, 1e-4);
    goal = NAN;
    advance(3);
    goal = 200;
    x = 0;
    advance(0.1);
    assert_near(x, 100, 1e-4);
    kn_tween(a, &x, 0, (kn_tween_desc){0});
    assert_false(exists(anim));
}

ANIMATOR_TEST(angles_and_colours_follow_too) {
    kn_color color = kn_rgba(0xff0000, 0), blue = kn_rgb(0x0000ff);
    x = (float)kn_radians(350);
    goal = (float)kn_radians(10);
    kn_follow_angle(a, &x, &goal, (kn_follow_desc){.half_life = 1});
    kn_follow_color(a, &color, &blue, (kn_follow_desc){.half_life = 1});
    advance(1);
    assert_near(kn_degrees(x), 360, 1e-4);
    assert_near(color.r + color.b + color.a, 1.5, 1e-6);
    advance(30);
    assert_true(x == goal && color.b == 1 && isinf(kn_animator_idle_time(a)));
}

ANIMATOR_TEST(bad_springs_are_refused) {
    assert_refused(kn_spring(a, &x, 1, (kn_spring_desc){.mass = -1}), "negative");
    assert_refused(kn_spring(a, &x, 1, (kn_spring_desc){.duration = NAN}), "NaN");
    assert_refused(kn_spring(a, &x, 1, (kn_spring_desc){.stiffness = INFINITY}), "quick");
    assert_refused(kn_spring(a, &x, 1, (kn_spring_desc){.stiffness = 1, .duration = 1}), "both");
    assert_refused(kn_spring(a, NULL, 1, (kn_spring_desc){0}), "NULL");
    assert_refused(kn_inertia(a, NULL, 1, (kn_inertia_desc){0}), "NULL");
    assert_refused(kn_inertia(a, &x, NAN, (kn_inertia_desc){0}), "finite");
    assert_refused(kn_follow(a, &x, NULL, (kn_follow_desc){0}), "NULL");
    assert_refused(kn_follow(a, &x, &goal, (kn_follow_desc){.factor = 2}), "factor");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_spring_is_the_same_in_one_step_as_in_thirty),
        cmocka_unit_test(springs_obey_their_equation_at_any_damping),
        cmocka_unit_test(duration_and_bounce_give_the_period_and_the_damping_ratio),
        cmocka_unit_test(a_spring_ends_exactly_with_no_visible_jump),
        cmocka_unit_test(a_spring_keeps_the_velocity_of_a_spring_or_a_tween),
        cmocka_unit_test(a_fling_glides_snaps_and_keeps_within_bounds),
        cmocka_unit_test(following_is_the_same_at_any_rate),
        cmocka_unit_test(a_follower_snaps_sleeps_and_wakes),
        cmocka_unit_test(angles_and_colours_follow_too),
        cmocka_unit_test(bad_springs_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
