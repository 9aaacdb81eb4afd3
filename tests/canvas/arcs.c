// arc, ellipse and arcTo, with the edge cases of the HTML standard.
#include "support/probe.h"

CANVAS_TEST(an_arc_sweeps_as_its_angles_and_direction_say) {
    static const struct {
        double start, end;
        bool anticlockwise;
        double sweep;
    } cases[] = {
        {0, 1, false, 1},
        {0, 1, true, 1 - KN_TAU},
        {1, 0, false, KN_TAU - 1},
        {1, 0, true, -1},
        {-7, -3, false, 4},
        {1000, 1002, false, 2},
        {0, 1 - 3 * KN_TAU, false, 1}, // against the direction, whole turns drop out
        {0, 3 * KN_TAU - 1, true, -1},
        {0, KN_TAU, false, KN_TAU},
        {0, KN_TAU, true, -KN_TAU},
        {KN_TAU, 0, true, -KN_TAU},
        {1, 100, false, KN_TAU}, // with the direction, a turn or more is the whole circle
        {1, -100, true, -KN_TAU},
        {0, KN_TAU - 0.05, false, KN_TAU - 0.05},
        {2, 2, false, 0},
        {2, 2, true, 0},
    };
    for (int i = 0; i < COUNT(cases); i++) {
        kn_move_to(c, 110, 50);
        kn_arc(c, 110, 50, 40, cases[i].start, cases[i].end, cases[i].anticlockwise);
        kn_fill(c);
        outline slice = {0};
        outline_point(&slice, 110, 50);
        outline_arc(&slice, 110, 50, 40, 40, cases[i].start, cases[i].start + cases[i].sweep);
        cover_outline(expected, &slice, 1);
        assert_coverage(c, expected);
    }
}

CANVAS_TEST(an_anticlockwise_arc_from_zero_to_two_pi_is_a_full_circle) {
    kn_arc(c, 70, 50, 30, 0, KN_TAU, true);
    kn_fill(c);
    cover_disc(expected, 70, 50, 30, 1);
    assert_coverage(c, expected);
}

CANVAS_TEST(an_arc_with_no_subpath_starts_on_the_circle) {
    kn_arc(c, 70, 50, 40, 0.5, 3, false);
    kn_fill(c);
    outline segment = {0};
    outline_arc(&segment, 70, 50, 40, 40, 0.5, 3);
    cover_outline(expected, &segment, 1);
    assert_coverage(c, expected);
}

CANVAS_TEST(the_path_goes_on_from_the_end_of_an_arc) {
    kn_arc(c, 50, 50, 30, 0, KN_TAU, false);
    kn_line_to(c, 140, 20);
    kn_line_to(c, 140, 80);
    kn_fill(c);
    cover_disc(expected, 50, 50, 30, 1);
    COVER_POLYGON(expected, {80, 50}, {140, 20}, {140, 80});
    assert_coverage(c, expected);
}

CANVAS_TEST(an_arc_of_no_radius_or_no_sweep_is_a_line_to_its_start) {
    kn_move_to(c, 10, 10);
    kn_arc(c, 120, 20, 0, 0, KN_TAU, false);
    kn_arc(c, 40, 80, 20, 0, 0, false);
    kn_fill(c);
    COVER_POLYGON(expected, {10, 10}, {120, 20}, {60, 80});
    assert_coverage(c, expected);
}

CANVAS_TEST(an_ellipse_measures_its_angles_before_it_is_stretched_and_turned) {
    static const double ends[] = {2, 0.5 + KN_TAU, -3};
    for (int i = 0; i < COUNT(ends); i++) {
        kn_ellipse(c, 80, 50, 60, 25, 0.4, 0.5, ends[i], ends[i] < 0);
        kn_fill(c);
        outline segment = {0};
        outline_arc(&segment, 0, 0, 60, 25, 0.5, ends[i]);
        outline_transform(&segment, (kn_affine){cos(0.4), sin(0.4), -sin(0.4), cos(0.4), 80, 50});
        cover_outline(expected, &segment, 1);
        assert_coverage(c, expected);
    }
}

CANVAS_TEST(an_ellipse_with_one_zero_radius_is_a_line) {
    kn_ellipse(c, 80, 50, 60, 0, 0, 0, KN_PI, false);
    kn_set_line_width(c, 6);
    kn_stroke(c);
    cover_rect(expected, 20, 47, 120, 6, 1);
    assert_coverage(c, expected);
}

// The corner at (130, 50) opens by twice `half`, evenly about the x axis, so the circle is centred on that axis.
CANVAS_TEST(arc_to_rounds_a_corner_turning_either_way) {
    static const double halves[] = {0.25, KN_PI / 4, 1.2, -0.25, -1.2};
    for (int i = 0; i < COUNT(halves); i++) {
        double half = halves[i];
        kn_point leg = {130 - 100 * cos(half), 100 * sin(half)};
        kn_move_to(c, leg.x, 50 - leg.y);
        kn_arc_to(c, 130, 50, leg.x, 50 + leg.y, 15);
        kn_line_to(c, leg.x, 50 + leg.y);
        kn_fill(c);

        double reach = KN_PI / 2 - fabs(half);
        outline rounded = {0};
        outline_point(&rounded, leg.x, 50 - fabs(leg.y));
        outline_arc(&rounded, 130 - 15 / fabs(sin(half)), 50, 15, 15, -reach, reach);
        outline_point(&rounded, leg.x, 50 + fabs(leg.y));
        cover_outline(expected, &rounded, 1);
        assert_coverage(c, expected);
    }
}

CANVAS_TEST(arc_to_works_in_the_current_units_and_stops_where_it_touches) {
    kn_move_to(c, 10, 10);
    kn_scale(c, 2, 1);
    kn_arc_to(c, 60, 10, 60, 1000, 30);
    kn_fill(c);
    outline rounded = {0};
    outline_point(&rounded, 10, 10);
    outline_arc(&rounded, 60, 40, 60, 30, -KN_PI / 2, 0);
    cover_outline(expected, &rounded, 1);
    assert_coverage(c, expected);
}

CANVAS_TEST(arc_to_with_no_corner_to_round_is_a_line_to_the_corner) {
    static const struct {
        kn_point toward;
        double radius;
    } cases[] = {{{100, 90}, 0}, {{100, 20}, 9}, {{150, 20}, 9}, {{50, 20}, 9}, {{-50, 20}, 9}};
    for (int i = 0; i < COUNT(cases); i++) {
        kn_move_to(c, 10, 20);
        kn_arc_to(c, 10, 20, 70, 70, 9); // the corner is the current point
        kn_arc_to(c, 100, 20, cases[i].toward.x, cases[i].toward.y, cases[i].radius);
        kn_line_to(c, 40, 80);
        kn_fill(c);
        COVER_POLYGON(expected, {10, 20}, {100, 20}, {40, 80});
        assert_coverage(c, expected);
    }
}

CANVAS_TEST(arc_to_with_no_subpath_starts_one_at_the_corner) {
    kn_arc_to(c, 10, 20, 70, 70, 9);
    kn_line_to(c, 100, 20);
    kn_line_to(c, 40, 80);
    kn_fill(c);
    COVER_POLYGON(expected, {10, 20}, {100, 20}, {40, 80});
    assert_coverage(c, expected);
}

// Going back through a rotation leaves rounding errors, which must not pass for a corner.
CANVAS_TEST(arc_to_sees_a_repeated_or_reversing_point_under_a_rotation) {
    for (int step = 1; step <= 10; step++) {
        kn_affine turn = {cos(0.1 * step), sin(0.1 * step), -sin(0.1 * step), cos(0.1 * step), 70.3, 20.7};
        kn_set_transform(c, turn.a, turn.b, turn.c, turn.d, turn.e, turn.f);
        kn_move_to(c, 1.1, 2.3);
        kn_arc_to(c, 1.1, 2.3, 30, 40, 9);
        kn_arc_to(c, 60, 2.3, 20, 2.3, 9);
        kn_line_to(c, 30, 40);
        kn_fill(c);
        outline triangle = {3, {{1.1, 2.3}, {60, 2.3}, {30, 40}}};
        outline_transform(&triangle, turn);
        cover_outline(expected, &triangle, 1);
        assert_coverage(c, expected);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_arc_sweeps_as_its_angles_and_direction_say),
        cmocka_unit_test(an_anticlockwise_arc_from_zero_to_two_pi_is_a_full_circle),
        cmocka_unit_test(an_arc_with_no_subpath_starts_on_the_circle),
        cmocka_unit_test(the_path_goes_on_from_the_end_of_an_arc),
        cmocka_unit_test(an_arc_of_no_radius_or_no_sweep_is_a_line_to_its_start),
        cmocka_unit_test(an_ellipse_measures_its_angles_before_it_is_stretched_and_turned),
        cmocka_unit_test(an_ellipse_with_one_zero_radius_is_a_line),
        cmocka_unit_test(arc_to_rounds_a_corner_turning_either_way),
        cmocka_unit_test(arc_to_works_in_the_current_units_and_stops_where_it_touches),
        cmocka_unit_test(arc_to_with_no_corner_to_round_is_a_line_to_the_corner),
        cmocka_unit_test(arc_to_with_no_subpath_starts_one_at_the_corner),
        cmocka_unit_test(arc_to_sees_a_repeated_or_reversing_point_under_a_rotation),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
