// Whether a point lies in a path or in its stroke.
#include "support/probe.h"
#include "support/random.h"

#define CORNERS 7

// Curves are flattened, so this near one either answer will do.
#define MARGIN 0.05

// Much of this range lies off the canvas, which must make no difference.
static kn_point random_point(generator *random) {
    double x = random_between(random, -200, 300);
    return (kn_point){x, random_between(random, -200, 300)};
}

static void trace_random(kn_canvas *c, generator *random, kn_point corners[CORNERS]) {
    for (int i = 0; i < CORNERS; i++)
        corners[i] = random_point(random);
    kn_begin_path(c);
    trace_points(c, corners, CORNERS);
}

// The angles that the sides subtend add up to whole turns.
static int winding_number(const kn_point corners[CORNERS], kn_point p) {
    double angle = 0;
    for (int i = 0; i < CORNERS; i++) {
        kn_point from = corners[i];
        kn_point to = corners[(i + 1) % CORNERS];
        angle += remainder(atan2(to.y - p.y, to.x - p.x) - atan2(from.y - p.y, from.x - p.x), KN_TAU);
    }
    return (int)lround(angle / KN_TAU);
}

static double distance_to_line(const kn_point corners[CORNERS], kn_point p) {
    double distance = INFINITY;
    for (int i = 1; i < CORNERS; i++) {
        kn_point along = {corners[i].x - corners[i - 1].x, corners[i].y - corners[i - 1].y};
        kn_point out = {p.x - corners[i - 1].x, p.y - corners[i - 1].y};
        double t = fmin(fmax((out.x * along.x + out.y * along.y) / (along.x * along.x + along.y * along.y), 0), 1);
        distance = fmin(distance, hypot(out.x - t * along.x, out.y - t * along.y));
    }
    return distance;
}

CANVAS_TEST(a_point_is_in_a_path_by_its_winding_number) {
    generator random = {1};
    kn_point corners[CORNERS];
    for (int trial = 0; trial < 5000; trial++) {
        trace_random(c, &random, corners);
        kn_point p = random_point(&random);
        int winding = winding_number(corners, p);
        assert_int_equal(kn_is_point_in_path(c, p.x, p.y, KN_NONZERO), winding != 0);
        assert_int_equal(kn_is_point_in_path(c, p.x, p.y, KN_EVENODD), winding % 2 != 0);
    }
}

CANVAS_TEST(a_point_is_in_a_round_stroke_within_half_its_width) {
    generator random = {2};
    kn_point corners[CORNERS];
    kn_set_line_cap(c, KN_CAP_ROUND);
    kn_set_line_join(c, KN_JOIN_ROUND);
    for (int trial = 0; trial < 3000; trial++) {
        trace_random(c, &random, corners);
        kn_point p = random_point(&random);
        double distance = distance_to_line(corners, p);
        kn_set_line_width(c, 2 * (distance + MARGIN));
        assert_true(kn_is_point_in_stroke(c, p.x, p.y));
        kn_set_line_width(c, 2 * (distance - MARGIN));
        assert_true(distance <= MARGIN || !kn_is_point_in_stroke(c, p.x, p.y));
    }
}

CANVAS_TEST(points_on_the_edge_count_as_inside) {
    TRACE(c, {0, 0}, {20, 0}, {30, 10}, {20, 20}, {0, 20});
    static const kn_point on[] = {{0, 0}, {10, 0}, {20, 0}, {25, 5}, {30, 10}, {20, 20}, {10, 20}, {0, 20}, {0, 10}};
    static const kn_point off[] = {{10, -0.01}, {10, 20.01}, {-0.01, 10}, {30.01, 10}, {-5, 0}, {-5, 10}, {25, 20}};
    for (kn_fill_rule rule = KN_NONZERO; rule <= KN_EVENODD; rule++) {
        for (int i = 0; i < COUNT(on); i++)
            assert_true(kn_is_point_in_path(c, on[i].x, on[i].y, rule));
        for (int i = 0; i < COUNT(off); i++)
            assert_false(kn_is_point_in_path(c, off[i].x, off[i].y, rule));
    }
}

CANVAS_TEST(a_circle_of_any_size_is_hit_up_to_its_rim) {
    static const double radii[] = {0.5, 40, 1e4, 1e9};
    for (int i = 0; i < COUNT(radii); i++) {
        kn_begin_path(c);
        kn_arc(c, 0, 0, radii[i], 0, KN_TAU, false);
        for (int angle = 0; angle < 40; angle++) {
            double inner = radii[i] - MARGIN;
            double outer = radii[i] + MARGIN;
            assert_true(kn_is_point_in_path(c, inner * cos(angle), inner * sin(angle), KN_NONZERO));
            assert_false(kn_is_point_in_path(c, outer * cos(angle), outer * sin(angle), KN_NONZERO));
        }
    }
}

CANVAS_TEST(a_stroke_is_hit_by_its_caps_joins_and_dashes) {
    TRACE(c, {30, 20}, {100, 20}, {100, 80});
    kn_set_line_width(c, 20);
    assert_true(kn_is_point_in_stroke(c, 109, 11));
    assert_true(kn_is_point_in_stroke(c, 30, 30));
    assert_false(kn_is_point_in_stroke(c, 29, 20));
    assert_false(kn_is_point_in_stroke(c, 80, 40));
    kn_set_miter_limit(c, 1.4);
    kn_set_line_cap(c, KN_CAP_SQUARE);
    assert_false(kn_is_point_in_stroke(c, 106, 14));
    assert_true(kn_is_point_in_stroke(c, 21, 11));

    kn_set_line_cap(c, KN_CAP_BUTT);
    kn_set_line_dash(c, (double[]){10, 5}, 2);
    kn_set_line_dash_offset(c, 2);
    for (int along = 0; along < 55; along++)
        assert_int_equal(kn_is_point_in_stroke(c, 30.5 + along, 25), (along + 2) % 15 < 10);
}

CANVAS_TEST(a_dash_far_along_a_long_line_is_hit) {
    TRACE(c, {0, 0}, {1e9, 0});
    kn_set_line_dash(c, (double[]){6, 4}, 2);
    assert_true(kn_is_point_in_stroke(c, 9e8 + 5.5, 0));
    assert_false(kn_is_point_in_stroke(c, 9e8 + 6.5, 0));
}

CANVAS_TEST(the_point_ignores_the_transform_and_the_clip_but_the_pen_does_not) {
    kn_clip(c);
    kn_translate(c, 50, 0);
    kn_rect(c, 50, 0, 20, 20);
    kn_scale(c, 10, 2);
    assert_true(kn_is_point_in_path(c, 110, 10, KN_NONZERO));
    assert_false(kn_is_point_in_path(c, 60, 10, KN_NONZERO));
    assert_true(kn_is_point_in_stroke(c, 124.5, 10));
    assert_false(kn_is_point_in_stroke(c, 110, 21.5));
}

TEST(the_point_is_in_units_whatever_the_density) {
    kn_canvas *c = new_canvas((kn_canvas_desc){.density = 3});
    kn_rect(c, 10, 10, 10, 10);
    assert_true(kn_is_point_in_path(c, 19, 19, KN_NONZERO));
    assert_false(kn_is_point_in_path(c, 45, 45, KN_NONZERO));
    assert_true(kn_is_point_in_stroke(c, 20.4, 15));
    assert_false(kn_is_point_in_stroke(c, 20.6, 15));
    kn_canvas_destroy(c);
}

CANVAS_TEST(nothing_is_hit_with_no_path_no_finite_point_or_a_flat_transform) {
    assert_false(kn_is_point_in_path(c, 0, 0, KN_NONZERO));
    assert_false(kn_is_point_in_stroke(c, 0, 0));
    kn_rect(c, -100, -100, 200, 200);
    assert_false(kn_is_point_in_path(c, NAN, 0, KN_NONZERO));
    assert_false(kn_is_point_in_path(c, 0, INFINITY, KN_NONZERO));
    assert_false(kn_is_point_in_stroke(c, NAN, 100));
    kn_scale(c, 0, 0);
    assert_false(kn_is_point_in_path(c, 0, 0, KN_NONZERO));
    assert_false(kn_is_point_in_stroke(c, 100, 0));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_point_is_in_a_path_by_its_winding_number),
        cmocka_unit_test(a_point_is_in_a_round_stroke_within_half_its_width),
        cmocka_unit_test(points_on_the_edge_count_as_inside),
        cmocka_unit_test(a_circle_of_any_size_is_hit_up_to_its_rim),
        cmocka_unit_test(a_stroke_is_hit_by_its_caps_joins_and_dashes),
        cmocka_unit_test(a_dash_far_along_a_long_line_is_hit),
        cmocka_unit_test(the_point_ignores_the_transform_and_the_clip_but_the_pen_does_not),
        cmocka_unit_test(the_point_is_in_units_whatever_the_density),
        cmocka_unit_test(nothing_is_hit_with_no_path_no_finite_point_or_a_flat_transform),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
