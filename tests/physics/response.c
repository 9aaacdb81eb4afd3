#include "support/check.h"
#include "support/random.h"

#include <kineo/body.h>

#define DT (1.0 / 60)

static double energy(const kn_body *b) {
    return (b->mass * pow(kn_body_speed(b), 2) + b->inertia * pow(b->angular_velocity, 2)) / 2;
}

static double angular_momentum(const kn_body *b) {
    return b->mass * (b->position.x * b->velocity.y - b->position.y * b->velocity.x) + b->inertia * b->angular_velocity;
}

static double distance(const kn_body *a, const kn_body *b) {
    return hypot(a->position.x - b->position.x, a->position.y - b->position.y);
}

TEST(balls_meet_head_on_by_the_textbook) {
    kn_body light = {.velocity.x = 8, .radius = 5, .restitution = 0.5f};
    kn_body heavy = {.position.x = 6, .mass = 3, .radius = 5};
    assert_true(kn_body_collide(&light, &heavy));
    assert_near(light.velocity.x, -1, 1e-12);
    assert_near(heavy.velocity.x, 3, 1e-12);
    assert_near(light.position.x, -3, 1e-12);
    assert_near(heavy.position.x, 7, 1e-12);
    assert_false(kn_body_collide(&light, &heavy));
}

TEST(parting_coincident_and_immovable_bodies_come_to_no_harm) {
    kn_body a = {.velocity.y = -5, .radius = 1}, b = {.radius = 1, .mass = INFINITY};
    assert_true(kn_body_collide(&a, &b));
    assert_true(a.position.y == -2 && a.velocity.y == -5 && b.position.y == 0);
    a = b;
    assert_true(kn_body_collide(&a, &b));
    kn_link_distance(&a, &b, 5, 5);
    kn_link_spring(&a, &b, (kn_link_spring_desc){.length = 5, .stiffness = 9}, DT);
    assert_true(distance(&a, &b) == 0 && kn_body_speed(&a) == 0);
    a.mass = 1;
    assert_near(kn_body_resolve(&a, &b, &(kn_contact){.normal = {NAN, 0}, .depth = 1}), 0, 0);
    assert_true(distance(&a, &b) == 0);
}

static kn_body random_body(generator *random, float restitution, float friction) {
    kn_body body = {.restitution = restitution, .friction = friction};
    double *state[] = {&body.position.x, &body.position.y, &body.velocity.x, &body.velocity.y, &body.angular_velocity};
    for (int i = 0; i < COUNT(state); i++)
        *state[i] = random_between(random, -10, 10);
    body.mass = (float)random_between(random, 0.1, 10);
    body.inertia = (float)random_between(random, 1, 500);
    return body;
}

TEST(contacts_keep_momentum_and_make_no_energy) {
    generator random = {1};
    int struck = 0;
    for (int trial = 0; trial < 2000; trial++) {
        bool elastic = trial % 2;
        kn_body a = random_body(&random, elastic ? 1 : 0.6f, elastic ? 0 : 0.8f), b = random_body(&random, 0, 0.8f);
        double momentum = a.mass * a.velocity.x + b.mass * b.velocity.x, before = energy(&a) + energy(&b);
        double spin = angular_momentum(&a) + angular_momentum(&b);
        struck += kn_body_resolve(&a, &b, &(kn_contact){.normal = kn_vec2_polar(1, trial), .point = {1, 2}}) > 0;
        assert_near(a.mass * a.velocity.x + b.mass * b.velocity.x, momentum, 1e-9);
        assert_near(angular_momentum(&a) + angular_momentum(&b), spin, 1e-8);
        assert_near(energy(&a) + energy(&b), elastic ? before : before / 2, (elastic ? 0 : before / 2) + 1e-8);
    }
    assert_in_range(struck, 800, 1200);
}

TEST(friction_makes_a_sliding_disc_roll_at_two_thirds_of_its_speed) {
    kn_body disc = {.position.y = -10, .velocity.x = 90, .gravity.y = 600, .inertia = 50, .friction = 0.3f};
    kn_shape floor = kn_box_shape((kn_vec2){-100, 0}, (kn_vec2){1000, 50});
    for (int i = 0; i < 120; i++) {
        kn_body_advance(&disc, DT);
        kn_shape shape = kn_body_shape(&disc, kn_circle_shape((kn_vec2){0, 0}, 10));
        kn_contact contact;
        assert_true(kn_collide(&shape, &floor, &contact));
        assert_near(kn_body_resolve(&disc, NULL, &contact), 600 * DT, 1e-4);
    }
    assert_near(disc.velocity.x, 60, 0.5);
    assert_near(disc.angular_velocity, 6, 0.05);
}

TEST(a_rod_makes_a_pendulum_with_the_right_period_and_the_stated_loss) {
    kn_body pivot = {.mass = INFINITY}, bob = {.position = {100 * sin(0.1), 100 * cos(0.1)}, .gravity.y = 900};
    double period = KN_TAU * sqrt(100.0 / 900), loss = 900.0 / 100 * DT / 4;
    int passes = 0;
    for (int i = 1; i <= 600; i++) {
        double before = bob.position.x;
        kn_body_advance(&bob, DT);
        kn_link_distance(&pivot, &bob, 100, 100);
        assert_near(distance(&pivot, &bob), 100, 1e-9);
        if (before * bob.position.x < 0) { // it has passed the bottom
            assert_near(i * DT, (passes++ + 0.5) * period / 2 + DT / 2, DT);
            assert_near(kn_body_speed(&bob), 30 * exp(-loss * i * DT), 0.3);
        }
    }
    assert_int_equal(passes, 10);
}

TEST(a_rope_only_pulls) {
    kn_body a = {0}, b = {.position.x = 30, .velocity.x = 10};
    kn_link_distance(&a, &b, 0, 50);
    assert_true(b.position.x == 30 && b.velocity.x == 10);
    b.position.x = 60;
    kn_link_distance(&a, &b, 0, 50);
    assert_true(a.position.x == 5 && b.position.x == 55 && a.velocity.x == 5 && b.velocity.x == 5);
}

// The farthest that a weight, let go 10 from rest, strays in the last of 30 seconds.
static double final_swing(kn_link_spring_desc spring) {
    kn_body anchor = {.mass = INFINITY}, weight = {.position.x = spring.length + 10};
    double swing = 0;
    for (int i = 1; i <= 30 * 60; i++) {
        kn_link_spring(&anchor, &weight, spring, DT);
        kn_body_advance(&weight, DT);
        if (i < 60 && spring.stiffness == 16 && spring.damping == 0)
            assert_near(weight.position.x, spring.length + 10 * cos(4 * i * DT), 0.4);
        swing = i > 29 * 60 ? fmax(swing, fabs(weight.position.x - spring.length)) : 0;
    }
    return swing;
}

TEST(a_spring_keeps_its_swing_unless_damped_and_never_blows_up) {
    assert_near(final_swing((kn_link_spring_desc){100, 16, 0}), 10, 0.05);
    assert_near(final_swing((kn_link_spring_desc){100, 16, 0.2}), 10 * exp(-0.1 * 29.4), 0.03);
    assert_near(final_swing((kn_link_spring_desc){100, 1e9, 0}), 10, 2);
    assert_near(final_swing((kn_link_spring_desc){100, 1e9, 1e9}), 0, 1e-6);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(balls_meet_head_on_by_the_textbook),
        cmocka_unit_test(parting_coincident_and_immovable_bodies_come_to_no_harm),
        cmocka_unit_test(contacts_keep_momentum_and_make_no_energy),
        cmocka_unit_test(friction_makes_a_sliding_disc_roll_at_two_thirds_of_its_speed),
        cmocka_unit_test(a_rod_makes_a_pendulum_with_the_right_period_and_the_stated_loss),
        cmocka_unit_test(a_rope_only_pulls),
        cmocka_unit_test(a_spring_keeps_its_swing_unless_damped_and_never_blows_up),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
