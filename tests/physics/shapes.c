#include "oracle.h"

#include <kineo/status.h>

#include <string.h>

static void assert_hits_nothing(kn_shape shape, const char *cause) {
    assert_non_null(strstr(kn_last_error(), cause));
    kn_shape everything = box(-1e6f, -1e6f, 1e6f, 1e6f);
    shape = kn_shape_at(shape, (kn_vec2){1, 2}, 3);
    assert_false(kn_collide(&shape, &everything, NULL));
    assert_false(kn_collide(&everything, &shape, NULL));
    assert_false(kn_sweep(&shape, (kn_vec2){1, 0}, &everything, NULL));
    assert_false(kn_sweep(&everything, (kn_vec2){1, 0}, &shape, NULL));
    assert_false(kn_ray_cast((kn_vec2){-5, 2}, (kn_vec2){1, 0}, INFINITY, &shape, NULL));
    assert_false(kn_shape_contains(&shape, (kn_vec2){1, 2}));
    assert_true(kn_separation(&shape, &everything).depth == -INFINITY);
    assert_true(kn_aabb_is_empty(kn_shape_bounds(&shape)));
    assert_near(kn_shape_bounding_circle(&shape).radius, 0, 0);
    assert_near(kn_shape_vertex(&shape, 3).x, 0, 0);
}

TEST(bad_numbers_make_an_empty_shape_and_say_why) {
    kn_vec2 points[] = {{0, 0}, {9, 0}, {NAN, 5}};
    assert_hits_nothing(kn_polygon_shape(points, 0), "no points");
    assert_hits_nothing(kn_polygon_shape(points, 3), "points is not finite");
    assert_hits_nothing(kn_polygon_shape(NULL, 3), "no points");
    assert_hits_nothing(circle(0, 0, -1), "negative");
    assert_hits_nothing(circle(0, 0, NAN), "not finite");
    assert_hits_nothing(kn_polygon_shape(points, -1), "no points");
    assert_hits_nothing(box(0, 0, INFINITY, 1), "not finite");
    assert_hits_nothing(kn_shape_at(circle(0, 0, 1), (kn_vec2){0, 0}, NAN), "angle");
    assert_hits_nothing((kn_shape){0}, "");
}

TEST(flat_shapes_are_segments_or_points) {
    kn_vec2 line[] = {{2, 2}, {8, 8}, {2, 2}, {-1, -1}, {4, 4}}, spot[] = {{3, 3}, {3, 3}, {3, 3}};
    kn_shape segment = kn_polygon_shape(line, COUNT(line));
    assert_int_equal(segment.count, 2);
    assert_near(kn_shape_bounds(&segment).min.x, -1, 0);
    assert_near(kn_shape_bounds(&segment).max.y, 8, 0);
    assert_int_equal(kn_polygon_shape(spot, COUNT(spot)).count, 1);
    assert_int_equal(box(1, 1, 1, 5).count, 2);
    assert_int_equal(box(1, 1, 1, 1).count, 1);
}

TEST(convexity_is_seen_through_repeated_and_collinear_points) {
    kn_vec2 square[] = {{0, 0}, {0, 0}, {5, 0}, {10, 0}, {10, 10}, {10, 10}, {0, 10}, {0, 0}};
    kn_vec2 notched[] = {{5, 5}, {5, 5}, {10, 0}, {10, 10}, {0, 10}, {0, 0}, {5, 5}};
    kn_vec2 pentagram[5];
    for (int i = 0; i < 5; i++)
        pentagram[i] = kn_vec2_polar(10, i * 2 * KN_TAU / 5);
    assert_false(kn_polygon_shape(square, COUNT(square)).concave);
    assert_true(kn_polygon_shape(notched, COUNT(notched)).concave);
    assert_true(kn_polygon_shape(pentagram, 5).concave);
}

TEST(placing_turns_then_moves_and_replaces_earlier_placing) {
    kn_shape shape = kn_shape_at(kn_shape_at(box(0, 0, 4, 2), (kn_vec2){500, 500}, 1), (kn_vec2){10, 20}, KN_PI / 2);
    assert_near(cabs(as_complex(kn_shape_vertex(&shape, 2)) - CMPLX(8, 24)), 0, 1e-5);
    assert_near(cabs(as_complex(kn_shape_vertex(&shape, -3)) - CMPLX(10, 24)), 0, 1e-5);
}

// The smallest circle has its centre between two vertices or equally far from three.
static double smallest_radius(const specimen *s) {
    double least = INFINITY;
    for (int n = 0; n < s->count * s->count * s->count; n++) {
        double complex a = s->vertices[n % s->count], u = s->vertices[n / s->count % s->count] - a;
        double complex v = s->vertices[n / s->count / s->count] - a;
        double complex center = a + (u == v ? u / 2 : u * v * conj(u - v) / (conj(u) * v - u * conj(v)));
        double radius = 0;
        for (int i = 0; i < s->count; i++)
            radius = fmax(radius, cabs(s->vertices[i] - center));
        least = isfinite(cabs(center)) ? fmin(least, radius) : least;
    }
    return least + s->radius;
}

TEST(bounds_are_the_smallest_that_hold_random_shapes) {
    generator random = {1};
    for (int trial = 0; trial < 400; trial++) {
        specimen s;
        make_specimen(&s, &random, trial % KIND_COUNT, 100);
        kn_circle around = kn_shape_bounding_circle(&s.shape);
        double left = INFINITY, bottom = -INFINITY;
        for (int i = 0; i < s.count; i++) {
            assert_near(cabs(as_complex(kn_shape_vertex(&s.shape, i)) - s.vertices[i]), 0, 1e-4);
            assert_true(cabs(s.vertices[i] - as_complex(around.center)) + s.radius <= around.radius + 1e-4);
            left = fmin(left, creal(s.vertices[i]) - s.radius);
            bottom = fmax(bottom, cimag(s.vertices[i]) + s.radius);
        }
        assert_near(around.radius, smallest_radius(&s), 1e-4);
        assert_near(kn_shape_bounds(&s.shape).min.x, left, 1e-4);
        assert_near(kn_shape_bounds(&s.shape).max.y, bottom, 1e-4);
        assert_near(kn_shape_project(&s.shape, (kn_vec2){0, 2}).max, 2 * bottom, 2e-4);
    }
}

TEST(a_shape_contains_its_inside_and_its_border) {
    generator random = {2};
    for (int trial = 0; trial < 4000; trial++) {
        specimen s, point;
        make_specimen(&s, &random, trial % KIND_COUNT, 5);
        make_specimen(&point, &random, POINT, 20);
        double gap = gap_between(&point, 0, &s);
        if (fabs(gap) > 1e-3)
            assert_int_equal(kn_shape_contains(&s.shape, kn_shape_vertex(&point.shape, 0)), gap < 0);
        assert_true(kn_shape_contains(&s.shape, kn_shape_vertex(&s.shape, trial)));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(bad_numbers_make_an_empty_shape_and_say_why),
        cmocka_unit_test(flat_shapes_are_segments_or_points),
        cmocka_unit_test(convexity_is_seen_through_repeated_and_collinear_points),
        cmocka_unit_test(placing_turns_then_moves_and_replaces_earlier_placing),
        cmocka_unit_test(bounds_are_the_smallest_that_hold_random_shapes),
        cmocka_unit_test(a_shape_contains_its_inside_and_its_border),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
