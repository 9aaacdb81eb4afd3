#include "oracle.h"

// What floats of this size can be trusted to.
#define TOLERANCE 2e-3

static const kn_vec2 cup[] = {{0, 0}, {10, 0}, {10, 30}, {30, 30}, {30, 0}, {40, 0}, {40, 40}, {0, 40}};

static void assert_pushed(kn_shape a, kn_shape b, double x, double y) {
    kn_contact contact, swapped;
    assert_true(kn_collide(&a, &b, &contact));
    assert_near(contact.normal.x * contact.depth, x, 1e-5);
    assert_near(contact.normal.y * contact.depth, y, 1e-5);
    assert_true(kn_collide(&b, &a, &swapped));
    assert_near(swapped.depth, contact.depth, 1e-5);
}

static void assert_clear(kn_shape a, kn_shape b) {
    assert_false(kn_collide(&a, &b, NULL));
    assert_false(kn_collide(&b, &a, NULL));
}

TEST(boxes_that_are_apart_or_touching_do_not_collide) {
    assert_clear(box(0, 0, 10, 10), box(15, 0, 25, 10));
    assert_clear(box(0, 0, 10, 10), box(10, 0, 25, 10));
    assert_clear(box(0, 0, 10, 10), box(10, 10, 25, 25));
    assert_clear(circle(0, 0, 3), circle(3, 4, 2));
}

TEST(a_circle_inside_a_box_leaves_by_the_nearest_side) {
    assert_pushed(circle(70, 6, 2), box(0, 0, 100, 20), 0, -8);
    assert_pushed(circle(70, 6, 2), box(100, 0, 0, 20), 0, -8);
    assert_pushed(circle(70, 0, 2), box(0, 0, 100, 20), 0, -2);
    assert_pushed(circle(97, 6, 0), box(0, 0, 100, 20), 3, 0);
}

TEST(circles_at_one_centre_part_along_a_unit_normal) {
    assert_pushed(circle(5, 5, 1), circle(5, 5, 1), 0, -2);
    assert_pushed(circle(1e7f, 1e7f, 1), circle(1e7f, 1e7f, 1), 0, -2);
    assert_clear(circle(5, 5, 0), circle(5, 5, 0));
}

TEST(capsules_on_one_line_meet_only_if_they_reach) {
    kn_shape first = kn_capsule_shape((kn_vec2){0, 0}, (kn_vec2){30, 40}, 3);
    assert_clear(first, kn_capsule_shape((kn_vec2){36, 48}, (kn_vec2){60, 80}, 3));
    assert_pushed(first, kn_capsule_shape((kn_vec2){33, 44}, (kn_vec2){60, 80}, 3), -0.6, -0.8);
    assert_near(kn_separation(&first, &first).depth, 6, 1e-5);
}

TEST(a_hollow_is_not_part_of_a_concave_shape) {
    kn_shape shape = kn_polygon_shape(cup, COUNT(cup));
    assert_clear(circle(20, 15, 8), shape);
    assert_clear(circle(20, 20, 10), shape);
    assert_clear(box(10, 5, 30, 30), shape);
    assert_clear(circle(10, 20, 0), shape);
}

TEST(a_corner_pushes_along_both_its_walls) {
    kn_shape shape = kn_polygon_shape(cup, COUNT(cup));
    assert_pushed(circle(13, 28, 4), shape, 1, -2);
    assert_pushed(box(9, 20, 15, 32), shape, 1, -2);
    assert_pushed(box(10, 20, 30, 32), shape, 0, -2); // which fits exactly
    assert_pushed(circle(20, 35, 0.5f), kn_shape_at(shape, (kn_vec2){0, 1}, 0), 0, -4.5);
}

TEST(a_concave_shape_collides_with_its_twin_and_with_what_holds_it) {
    kn_shape shape = kn_polygon_shape(cup, COUNT(cup));
    assert_true(kn_collide(&shape, &shape, NULL));
    assert_pushed(shape, box(-5, -100, 100, 100), -45, 0);
}

TEST(a_flat_contact_has_its_point_in_the_middle) {
    kn_shape crate = box(14, 25, 20, 31), floors[] = {box(-100, 30, 100, 50), kn_polygon_shape(cup, COUNT(cup))};
    for (int i = 0; i < COUNT(floors); i++) {
        kn_contact contact = kn_separation(&crate, &floors[i]);
        assert_near(contact.point.x, 17, 1e-5);
        assert_near(contact.point.y, 30.5, 1e-5);
    }
}

static void check_contact(const specimen *a, const specimen *b, kn_contact contact) {
    double complex normal = as_complex(contact.normal), push = normal * contact.depth;
    assert_near(cabs(normal), 1, 1e-6);
    kn_shape pushed = a->shape;
    pushed.position = kn_vec2_step(pushed.position, contact.normal, contact.depth);
    assert_clear(pushed, b->shape);

    // In a sharp nook the way on is narrow, and need not be along the normal.
    bool is_clear = gap_between(a, push + normal * TOLERANCE, b) > 0;
    for (int i = 0; i < 2000 && !is_clear && (a->shape.concave || b->shape.concave); i++)
        is_clear = gap_between(a, push + TOLERANCE * cexp(I * KN_TAU * i / 2000), b) > 0;
    assert_true(is_clear);

    // No shorter move will do.
    for (int i = 0; i < 48 && contact.depth > TOLERANCE; i++) {
        double length = (contact.depth - TOLERANCE) * (i % 2 ? 0.6 : 1);
        assert_true(gap_between(a, normal * length * cexp(I * KN_TAU * i / 48), b) <= 0);
    }
    if (!a->shape.concave && !b->shape.concave) {
        assert_near(distance_from_surface(b, as_complex(contact.point) + push / 2), 0, TOLERANCE);
        assert_near(distance_from_surface(a, as_complex(contact.point) - push / 2), 0, TOLERANCE);
    }
}

TEST(random_contacts_are_the_shortest_way_clear) {
    generator random = {3};
    int hits = 0;
    for (int trial = 0; trial < 150 * KIND_COUNT * KIND_COUNT; trial++) {
        specimen a, b;
        make_specimen(&a, &random, trial % KIND_COUNT, 22);
        make_specimen(&b, &random, trial / KIND_COUNT % KIND_COUNT, 22);
        double gap = gap_between(&a, 0, &b);
        kn_contact contact = kn_separation(&a.shape, &b.shape);
        if (gap > TOLERANCE) {
            assert_clear(a.shape, b.shape);
            assert_near(contact.depth, -gap, TOLERANCE);
            if (!a.shape.concave && !b.shape.concave)
                assert_near(kn_shape_project(&a.shape, contact.normal).min,
                            kn_shape_project(&b.shape, contact.normal).max + gap, TOLERANCE);
        } else if (gap < -TOLERANCE) {
            assert_true(kn_collide(&a.shape, &b.shape, &contact));
            check_contact(&a, &b, contact);
            hits++;
        }
    }
    assert_true(hits > 3000);
}

TEST(intricate_shapes_deep_in_each_other_are_still_parted) {
    kn_vec2 star[120];
    for (int i = 0; i < COUNT(star); i++)
        star[i] = kn_vec2_polar(i % 2 ? 60 : 100, KN_TAU * i / COUNT(star));
    kn_shape still = kn_polygon_shape(star, COUNT(star)), moving = kn_shape_at(still, (kn_vec2){30, 10}, 0.3f);
    kn_contact contact;
    assert_true(kn_collide(&moving, &still, &contact));
    assert_true(contact.depth <= 200 - hypot(30, 10));
    assert_clear(kn_shape_at(still, kn_vec2_step((kn_vec2){30, 10}, contact.normal, contact.depth), 0.3f), still);
}

// Small whole numbers make repeated points and shared edges common. Unless it is tangled, its points go round in order.
static kn_shape lattice_shape(generator *random, kn_vec2 *points, float scale, bool tangled) {
    static const kn_vec2 compass[] = {{1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}, {0, -1}, {1, -1}};
    int count = tangled ? 1 + random_below(random, 8) : 5 + random_below(random, 4);
    for (int i = 0; i < 8; i++) {
        points[i] = compass[tangled ? random_below(random, 8) : i];
        points[i] = kn_vec2_scale(points[i], scale * (float)(1 + random_below(random, 2)));
    }
    return random_chance(random, 0.7) ? kn_polygon_shape(points, count)
                                      : kn_capsule_shape(points[0], points[1], fabsf(points[3].x) / 2);
}

TEST(degenerate_shapes_of_any_size_give_finite_answers) {
    generator random = {4};
    const float scales[] = {1, 1, 1e-30f, 1e30f};
    for (int trial = 0; trial < 20000; trial++) {
        kn_vec2 a_points[8], b_points[8];
        float scale = scales[trial % COUNT(scales)];
        bool tangled = trial % 3 == 0;
        kn_shape a = lattice_shape(&random, a_points, scale, tangled);
        kn_shape b = lattice_shape(&random, b_points, scale, tangled);
        kn_contact contact = kn_separation(&a, &b);
        assert_true(isfinite(contact.depth) && isfinite(contact.point.x) && isfinite(contact.point.y));
        assert_near(kn_vec2_length(contact.normal), 1, 1e-6);
        if (kn_collide(&a, &b, &contact) && scale < 1e6 && !(tangled && (a.concave || b.concave)))
            assert_clear(kn_shape_at(a, kn_vec2_scale(contact.normal, contact.depth), 0), b);
        kn_hit hit;
        if (kn_sweep(&a, kn_vec2_sub(b_points[5], a_points[5]), &b, &hit)) {
            assert_near(hit.time, 0.5, 0.5);
            assert_near(kn_vec2_length(hit.normal), 1, 1e-6);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(boxes_that_are_apart_or_touching_do_not_collide),
        cmocka_unit_test(a_circle_inside_a_box_leaves_by_the_nearest_side),
        cmocka_unit_test(circles_at_one_centre_part_along_a_unit_normal),
        cmocka_unit_test(capsules_on_one_line_meet_only_if_they_reach),
        cmocka_unit_test(a_hollow_is_not_part_of_a_concave_shape),
        cmocka_unit_test(a_corner_pushes_along_both_its_walls),
        cmocka_unit_test(a_concave_shape_collides_with_its_twin_and_with_what_holds_it),
        cmocka_unit_test(a_flat_contact_has_its_point_in_the_middle),
        cmocka_unit_test(random_contacts_are_the_shortest_way_clear),
        cmocka_unit_test(intricate_shapes_deep_in_each_other_are_still_parted),
        cmocka_unit_test(degenerate_shapes_of_any_size_give_finite_answers),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
