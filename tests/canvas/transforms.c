// The current transform, and the canvas's density beneath it.
#include "support/probe.h"

static void assert_transform(const kn_canvas *c, kn_affine wanted) {
    kn_affine actual = kn_get_transform(c);
    assert_near(actual.a, wanted.a, 1e-12);
    assert_near(actual.b, wanted.b, 1e-12);
    assert_near(actual.c, wanted.c, 1e-12);
    assert_near(actual.d, wanted.d, 1e-12);
    assert_near(actual.e, wanted.e, 1e-12);
    assert_near(actual.f, wanted.f, 1e-12);
}

CANVAS_TEST(each_call_applies_before_the_current_transform) {
    kn_scale(c, 2, 3);
    kn_translate(c, 10, 20);
    assert_transform(c, (kn_affine){2, 0, 0, 3, 20, 60});
    kn_rotate(c, KN_PI / 2);
    assert_transform(c, (kn_affine){0, 3, -2, 0, 20, 60});
    kn_transform(c, 1, 2, 3, 4, 5, 6);
    assert_transform(c, (kn_affine){-4, 3, -8, 9, 8, 75});
}

CANVAS_TEST(set_and_reset_replace_the_transform) {
    kn_rotate(c, 1);
    kn_set_transform(c, 1, 2, 3, 4, 5, 6);
    assert_transform(c, (kn_affine){1, 2, 3, 4, 5, 6});
    kn_reset_transform(c);
    assert_transform(c, kn_affine_identity());
}

CANVAS_TEST(a_call_with_a_number_that_is_not_finite_is_ignored) {
    static const double bad[] = {NAN, INFINITY, -INFINITY};
    kn_set_transform(c, 1, 2, 3, 4, 5, 6);
    for (int i = 0; i < COUNT(bad); i++) {
        kn_translate(c, bad[i], 1);
        kn_translate(c, 1, bad[i]);
        kn_scale(c, bad[i], 2);
        kn_scale(c, 2, bad[i]);
        kn_rotate(c, bad[i]);
        for (int place = 0; place < 6; place++) {
            double m[] = {2, 0, 0, 2, 0, 0};
            m[place] = bad[i];
            kn_transform(c, m[0], m[1], m[2], m[3], m[4], m[5]);
            kn_set_transform(c, m[0], m[1], m[2], m[3], m[4], m[5]);
        }
    }
    assert_transform(c, (kn_affine){1, 2, 3, 4, 5, 6});
}

CANVAS_TEST(a_positive_angle_turns_clockwise_on_screen) {
    kn_translate(c, 50, 20);
    kn_rotate(c, KN_PI / 2);
    kn_fill_rect(c, 0, 0, 40, 10);
    cover_rect(expected, 40, 20, 10, 40, 1);
    assert_coverage(c, expected);
}

CANVAS_TEST(shapes_are_skewed_and_mirrored) {
    kn_transform(c, -1, 0, 0.5, 2, 100, 10);
    kn_fill_rect(c, 0, 0, 40, 30);
    COVER_POLYGON(expected, {100, 10}, {60, 10}, {75, 70}, {115, 70});
    assert_coverage(c, expected);
}

CANVAS_TEST(each_path_call_takes_the_transform_of_its_moment) {
    kn_move_to(c, 10, 10);
    kn_translate(c, 100, 0);
    kn_line_to(c, 10, 10);
    kn_scale(c, 2, 8);
    kn_line_to(c, 10, 10);
    kn_rotate(c, 1);
    kn_fill(c);
    COVER_POLYGON(expected, {10, 10}, {110, 10}, {120, 80});
    assert_coverage(c, expected);

    kn_scale(c, 2, 2);
    kn_arc(c, 30, 25, 10, 0, KN_TAU, false);
    kn_set_transform(c, 3, 1, 0, 1, 9, 9);
    kn_fill(c);
    cover_disc(expected, 60, 50, 20, 1);
    assert_coverage(c, expected);
}

CANVAS_TEST(nothing_draws_while_the_transform_is_flat) {
    kn_rect(c, 10, 10, 50, 50);
    kn_scale(c, 1, 0);
    kn_fill(c);
    kn_stroke(c);
    kn_fill_rect(c, 0, 0, 50, 50);
    kn_stroke_rect(c, 5, 5, 50, 50);
    assert_coverage(c, expected);
}

CANVAS_TEST(drawing_resumes_when_a_flat_or_nan_scale_is_restored) {
    static const double factors[] = {0, NAN};
    for (int i = 0; i < COUNT(factors); i++) {
        kn_save(c);
        kn_scale(c, 1, factors[i]);
        kn_restore(c);
        kn_fill_rect(c, 10, 10, 30, 30);
        cover_rect(expected, 10, 10, 30, 30, 1);
        assert_coverage(c, expected);
    }
}

TEST(density_lies_beneath_every_transform) {
    coverage expected = {0};
    kn_canvas *c = new_canvas((kn_canvas_desc){.density = 2.5});
    assert_transform(c, kn_affine_identity());
    kn_set_transform(c, 2, 0, 0, 1, 4, 8);
    assert_transform(c, (kn_affine){2, 0, 0, 1, 4, 8});
    kn_fill_rect(c, 0, 0, 10, 10);
    cover_rect(&expected, 10, 20, 50, 25, 1);
    assert_coverage(c, &expected);

    kn_reset_transform(c);
    TRACE(c, {4, 10}, {40, 10});
    kn_stroke(c);
    cover_rect(&expected, 10, 23.75, 90, 2.5, 1);
    assert_coverage(c, &expected);
    kn_canvas_destroy(c);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_call_applies_before_the_current_transform),
        cmocka_unit_test(set_and_reset_replace_the_transform),
        cmocka_unit_test(a_call_with_a_number_that_is_not_finite_is_ignored),
        cmocka_unit_test(a_positive_angle_turns_clockwise_on_screen),
        cmocka_unit_test(shapes_are_skewed_and_mirrored),
        cmocka_unit_test(each_path_call_takes_the_transform_of_its_moment),
        cmocka_unit_test(nothing_draws_while_the_transform_is_flat),
        cmocka_unit_test(drawing_resumes_when_a_flat_or_nan_scale_is_restored),
        cmocka_unit_test(density_lies_beneath_every_transform),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
