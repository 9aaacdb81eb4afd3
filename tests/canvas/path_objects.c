// Filling, stroking and clipping with path objects.
#include "support/probe.h"

// A square of side 40 about the origin, and one of side 20 within it that runs the same way.
static kn_path *new_frame(void) {
    kn_path *path = kn_path_create(NULL);
    assert_int_equal(kn_path_add_svg(path, "M-20-20h40v40h-40z"), KN_OK);
    assert_int_equal(kn_path_rect(path, -10, -10, 20, 20), KN_OK);
    return path;
}

CANVAS_TEST(a_path_object_fills_and_clips_under_its_rule_and_the_transform_in_force) {
    kn_path *frame = new_frame();
    for (int variant = 0; variant < 4; variant++) {
        kn_fill_rule rule = variant & 1 ? KN_EVENODD : KN_NONZERO;
        kn_set_transform(c, 3, 0, 0, 2, 80.5, 50.25);
        if (variant & 2) {
            kn_clip_path(c, frame, rule);
            flood(c);
        } else {
            kn_fill_path(c, frame, rule);
        }
        cover_rect(expected, 20.5, 10.25, 120, 80, 1);
        cover_rect(expected, 50.5, 30.25, 60, 40, rule == KN_EVENODD ? -1 : 0);
        assert_coverage(c, expected);
    }
    kn_path_destroy(frame);
}

CANVAS_TEST(a_path_object_is_stroked_with_the_pen_and_dashes_in_force) {
    kn_path *line = kn_path_create(NULL);
    kn_path_add_svg(line, "M0 0H35");
    kn_set_transform(c, 4, 0, 0, 2, 10, 50);
    kn_set_line_width(c, 5);
    kn_set_line_dash(c, (double[]){15, 10}, 2);
    kn_stroke_path(c, line);
    kn_path_destroy(line);
    cover_rect(expected, 10, 45, 60, 10, 1);
    cover_rect(expected, 110, 45, 40, 10, 1);
    assert_coverage(c, expected);
}

CANVAS_TEST(an_arc_in_a_path_object_stays_round_at_any_scale) {
    kn_path *dot = kn_path_create(NULL);
    kn_path_arc(dot, 0, 0, 0.001, 0, KN_TAU, false);
    kn_set_transform(c, 70000, 0, 0, -40000, 80, 50);
    kn_fill_path(c, dot, KN_NONZERO);
    kn_path_destroy(dot);
    outline ellipse = {0};
    outline_arc(&ellipse, 80, 50, 70, 40, 0, KN_TAU);
    cover_outline(expected, &ellipse, 1);
    assert_coverage(c, expected);
}

CANVAS_TEST(a_path_object_may_change_or_go_once_it_is_drawn) {
    kn_path *path = kn_path_create(NULL);
    kn_path_add_svg(path, "M10 10L60 20L30 90");
    kn_fill_path(c, path, KN_NONZERO);
    kn_path_reset(path);
    kn_path_add_svg(path, "M90 10L140 20L110 90");
    kn_clip_path(c, path, KN_NONZERO);
    kn_path_destroy(path);
    flood(c);
    COVER_POLYGON(expected, {10, 10}, {60, 20}, {30, 90});
    COVER_POLYGON(expected, {90, 10}, {140, 20}, {110, 90});
    assert_coverage(c, expected);
}

CANVAS_TEST(path_objects_leave_the_current_path_alone) {
    kn_path *frame = new_frame();
    TRACE(c, {10, 10}, {90, 10});
    kn_save(c);
    kn_translate(c, -500, 0);
    kn_fill_path(c, frame, KN_NONZERO);
    kn_stroke_path(c, frame);
    kn_clip_path(c, frame, KN_NONZERO);
    assert_true(kn_is_point_in_path_of(c, frame, -500, 0, KN_NONZERO));
    kn_restore(c);
    kn_path_destroy(frame);
    kn_line_to(c, 50, 90);
    kn_fill(c);
    COVER_POLYGON(expected, {10, 10}, {90, 10}, {50, 90});
    assert_coverage(c, expected);
}

CANVAS_TEST(a_path_object_is_hit_through_the_transform_in_force) {
    kn_path *frame = new_frame();
    kn_set_transform(c, 3, 0, 0, 2, 80, 50);
    assert_true(kn_is_point_in_path_of(c, frame, 80, 50, KN_NONZERO));
    assert_false(kn_is_point_in_path_of(c, frame, 80, 50, KN_EVENODD));
    assert_true(kn_is_point_in_path_of(c, frame, 139, 89, KN_EVENODD));
    assert_false(kn_is_point_in_path_of(c, frame, 0, 0, KN_NONZERO));
    assert_true(kn_is_point_in_stroke_of(c, frame, 141.4, 50));
    assert_false(kn_is_point_in_stroke_of(c, frame, 80, 91.4));
    kn_path_destroy(frame);
}

CANVAS_TEST(an_empty_path_object_draws_nothing_and_clips_everything) {
    kn_path *empty = kn_path_create(NULL);
    kn_fill_path(c, empty, KN_NONZERO);
    kn_stroke_path(c, empty);
    assert_false(kn_is_point_in_path_of(c, empty, 0, 0, KN_NONZERO));
    kn_clip_path(c, empty, KN_NONZERO);
    kn_path_destroy(empty);
    flood(c);
    assert_coverage(c, expected);
}

CANVAS_TEST(a_null_path_is_reported) {
    kn_fill_path(c, NULL, KN_NONZERO);
    assert_flush(c, KN_ERROR_ARGUMENT);
    assert_error_mentions("path");
    kn_stroke_path(c, NULL);
    assert_flush(c, KN_ERROR_ARGUMENT);
    kn_clip_path(c, NULL, KN_NONZERO);
    assert_flush(c, KN_ERROR_ARGUMENT);
    assert_false(kn_is_point_in_stroke_of(c, NULL, 0, 0));
    assert_flush(c, KN_ERROR_ARGUMENT);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_path_object_fills_and_clips_under_its_rule_and_the_transform_in_force),
        cmocka_unit_test(a_path_object_is_stroked_with_the_pen_and_dashes_in_force),
        cmocka_unit_test(an_arc_in_a_path_object_stays_round_at_any_scale),
        cmocka_unit_test(a_path_object_may_change_or_go_once_it_is_drawn),
        cmocka_unit_test(path_objects_leave_the_current_path_alone),
        cmocka_unit_test(a_path_object_is_hit_through_the_transform_in_force),
        cmocka_unit_test(an_empty_path_object_draws_nothing_and_clips_everything),
        cmocka_unit_test(a_null_path_is_reported),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
