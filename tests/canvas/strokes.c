// Stroking: caps, joins, the miter limit and the shape of the pen.
#include "support/probe.h"

static void cover_slice(coverage *areas, double x, double y, double radius, double from, double to) {
    outline slice = {0};
    outline_point(&slice, x, y);
    outline_arc(&slice, x, y, radius, radius, from, to);
    cover_outline(areas, &slice, 1);
}

// Strokes a right angle, 20 wide, and expects all of it but the join, whose place is (100, 10) to (110, 20).
static void stroke_elbow(kn_canvas *c, coverage *expected, bool backward) {
    kn_set_line_width(c, 20);
    if (backward)
        TRACE(c, {100, 80}, {100, 20}, {30, 20});
    else
        TRACE(c, {30, 20}, {100, 20}, {100, 80});
    kn_stroke(c);
    COVER_POLYGON(expected, {30, 10}, {100, 10}, {100, 20}, {110, 20}, {110, 80}, {90, 80}, {90, 30}, {30, 30});
}

CANVAS_TEST(each_join_fills_the_outside_of_a_corner) {
    for (int backward = 0; backward < 2; backward++) {
        stroke_elbow(c, expected, backward);
        cover_rect(expected, 100, 10, 10, 10, 1);
        assert_coverage(c, expected);

        kn_set_line_join(c, KN_JOIN_BEVEL);
        stroke_elbow(c, expected, backward);
        COVER_POLYGON(expected, {100, 10}, {110, 20}, {100, 20});
        assert_coverage(c, expected);

        kn_set_line_join(c, KN_JOIN_ROUND);
        stroke_elbow(c, expected, backward);
        cover_slice(expected, 100, 20, 10, -KN_PI / 2, 0);
        assert_coverage(c, expected);
    }
}

CANVAS_TEST(each_cap_ends_an_open_subpath) {
    kn_set_line_cap(c, KN_CAP_SQUARE);
    stroke_elbow(c, expected, false);
    cover_rect(expected, 100, 10, 10, 10, 1);
    cover_rect(expected, 20, 10, 10, 20, 1);
    cover_rect(expected, 90, 80, 20, 10, 1);
    assert_coverage(c, expected);

    kn_set_line_cap(c, KN_CAP_ROUND);
    stroke_elbow(c, expected, false);
    cover_rect(expected, 100, 10, 10, 10, 1);
    cover_slice(expected, 30, 20, 10, KN_PI / 2, 3 * KN_PI / 2);
    cover_slice(expected, 100, 80, 10, 0, KN_PI);
    assert_coverage(c, expected);
}

// A right angle's miter reaches the square root of two half widths.
CANVAS_TEST(a_miter_past_the_limit_is_bevelled) {
    kn_set_miter_limit(c, 1.415);
    stroke_elbow(c, expected, false);
    cover_rect(expected, 100, 10, 10, 10, 1);
    assert_coverage(c, expected);

    kn_set_miter_limit(c, 1.414);
    stroke_elbow(c, expected, false);
    COVER_POLYGON(expected, {100, 10}, {110, 20}, {100, 20});
    assert_coverage(c, expected);

    kn_set_miter_limit(c, 1.414);
    kn_set_line_width(c, 20);
    kn_stroke_rect(c, 30, 20, 70, 60);
    COVER_POLYGON(expected, {30, 10}, {100, 10}, {110, 20}, {110, 80}, {100, 90}, {30, 90}, {20, 80}, {20, 20});
    cover_rect(expected, 40, 30, 50, 40, -1);
    assert_coverage(c, expected);
}

// A right angle, flattened until its miter reaches over four half widths on the screen.
CANVAS_TEST(the_miter_limit_is_judged_before_the_transform) {
    kn_transform(c, 4, 0, 0, 1, 0, 50);
    kn_set_line_width(c, 10 * sqrt(2));
    kn_set_miter_limit(c, 1.5);
    TRACE(c, {-20, -40}, {20, 0}, {-20, 40});
    kn_stroke(c);
    COVER_POLYGON(expected, {0, 20}, {120, 50}, {0, 80}, {0, 60}, {40, 50}, {0, 40});
    assert_coverage(c, expected);
}

CANVAS_TEST(a_long_miter_reaches_the_canvas_from_a_path_outside_it) {
    const double slope = 0.05;
    double tip = -10 + 8 / sin(atan(slope));
    kn_set_line_width(c, 16);
    kn_set_miter_limit(c, 21);
    TRACE(c, {-410, 50 - 400 * slope}, {-10, 50}, {-410, 50 + 400 * slope});
    kn_stroke(c);
    COVER_POLYGON(expected, {0, 50 - tip * slope}, {tip, 50}, {0, 50 + tip * slope});
    assert_coverage(c, expected);
}

CANVAS_TEST(only_a_closed_subpath_joins_its_ends) {
    for (int closed = 0; closed < 2; closed++) {
        kn_set_line_width(c, 10);
        TRACE(c, {20, 20}, {120, 20}, {120, 80}, {20, 80}, {20, 20});
        if (closed)
            kn_close_path(c);
        kn_stroke(c);
        cover_rect(expected, 15, 15, 110, 70, 1);
        cover_rect(expected, 25, 25, 90, 50, -1);
        cover_rect(expected, 15, 15, 5, 5, closed - 1);
        assert_coverage(c, expected);
    }
}

CANVAS_TEST(a_closed_subpath_has_no_caps) {
    kn_set_line_width(c, 10);
    kn_set_line_cap(c, KN_CAP_SQUARE);
    TRACE(c, {20, 50}, {120, 50});
    kn_close_path(c);
    kn_stroke(c);
    cover_rect(expected, 20, 45, 100, 10, 1);
    assert_coverage(c, expected);
}

CANVAS_TEST(segments_of_no_length_are_removed_before_stroking) {
    for (int cap = KN_CAP_BUTT; cap <= KN_CAP_SQUARE; cap++) {
        kn_set_line_width(c, 10);
        kn_set_line_cap(c, (kn_line_cap)cap);
        TRACE(c, {20, 20}, {20, 20});
        kn_stroke(c);
        kn_move_to(c, 50, 20);
        kn_close_path(c);
        kn_move_to(c, 80, 20);
        kn_bezier_curve_to(c, 80, 20, 80, 20, 80, 20);
        kn_rect(c, 110, 20, 0, 0);
        kn_move_to(c, 20, 60);
        kn_stroke(c);
        assert_coverage(c, expected);
    }
}

CANVAS_TEST(repeated_and_straight_through_points_change_nothing) {
    kn_set_line_width(c, 20);
    TRACE(c, {30, 20}, {30, 20}, {60, 20}, {100, 20}, {100, 20}, {100, 80}, {100, 80});
    kn_stroke(c);
    COVER_POLYGON(expected, {30, 10}, {110, 10}, {110, 80}, {90, 80}, {90, 30}, {30, 30});
    assert_coverage(c, expected);
}

CANVAS_TEST(a_line_that_turns_straight_back_has_only_a_round_join) {
    for (int join = KN_JOIN_MITER; join <= KN_JOIN_BEVEL; join++) {
        kn_set_line_width(c, 20);
        kn_set_line_join(c, (kn_line_join)join);
        TRACE(c, {20, 50}, {100, 50}, {60, 50});
        kn_stroke(c);
        cover_rect(expected, 20, 40, 80, 20, 1);
        if (join == KN_JOIN_ROUND)
            cover_slice(expected, 100, 50, 10, -KN_PI / 2, KN_PI / 2);
        assert_coverage(c, expected);
    }
}

CANVAS_TEST(segments_shorter_than_the_width_keep_their_whole_rectangles) {
    kn_set_line_width(c, 40);
    TRACE(c, {60, 50}, {65, 50}, {65, 55});
    kn_stroke(c);
    COVER_POLYGON(expected, {60, 30}, {85, 30}, {85, 55}, {65, 55}, {65, 70}, {60, 70}, {60, 55}, {45, 55}, {45, 50},
                  {60, 50});
    assert_coverage(c, expected);
}

CANVAS_TEST(a_stroke_that_crosses_itself_is_painted_once) {
    kn_set_global_alpha(c, 0.5);
    kn_set_line_width(c, 10);
    TRACE(c, {20, 50}, {120, 50});
    TRACE(c, {100, 50}, {40, 50});
    TRACE(c, {70, 90}, {70, 10});
    kn_stroke(c);
    cover_rect(expected, 20, 45, 100, 10, 0.5);
    cover_rect(expected, 65, 10, 10, 35, 0.5);
    cover_rect(expected, 65, 55, 10, 35, 0.5);
    assert_coverage(c, expected);
}

CANVAS_TEST(an_arc_ends_square_to_its_tangent) {
    static const double widths[] = {0.5, 6, 50};
    for (int i = 0; i < COUNT(widths); i++) {
        double half = widths[i] / 2;
        kn_set_line_width(c, widths[i]);
        kn_arc(c, 80, 50, 30, 0.3, 4, false);
        kn_stroke(c);
        outline band = {0};
        outline_arc(&band, 80, 50, 30 + half, 30 + half, 0.3, 4);
        outline_arc(&band, 80, 50, 30 - half, 30 - half, 4, 0.3);
        cover_outline(expected, &band, 1);
        assert_coverage(c, expected);
    }
}

CANVAS_TEST(a_pen_wider_than_its_circle_leaves_no_hole) {
    for (int general = 0; general < 2; general++) {
        kn_set_line_width(c, 60);
        kn_arc(c, 80, 50, 10, 0, KN_TAU, false);
        if (general)
            TRACE(c, {-500, 0}, {-499, 0});
        kn_stroke(c);
        cover_disc(expected, 80, 50, 40, 1);
        assert_coverage(c, expected);
    }
}

CANVAS_TEST(the_pen_takes_the_transform_at_the_stroke) {
    kn_rect(c, 30, 20, 90, 60);
    kn_scale(c, 10, 2);
    kn_set_line_width(c, 2);
    kn_stroke(c);
    cover_rect(expected, 20, 18, 110, 64, 1);
    cover_rect(expected, 40, 22, 70, 56, -1);
    assert_coverage(c, expected);

    kn_scale(c, 4, 4);
    kn_arc(c, 20, 12, 10, 0, KN_TAU, false);
    kn_reset_transform(c);
    kn_stroke(c);
    cover_disc(expected, 80, 48, 40.5, 1);
    cover_disc(expected, 80, 48, 39.5, -1);
    assert_coverage(c, expected);
}

CANVAS_TEST(a_skewed_pen_has_skewed_ends) {
    TRACE(c, {30, 50}, {120, 50});
    kn_transform(c, 1, 0, 1, 1, 0, 0);
    kn_set_line_width(c, 20);
    kn_stroke(c);
    COVER_POLYGON(expected, {20, 40}, {110, 40}, {130, 60}, {40, 60});
    assert_coverage(c, expected);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_join_fills_the_outside_of_a_corner),
        cmocka_unit_test(each_cap_ends_an_open_subpath),
        cmocka_unit_test(a_miter_past_the_limit_is_bevelled),
        cmocka_unit_test(the_miter_limit_is_judged_before_the_transform),
        cmocka_unit_test(a_long_miter_reaches_the_canvas_from_a_path_outside_it),
        cmocka_unit_test(only_a_closed_subpath_joins_its_ends),
        cmocka_unit_test(a_closed_subpath_has_no_caps),
        cmocka_unit_test(segments_of_no_length_are_removed_before_stroking),
        cmocka_unit_test(repeated_and_straight_through_points_change_nothing),
        cmocka_unit_test(a_line_that_turns_straight_back_has_only_a_round_join),
        cmocka_unit_test(segments_shorter_than_the_width_keep_their_whole_rectangles),
        cmocka_unit_test(a_stroke_that_crosses_itself_is_painted_once),
        cmocka_unit_test(an_arc_ends_square_to_its_tangent),
        cmocka_unit_test(a_pen_wider_than_its_circle_leaves_no_hole),
        cmocka_unit_test(the_pen_takes_the_transform_at_the_stroke),
        cmocka_unit_test(a_skewed_pen_has_skewed_ends),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
