// Building paths from lines, curves and rectangles, with the edge cases of the HTML standard.
#include "support/probe.h"

#define CURVE_CHORDS 500

// Adds the Bezier curve of three or four control points, by de Casteljau's construction.
static void outline_bezier(outline *polygon, const kn_point *controls, int count) {
    for (int step = 0; step <= CURVE_CHORDS; step++) {
        double t = (double)step / CURVE_CHORDS;
        kn_point p[4] = {0};
        for (int i = 0; i < count; i++)
            p[i] = controls[i];
        for (int left = count - 1; left > 0; left--) {
            for (int i = 0; i < left; i++)
                p[i] = (kn_point){p[i].x + t * (p[i + 1].x - p[i].x), p[i].y + t * (p[i + 1].y - p[i].y)};
        }
        outline_point(polygon, p[0].x, p[0].y);
    }
}

static void cover_bezier(coverage *areas, const kn_point *controls, int count) {
    outline curve = {0};
    outline_bezier(&curve, controls, count);
    cover_outline(areas, &curve, 1);
}

static void cover_round_rect(coverage *areas, double x, double y, double width, double height,
                             const kn_point radii[4]) {
    outline rounded = {0};
    outline_round_rect(&rounded, x, y, width, height, radii);
    cover_outline(areas, &rounded, 1);
}

CANVAS_TEST(begin_path_empties_the_path) {
    kn_rect(c, 10, 10, 50, 50);
    kn_begin_path(c);
    kn_close_path(c);
    kn_fill(c);
    kn_stroke(c);
    assert_coverage(c, expected);
}

CANVAS_TEST(filling_and_stroking_leave_the_path_open_to_more) {
    TRACE(c, {10, 10}, {90, 10}, {90, 60});
    kn_set_global_alpha(c, 0);
    kn_fill(c);
    kn_stroke(c);
    kn_set_global_alpha(c, 1);
    kn_line_to(c, 10, 60);
    kn_fill(c);
    cover_rect(expected, 10, 10, 80, 50, 1);
    assert_coverage(c, expected);
}

CANVAS_TEST(a_line_with_no_subpath_only_starts_one) {
    kn_line_to(c, 20, 30);
    kn_line_to(c, 80, 30);
    kn_set_line_width(c, 4);
    kn_stroke(c);
    cover_rect(expected, 20, 28, 60, 4, 1);
    assert_coverage(c, expected);
}

CANVAS_TEST(only_the_last_of_several_moves_counts) {
    kn_move_to(c, 150, 90);
    kn_move_to(c, 0, 90);
    TRACE(c, {10, 10}, {90, 20}, {30, 70});
    kn_move_to(c, 150, 0);
    kn_fill(c);
    COVER_POLYGON(expected, {10, 10}, {90, 20}, {30, 70});
    assert_coverage(c, expected);
}

CANVAS_TEST(close_path_starts_the_next_subpath_at_the_same_point) {
    TRACE(c, {70, 50}, {20, 20}, {20, 80});
    kn_close_path(c);
    kn_line_to(c, 140, 30);
    kn_line_to(c, 140, 70);
    kn_fill(c);
    COVER_POLYGON(expected, {70, 50}, {20, 20}, {20, 80});
    COVER_POLYGON(expected, {70, 50}, {140, 30}, {140, 70});
    assert_coverage(c, expected);
}

CANVAS_TEST(curves_follow_their_polynomials) {
    kn_move_to(c, 10, 90);
    kn_quadratic_curve_to(c, 60, -70, 150, 80);
    kn_fill(c);
    cover_bezier(expected, (kn_point[]){{10, 90}, {60, -70}, {150, 80}}, 3);
    assert_coverage(c, expected);

    kn_move_to(c, 30, 95);
    kn_bezier_curve_to(c, -60, -40, 260, 10, 100, 90);
    kn_fill(c);
    cover_bezier(expected, (kn_point[]){{30, 95}, {-60, -40}, {260, 10}, {100, 90}}, 4);
    assert_coverage(c, expected);
}

CANVAS_TEST(a_magnified_curve_stays_smooth) {
    kn_scale(c, 1000, 1000);
    kn_move_to(c, 0.01, 0.09);
    kn_quadratic_curve_to(c, 0.06, -0.07, 0.15, 0.08);
    kn_fill(c);
    cover_bezier(expected, (kn_point[]){{10, 90}, {60, -70}, {150, 80}}, 3);
    assert_coverage(c, expected);
}

CANVAS_TEST(a_curve_with_no_subpath_starts_at_its_first_control_point) {
    kn_quadratic_curve_to(c, 20, 20, 120, 20);
    kn_line_to(c, 60, 80);
    kn_fill(c);
    COVER_POLYGON(expected, {20, 20}, {120, 20}, {60, 80});
    assert_coverage(c, expected);

    kn_bezier_curve_to(c, 20, 80, 70, -30, 140, 80);
    kn_fill(c);
    cover_bezier(expected, (kn_point[]){{20, 80}, {20, 80}, {70, -30}, {140, 80}}, 4);
    assert_coverage(c, expected);
}

CANVAS_TEST(a_rectangle_is_its_own_subpath_and_starts_another_at_its_corner) {
    for (int rounded = 0; rounded < 2; rounded++) {
        kn_move_to(c, 150, 0);
        if (rounded)
            kn_round_rect(c, 60, 50, 40, 30, 0);
        else
            kn_rect(c, 60, 50, 40, 30);
        kn_line_to(c, 10, 40);
        kn_line_to(c, 40, 10);
        kn_fill(c);
        cover_rect(expected, 60, 50, 40, 30, 1);
        COVER_POLYGON(expected, {60, 50}, {10, 40}, {40, 10});
        assert_coverage(c, expected);
    }
}

CANVAS_TEST(one_negative_side_reverses_a_rectangle) {
    kn_rect(c, 10, 10, 140, 80);
    kn_rect(c, 40, 20, -20, 20);
    kn_rect(c, 70, 40, -20, -20);
    kn_round_rect(c, 80, 40, 20, -20, 10);
    kn_round_rect(c, 130, 40, -20, -20, 10);
    kn_fill(c);
    cover_rect(expected, 10, 10, 140, 80, 1);
    cover_rect(expected, 20, 20, 20, 20, -1);
    cover_disc(expected, 90, 30, 10, -1);
    assert_coverage(c, expected);
}

CANVAS_TEST(radii_go_to_the_corners_as_in_css) {
    static const kn_point radii[] = {{30, 10}, {5, 25}, {40, 40}, {0, 0}};
    static const int corners[4][4] = {{0, 0, 0, 0}, {0, 1, 0, 1}, {0, 1, 2, 1}, {0, 1, 2, 3}};
    for (int count = 1; count <= 4; count++) {
        const int *at = corners[count - 1];
        kn_round_rect_radii(c, 10, 10, 130, 80, radii, count);
        kn_fill(c);
        cover_round_rect(expected, 10, 10, 130, 80,
                         (kn_point[]){radii[at[0]], radii[at[1]], radii[at[2]], radii[at[3]]});
        assert_coverage(c, expected);
    }
}

CANVAS_TEST(radii_that_do_not_fit_all_shrink_by_one_factor) {
    kn_round_rect(c, 10, 10, 130, 60, 1e6);
    kn_fill(c);
    cover_round_rect(expected, 10, 10, 130, 60, (kn_point[]){{30, 30}, {30, 30}, {30, 30}, {30, 30}});
    assert_coverage(c, expected);

    kn_round_rect_radii(c, 10, 10, 130, 60, (kn_point[]){{40, 100}, {20, 20}, {60, 10}, {10, 20}}, 4);
    kn_fill(c);
    cover_round_rect(expected, 10, 10, 130, 60, (kn_point[]){{20, 50}, {10, 10}, {30, 5}, {5, 10}});
    assert_coverage(c, expected);
}

CANVAS_TEST(a_negative_side_mirrors_the_radii) {
    static const kn_point radii[] = {{30, 30}, {10, 10}, {0, 0}, {20, 5}};
    kn_round_rect_radii(c, 140, 10, -130, 80, radii, 4);
    kn_fill(c);
    cover_round_rect(expected, 10, 10, 130, 80, (kn_point[]){radii[1], radii[0], radii[3], radii[2]});
    assert_coverage(c, expected);

    kn_round_rect_radii(c, 10, 90, 130, -80, radii, 4);
    kn_fill(c);
    cover_round_rect(expected, 10, 10, 130, 80, (kn_point[]){radii[3], radii[2], radii[1], radii[0]});
    assert_coverage(c, expected);
}

// Makes each path call that takes more than `place` numbers, with `bad` in that place.
static void call_all_with(kn_canvas *c, int place, double bad) {
    double v[] = {140, 5, 30, 40, 1, 2, 3};
    v[place] = bad;
    if (place < 2) {
        kn_move_to(c, v[0], v[1]);
        kn_line_to(c, v[0], v[1]);
    }
    if (place < 4) {
        kn_quadratic_curve_to(c, v[0], v[1], v[2], v[3]);
        kn_rect(c, v[0], v[1], v[2], v[3]);
    }
    if (place < 5) {
        kn_arc(c, v[0], v[1], v[2], v[3], v[4], false);
        kn_arc_to(c, v[0], v[1], v[2], v[3], v[4]);
        kn_round_rect(c, v[0], v[1], v[2], v[3], v[4]);
    }
    if (place < 6) {
        kn_bezier_curve_to(c, v[0], v[1], v[2], v[3], v[4], v[5]);
        kn_round_rect_radii(c, v[0], v[1], v[2], v[3], &(kn_point){v[4], v[5]}, 1);
    }
    kn_ellipse(c, v[0], v[1], v[2], v[3], v[4], v[5], v[6], false);
}

CANVAS_TEST(a_call_with_a_number_that_is_not_finite_is_ignored) {
    TRACE(c, {10, 10}, {90, 10});
    for (int place = 0; place < 7; place++) {
        call_all_with(c, place, NAN);
        call_all_with(c, place, INFINITY);
        call_all_with(c, place, -INFINITY);
    }
    kn_line_to(c, 50, 90);
    kn_fill(c);
    COVER_POLYGON(expected, {10, 10}, {90, 10}, {50, 90});
    assert_coverage(c, expected);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(begin_path_empties_the_path),
        cmocka_unit_test(filling_and_stroking_leave_the_path_open_to_more),
        cmocka_unit_test(a_line_with_no_subpath_only_starts_one),
        cmocka_unit_test(only_the_last_of_several_moves_counts),
        cmocka_unit_test(close_path_starts_the_next_subpath_at_the_same_point),
        cmocka_unit_test(curves_follow_their_polynomials),
        cmocka_unit_test(a_magnified_curve_stays_smooth),
        cmocka_unit_test(a_curve_with_no_subpath_starts_at_its_first_control_point),
        cmocka_unit_test(a_rectangle_is_its_own_subpath_and_starts_another_at_its_corner),
        cmocka_unit_test(one_negative_side_reverses_a_rectangle),
        cmocka_unit_test(radii_go_to_the_corners_as_in_css),
        cmocka_unit_test(radii_that_do_not_fit_all_shrink_by_one_factor),
        cmocka_unit_test(a_negative_side_mirrors_the_radii),
        cmocka_unit_test(a_call_with_a_number_that_is_not_finite_is_ignored),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
