// CSS filter functions. The colours are what Chromium paints.
#include "canvas/filter.h"

#include "support/check.h"

#include <stdio.h>
#include <string.h>

static kn_filter_step only_step(const char *css, kn_filter_kind kind) {
    kn_filter filter;
    if (kn_filter_parse(css, &filter) != KN_OK)
        fail_msg("%s", kn_last_error());
    assert_int_equal(filter.count, 1);
    assert_int_equal(filter.steps[0].kind, kind);
    return filter.steps[0];
}

TEST(each_matrix_maps_a_colour_as_browsers_do) {
    const struct {
        const char *css;
        double rgb[3], opacity;
    } cases[] = {
        {"brightness()", {200, 100, 50}, 1},  {"brightness(1.2)", {240, 120, 60}, 1},
        {"contrast(50%)", {163, 113, 88}, 1}, {"grayscale(.5)", {159, 109, 84}, 1},
        {"GRAYSCALE(2)", {118, 118, 118}, 1}, {"sepia(.6)", {179, 128, 89}, 1},
        {"saturate(1.5)", {241, 91, 16}, 1},  {"invert(.3)", {156, 116, 96}, 1},
        {"invert()", {55, 155, 205}, 1},      {"opacity(2)", {200, 100, 50}, 1},
        {"opacity(50%", {200, 100, 50}, 0.5}, {"hue-rotate()", {200, 100, 50}, 1},
        {"hue-rotate(0)", {200, 100, 50}, 1}, {"hue-rotate(.25turn)", {50, 146, 35}, 1},
    };
    for (int i = 0; i < COUNT(cases); i++) {
        kn_color_matrix matrix = only_step(cases[i].css, KN_FILTER_MATRIX).matrix;
        for (int channel = 0; channel < 3; channel++) {
            const float *row = matrix.rows[channel];
            assert_near(row[0] * 200 + row[1] * 100 + row[2] * 50 + row[3] * 255, cases[i].rgb[channel], 1);
        }
        assert_near(matrix.opacity, cases[i].opacity, 0);
    }
}

TEST(a_blur_takes_any_length) {
    assert_near(only_step("blur()", KN_FILTER_BLUR).deviation, 0, 0);
    assert_near(only_step(" blur( 3pt ) ", KN_FILTER_BLUR).deviation, 4, 0);
    assert_near(only_step("blur(.5em)", KN_FILTER_BLUR).deviation, 5, 0);
}

TEST(a_drop_shadow_has_its_colour_first_last_or_black) {
    const char *texts[] = {"drop-shadow(#f00 -1px 2px 3px)", "drop-shadow(-1px 2px 3px rgb(255 0 0))"};
    for (int i = 0; i < COUNT(texts); i++) {
        kn_filter_step step = only_step(texts[i], KN_FILTER_DROP_SHADOW);
        assert_true(step.offset.x == -1 && step.offset.y == 2 && step.deviation == 3 && step.color.r == 1);
    }
    kn_filter_step plain = only_step("drop-shadow(0 1px)", KN_FILTER_DROP_SHADOW);
    assert_true(plain.deviation == 0 && plain.color.r == 0 && plain.color.a == 1);
}

TEST(functions_keep_their_order_up_to_the_limit) {
    char css[1024];
    int length = 0;
    kn_filter filter;
    for (int i = 0; i < KN_MAX_FILTER_STEPS; i++)
        length += sprintf(css + length, "blur(%dpx)", i);
    assert_int_equal(kn_filter_parse(css, &filter), KN_OK);
    assert_int_equal(filter.count, KN_MAX_FILTER_STEPS);
    for (int i = 0; i < KN_MAX_FILTER_STEPS; i++)
        assert_near(filter.steps[i].deviation, i, 0);
    (void)sprintf(css + length, " sepia()");
    assert_int_equal(kn_filter_parse(css, &filter), KN_ERROR_LIMIT);
    assert_int_equal(kn_filter_parse(" NONE ", &filter), KN_OK);
    assert_int_equal(filter.count, 0);
}

TEST(what_is_no_filter_changes_nothing) {
    const char *texts[] = {NULL,
                           "",
                           "inherit",
                           "blur 10px",
                           "blur(10)",
                           "blur(5%)",
                           "blur(-1px)",
                           "blur(1px),blur(2px)",
                           "none blur(1px)",
                           "blur(1px) none",
                           "brightness(-1)",
                           "sepia(1px)",
                           "sepia(1 1)",
                           "hue-rotate(90)",
                           "drop-shadow()",
                           "drop-shadow(1px)",
                           "drop-shadow(1px 2px -1px)",
                           "drop-shadow(1px 2px 3px 4px)",
                           "drop-shadow(1px red 2px)",
                           "drop-shadow(red 1px 2px blue)",
                           "drop-shadow(#f00x 1px 2px)",
                           "blur(1px) sharpen(1)"};
    kn_filter filter = {.count = 1, .steps[0].deviation = 7};
    for (int i = 0; i < COUNT(texts); i++) {
        if (kn_filter_parse(texts[i], &filter) != KN_ERROR_ARGUMENT)
            fail_msg("%s was taken", texts[i]);
    }
    assert_non_null(strstr(kn_last_error(), "'sharpen(1)'"));
    assert_int_equal(kn_filter_parse("url(#glow)", &filter), KN_ERROR_UNSUPPORTED);
    assert_true(filter.count == 1 && filter.steps[0].deviation == 7);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_matrix_maps_a_colour_as_browsers_do),
        cmocka_unit_test(a_blur_takes_any_length),
        cmocka_unit_test(a_drop_shadow_has_its_colour_first_last_or_black),
        cmocka_unit_test(functions_keep_their_order_up_to_the_limit),
        cmocka_unit_test(what_is_no_filter_changes_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
