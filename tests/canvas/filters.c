// CSS filter functions, by the formulas of Filter Effects Level 1.
#include "support/paints.h"

#include <string.h>

// A filter's result rounds to 8 bits, and so may its product with alpha.
#define FILTER_TOLERANCE 1.5

// Takes a colour with straight alpha to another, which is then clamped.
typedef void (*recoloring)(double rgba[4], double amount);

static void brightness(double rgba[4], double amount) {
    for (int i = 0; i < 3; i++)
        rgba[i] *= amount;
}

static void contrast(double rgba[4], double amount) {
    for (int i = 0; i < 3; i++)
        rgba[i] = (rgba[i] - 0.5) * amount + 0.5;
}

static void invert(double rgba[4], double amount) {
    for (int i = 0; i < 3; i++)
        rgba[i] += amount * (1 - 2 * rgba[i]);
}

static void opacity(double rgba[4], double amount) {
    rgba[3] *= amount;
}

static double dot(const double weights[3], const double rgb[3]) {
    return weights[0] * rgb[0] + weights[1] * rgb[1] + weights[2] * rgb[2];
}

static void grayscale(double rgba[4], double amount) {
    double grey = dot((double[]){0.2126, 0.7152, 0.0722}, rgba);
    for (int i = 0; i < 3; i++)
        rgba[i] += amount * (grey - rgba[i]);
}

static void saturate(double rgba[4], double amount) {
    double grey = dot((double[]){0.213, 0.715, 0.072}, rgba);
    for (int i = 0; i < 3; i++)
        rgba[i] = grey + amount * (rgba[i] - grey);
}

static void sepia(double rgba[4], double amount) {
    static const double tones[3][3] = {{0.393, 0.769, 0.189}, {0.349, 0.686, 0.168}, {0.272, 0.534, 0.131}};
    const double before[] = {rgba[0], rgba[1], rgba[2]};
    for (int i = 0; i < 3; i++)
        rgba[i] += amount * (dot(tones[i], before) - before[i]);
}

static void hue_rotate(double rgba[4], double angle) {
    static const double quarter[3][3] = {{-0.213, -0.715, 0.928}, {0.143, 0.140, -0.283}, {-0.787, 0.715, 0.072}};
    const double before[] = {rgba[0], rgba[1], rgba[2]};
    saturate(rgba, cos(angle));
    for (int i = 0; i < 3; i++)
        rgba[i] += sin(angle) * dot(quarter[i], before);
}

static void recolor(picture *p, recoloring function, double amount) {
    for (int y = 0; y < HEIGHT; y++) {
        for (int x = 0; x < WIDTH; x++) {
            double rgba[4] = {[3] = p->at[y][x].a};
            shade_straighten(p->at[y][x], rgba);
            function(rgba, amount);
            for (int i = 0; i < 3; i++)
                rgba[i] = fmin(fmax(rgba[i], 0), 1);
            p->at[y][x] = shade_times((shade){rgba[0], rgba[1], rgba[2], 1}, rgba[3]);
        }
    }
}

static void drop_shadow(picture *p, kn_color color, double deviation, int offset_x, int offset_y) {
    picture shadow;
    picture_shadow(&shadow, p, color, deviation, offset_x, offset_y);
    picture_composite(p, &shadow, KN_DESTINATION_OVER, NULL);
}

static void set_filter(kn_canvas *c, const char *css) {
    name_case("%s", css);
    assert_int_equal(kn_set_filter(c, css), KN_OK);
}

// Far enough from the sides that the reference loses nothing over them.
static void draw_card(kn_canvas *c, picture *drawn) {
    paint_rect(c, 0xcc6633ff, 45, 30, 50, 35);
    picture_rect(drawn, kn_rgb(0xcc6633), 45, 30, 50, 35);
}

PICTURE_TEST(each_colour_function_follows_its_formula) {
    static const struct {
        const char *css;
        recoloring function;
        double amount;
    } cases[] = {
        {"brightness(0.4)", brightness, 0.4},
        {"brightness(170%)", brightness, 1.7},
        {"contrast(30%)", contrast, 0.3},
        {"contrast(2.5)", contrast, 2.5},
        {"grayscale()", grayscale, 1},
        {"grayscale(0.6)", grayscale, 0.6},
        {"hue-rotate(90deg)", hue_rotate, KN_PI / 2},
        {"hue-rotate(-0.6turn)", hue_rotate, -0.6 * KN_TAU},
        {"invert(300%)", invert, 1},
        {"invert(0.3)", invert, 0.3},
        {"opacity(35%)", opacity, 0.35},
        {"saturate(0)", saturate, 0},
        {"saturate(3)", saturate, 3},
        {"sepia(1)", sepia, 1},
        {"sepia(40%)", sepia, 0.4},
        {"none", opacity, 1},
    };
    for (int i = 0; i < COUNT(cases); i++) {
        set_filter(c, cases[i].css);
        draw_noise(c, expected, 1, false);
        recolor(expected, cases[i].function, cases[i].amount);
        assert_picture(c, expected, FILTER_TOLERANCE);
    }
}

PICTURE_TEST(a_chain_runs_from_left_to_right_and_clamps_after_each_step) {
    set_filter(c, "brightness(2) brightness(0.5) invert(1) sepia(0.5) opacity(0.8)");
    draw_noise(c, expected, 2, false);
    recolor(expected, brightness, 2);
    recolor(expected, brightness, 0.5);
    recolor(expected, invert, 1);
    recolor(expected, sepia, 0.5);
    recolor(expected, opacity, 0.8);
    assert_picture(c, expected, 2 * FILTER_TOLERANCE);
}

PICTURE_TEST(blur_takes_a_deviation_that_the_transform_does_not_scale) {
    set_filter(c, "blur(5px)");
    kn_scale(c, 10, 5);
    kn_fill_rect(c, 4, 6, 6, 8);
    picture_rect(expected, kn_rgb(0), 40, 30, 60, 40);
    picture_blur(expected, 5);
    assert_picture(c, expected, COVERAGE_TOLERANCE);
}

PICTURE_TEST(a_drop_shadow_takes_a_deviation_and_is_black_unless_told) {
    set_filter(c, "drop-shadow(12px -8px 4px rgb(0 51 255 / 0.8))");
    draw_card(c, expected);
    drop_shadow(expected, kn_rgba(0x0033ff, 0.8F), 4, 12, -8);
    assert_picture(c, expected, COVERAGE_TOLERANCE);

    set_filter(c, "drop-shadow(20px 0) drop-shadow(lime 0 15px)");
    draw_card(c, expected);
    drop_shadow(expected, kn_rgb(0), 0, 20, 0);
    drop_shadow(expected, kn_rgb(0x00ff00), 0, 0, 15);
    assert_picture(c, expected, FILTER_TOLERANCE);
}

PICTURE_TEST(blurs_shadows_and_colours_chain_in_any_order) {
    set_filter(c, "invert(1) blur(3px) drop-shadow(15px 10px blue)");
    draw_card(c, expected);
    recolor(expected, invert, 1);
    picture_blur(expected, 3);
    drop_shadow(expected, kn_rgb(0x0000ff), 0, 15, 10);
    assert_picture(c, expected, COVERAGE_TOLERANCE);

    set_filter(c, "drop-shadow(15px 10px blue) blur(3px) invert(1) blur(2px)");
    draw_card(c, expected);
    drop_shadow(expected, kn_rgb(0x0000ff), 0, 15, 10);
    picture_blur(expected, 3);
    recolor(expected, invert, 1);
    picture_blur(expected, 2);
    assert_picture(c, expected, COVERAGE_TOLERANCE);
}

PICTURE_TEST(the_filter_comes_before_shadow_alpha_operation_and_clip) {
    picture card = {0};
    picture shadow;
    coverage clip = {0};
    cover_rect(&clip, 60, 0, 100, 75, 1);
    draw_noise(c, expected, 3, true);
    kn_rect(c, 60, 0, 100, 75);
    kn_clip(c);
    kn_set_shadow_color(c, kn_rgb(0x0033ff));
    kn_set_shadow_offset_x(c, 25);
    kn_set_global_alpha(c, 0.7);
    kn_set_global_composite_operation(c, KN_MULTIPLY);
    set_filter(c, "blur(2px) invert(1) drop-shadow(0 12px red)");
    draw_card(c, &card);

    picture_blur(&card, 2);
    recolor(&card, invert, 1);
    drop_shadow(&card, kn_rgb(0xff0000), 0, 0, 12);
    picture_fade(&card, 0.7);
    picture_shadow(&shadow, &card, kn_rgb(0x0033ff), 0, 25, 0);
    picture_composite(expected, &shadow, KN_MULTIPLY, &clip);
    picture_composite(expected, &card, KN_MULTIPLY, &clip);
    assert_picture(c, expected, COVERAGE_TOLERANCE);
}

PICTURE_TEST(a_layer_takes_its_blur_then_its_own_filter_then_the_canvas_s) {
    set_filter(c, "brightness(0.5)");
    kn_begin_layer(c, (kn_layer_desc){.blur = 2, .filter = "drop-shadow(15px 10px blue) invert(1)"});
    assert_string_equal(kn_get_filter(c), "none");
    draw_card(c, expected);
    kn_end_layer(c);
    picture_blur(expected, 2);
    drop_shadow(expected, kn_rgb(0x0000ff), 0, 15, 10);
    recolor(expected, invert, 1);
    recolor(expected, brightness, 0.5);
    assert_picture(c, expected, COVERAGE_TOLERANCE);
}

CANVAS_TEST(a_bad_filter_of_a_layer_is_reported_and_the_layer_still_ends) {
    kn_begin_layer(c, (kn_layer_desc){.filter = "smudge(3px)"});
    kn_set_line_width(c, 5);
    kn_end_layer(c);
    assert_near(kn_get_line_width(c), 1, 0);
    assert_flush(c, KN_ERROR_ARGUMENT);
    assert_error_mentions("filter");
}

CANVAS_TEST(the_longest_chain_applies_within_the_deepest_layer) {
    static const char step[] = "invert(1) ";
    char chain[(KN_MAX_FILTER_STEPS + 1) * sizeof step] = {0};
    for (int i = 0; i <= KN_MAX_FILTER_STEPS; i++)
        memcpy(chain + i * strlen(step), step, sizeof step);
    assert_int_not_equal(kn_set_filter(c, chain), KN_OK);
    for (int depth = 0; depth < KN_MAX_LAYER_DEPTH; depth++)
        kn_begin_layer(c, (kn_layer_desc){.filter = depth < 2 ? chain + strlen(step) : NULL});
    assert_int_equal(kn_set_filter(c, chain + strlen(step)), KN_OK);
    paint_rect(c, RED, 0, 0, 9, 9);
    assert_flush(c, KN_OK);
    assert_pixel(c, 4, 4, RED);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_colour_function_follows_its_formula),
        cmocka_unit_test(a_chain_runs_from_left_to_right_and_clamps_after_each_step),
        cmocka_unit_test(blur_takes_a_deviation_that_the_transform_does_not_scale),
        cmocka_unit_test(a_drop_shadow_takes_a_deviation_and_is_black_unless_told),
        cmocka_unit_test(blurs_shadows_and_colours_chain_in_any_order),
        cmocka_unit_test(the_filter_comes_before_shadow_alpha_operation_and_clip),
        cmocka_unit_test(a_layer_takes_its_blur_then_its_own_filter_then_the_canvas_s),
        cmocka_unit_test(a_bad_filter_of_a_layer_is_reported_and_the_layer_still_ends),
        cmocka_unit_test(the_longest_chain_applies_within_the_deepest_layer),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
