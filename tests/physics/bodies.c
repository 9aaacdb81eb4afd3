#include "support/check.h"
#include "support/random.h"

#include <kineo/angle.h>
#include <kineo/body.h>

static const int rates[] = {1, 30, 60, 144};

static kn_body after(kn_body body, int seconds, int rate) {
    for (int i = 0; i < seconds * rate; i++)
        kn_body_advance(&body, 1.0 / rate);
    return body;
}

TEST(a_fall_is_the_same_at_any_rate) {
    for (int i = 0; i < COUNT(rates); i++) {
        kn_body body = {.position.y = 20, .gravity.y = 600, .mass = 7};
        assert_near(after(body, 1, rates[i]).position.y, 320, 1e-9);
        const float drags[] = {1e-9f, 0.01f, 2, 500};
        for (int j = 0; j < COUNT(drags); j++) {
            long double k = body.drag = drags[j];
            assert_near(after(body, 1, rates[i]).position.y, (double)(20 + 600 * (k + expm1l(-k)) / (k * k)), 1e-7);
            assert_near(after(body, 1, rates[i]).velocity.y, (double)(-600 * expm1l(-k) / k), 1e-9);
        }
    }
}

TEST(ten_minutes_of_steady_motion_do_not_drift) {
    for (int i = 0; i < COUNT(rates); i++)
        assert_near(after((kn_body){.velocity.x = 100}, 600, rates[i]).position.x, 60000, 1e-6);
}

TEST(forces_are_summed_divided_by_mass_and_used_once) {
    kn_body body = {.mass = 10, .inertia = 5};
    kn_body_push(&body, (kn_vec2){30, 0});
    kn_body_push_at(&body, (kn_vec2){0, 40}, (kn_vec2){2, 0});
    assert_near(kn_body_total_acceleration(&body).x, 3, 0);
    assert_near(kn_body_total_acceleration(&body).y, 4, 0);
    body = after(body, 2, 1);
    assert_near(kn_body_speed(&body), 5, 1e-12);
    assert_true(kn_body_velocity(&body).x == 3 && kn_body_velocity(&body).y == 4);
    assert_near(kn_body_heading(&body), atan2(4, 3), 1e-12);
    assert_near(body.angular_velocity, 16, 1e-12);
    kn_body_kick(&body, (kn_vec2){-30, 0});
    assert_near(body.velocity.x, 0, 1e-12);
}

TEST(a_bad_step_moves_nothing) {
    const double steps[] = {0, -1, NAN, INFINITY};
    for (int i = 0; i < COUNT(steps); i++) {
        kn_body body = {.position.x = 5, .velocity.x = 1, .angular_velocity = 1};
        kn_body_advance(&body, steps[i]);
        kn_body_orbit(&body, (kn_vec2){0, 0}, 1, steps[i]);
        assert_false(kn_body_seek(&body, (kn_vec2){9, 9}, 100, steps[i]));
        assert_true(body.position.x == 5 && body.angle == 0);
    }
}

TEST(turning_has_its_own_acceleration_drag_and_limit) {
    for (int i = 0; i < COUNT(rates); i++) {
        assert_near(after((kn_body){.angular_acceleration = 2}, 3, rates[i]).angle, 9, 1e-9);
        assert_near(after((kn_body){.angular_acceleration = -2, .max_angular_speed = 1}, 3, rates[i]).angle, -2.75,
                    1e-9);
        assert_near(after((kn_body){.angular_velocity = 4, .angular_drag = 2}, 1, rates[i]).angle, 2 - 2 * exp(-2),
                    1e-9);
    }
}

TEST(a_speed_limit_agrees_with_tiny_clamped_steps_at_any_rate) {
    generator random = {1};
    for (int trial = 0; trial < 40; trial++) {
        kn_body body = {.max_speed = 100, .drag = trial % 2 ? 0.7f : 0};
        kn_body_launch(&body, random_between(&random, 0, 130), trial);
        body.gravity = kn_vec2_polar(random_between(&random, 0, 400), trial * trial);
        double x = 0, y = 0, vx = body.velocity.x, vy = body.velocity.y, dt = 1e-5;
        for (int i = 0; i < 200000; i++) {
            double excess = fmax(sqrt(vx * vx + vy * vy) / 100, 1);
            x += (vx /= excess) * dt;
            y += (vy /= excess) * dt;
            vx += (body.gravity.x - body.drag * vx) * dt;
            vy += (body.gravity.y - body.drag * vy) * dt;
        }
        kn_body once = after(body, 2, 1);
        assert_near(hypot(once.position.x - x, once.position.y - y), 0, 0.01);
        for (int i = 0; i < COUNT(rates); i++) {
            kn_body moved = after(body, 2, rates[i]);
            assert_near(hypot(moved.position.x - once.position.x, moved.position.y - once.position.y), 0, 1e-7);
            assert_true(kn_body_speed(&moved) <= 100 + 1e-9);
        }
    }
}

TEST(thrust_acts_the_way_it_faces_and_a_drifting_body_keeps_its_course) {
    kn_body body = after((kn_body){.velocity.x = 10, .angle = KN_PI / 2, .thrust = 50}, 2, 60);
    assert_near(body.position.x, 20, 1e-9);
    assert_near(body.position.y, 100, 1e-9);
}

TEST(a_steered_body_follows_its_nose_and_never_reverses) {
    for (int i = 0; i < COUNT(rates); i++) {
        kn_body car = after((kn_body){.velocity.x = 100, .angular_velocity = 1, .steered = true}, 2, rates[i]);
        assert_near(car.position.x, 100 * sin(2), 1e-9);
        assert_near(car.position.y, 100 - 100 * cos(2), 1e-9);
        car = after((kn_body){.velocity.x = 70, .thrust = -50, .steered = true}, 3, rates[i]);
        assert_near(car.position.x, 49, 1e-9);
        assert_near(kn_body_speed(&car), 0, 0);
    }
}

TEST(seeking_stops_on_the_point_and_keeps_its_heading) {
    for (int i = 0; i < COUNT(rates); i++) {
        kn_body body = {0};
        for (int step = 1; step <= 6 * rates[i]; step++) {
            bool arrived = kn_body_seek(&body, (kn_vec2){-303, 404}, 100, 1.0 / rates[i]);
            assert_near(hypot(body.position.x, body.position.y), fmin(100.0 * step / rates[i], 505), 1e-9);
            assert_near(kn_body_heading(&body), atan2(4, -3), 1e-9);
            assert_int_equal(arrived, body.position.x == -303 && body.position.y == 404);
        }
        assert_true(body.position.x == -303 && kn_body_speed(&body) == 0);
    }
}

TEST(arriving_brakes_evenly_at_any_rate) {
    for (int i = 0; i < COUNT(rates); i++) {
        kn_body body = {0};
        // 1.5 s at full speed, then 2 s of braking at 50 px/s^2.
        for (int step = 1; step <= 4 * rates[i]; step++) {
            kn_body_arrive(&body, (kn_vec2){250, 0}, 100, 100, 1.0 / rates[i]);
            double time = fmin((double)step / rates[i], 3.5), braked = fmax(time - 1.5, 0);
            assert_near(body.position.x, 100 * time - 25 * braked * braked, 1e-6);
            assert_near(body.velocity.x, 100 - 50 * braked, 1e-3);
        }
        assert_true(kn_body_arrive(&body, (kn_vec2){250, 0}, 100, 100, 0));
    }
}

TEST(facing_turns_the_short_way_and_stops) {
    kn_body body = {.angle = kn_radians(350)};
    assert_false(kn_body_face(&body, (kn_vec2){5, 5}, kn_radians(30), 1));
    assert_near(kn_degrees(body.angle), 380, 1e-9);
    assert_true(kn_body_face(&body, (kn_vec2){5, 5}, kn_radians(30), 1));
    assert_near(kn_degrees(body.angle), 405, 1e-9);
}

TEST(an_orbit_keeps_its_radius) {
    for (int i = 0; i < COUNT(rates); i++) {
        kn_body body = {.position = {150, 100}};
        for (int step = 0; step < 100 * rates[i]; step++)
            kn_body_orbit(&body, (kn_vec2){100, 100}, 2, 1.0 / rates[i]);
        assert_near(body.position.x, 100 + 50 * cos(200), 1e-7);
        assert_near(body.position.y, 100 + 50 * sin(200), 1e-7);
        assert_near(kn_body_speed(&body), 100, 1e-7);
    }
}

static kn_body after_bouncing(float restitution, int seconds, int rate) {
    kn_body ball = {.position = {50, 90}, .velocity.x = 70, .gravity.y = 600, .radius = 10, .restitution = restitution};
    for (int i = 0; i < seconds * rate; i++) {
        kn_body_advance(&ball, 1.0 / rate);
        kn_body_bounce(&ball, kn_aabb_make(0, 0, 100, 400));
    }
    return ball;
}

TEST(bounces_keep_just_their_share_of_the_speed_at_any_rate) {
    for (int i = 1; i < COUNT(rates); i++) {
        // The drop of 300 takes 1 s.
        assert_near(after_bouncing(1, 100, rates[i]).position.y, 90, 1e-5);
        assert_near(after_bouncing(1, 1, rates[i]).position.x, 60, 1e-9);
        assert_near(after_bouncing(0.75f, 2, rates[i]).position.y, 390 - (450 - 300), 1e-6);
        kn_body settled = after_bouncing(0.5f, 10, rates[i]);
        assert_true(settled.position.y == 390 && settled.velocity.y == 0);
    }
}

TEST(a_floor_slows_what_slides_on_it) {
    kn_body puck = {.position.y = 100, .velocity.x = 60, .gravity.y = 100, .friction = 0.5f};
    for (int i = 0; i < 60; i++) {
        kn_body_advance(&puck, 1.0 / 60);
        assert_true(kn_body_bounce(&puck, kn_aabb_make(-1e3, 0, 2e3, 100)));
    }
    assert_near(puck.velocity.x, 10, 1e-6);
}

TEST(what_starts_outside_or_cannot_fit_ends_inside) {
    kn_body body = {.position = {1e6, -50}, .velocity = {3, 4}, .radius = 20, .restitution = 1};
    assert_true(kn_body_bounce(&body, kn_aabb_make(0, 0, 100, 30)));
    assert_near(body.position.x, 50, 30);
    assert_near(body.position.y, 15, 0);
    assert_near(body.velocity.y, 4, 0);
}

TEST(wrapping_waits_until_it_is_out_of_sight_and_loses_no_distance) {
    kn_aabb view = kn_aabb_make(0, 0, 100, 100);
    kn_body body = {.position = {109, 50}, .radius = 10};
    assert_false(kn_body_wrap(&body, view));
    body.position = (kn_point){113, -13 - 5 * 120};
    assert_true(kn_body_wrap(&body, view));
    assert_true(body.position.x == -7 && body.position.y == 107);
}

TEST(a_body_that_will_come_back_has_not_left) {
    kn_aabb view = kn_aabb_make(0, 0, 100, 100);
    assert_true(kn_body_has_left(&(kn_body){.position.y = -20, .velocity.y = -1}, view));
    assert_false(kn_body_has_left(&(kn_body){.position.y = -20, .velocity.y = -1, .radius = 21}, view));
    assert_false(kn_body_has_left(&(kn_body){.position.y = -20, .velocity.y = -1, .gravity.y = 1}, view));
    assert_false(kn_body_has_left(&(kn_body){.position.x = 200, .velocity.x = -1}, view));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_fall_is_the_same_at_any_rate),
        cmocka_unit_test(ten_minutes_of_steady_motion_do_not_drift),
        cmocka_unit_test(forces_are_summed_divided_by_mass_and_used_once),
        cmocka_unit_test(a_bad_step_moves_nothing),
        cmocka_unit_test(turning_has_its_own_acceleration_drag_and_limit),
        cmocka_unit_test(a_speed_limit_agrees_with_tiny_clamped_steps_at_any_rate),
        cmocka_unit_test(thrust_acts_the_way_it_faces_and_a_drifting_body_keeps_its_course),
        cmocka_unit_test(a_steered_body_follows_its_nose_and_never_reverses),
        cmocka_unit_test(seeking_stops_on_the_point_and_keeps_its_heading),
        cmocka_unit_test(arriving_brakes_evenly_at_any_rate),
        cmocka_unit_test(facing_turns_the_short_way_and_stops),
        cmocka_unit_test(an_orbit_keeps_its_radius),
        cmocka_unit_test(bounces_keep_just_their_share_of_the_speed_at_any_rate),
        cmocka_unit_test(a_floor_slows_what_slides_on_it),
        cmocka_unit_test(what_starts_outside_or_cannot_fit_ends_inside),
        cmocka_unit_test(wrapping_waits_until_it_is_out_of_sight_and_loses_no_distance),
        cmocka_unit_test(a_body_that_will_come_back_has_not_left),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
