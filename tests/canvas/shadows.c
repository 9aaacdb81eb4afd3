// Shadows, against a Gaussian in double precision.
#include "support/paints.h"

#define SHADOW_COLOR kn_rgb(0x0033ff)

// Each kind draws itself about (80, 50), and gives its area.
typedef void (*caster)(kn_canvas *c, coverage *areas);

static void disc(kn_canvas *c, coverage *areas) {
    fill_circle(c, 80.3, 50.6, 30);
    cover_disc(areas, 80.3, 50.6, 30, 1);
}

static void dot(kn_canvas *c, coverage *areas) {
    fill_circle(c, 80.3, 50.6, 3);
    cover_disc(areas, 80.3, 50.6, 3, 1);
}

static void ring(kn_canvas *c, coverage *areas) {
    kn_set_line_width(c, 6);
    kn_arc(c, 80, 50, 27, 0, KN_TAU, false);
    kn_stroke(c);
    cover_disc(areas, 80, 50, 30, 1);
    cover_disc(areas, 80, 50, 24, -1);
}

static void box(kn_canvas *c, coverage *areas) {
    kn_fill_rect(c, 30.5, 25.25, 100, 50);
    cover_rect(areas, 30.5, 25.25, 100, 50, 1);
}

static void cover_round_rect(coverage *areas, double inset, double weight) {
    kn_point corner = {14 - inset, 14 - inset};
    outline shape = {0};
    outline_round_rect(&shape, 30 + inset, 22 + inset, 100 - 2 * inset, 56 - 2 * inset,
                       (kn_point[]){corner, corner, corner, corner});
    cover_outline(areas, &shape, weight);
}

static void card(kn_canvas *c, coverage *areas) {
    kn_round_rect(c, 30, 22, 100, 56, 14);
    kn_fill(c);
    cover_round_rect(areas, 0, 1);
}

static void card_outline(kn_canvas *c, coverage *areas) {
    kn_set_line_width(c, 4);
    kn_round_rect(c, 30, 22, 100, 56, 14);
    kn_stroke(c);
    cover_round_rect(areas, -2, 1);
    cover_round_rect(areas, 2, -1);
}

static void upright_line(kn_canvas *c, coverage *areas) {
    kn_set_line_width(c, 8);
    TRACE(c, {80, 20}, {80, 80});
    kn_stroke(c);
    cover_rect(areas, 76, 20, 8, 60, 1);
}

static void slanted_line(kn_canvas *c, coverage *areas) {
    kn_set_line_width(c, 10);
    TRACE(c, {48, 26}, {112, 74});
    kn_stroke(c);
    COVER_POLYGON(areas, {51, 22}, {115, 70}, {109, 78}, {45, 30});
}

static void arrowhead(kn_canvas *c, coverage *areas) {
    TRACE(c, {30, 20}, {130, 45}, {40, 80}, {65, 50});
    kn_fill(c);
    COVER_POLYGON(areas, {30, 20}, {130, 45}, {40, 80}, {65, 50});
}

static void dashes(kn_canvas *c, coverage *areas) {
    kn_set_line_width(c, 12);
    kn_set_line_dash(c, (double[]){20}, 1);
    TRACE(c, {30, 50}, {130, 50});
    kn_stroke(c);
    for (int x = 30; x < 130; x += 40)
        cover_rect(areas, x, 44, 20, 12, 1);
}

static void sprite(kn_canvas *c, coverage *areas) {
    static const uint8_t rgba[][4] = {{9, 9, 9, 255}, {255, 0, 0, 0}, {0, 255, 0, 102}};
    kn_image *image = kn_image_create((kn_image_desc){.width = 3, .height = 1, .pixels = rgba});
    kn_set_image_smoothing_enabled(c, false);
    kn_draw_image_scaled(c, image, 35, 25, 90, 50);
    kn_image_release(image);
    cover_rect(areas, 35, 25, 30, 50, 1);
    cover_rect(areas, 95, 25, 30, 50, 0.4);
}

static const caster casters[] = {disc,         dot,          ring,      box,    card,  card_outline,
                                 upright_line, slanted_line, arrowhead, dashes, sprite};

static void set_shadow(kn_canvas *c, kn_color color, double deviation, double offset_x, double offset_y) {
    kn_set_shadow_color(c, color);
    kn_set_shadow_blur(c, 2 * deviation);
    kn_set_shadow_offset_x(c, offset_x);
    kn_set_shadow_offset_y(c, offset_y);
}

// Draws each caster off the canvas, with an offset that brings its shadow alone back.
static void check_lone_shadows(kn_canvas *c, picture *expected, double deviation, kn_point offset) {
    for (int i = 0; i < COUNT(casters); i++) {
        coverage areas = {0};
        set_shadow(c, SHADOW_COLOR, deviation, offset.x, offset.y);
        kn_translate(c, -offset.x, -offset.y);
        casters[i](c, &areas);
        picture_clear(expected, SHADOW_COLOR);
        picture_mask(expected, &areas);
        picture_blur(expected, deviation);
        name_case("caster %d, deviation %g, offset %g", i, deviation, offset.x);
        assert_picture(c, expected, COVERAGE_TOLERANCE);
    }
}

PICTURE_TEST(a_shadow_is_a_gaussian_of_half_its_blur) {
    static const double deviations[] = {1, 1.5, 2.5, 6, 15};
    for (int i = 0; i < COUNT(deviations); i++)
        check_lone_shadows(c, expected, deviations[i], (kn_point){200, 0});
}

PICTURE_TEST(a_shadow_with_no_blur_has_the_shape_s_own_edge) {
    check_lone_shadows(c, expected, 0, (kn_point){-200, 30});
}

PICTURE_TEST(a_shadow_falls_from_up_to_four_million_pixels_away) {
    check_lone_shadows(c, expected, 3, (kn_point){40000, -70000});
    check_lone_shadows(c, expected, 0, (kn_point){-3.9e6, 3.9e6});
}

CANVAS_TEST(an_offset_keeps_its_fraction) {
    for (int is_path = 0; is_path < 2; is_path++) {
        set_shadow(c, SHADOW_COLOR, 0, 200.25, 0.5);
        kn_rect(c, -170, 20, 60, 40);
        if (is_path)
            kn_rect(c, -400, 20, 9, 9);
        kn_fill(c);
        cover_rect(expected, 30.25, 20.5, 60, 40, 1);
        assert_coverage(c, expected);
    }
}

PICTURE_TEST(a_shadow_lies_under_its_shape_and_takes_the_alpha_of_paint_colour_and_canvas) {
    kn_color color = kn_rgba(0x0033ff, 0.8F);
    picture shape;
    for (int i = 0; i < 4 * SAMPLE_PAINTS; i++) {
        coverage areas = {0};
        double deviation = i & 1 ? 3 : 0;
        use_sample_paint(c, &shape, i / 4);
        set_shadow(c, color, deviation, 9, -7);
        kn_set_global_alpha(c, 0.7);
        (i & 2 ? arrowhead : box)(c, &areas);
        picture_mask(&shape, &areas);
        picture_fade(&shape, 0.7);
        picture_shadow(expected, &shape, color, deviation, 9, -7);
        picture_composite(expected, &shape, KN_SOURCE_OVER, NULL);
        name_case("paint %d, variant %d", i / 4, i % 4);
        assert_picture(c, expected, COVERAGE_TOLERANCE);
    }
}

PICTURE_TEST(the_transform_scales_neither_blur_nor_offset_but_the_density_does) {
    kn_canvas *dense = new_canvas((kn_canvas_desc){.density = 2});
    for (int density = 1; density <= 2; density++) {
        kn_canvas *drawn = density == 1 ? c : dense;
        picture shape = {0};
        set_shadow(drawn, SHADOW_COLOR, 4.0 / density, 20.0 / density, 10.0 / density);
        kn_transform(drawn, 0, 5.0 / density, -10.0 / density, 0, 0, 0);
        kn_fill_rect(drawn, 4, -9, 8, 6);
        picture_rect(&shape, kn_rgb(0), 30, 20, 60, 40);
        picture_shadow(expected, &shape, SHADOW_COLOR, 4, 20, 10);
        picture_composite(expected, &shape, KN_SOURCE_OVER, NULL);
        assert_picture(drawn, expected, COVERAGE_TOLERANCE);
    }
    kn_canvas_destroy(dense);
}

PICTURE_TEST(a_clip_cuts_the_shadow_but_not_what_casts_it) {
    coverage clip = {0};
    cover_disc(&clip, 110, 60, 35, 1);
    for (int i = 0; i < COUNT(casters); i++) {
        coverage areas = {0};
        kn_arc(c, 110, 60, 35, 0, KN_TAU, false);
        kn_clip(c);
        kn_begin_path(c);
        set_shadow(c, SHADOW_COLOR, 4, 0, 120);
        kn_translate(c, 0, -120);
        casters[i](c, &areas);
        picture_clear(expected, SHADOW_COLOR);
        picture_mask(expected, &areas);
        picture_blur(expected, 4);
        picture_mask(expected, &clip);
        name_case("caster %d", i);
        assert_picture(c, expected, COVERAGE_TOLERANCE);
    }
}

// Half a deviation beyond a straight edge, a Gaussian leaves 30.85%.
CANVAS_TEST(a_shape_beyond_the_canvas_or_far_larger_casts_its_edge_onto_it) {
    for (int variant = 0; variant < 3; variant++) {
        kn_reset(c);
        set_shadow(c, kn_rgb(0), 21, 0, 0);
        if (variant == 0)
            kn_rect(c, -1e7, -1e7, 1e7 - 10, 2e7);
        else if (variant == 1)
            kn_arc(c, -1e7 - 10, 50, 1e7, 0, KN_TAU, false);
        else
            TRACE(c, {-10, -1e7}, {-10, 1e7}, {-1e7, 0});
        kn_fill(c);
        assert_pixel_near(c, 0, 50, 0x0000004f, 6);
        assert_pixel(c, 100, 50, NOTHING);
    }
}

CANVAS_TEST(there_is_no_shadow_without_a_colour_or_without_a_blur_or_offset) {
    set_shadow(c, SHADOW_COLOR, 0, 0, 0);
    paint_rect(c, 0xff000066, 10, 10, 20, 20);
    set_shadow(c, kn_rgba(0x0033ff, 0), 5, 20, 20);
    paint_rect(c, 0xff000066, 60, 10, 20, 20);
    set_shadow(c, SHADOW_COLOR, 5, 20, 20);
    paint_rect(c, NOTHING, 100, 10, 20, 20);
    cover_rect(expected, 10, 10, 20, 20, 0.4);
    cover_rect(expected, 60, 10, 20, 20, 0.4);
    assert_coverage(c, expected);
}

PICTURE_TEST(a_layer_casts_one_shadow_as_a_whole) {
    picture layer = {0};
    set_shadow(c, SHADOW_COLOR, 2, 12, 9);
    kn_set_global_alpha(c, 0.6);
    kn_begin_layer(c, (kn_layer_desc){0});
    assert_near(kn_get_shadow_color(c).a, 0, 0);
    paint_rect(c, RED, 50, 30, 60, 40);
    paint_rect(c, GREEN, 20, 15, 60, 40);
    kn_end_layer(c);
    assert_near(kn_get_shadow_blur(c), 4, 0);
    picture_rect(&layer, kn_rgb(0xff0000), 50, 30, 60, 40);
    picture_rect(&layer, kn_rgb(0x00ff00), 20, 15, 60, 40);
    picture_fade(&layer, 0.6);
    picture_shadow(expected, &layer, SHADOW_COLOR, 2, 12, 9);
    picture_composite(expected, &layer, KN_SOURCE_OVER, NULL);
    assert_picture(c, expected, COVERAGE_TOLERANCE);
}

CANVAS_TEST(a_layer_off_the_canvas_casts_its_shadow_and_that_of_its_contents_onto_it) {
    set_shadow(c, SHADOW_COLOR, 0, 5000, 0);
    kn_begin_layer(c, (kn_layer_desc){0});
    set_shadow(c, SHADOW_COLOR, 0, 0, 3000);
    kn_fill_rect(c, -4970, -2980, 60, 40);
    kn_end_layer(c);
    cover_rect(expected, 30, 20, 60, 40, 1);
    assert_coverage(c, expected);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_shadow_is_a_gaussian_of_half_its_blur),
        cmocka_unit_test(a_shadow_with_no_blur_has_the_shape_s_own_edge),
        cmocka_unit_test(a_shadow_falls_from_up_to_four_million_pixels_away),
        cmocka_unit_test(an_offset_keeps_its_fraction),
        cmocka_unit_test(a_shadow_lies_under_its_shape_and_takes_the_alpha_of_paint_colour_and_canvas),
        cmocka_unit_test(the_transform_scales_neither_blur_nor_offset_but_the_density_does),
        cmocka_unit_test(a_clip_cuts_the_shadow_but_not_what_casts_it),
        cmocka_unit_test(a_shape_beyond_the_canvas_or_far_larger_casts_its_edge_onto_it),
        cmocka_unit_test(there_is_no_shadow_without_a_colour_or_without_a_blur_or_offset),
        cmocka_unit_test(a_layer_casts_one_shadow_as_a_whole),
        cmocka_unit_test(a_layer_off_the_canvas_casts_its_shadow_and_that_of_its_contents_onto_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
