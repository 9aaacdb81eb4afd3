// Composite operations and blend modes.
#include "support/paints.h"

// With inputs that 8 bits hold exactly, only the products round.
#define EXACT_TOLERANCE 1.5

// A source that alpha or coverage has scaled rounds too, and the steeper blend modes magnify that.
#define SCALED_TOLERANCE 4.0

static const kn_point kite[] = {{-20, 40.3}, {70.2, 3.1}, {150.6, 55}, {90, 97.7}};

// Chromium settles that `clear` erases the shape alone, whatever its paint and alpha.
static void expect_drawing(picture *expected, picture *source, const coverage *shape, kn_composite operation,
                           const coverage *clip) {
    if (operation == KN_CLEAR)
        picture_clear(source, kn_rgb(0));
    picture_mask(source, shape);
    picture_composite(expected, source, operation == KN_CLEAR ? KN_DESTINATION_OUT : operation, clip);
}

static void fill_kite(kn_canvas *c) {
    kn_begin_path(c);
    trace_points(c, kite, COUNT(kite));
    kn_fill(c);
}

TEST(operations_have_the_standard_s_names) {
    assert_string_equal(kn_composite_name(KN_SOURCE_OVER), "source-over");
    assert_string_equal(kn_composite_name(KN_COLOR_DODGE), "color-dodge");
    assert_string_equal(kn_composite_name(KN_LUMINOSITY), "luminosity");
    assert_null(kn_composite_name((kn_composite)COMPOSITE_COUNT));
}

PICTURE_TEST(every_operation_follows_its_formula_for_all_colours_and_alphas) {
    picture source;
    for (kn_composite operation = 0; operation < COMPOSITE_COUNT; operation++) {
        draw_noise(c, expected, 1, false);
        kn_set_global_composite_operation(c, operation);
        draw_noise(c, &source, 2, false);
        picture_composite(expected, &source, operation, NULL);
        name_case("%s", kn_composite_name(operation));
        assert_picture(c, expected, EXACT_TOLERANCE);
    }
}

PICTURE_TEST(every_operation_takes_a_shape_as_transparent_beyond_its_smooth_edge) {
    picture source;
    coverage shapes[2] = {0};
    cover_rect(&shapes[0], 10.5, 20.25, 40, 30, 1); // within one tile
    cover_points(&shapes[1], kite, COUNT(kite), 1);
    for (int i = 0; i < 4 * COMPOSITE_COUNT; i++) {
        kn_composite operation = (kn_composite)(i / 4);
        draw_noise(c, expected, 3, false);
        use_sample_paint(c, &source, i & 2 ? 1 : 0);
        kn_set_global_composite_operation(c, operation);
        if (i & 1)
            fill_kite(c);
        else
            kn_fill_rect(c, 10.5, 20.25, 40, 30);
        expect_drawing(expected, &source, &shapes[i & 1], operation, NULL);
        name_case("%s, variant %d", kn_composite_name(operation), i % 4);
        assert_picture(c, expected, SCALED_TOLERANCE);
    }
}

PICTURE_TEST(every_operation_takes_global_alpha_and_stays_within_a_smooth_clip) {
    picture source;
    coverage shape = {0};
    coverage clip = {0};
    cover_rect(&shape, 30, 20, 90, 50, 1);
    cover_points(&clip, kite, COUNT(kite), 1);
    for (int i = 0; i < 2 * COMPOSITE_COUNT; i++) {
        kn_composite operation = (kn_composite)(i / 2);
        draw_noise(c, expected, 4, false);
        trace_points(c, kite, COUNT(kite));
        kn_clip(c);
        use_sample_paint(c, &source, i & 1 ? 5 : 0);
        kn_set_global_alpha(c, 0.6);
        kn_set_global_composite_operation(c, operation);
        kn_fill_rect(c, 30, 20, 90, 50);
        picture_fade(&source, 0.6);
        expect_drawing(expected, &source, &shape, operation, &clip);
        name_case("%s, variant %d", kn_composite_name(operation), i % 2);
        assert_picture(c, expected, SCALED_TOLERANCE);
    }
}

// The shadow is composited first, and then the shape.
PICTURE_TEST(every_operation_applies_to_a_shadow_and_its_shape_in_turn) {
    picture source;
    picture shadow;
    coverage shape = {0};
    cover_rect(&shape, 30, 20, 70, 50, 1);
    for (int i = 0; i < 2 * COMPOSITE_COUNT; i++) {
        kn_composite operation = (kn_composite)(i / 2);
        if (operation == KN_CLEAR)
            continue;
        draw_noise(c, expected, 5, false);
        use_sample_paint(c, &source, i & 1 ? 5 : 1);
        kn_set_shadow_color(c, kn_rgb(0x3399cc));
        kn_set_shadow_offset_x(c, 40);
        kn_set_shadow_offset_y(c, 15);
        kn_set_global_composite_operation(c, operation);
        kn_fill_rect(c, 30, 20, 70, 50);
        picture_mask(&source, &shape);
        picture_shadow(&shadow, &source, kn_rgb(0x3399cc), 0, 40, 15);
        picture_composite(expected, &shadow, operation, NULL);
        for (int y = 35; y < 70 && operation >= KN_HUE; y++) {
            for (int x = 70; x < 100; x++) // the hue of a near grey that has been rounded may be any
                expected->at[y][x].a = NAN;
        }
        picture_composite(expected, &source, operation, NULL);
        name_case("%s, variant %d", kn_composite_name(operation), i % 2);
        assert_picture(c, expected, SCALED_TOLERANCE);
    }
}

PICTURE_TEST(every_operation_applies_to_a_layer_as_a_whole) {
    for (kn_composite operation = 0; operation < COMPOSITE_COUNT; operation++) {
        if (operation == KN_CLEAR)
            continue;
        picture layer = {0};
        draw_noise(c, expected, 6, false);
        kn_set_global_composite_operation(c, operation);
        kn_begin_layer(c, (kn_layer_desc){0});
        paint_rect(c, 0xff6633ff, 10, 10, 60, 40);
        paint_rect(c, 0x3399ccff, 40, 20, 60, 40);
        kn_end_layer(c);
        picture_rect(&layer, kn_rgb(0xff6633), 10, 10, 60, 40);
        picture_rect(&layer, kn_rgb(0x3399cc), 40, 20, 60, 40);
        picture_composite(expected, &layer, operation, NULL);
        name_case("%s", kn_composite_name(operation));
        assert_picture(c, expected, EXACT_TOLERANCE);
    }
}

PICTURE_TEST(an_operation_within_a_layer_sees_only_the_layer) {
    picture source;
    coverage shape = {0};
    cover_rect(&shape, 40, 20, 100, 60, 1);
    for (kn_composite operation = 0; operation < COMPOSITE_COUNT; operation++) {
        picture layer = {0};
        draw_noise(c, expected, 7, true);
        kn_begin_layer(c, (kn_layer_desc){0});
        paint_rect(c, 0x3399ccff, 10, 10, 60, 80);
        use_sample_paint(c, &source, 1);
        kn_set_global_composite_operation(c, operation);
        kn_fill_rect(c, 40, 20, 100, 60);
        kn_end_layer(c);
        picture_rect(&layer, kn_rgb(0x3399cc), 10, 10, 60, 80);
        expect_drawing(&layer, &source, &shape, operation, NULL);
        picture_composite(expected, &layer, KN_SOURCE_OVER, NULL);
        name_case("%s", kn_composite_name(operation));
        assert_picture(c, expected, SCALED_TOLERANCE);
    }
}

CANVAS_TEST(copying_what_does_not_show_clears_the_canvas) {
    for (int variant = 0; variant < 5; variant++) {
        flood(c);
        kn_set_global_composite_operation(c, KN_COPY);
        if (variant == 1)
            kn_set_global_alpha(c, 0);
        if (variant == 2)
            kn_set_fill_gradient(c, kn_linear_gradient(0, 0, 9, 9), NULL, 0);
        if (variant == 3)
            kn_begin_layer(c, (kn_layer_desc){0});
        if (variant == 4)
            kn_set_filter(c, "blur(2px)");
        kn_fill_rect(c, variant == 1 || variant == 2 ? 10 : -500, 10, 20, 20);
        assert_coverage(c, expected);
    }
}

CANVAS_TEST(clearing_ignores_the_operation_and_every_effect) {
    flood(c);
    kn_set_global_composite_operation(c, KN_COPY);
    kn_set_global_alpha(c, 0.5);
    kn_set_filter(c, "blur(4px)");
    kn_set_shadow_color(c, kn_rgb(0));
    kn_set_shadow_offset_x(c, 30);
    kn_clear_rect(c, 10, 10, 20, 20);
    cover_rect(expected, 0, 0, WIDTH, HEIGHT, 1);
    cover_rect(expected, 10, 10, 20, 20, -1);
    assert_coverage(c, expected);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(operations_have_the_standard_s_names),
        cmocka_unit_test(every_operation_follows_its_formula_for_all_colours_and_alphas),
        cmocka_unit_test(every_operation_takes_a_shape_as_transparent_beyond_its_smooth_edge),
        cmocka_unit_test(every_operation_takes_global_alpha_and_stays_within_a_smooth_clip),
        cmocka_unit_test(every_operation_applies_to_a_shadow_and_its_shape_in_turn),
        cmocka_unit_test(every_operation_applies_to_a_layer_as_a_whole),
        cmocka_unit_test(an_operation_within_a_layer_sees_only_the_layer),
        cmocka_unit_test(copying_what_does_not_show_clears_the_canvas),
        cmocka_unit_test(clearing_ignores_the_operation_and_every_effect),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
