// Very large and very small drawing: prompt, with the visible part right.
#include "support/paints.h"
#include "support/random.h"

#define FAR 6e13

CANVAS_TEST(shapes_that_reach_far_away_are_right_where_they_show) {
    kn_fill_rect(c, 20.5, 30.25, FAR, FAR);
    cover_rect(expected, 20.5, 30.25, WIDTH, HEIGHT, 1);
    assert_coverage(c, expected);

    TRACE(c, {20, 30}, {20 + FAR, 30 + FAR / 4}, {20 + FAR / 2, 30 + FAR});
    kn_fill(c);
    COVER_POLYGON(expected, {20, 30}, {1020, 280}, {520, 1030});
    assert_coverage(c, expected);

    kn_round_rect(c, 20, 30, FAR, FAR, 25);
    kn_fill(c);
    outline corner = {0};
    outline_round_rect(&corner, 20, 30, 500, 500, (kn_point[]){{25, 25}, {0, 0}, {0, 0}, {0, 0}});
    cover_outline(expected, &corner, 1);
    assert_coverage(c, expected);
}

CANVAS_TEST(a_line_from_far_away_to_far_away_crosses_in_the_right_place) {
    static const double reaches[] = {1e3, 1e5, 1e7, 1e9, FAR};
    for (int i = 0; i < COUNT(reaches); i++) {
        double reach = reaches[i];
        kn_set_line_width(c, 10);
        TRACE(c, {80 - reach, 50 - 0.75 * reach}, {80 + reach, 50 + 0.75 * reach});
        kn_stroke(c);
        COVER_POLYGON(expected, {-117, -104}, {283, 196}, {277, 204}, {-123, -96});
        assert_coverage(c, expected);
    }
}

// Such a circle departs from its tangent by under a hundredth of a pixel across the canvas.
CANVAS_TEST(the_edge_of_a_vast_circle_is_a_straight_line) {
    static const double radii[] = {1e6, 1e9, FAR};
    for (int i = 0; i < COUNT(radii); i++) {
        kn_arc(c, 80, 50.5 + radii[i], radii[i], 0, KN_TAU, false);
        kn_fill(c);
        cover_rect(expected, 0, 50.5, WIDTH, HEIGHT, 1);
        assert_coverage(c, expected);

        kn_set_line_width(c, 4);
        kn_arc(c, 80, 50.5 + radii[i], radii[i], 0, KN_TAU, false);
        kn_stroke(c);
        cover_rect(expected, 0, 48.5, WIDTH, 4, 1);
        assert_coverage(c, expected);
    }
}

// The parabola y = 20 + (x - 80)^2 / 64, from a million pixels to either side.
CANVAS_TEST(the_tip_of_a_vast_curve_keeps_its_shape) {
    const double reach = 1 << 20;
    const double rise = reach * reach / 64;
    kn_move_to(c, 80 - reach, 20 + rise);
    kn_quadratic_curve_to(c, 80, 20 - rise, 80 + reach, 20 + rise);
    kn_fill(c);
    outline tip = {0};
    for (int step = -400; step <= 400; step++)
        outline_point(&tip, 80 + step / 4.0, 20 + step * step / 1024.0);
    cover_outline(expected, &tip, 1);
    assert_coverage(c, expected);
}

CANVAS_TEST(a_vast_pen_covers_all_between_its_ends) {
    kn_set_line_width(c, FAR);
    TRACE(c, {30, 50}, {90.5, 50});
    kn_stroke(c);
    cover_rect(expected, 30, 0, 60.5, HEIGHT, 1);
    assert_coverage(c, expected);

    kn_set_line_width(c, FAR);
    kn_set_line_cap(c, KN_CAP_ROUND);
    kn_set_line_join(c, KN_JOIN_ROUND);
    TRACE(c, {30, 50}, {90, 50}, {40, 70});
    kn_stroke(c);
    cover_rect(expected, 0, 0, WIDTH, HEIGHT, 1);
    assert_coverage(c, expected);
}

CANVAS_TEST(a_shape_far_from_the_origin_keeps_its_fractions) {
    kn_translate(c, -1e12, 1e12);
    kn_arc(c, 1e12 + 80.25, -1e12 + 50.5, 20, 0, KN_TAU, false);
    kn_fill(c);
    cover_disc(expected, 80.25, 50.5, 20, 1);
    assert_coverage(c, expected);
}

// There is no right picture here. The sanitizers watch, and the canvas must come out of it sound.
CANVAS_TEST(finite_numbers_of_any_size_do_no_harm) {
    generator random = {1};
    for (int trial = 0; trial < 1000; trial++) {
        double v[8];
        for (int i = 0; i < COUNT(v); i++)
            v[i] = random_wild(&random);
        if (trial % 3 == 0)
            kn_transform(c, v[7], v[6], v[5], v[4], v[3], v[2]);
        kn_set_line_width(c, fabs(v[6]));
        kn_set_miter_limit(c, fabs(v[7]));
        kn_set_line_cap(c, (kn_line_cap)random_below(&random, 3));
        kn_set_line_join(c, (kn_line_join)random_below(&random, 3));
        int calls = random_below(&random, 32);
        if (calls & 1)
            TRACE(c, {v[0], v[1]}, {v[2], v[3]});
        if (calls & 2)
            kn_bezier_curve_to(c, v[5], v[4], v[3], v[2], v[1], v[0]);
        if (calls & 4)
            kn_arc_to(c, v[1], v[2], v[3], v[4], fabs(v[5]));
        if (calls & 8)
            kn_ellipse(c, v[0], v[1], fabs(v[2]), fabs(v[3]), v[4], v[5], v[6], false);
        if (calls & 16)
            kn_round_rect(c, v[0], v[1], v[2], v[3], fabs(v[4]));
        kn_fill(c);
        kn_stroke(c);
        kn_clip(c);
        kn_stroke_rect(c, v[3], v[2], v[1], v[0]);
        if (kn_canvas_flush(c).status != KN_OK)
            fail_msg("trial %d: %s", trial, kn_last_error());
        kn_reset(c);
    }
    kn_fill_rect(c, 10, 10, 20, 20);
    cover_rect(expected, 10, 10, 20, 20, 1);
    assert_coverage(c, expected);
}

static void choose_wild_styles(kn_canvas *c, generator *random, kn_image *image, const double v[8]) {
    static const char *const filters[] = {"blur(1e30px)", "drop-shadow(1e30px -3e9px 1e-30px)", "contrast(1e38)",
                                          "hue-rotate(1e38rad) brightness(1e38) blur(1e-40px)"};
    kn_stop stops[] = {{0, kn_rgb(0xff0000)}, {FLT_TRUE_MIN, kn_rgba(0x00ff00, 0.5F)}, {1, kn_rgb(0x0000ff)}};
    kn_gradient gradients[] = {kn_linear_gradient(v[0], v[1], v[2], v[3]), kn_conic_gradient(v[4], v[5], v[6]),
                               kn_radial_gradient(v[0], v[1], fabs(v[2]), v[3], v[4], fabs(v[5]))};
    kn_set_fill_gradient(c, gradients[random_below(random, COUNT(gradients))], stops, COUNT(stops));
    kn_set_stroke_pattern(
        c, (kn_pattern){image, (kn_repeat)random_below(random, 4), {v[1], v[3], v[5], v[7], v[0], v[2]}});
    kn_set_image_smoothing_enabled(c, random_chance(random, 0.5));
    kn_set_line_width(c, fabs(v[6]));
    if (random_chance(random, 0.3)) {
        kn_set_line_dash(c, (double[]){fabs(v[7]), fabs(v[0]), fabs(v[3])}, 3);
        kn_set_line_dash_offset(c, v[4]);
    }
    if (random_chance(random, 0.1)) {
        kn_set_shadow_color(c, kn_rgb(0));
        kn_set_shadow_blur(c, fabs(v[5]));
        kn_set_shadow_offset_x(c, v[2]);
        kn_set_shadow_offset_y(c, v[7]);
    }
    if (random_chance(random, 0.03))
        assert_int_equal(kn_set_filter(c, filters[random_below(random, COUNT(filters))]), KN_OK);
    if (random_chance(random, 0.3))
        kn_set_global_composite_operation(c, (kn_composite)random_below(random, COMPOSITE_COUNT));
}

CANVAS_TEST(paints_dashes_and_effects_of_any_size_do_no_harm) {
    generator random = {2};
    texture noise;
    texture_noise(&noise, 1, 9, 5, false);
    kn_image *image = texture_image(&noise, NULL);
    for (int trial = 0; trial < 400; trial++) {
        double v[16];
        for (int i = 0; i < COUNT(v); i++)
            v[i] = random_wild(&random);
        choose_wild_styles(c, &random, image, v + 8);
        if (trial % 3 == 0)
            kn_transform(c, v[7], v[6], v[5], v[4], v[3], v[2]);
        if (trial % 2)
            kn_arc(c, v[0], v[1], fabs(v[2]), 0, KN_TAU, false);
        else
            TRACE(c, {v[0], v[1]}, {80, 50}, {v[2], v[3]});
        kn_stroke(c);
        (void)kn_is_point_in_stroke(c, v[4], v[5]);
        (void)kn_is_point_in_path(c, v[4], v[5], KN_NONZERO);
        kn_draw_image_part(c, image, v[0], v[1], v[2], v[3], v[4], v[5], v[6], v[7]);
        kn_draw_image_scaled(c, image, 9, 9, v[6], v[7]);
        flood(c);
        if (kn_canvas_flush(c).status != KN_OK)
            fail_msg("trial %d: %s", trial, kn_last_error());
        kn_reset(c);
    }
    kn_image_release(image);
    kn_fill_rect(c, 10, 10, 20, 20);
    cover_rect(expected, 10, 10, 20, 20, 1);
    assert_coverage(c, expected);
}

TEST(the_longest_canvases_are_right_at_their_far_ends) {
    const int last = KN_MAX_CANVAS_SIZE - 1;
    for (int tall = 0; tall < 2; tall++) {
        kn_canvas *c = new_canvas((kn_canvas_desc){.width = tall ? 3 : last + 1, .height = tall ? last + 1 : 3});
        kn_set_transform(c, !tall, tall, tall, !tall, 0, 0);
        TRACE(c, {0, 0}, {last + 0.4, 0}, {last + 0.4, 2}, {5, 2}, {0, 1});
        kn_fill(c);
        assert_pixel(c, tall ? 1 : last - 1, tall ? last - 1 : 1, BLACK);
        assert_pixel_near(c, tall ? 1 : last, tall ? last : 1, 0x00000066, 2);
        kn_canvas_destroy(c);
    }
}

static double take_ink(kn_canvas *c) {
    coverage actual;
    read_coverage(c, &actual);
    kn_reset(c);
    return coverage_ink(&actual);
}

// Flicker is ink that varies with the position within a pixel.
CANVAS_TEST(a_tiny_circle_keeps_its_ink_as_it_creeps) {
    const double area = KN_PI * 0.3 * 0.3;
    for (int step = 0; step < 256; step++) {
        int row = step / 16;
        kn_arc(c, 127.5 + step % 16 / 16.0, 63.5 + row / 16.0, 0.3, 0, KN_TAU, false);
        kn_fill(c);
        assert_near(take_ink(c), area, 0.08 * area);
    }
}

CANVAS_TEST(a_hairline_keeps_its_ink_as_it_creeps) {
    static const double angles[] = {0, 0.02, 0.4, KN_PI / 4, 1.3, KN_PI / 2};
    const double area = 40 * 0.2;
    for (int i = 0; i < COUNT(angles); i++) {
        for (int step = 0; step < 32; step++) {
            kn_translate(c, 110 + step / 32.0, 40 - step / 24.0);
            kn_rotate(c, angles[i]);
            kn_set_line_width(c, 0.2);
            TRACE(c, {0, 0}, {40, 0});
            kn_stroke(c);
            assert_near(take_ink(c), area, 0.04 * area);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(shapes_that_reach_far_away_are_right_where_they_show),
        cmocka_unit_test(a_line_from_far_away_to_far_away_crosses_in_the_right_place),
        cmocka_unit_test(the_edge_of_a_vast_circle_is_a_straight_line),
        cmocka_unit_test(the_tip_of_a_vast_curve_keeps_its_shape),
        cmocka_unit_test(a_vast_pen_covers_all_between_its_ends),
        cmocka_unit_test(a_shape_far_from_the_origin_keeps_its_fractions),
        cmocka_unit_test(finite_numbers_of_any_size_do_no_harm),
        cmocka_unit_test(paints_dashes_and_effects_of_any_size_do_no_harm),
        cmocka_unit_test(the_longest_canvases_are_right_at_their_far_ends),
        cmocka_unit_test(a_tiny_circle_keeps_its_ink_as_it_creeps),
        cmocka_unit_test(a_hairline_keeps_its_ink_as_it_creeps),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
