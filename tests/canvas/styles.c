// Styles as CSS text, and how paints, dashes and effects take part in the state.
#include "support/paints.h"

static const kn_stop all_green[] = {{0, {0, 1, 0, 1}}, {1, {0, 1, 0, 1}}};

static const struct {
    kn_status (*set)(kn_canvas *c, const char *css);
    const char *(*get)(kn_canvas *c);
} color_styles[] = {
    {kn_set_fill_style, kn_get_fill_style},
    {kn_set_stroke_style, kn_get_stroke_style},
    {kn_set_shadow_style, kn_get_shadow_style},
};

static void assert_defaults(kn_canvas *c) {
    int dash_count = -1;
    kn_get_line_dash(c, &dash_count);
    assert_int_equal(dash_count, 0);
    assert_near(kn_get_line_dash_offset(c), 0, 0);
    assert_string_equal(kn_get_fill_style(c), "#000000");
    assert_string_equal(kn_get_stroke_style(c), "#000000");
    assert_string_equal(kn_get_shadow_style(c), "rgba(0, 0, 0, 0)");
    assert_near(kn_get_shadow_blur(c), 0, 0);
    assert_near(kn_get_shadow_offset_x(c), 0, 0);
    assert_near(kn_get_shadow_offset_y(c), 0, 0);
    assert_string_equal(kn_get_filter(c), "none");
    assert_int_equal(kn_get_global_composite_operation(c), KN_SOURCE_OVER);
    assert_true(kn_get_image_smoothing_enabled(c));
    assert_int_equal(kn_get_image_smoothing_quality(c), KN_SMOOTHING_LOW);
}

static void change_all(kn_canvas *c) {
    kn_set_line_dash(c, (double[]){3, 4}, 2);
    kn_set_line_dash_offset(c, -5);
    kn_set_fill_style(c, "oklch(0.5 0.1 120)");
    kn_set_stroke_gradient(c, kn_conic_gradient(0, 1, 2), all_green, 2);
    kn_set_shadow_style(c, "teal");
    kn_set_shadow_blur(c, 6);
    kn_set_shadow_offset_x(c, 7);
    kn_set_shadow_offset_y(c, -8);
    kn_set_filter(c, "sepia(50%)  blur(1px)");
    kn_set_global_composite_operation(c, KN_HUE);
    kn_set_image_smoothing_enabled(c, false);
    kn_set_image_smoothing_quality(c, KN_SMOOTHING_HIGH);
}

static void assert_all_changed(kn_canvas *c) {
    int dash_count = 0;
    assert_memory_equal(kn_get_line_dash(c, &dash_count), ((double[]){3, 4}), 2 * sizeof(double));
    assert_int_equal(dash_count, 2);
    assert_near(kn_get_line_dash_offset(c), -5, 0);
    assert_string_equal(kn_get_fill_style(c), "oklch(0.5 0.1 120)");
    assert_int_equal(kn_get_stroke_kind(c), KN_PAINT_GRADIENT);
    assert_string_equal(kn_get_shadow_style(c), "#008080");
    assert_near(kn_get_shadow_blur(c), 6, 0);
    assert_near(kn_get_shadow_offset_x(c), 7, 0);
    assert_near(kn_get_shadow_offset_y(c), -8, 0);
    assert_string_equal(kn_get_filter(c), "sepia(50%)  blur(1px)");
    assert_int_equal(kn_get_global_composite_operation(c), KN_HUE);
    assert_false(kn_get_image_smoothing_enabled(c));
    assert_int_equal(kn_get_image_smoothing_quality(c), KN_SMOOTHING_HIGH);
}

CANVAS_TEST(css_colours_paint_fills_strokes_and_shadows) {
    assert_int_equal(kn_set_fill_style(c, "RebeccaPurple"), KN_OK);
    assert_int_equal(kn_set_stroke_style(c, "hsl(120 100% 50% / 0.4)"), KN_OK);
    kn_stroke_rect(c, 20.5, 0, 20, 20);
    assert_int_equal(kn_set_shadow_style(c, "color(srgb 0 0.2 1)"), KN_OK);
    kn_set_shadow_offset_y(c, 50);
    kn_fill_rect(c, 0, 0, 9, 9);
    assert_pixel(c, 4, 4, 0x663399ff);
    assert_pixel(c, 20, 4, 0x00ff0066);
    assert_pixel(c, 4, 54, 0x0033ffff);
}

CANVAS_TEST(colours_come_back_as_the_standard_serialises_them) {
    static const char *const cases[][2] = {
        {"RED", "#ff0000"},
        {"hsl(120 100% 25%)", "#008000"},
        {"color(display-p3 1 0 0)", "color(display-p3 1 0 0)"},
        {"rgba(255,0,0,.5)", "rgba(255, 0, 0, 0.5)"},
        {"transparent", "rgba(0, 0, 0, 0)"},
    };
    for (int i = 0; i < COUNT(color_styles); i++) {
        for (int j = 0; j < COUNT(cases); j++) {
            assert_int_equal(color_styles[i].set(c, cases[j][0]), KN_OK);
            assert_string_equal(color_styles[i].get(c), cases[j][1]);
        }
    }
}

CANVAS_TEST(text_that_is_no_colour_changes_nothing_and_is_not_kept_for_the_flush) {
    static const char *const bad[] = {"", "#12", "rgb(1, 2)", "redd", "red blue", NULL};
    for (int i = 0; i < COUNT(color_styles); i++) {
        color_styles[i].set(c, "#123456");
        for (int j = 0; j < COUNT(bad); j++) {
            assert_int_equal(color_styles[i].set(c, bad[j]), KN_ERROR_ARGUMENT);
            assert_string_equal(color_styles[i].get(c), "#123456");
        }
    }
}

CANVAS_TEST(what_a_getter_returns_may_be_given_to_its_setter) {
    int count = 0;
    change_all(c);
    for (int depth = 0; depth < 300; depth++) { // enough to outgrow any room that the state starts with
        kn_save(c);
        assert_int_equal(kn_set_fill_style(c, kn_get_fill_style(c)), KN_OK);
        assert_int_equal(kn_set_shadow_style(c, kn_get_shadow_style(c)), KN_OK);
        assert_int_equal(kn_set_filter(c, kn_get_filter(c)), KN_OK);
        const double *dashes = kn_get_line_dash(c, &count);
        kn_set_line_dash(c, dashes, count);
    }
    assert_all_changed(c);
}

CANVAS_TEST(the_latest_paint_of_any_kind_is_in_force) {
    picture unused;
    use_sample_paint(c, &unused, SAMPLE_PAINTS - 1);
    assert_int_equal(kn_get_fill_kind(c), KN_PAINT_PATTERN);
    assert_null(kn_get_fill_style(c));
    kn_set_fill_gradient(c, kn_linear_gradient(0, 0, 9, 0), all_green, 2);
    assert_int_equal(kn_get_fill_kind(c), KN_PAINT_GRADIENT);
    assert_null(kn_get_fill_style(c));
    kn_set_fill_style(c, "oklab(0.5 0 0)");
    kn_set_fill_color(c, kn_rgb(0x0000ff));
    assert_int_equal(kn_get_fill_kind(c), KN_PAINT_COLOR);
    assert_string_equal(kn_get_fill_style(c), "#0000ff");
    assert_int_equal(kn_get_stroke_kind(c), KN_PAINT_PATTERN);
}

CANVAS_TEST(save_keeps_every_style_and_restore_and_reset_bring_them_back) {
    assert_defaults(c);
    kn_save(c);
    change_all(c);
    kn_save(c);
    assert_all_changed(c);
    kn_set_line_dash(c, (double[]){9, 8, 7, 6, 5}, 5);
    kn_set_fill_style(c, "red");
    kn_set_stroke_style(c, "oklab(0.5 0 0)");
    kn_set_shadow_blur(c, 1);
    kn_set_filter(c, "none");
    assert_flush(c, KN_OK);
    kn_restore(c);
    assert_all_changed(c);
    kn_restore(c);
    assert_defaults(c);
    change_all(c);
    kn_reset(c);
    assert_defaults(c);
}

PICTURE_TEST(a_restored_paint_paints_as_it_did) {
    picture unused;
    for (int saved = 0; saved < SAMPLE_PAINTS; saved++) {
        use_sample_paint(c, expected, saved);
        for (int other = 0; other < SAMPLE_PAINTS; other++) {
            kn_save(c);
            use_sample_paint(c, &unused, other);
            assert_flush(c, KN_OK);
        }
        for (int other = 0; other < SAMPLE_PAINTS; other++)
            kn_restore(c);
        flood(c);
        name_case("paint %d", saved);
        assert_picture(c, expected, BILINEAR_TOLERANCE);
    }
}

CANVAS_TEST(values_out_of_range_are_ignored) {
    static const double not_finite[] = {NAN, INFINITY, -INFINITY};
    change_all(c);
    for (int i = 0; i < COUNT(not_finite); i++) {
        kn_set_line_dash(c, (double[]){1, not_finite[i]}, 2);
        kn_set_line_dash_offset(c, not_finite[i]);
        kn_set_shadow_blur(c, not_finite[i]);
        kn_set_shadow_offset_x(c, not_finite[i]);
        kn_set_shadow_offset_y(c, not_finite[i]);
    }
    kn_set_line_dash(c, (double[]){1, -1}, 2);
    kn_set_shadow_blur(c, -1);
    kn_set_global_composite_operation(c, (kn_composite)COMPOSITE_COUNT);
    kn_set_image_smoothing_quality(c, (kn_smoothing_quality)3);
    assert_int_equal(kn_set_filter(c, "blur(4)"), KN_ERROR_ARGUMENT);
    assert_int_equal(kn_set_filter(c, NULL), KN_ERROR_ARGUMENT);
    assert_all_changed(c);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(css_colours_paint_fills_strokes_and_shadows),
        cmocka_unit_test(colours_come_back_as_the_standard_serialises_them),
        cmocka_unit_test(text_that_is_no_colour_changes_nothing_and_is_not_kept_for_the_flush),
        cmocka_unit_test(what_a_getter_returns_may_be_given_to_its_setter),
        cmocka_unit_test(the_latest_paint_of_any_kind_is_in_force),
        cmocka_unit_test(save_keeps_every_style_and_restore_and_reset_bring_them_back),
        cmocka_unit_test(a_restored_paint_paints_as_it_did),
        cmocka_unit_test(values_out_of_range_are_ignored),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
