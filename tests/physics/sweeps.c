#include "oracle.h"

#define TOLERANCE 2e-3
#define STEPS 150

static void assert_hit(kn_hit hit, double distance, double normal_x, double normal_y) {
    assert_near(hit.distance, distance, 1e-4);
    assert_near(hit.normal.x, normal_x, 1e-6);
    assert_near(hit.normal.y, normal_y, 1e-6);
}

TEST(a_ray_meets_the_near_side_of_a_box) {
    kn_shape wall = box(100, -64, 110, 0);
    kn_vec2 origin = {99, -37.35f};
    kn_hit hit;
    assert_true(kn_ray_cast(origin, (kn_vec2){1, 0}, INFINITY, &wall, &hit));
    assert_hit(hit, 1, -1, 0);
    assert_true(kn_ray_cast(origin, (kn_vec2){50, 0}, 4, &wall, &hit));
    assert_near(hit.time, 0.25, 0);
    assert_near(hit.point.x, 100, 0);
    assert_true(kn_ray_cast(origin, (kn_vec2){1, 0}, 1, &wall, NULL));
    assert_false(kn_ray_cast(origin, (kn_vec2){1, 0}, 0.9f, &wall, NULL));
    assert_false(kn_ray_cast(origin, (kn_vec2){-1, 0}, INFINITY, &wall, NULL));
}

TEST(a_ray_cannot_slip_through_a_vertex) {
    generator random = {1};
    for (int trial = 0; trial < 2000; trial++) {
        kn_vec2 toward = kn_vec2_polar(64, random_between(&random, 0, KN_TAU)), aside = kn_vec2_perpendicular(toward);
        kn_vec2 points[] = {toward, kn_vec2_step(aside, toward, 2), kn_vec2_step(kn_vec2_scale(aside, -1), toward, 2)};
        kn_shape spike = kn_polygon_shape(points, 3);
        kn_hit hit;
        assert_true(kn_ray_cast((kn_vec2){0, 0}, toward, INFINITY, &spike, &hit));
        assert_near(hit.distance, 64, 1e-4);
    }
}

TEST(bad_motions_hit_nothing_and_an_overlap_hits_at_once) {
    kn_shape ball = circle(5, 2, 1), wall = box(0, 0, 10, 10), far = circle(-20, 5, 1);
    kn_hit hit;
    assert_true(kn_sweep(&ball, (kn_vec2){0, 0}, &wall, &hit));
    assert_hit(hit, 0, 0, -1);
    assert_false(kn_sweep(&far, (kn_vec2){0, 0}, &wall, NULL));
    assert_false(kn_sweep(&far, (kn_vec2){NAN, 0}, &wall, NULL));
    assert_false(kn_sweep(&far, (kn_vec2){INFINITY, 0}, &wall, NULL));
    assert_false(kn_ray_cast((kn_vec2){-5, 5}, (kn_vec2){0, 0}, INFINITY, &wall, NULL));
    assert_false(kn_ray_cast((kn_vec2){-5, 5}, (kn_vec2){1, 0}, NAN, &wall, NULL));
    assert_false(kn_ray_cast((kn_vec2){NAN, 5}, (kn_vec2){1, 0}, 100, &wall, NULL));
}

TEST(a_bullet_does_not_pass_a_thin_wall) {
    kn_shape bullet = circle(0, 0, 0.5f), wall = kn_capsule_shape((kn_vec2){100, -5}, (kn_vec2){100, 5}, 0);
    kn_hit hit;
    assert_true(kn_sweep(&bullet, (kn_vec2){1e7f, 0}, &wall, &hit));
    assert_hit(hit, 99.5, -1, 0);
}

TEST(boxes_in_line_meet_face_to_face) {
    kn_shape a = box(0, 0, 10, 10), b = box(15, 0, 25, 10);
    kn_hit hit;
    assert_true(kn_sweep(&a, (kn_vec2){10, 0}, &b, &hit));
    assert_hit(hit, 5, -1, 0);
    b = box(15, 15, 25, 25);
    assert_true(kn_sweep(&a, (kn_vec2){10, 10}, &b, &hit));
    assert_near(hit.time, 0.5, 1e-6);
}

TEST(what_has_landed_slides_over_seams_and_can_leave) {
    generator random = {2};
    for (int trial = 0; trial < 1000; trial++) {
        float slope = trial < 100 ? 0 : (float)random_between(&random, -1, 1);
        kn_vec2 origin = kn_vec2_polar(500, trial), along = kn_vec2_polar(1, slope),
                down = kn_vec2_perpendicular(along);
        kn_shape tile = kn_shape_at(box(-50, 0, 50, 20), origin, slope);
        kn_shape next_tile = kn_shape_at(box(50, 0, 150, 20), origin, slope);
        kn_shape shape = trial % 2 ? box(-5, -5, 5, 5) : circle(0, 0, 5);
        kn_vec2 position = kn_vec2_step(origin, down, (float)random_between(&random, -30, -10));
        kn_vec2 fall = kn_vec2_scale(down, 47);
        kn_hit hit;
        shape = kn_shape_at(shape, position, slope);
        assert_true(kn_sweep(&shape, fall, &tile, &hit));

        shape = kn_shape_at(shape, kn_vec2_step(position, fall, hit.time), slope);
        assert_false(kn_sweep(&shape, kn_vec2_scale(along, 90), &tile, NULL));
        assert_false(kn_sweep(&shape, kn_vec2_scale(along, 90), &next_tile, NULL));
        assert_false(kn_sweep(&shape, kn_vec2_scale(down, -1), &tile, NULL));
        assert_true(kn_sweep(&shape, fall, &tile, &hit));
        assert_near(hit.distance, 0, 1e-3);
    }
}

TEST(a_box_on_the_floor_meets_the_slope_of_a_ramp) {
    kn_vec2 points[] = {{20, 0}, {60, -30}, {60, 0}};
    kn_shape crate = box(0, -10, 10, 1e-6f), ramp = kn_polygon_shape(points, 3);
    kn_hit hit;
    assert_true(kn_sweep(&crate, (kn_vec2){20, 0}, &ramp, &hit));
    assert_hit(hit, 10, -0.6, -0.8);
}

static void check_hit(const specimen *a, double complex motion, const specimen *b, kn_hit hit) {
    double complex moved = motion * hit.time, normal = as_complex(hit.normal);
    assert_near(cabs(normal), 1, 1e-6);
    assert_near(hit.distance, cabs(moved), TOLERANCE);
    assert_true(creal(normal * conj(motion)) < 0);
    assert_near(distance_from_surface(b, as_complex(hit.point)), 0, TOLERANCE);
    assert_near(distance_from_surface(a, as_complex(hit.point) - moved), 0, TOLERANCE);
    // Backing off along the normal opens a gap of just that much, unless another part of a concave shape is near too.
    if (!a->shape.concave && !b->shape.concave)
        assert_near(gap_between(a, moved + 0.1 * normal, b), 0.1, TOLERANCE);
}

TEST(random_sweeps_and_rays_agree_with_fine_stepping) {
    generator random = {3};
    int hits = 0, misses = 0;
    for (int trial = 0; trial < 80 * KIND_COUNT * KIND_COUNT; trial++) {
        specimen a, b;
        make_specimen(&a, &random, trial % KIND_COUNT, 70);
        make_specimen(&b, &random, trial / KIND_COUNT % KIND_COUNT, 10);
        kn_vec2 motion = kn_vec2_rotate(kn_vec2_scale(a.shape.position, -1.5f), random_between(&random, -1, 1));
        if (gap_between(&a, 0, &b) < TOLERANCE)
            continue;
        kn_hit hit = {.time = 1};
        bool has_hit = trial % KIND_COUNT == POINT
                           ? kn_ray_cast(kn_shape_vertex(&a.shape, 0), motion, kn_vec2_length(motion), &b.shape, &hit)
                           : kn_sweep(&a.shape, motion, &b.shape, &hit);
        // No step is longer than the gap, so none can pass over anything, however thin.
        double length = kn_vec2_length(motion), end = hit.time * length - TOLERANCE;
        double gone = 0;
        while (gone < end) {
            double gap = gap_between(&a, as_complex(motion) * (gone / length), &b);
            assert_true(gap > -TOLERANCE);
            gone += fmax(fmin(gap, length / STEPS), TOLERANCE);
        }
        if (has_hit)
            check_hit(&a, as_complex(motion), &b, hit);
        hits += has_hit;
        misses += !has_hit;
    }
    assert_true(hits > 1000 && misses > 1000);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_ray_meets_the_near_side_of_a_box),
        cmocka_unit_test(a_ray_cannot_slip_through_a_vertex),
        cmocka_unit_test(bad_motions_hit_nothing_and_an_overlap_hits_at_once),
        cmocka_unit_test(a_bullet_does_not_pass_a_thin_wall),
        cmocka_unit_test(boxes_in_line_meet_face_to_face),
        cmocka_unit_test(what_has_landed_slides_over_seams_and_can_leave),
        cmocka_unit_test(a_box_on_the_floor_meets_the_slope_of_a_ramp),
        cmocka_unit_test(random_sweeps_and_rays_agree_with_fine_stepping),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
