// Layers: group opacity and blur.
#include "support/probe.h"

static double blurred_span(int pixel, double start, double length, double deviation) {
    double scale = 1 / (deviation * sqrt(2));
    return (erf((pixel + 0.5 - start) * scale) - erf((pixel + 0.5 - start - length) * scale)) / 2;
}

// A rectangle convolved with a Gaussian, in closed form.
static void cover_blurred_rect(coverage *areas, kn_irect rect, double deviation, double weight) {
    for (int y = 0; y < HEIGHT; y++) {
        double down = weight * blurred_span(y, rect.y, rect.height, deviation);
        for (int x = 0; x < WIDTH; x++)
            areas->at[y][x] += down * blurred_span(x, rect.x, rect.width, deviation);
    }
}

static void draw_blurred_rect(kn_canvas *c, kn_irect rect, double deviation) {
    kn_begin_layer(c, (kn_layer_desc){.blur = deviation});
    kn_fill_rect(c, rect.x, rect.y, rect.width, rect.height);
    kn_end_layer(c);
}

CANVAS_TEST(global_alpha_applies_to_a_layer_as_a_whole) {
    kn_set_global_alpha(c, 0.4);
    kn_begin_layer(c, (kn_layer_desc){0});
    assert_near(kn_get_global_alpha(c), 1, 0);
    paint_rect(c, RED, 10, 10, 60, 60);
    paint_rect(c, BLUE, 40, 10, 60, 60);
    kn_end_layer(c);
    assert_pixel(c, 20, 20, 0xff000066);
    assert_pixel(c, 50, 20, 0x0000ff66);
}

CANVAS_TEST(nested_layers_multiply_their_alphas) {
    for (int depth = 0; depth < KN_MAX_LAYER_DEPTH; depth++) {
        kn_set_global_alpha(c, depth % 32 ? 1 : 0.5);
        kn_begin_layer(c, (kn_layer_desc){0});
    }
    kn_fill_rect(c, 10, 10, 140, 80);
    for (int depth = 0; depth < KN_MAX_LAYER_DEPTH; depth++)
        kn_end_layer(c);
    cover_rect(expected, 10, 10, 140, 80, 0.25);
    assert_coverage(c, expected);
}

CANVAS_TEST(a_layer_restores_the_state_and_shields_earlier_saves) {
    kn_save(c);
    kn_set_line_width(c, 2);
    kn_begin_layer(c, (kn_layer_desc){0});
    kn_set_line_width(c, 3);
    kn_restore(c);
    assert_near(kn_get_line_width(c), 3, 0);
    kn_end_layer(c);
    assert_near(kn_get_line_width(c), 2, 0);
    kn_restore(c);
    assert_near(kn_get_line_width(c), 1, 0);
}

CANVAS_TEST(clearing_within_a_layer_spares_what_lies_under_it) {
    for (int blur = 0; blur <= 2; blur += 2) {
        kn_clear(c, kn_rgb(0x00ff00));
        kn_begin_layer(c, (kn_layer_desc){.blur = blur});
        kn_clear(c, kn_rgb(0xff0000));
        kn_clear_rect(c, -50, -50, 190, 200);
        kn_end_layer(c);
        assert_pixel(c, 20, 20, GREEN);
        assert_pixel(c, 148, 50, RED);
    }
}

CANVAS_TEST(a_flush_ends_open_layers) {
    kn_set_global_alpha(c, 0.5);
    kn_begin_layer(c, (kn_layer_desc){0});
    kn_begin_layer(c, (kn_layer_desc){.blur = 3});
    kn_fill_rect(c, 30, 30, 60, 40);
    assert_flush(c, KN_OK);
    assert_near(kn_get_global_alpha(c), 0.5, 0);
    cover_blurred_rect(expected, (kn_irect){30, 30, 60, 40}, 3, 0.5);
    assert_coverage(c, expected);
}

CANVAS_TEST(blur_is_gaussian) {
    static const double deviations[] = {1, 1.5, 2, 2.7, 4, 7.3, 12, 25, 60};
    static const kn_irect rects[] = {{70, 30, 65, 40}, {126, -200, 3, 500}, {-300, -300, 400, 360}};
    for (int i = 0; i < COUNT(deviations); i++) {
        for (int j = 0; j < COUNT(rects); j++) {
            draw_blurred_rect(c, rects[j], deviations[i]);
            cover_blurred_rect(expected, rects[j], deviations[i], 1);
            assert_coverage(c, expected);
        }
    }
}

CANVAS_TEST(blur_keeps_the_amount_of_ink) {
    static const double deviations[] = {0.01, 0.3, 0.6, 1, 3, 8};
    for (int i = 0; i < COUNT(deviations); i++) {
        coverage actual;
        kn_reset(c);
        draw_blurred_rect(c, (kn_irect){60, 35, 40, 30}, deviations[i]);
        read_coverage(c, &actual);
        assert_near(coverage_ink(&actual), 1200, 12);
    }
}

CANVAS_TEST(a_shape_off_the_canvas_blurs_onto_it) {
    draw_blurred_rect(c, (kn_irect){-60, 20, 58, 60}, 8);
    cover_blurred_rect(expected, (kn_irect){-60, 20, 58, 60}, 8, 1);
    assert_coverage(c, expected);
}

CANVAS_TEST(blurs_within_blurs_add_their_variances) {
    kn_begin_layer(c, (kn_layer_desc){.blur = 3});
    draw_blurred_rect(c, (kn_irect){-40, 30, 170, 40}, 4);
    kn_end_layer(c);
    cover_blurred_rect(expected, (kn_irect){-40, 30, 170, 40}, 5, 1);
    assert_coverage(c, expected);
}

CANVAS_TEST(a_blur_beyond_the_largest_is_taken_as_that) {
    draw_blurred_rect(c, (kn_irect){-400, -3000, 500, 6000}, 1e9);
    cover_blurred_rect(expected, (kn_irect){-400, -3000, 500, 6000}, KN_MAX_BLUR, 1);
    assert_coverage(c, expected);
}

CANVAS_TEST(the_transform_does_not_scale_the_blur) {
    kn_scale(c, 10, 5);
    draw_blurred_rect(c, (kn_irect){4, 6, 6, 8}, 3);
    cover_blurred_rect(expected, (kn_irect){40, 30, 60, 40}, 3, 1);
    assert_coverage(c, expected);
}

CANVAS_TEST(a_clip_outside_a_layer_cuts_after_the_blur_and_one_inside_before) {
    kn_rect(c, 40, 30, 60, 40);
    kn_clip(c);
    draw_blurred_rect(c, (kn_irect){0, 0, WIDTH, HEIGHT}, 4);
    cover_rect(expected, 40, 30, 60, 40, 1);
    assert_coverage(c, expected);

    kn_begin_layer(c, (kn_layer_desc){.blur = 4});
    kn_rect(c, 40, 30, 60, 40);
    kn_clip(c);
    kn_fill_rect(c, 0, 0, WIDTH, HEIGHT);
    kn_end_layer(c);
    cover_blurred_rect(expected, (kn_irect){40, 30, 60, 40}, 4, 1);
    assert_coverage(c, expected);
}

CANVAS_TEST(a_blurred_colour_fades_without_darkening) {
    kn_set_fill_color(c, kn_rgb(0xffff00));
    draw_blurred_rect(c, (kn_irect){40, -50, 200, 200}, 5);
    assert_pixel(c, 100, 50, 0xffff00ff);
    assert_pixel_near(c, 40, 50, 0xffff008a, 4); // half a pixel in: 54%
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(global_alpha_applies_to_a_layer_as_a_whole),
        cmocka_unit_test(nested_layers_multiply_their_alphas),
        cmocka_unit_test(a_layer_restores_the_state_and_shields_earlier_saves),
        cmocka_unit_test(clearing_within_a_layer_spares_what_lies_under_it),
        cmocka_unit_test(a_flush_ends_open_layers),
        cmocka_unit_test(blur_is_gaussian),
        cmocka_unit_test(blur_keeps_the_amount_of_ink),
        cmocka_unit_test(a_shape_off_the_canvas_blurs_onto_it),
        cmocka_unit_test(blurs_within_blurs_add_their_variances),
        cmocka_unit_test(a_blur_beyond_the_largest_is_taken_as_that),
        cmocka_unit_test(the_transform_does_not_scale_the_blur),
        cmocka_unit_test(a_clip_outside_a_layer_cuts_after_the_blur_and_one_inside_before),
        cmocka_unit_test(a_blurred_colour_fades_without_darkening),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
