// Drawing and measuring text, with a source whose glyphs are known exactly.
#include "text/tiny_font.h"

#include <stdlib.h>
#include <string.h>

// The letter A with its origin at (x, y).
static void cover_a(coverage *expected, double x, double y, double size) {
    cover_rect(expected, x + size / 8, y - size * 0.75, size * 0.75, size * 0.75, 1);
}

// The letter L likewise.
static void cover_l(coverage *expected, double x, double y, double size) {
    cover_rect(expected, x, y - size * 5 / 8, size / 8, size / 2, 1);
    cover_rect(expected, x, y - size / 8, size * 3 / 8, size / 8, 1);
}

TINY_TEST(glyphs_follow_one_another_at_any_size) {
    static const char *const fonts[] = {"16px a", "13.7px a", "70px a"};
    static const double sizes[] = {16, 13.7, 70};
    for (int i = 0; i < COUNT(fonts); i++) {
        kn_set_font(c, fonts[i]);
        kn_fill_text(c, "A A", -3.25, 60.5);
        cover_a(expected, -3.25, 60.5, sizes[i]);
        cover_a(expected, -3.25 + 1.5 * sizes[i], 60.5, sizes[i]);
        assert_coverage(c, expected);
    }
}

TINY_TEST(text_glides_by_quarters_of_a_pixel) {
    for (int step = 0; step < 16; step++) {
        kn_set_font(c, "16px a");
        kn_fill_text(c, "A", 55 + step * 0.11, 70 - step * 0.17);
        cover_a(expected, 55 + round(step * 0.44) / 4, 70 - round(step * 0.68) / 4, 16);
        assert_coverage(c, expected);
    }
}

TINY_TEST(turned_and_mirrored_text_is_exact) {
    static const kn_affine transforms[] = {
        {1.6, 1.2, -1.2, 1.6, 40.3, 40.1}, {-1, 0, 0, 1, 90, 50}, {1, 0, 0, -1, 9, 9}};
    for (int i = 0; i < COUNT(transforms); i++) {
        kn_affine m = transforms[i];
        kn_set_font(c, "16px a");
        kn_set_transform(c, m.a, m.b, m.c, m.d, m.e, m.f);
        kn_fill_text(c, " A", 0, 0);
        outline rectangle = {4, {{10, -12}, {22, -12}, {22, 0}, {10, 0}}};
        outline_transform(&rectangle, m);
        cover_outline(expected, &rectangle, 1);
        assert_coverage(c, expected);
    }
}

TINY_TEST(alignment_follows_the_direction) {
    static const double starts[][2] = {[KN_ALIGN_START] = {80, 48},
                                       [KN_ALIGN_END] = {48, 80},
                                       [KN_ALIGN_LEFT] = {80, 80},
                                       [KN_ALIGN_RIGHT] = {48, 48},
                                       [KN_ALIGN_CENTER] = {64, 64}};
    for (int i = 0; i < 2 * COUNT(starts); i++) {
        kn_set_font(c, "16px a");
        kn_set_text_align(c, (kn_text_align)(i / 2));
        kn_set_direction(c, i % 2 ? KN_DIRECTION_RTL : KN_DIRECTION_LTR);
        kn_fill_text(c, "A  ", 80, 50);
        cover_a(expected, starts[i / 2][i % 2], 50, 16);
        assert_coverage(c, expected);
    }
}

TINY_TEST(each_baseline_puts_its_line_at_y) {
    static const double drops[] = {
        [KN_BASELINE_ALPHABETIC] = 0, [KN_BASELINE_TOP] = 12,         [KN_BASELINE_HANGING] = 10,
        [KN_BASELINE_MIDDLE] = 4,     [KN_BASELINE_IDEOGRAPHIC] = -2, [KN_BASELINE_BOTTOM] = -4};
    for (int i = 0; i < COUNT(drops); i++) {
        kn_set_font(c, "16px a");
        kn_set_text_baseline(c, (kn_text_baseline)i);
        kn_fill_text(c, "A", 10, 50);
        cover_a(expected, 10, 50 + drops[i], 16);
        assert_coverage(c, expected);
    }
}

TINY_TEST(spacing_follows_each_letter_and_each_space) {
    kn_set_letter_spacing(c, 3);
    kn_set_word_spacing(c, 5);
    assert_near(kn_measure_text(c, "A A").width, 40 + 3 * 3 + 5, 0);
    kn_fill_text(c, "A A", 10, 50);
    cover_a(expected, 10, 50, 16);
    cover_a(expected, 10 + 24 + 2 * 3 + 5, 50, 16);
    assert_coverage(c, expected);
}

TINY_TEST(a_maximum_width_squeezes_only_what_is_wider) {
    kn_set_text_align(c, KN_ALIGN_RIGHT);
    kn_fill_text_max_width(c, "AA", 50, 20, 16);
    cover_rect(expected, 35, 8, 6, 12, 1);
    cover_rect(expected, 43, 8, 6, 12, 1);
    kn_fill_text_max_width(c, "A", 50, 50, 100);
    cover_a(expected, 34, 50, 16);
    static const double refused[] = {0, -1, NAN, INFINITY};
    for (int i = 0; i < COUNT(refused); i++)
        kn_fill_text_max_width(c, "A", 100, 80, refused[i]);
    kn_fill_text(c, "A", NAN, 80);
    assert_coverage(c, expected);
}

TINY_TEST(a_stroke_follows_the_closed_outline_with_a_pen_that_is_not_squeezed) {
    kn_set_font(c, "64px a");
    kn_set_line_width(c, 4);
    kn_stroke_text_max_width(c, "A", 10, 70, 32);
    cover_rect(expected, 12, 20, 28, 52, 1);
    cover_rect(expected, 16, 24, 20, 44, -1);
    kn_stroke_text(c, "A", WIDTH - 7, 70); // only the pen reaches the canvas
    cover_rect(expected, WIDTH - 1, 20, 1, 52, 1);
    assert_coverage(c, expected);
}

TINY_TEST(text_leaves_the_path_alone) {
    kn_rect(c, 100, 10, 20, 20);
    kn_fill_text(c, "A", -50, 50);
    kn_stroke_text(c, "A", -50, 50);
    kn_fill(c);
    cover_rect(expected, 100, 10, 20, 20, 1);
    assert_coverage(c, expected);
}

TINY_TEST(a_bitmap_font_is_drawn_as_little_squares) {
    kn_set_font(c, "8px a");
    kn_fill_text(c, "LL", 10, 20);
    cover_l(expected, 10, 20, 8);
    cover_l(expected, 14, 20, 8);
    kn_fill_text(c, "L", 30.25, 20.5);
    cover_l(expected, 30.25, 20.5, 8);
    kn_set_font(c, "200px a");
    kn_fill_text(c, "L", 100, 110);
    cover_l(expected, 100, 110, 200);
    kn_set_font(c, "16px a");
    kn_rotate(c, KN_TAU / 4);
    kn_fill_text(c, "L", 50, -20);
    cover_rect(expected, 20, 50, 2, 6, 1);
    cover_rect(expected, 22, 50, 8, 2, 1);
    assert_coverage(c, expected);
}

TINY_TEST(a_bitmap_is_stroked_along_its_borders_and_those_of_its_holes) {
    kn_set_font(c, "80px a");
    kn_set_line_width(c, 2);
    kn_stroke_text(c, "0", 20, 70);
    cover_rect(expected, 19, 19, 32, 52, 1);
    cover_rect(expected, 21, 21, 28, 48, -1);
    cover_rect(expected, 29, 29, 12, 32, 1);
    cover_rect(expected, 31, 31, 8, 28, -1);
    assert_coverage(c, expected);
}

TINY_TEST(an_image_keeps_its_colours_and_takes_the_alpha) {
    kn_set_fill_color(c, kn_rgb(0xff0000));
    kn_fill_text(c, "A*", 0, 20);
    assert_pixel(c, 8, 15, RED);
    assert_pixel(c, 24, 10, GREEN);
    assert_pixel(c, 33, 10, NOTHING);
    kn_set_fill_color(c, kn_rgba(0xff0000, 0.5F));
    kn_fill_text(c, "*", 0, 50);
    assert_pixel_near(c, 8, 40, 0x00ff0080, 1);
    assert_near(kn_get_global_alpha(c), 1, 0);
}

TINY_TEST(glyphs_of_all_kinds_are_one_shape_to_a_composite_operation) {
    paint_rect(c, BLUE, 0, 0, WIDTH, HEIGHT);
    kn_set_fill_color(c, kn_rgb(0xff0000));
    kn_set_global_composite_operation(c, KN_COPY);
    kn_set_font(c, "32.01px a");
    kn_fill_text(c, "A*L", 0, 40);
    assert_pixel(c, 16, 30, RED);
    assert_pixel(c, 48, 30, GREEN);
    assert_pixel(c, 65, 30, RED);
    assert_pixel(c, 100, 80, NOTHING);
}

TINY_TEST(a_shadow_lies_under_the_whole_text_and_comes_from_outside_too) {
    kn_set_shadow_color(c, kn_rgb(0x0000ff));
    kn_set_shadow_offset_x(c, -16);
    kn_fill_text(c, "A*", 20, 20);
    assert_pixel(c, 12, 15, BLUE);
    assert_pixel(c, 28, 15, BLACK);
    kn_set_shadow_offset_x(c, 500);
    kn_fill_text(c, "A", -500, 50);
    kn_set_font(c, "16.01px a");
    kn_fill_text(c, "A", -500, 80);
    assert_pixel(c, 8, 45, BLUE);
    assert_pixel(c, 8, 75, BLUE);
}

TINY_TEST(text_takes_a_gradient) {
    kn_stop stops[] = {{0.5, kn_rgb(0xff0000)}, {0.5, kn_rgb(0x0000ff)}};
    kn_set_fill_gradient(c, kn_linear_gradient(0, 0, 32, 0), stops, 2);
    kn_fill_text(c, "AA", 0, 20);
    assert_pixel(c, 8, 15, RED);
    assert_pixel(c, 24, 15, BLUE);
}

TINY_TEST(metrics_are_from_the_anchor_and_tight) {
    kn_scale(c, 3, 3);
    kn_set_font(c, "32px a");
    kn_set_text_align(c, KN_ALIGN_CENTER);
    kn_set_text_baseline(c, KN_BASELINE_TOP);
    kn_text_metrics actual = kn_measure_text(c, " n  ");
    kn_text_metrics wanted = {80, 24, 8, 16 - 24, 24, 29 - 24, 10 + 24, 0, 32, 20 - 24, -24, -4 - 24};
    for (size_t i = 0; i < sizeof wanted / sizeof(double); i++)
        assert_near(((double *)&actual)[i], ((double *)&wanted)[i], 1e-12);
    kn_text_metrics empty = kn_measure_text(c, "");
    assert_near(empty.width, 0, 0);
    assert_near(empty.font_bounding_box_ascent, wanted.font_bounding_box_ascent, 0);
}

#define assert_decoded(text, ...)                                                                                      \
    do {                                                                                                               \
        const uint32_t wanted[] = {__VA_ARGS__};                                                                       \
        kn_measure_text(c, text);                                                                                      \
        assert_int_equal(font->length, COUNT(wanted));                                                                 \
        assert_memory_equal(font->characters, wanted, sizeof wanted);                                                  \
    } while (0)

TINY_TEST(a_source_gets_clean_characters) {
    const uint32_t bad = 0xfffd;
    assert_decoded("a\t\n\f\r ", 'a', ' ', ' ', ' ', ' ', ' ');
    assert_decoded("é中😀\xf4\x8f\xbf\xbf", 0xe9, 0x4e2d, 0x1f600, 0x10ffff);
    assert_decoded("\x80z\xff", bad, 'z', bad);
    assert_decoded("\xf0\x9f\x98z\xe4\xb8", bad, 'z', bad);          // cut short
    assert_decoded("\xc0\xaf\xe0\x80\xaf", bad, bad, bad, bad, bad); // overlong
    assert_decoded("\xed\xa0\x80", bad, bad, bad);                   // a surrogate
    assert_decoded("\xf4\x90\x80\x80", bad, bad, bad, bad);          // beyond Unicode
}

static void assert_reported(kn_canvas *c, kn_status status, const char *cause) {
    assert_flush(c, status);
    assert_non_null(strstr(kn_last_error(), cause));
}

CANVAS_TEST(text_with_no_fonts_is_reported) {
    kn_fill_text(c, "A", 10, 10);
    assert_reported(c, KN_ERROR_STATE, "no fonts");
    assert_near(kn_measure_text(c, "A").width, 0, 0);
    assert_reported(c, KN_ERROR_STATE, "no fonts");
}

TINY_TEST(a_failure_drops_that_text_alone_and_is_reported) {
    kn_fill_text(c, "A!", 10, 20);
    assert_reported(c, KN_ERROR_UNSUPPORTED, "no shouting");
    kn_fill_text(c, "A?", 10, 20);
    assert_reported(c, KN_ERROR_IO, "no answer");
    kn_stroke_text(c, NULL, 10, 20);
    assert_reported(c, KN_ERROR_ARGUMENT, "NULL");
    char *text = calloc(KN_MAX_TEXT_BYTES + 2, 1);
    kn_fill_text(c, memset(text, 'A', KN_MAX_TEXT_BYTES + 1), 10, 20);
    assert_reported(c, KN_ERROR_LIMIT, "1048577 bytes");
    kn_fill_text(c, text + 1, WIDTH - 16, 50);
    free(text);
    cover_a(expected, WIDTH - 16, 50, 16);
    assert_coverage(c, expected);
}

TINY_TEST(extreme_numbers_are_harmless) {
    static const double numbers[] = {0, 1e-300, 1e-9, 3e6, 1e15, 1e300, -1e300};
    for (int i = 0; i < COUNT(numbers) * COUNT(numbers); i++) {
        double a = numbers[i / COUNT(numbers)], b = numbers[i % COUNT(numbers)];
        kn_set_transform(c, 1, 0, 0, 1, 0, 0);
        kn_set_letter_spacing(c, b);
        kn_fill_text(c, "An*L", a, b);
        kn_scale(c, a, a);
        kn_fill_text_max_width(c, "An*L", 0, 0, b);
        kn_stroke_text(c, "An*L", b, 0);
        assert_flush(c, KN_OK);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(glyphs_follow_one_another_at_any_size),
        cmocka_unit_test(text_glides_by_quarters_of_a_pixel),
        cmocka_unit_test(turned_and_mirrored_text_is_exact),
        cmocka_unit_test(alignment_follows_the_direction),
        cmocka_unit_test(each_baseline_puts_its_line_at_y),
        cmocka_unit_test(spacing_follows_each_letter_and_each_space),
        cmocka_unit_test(a_maximum_width_squeezes_only_what_is_wider),
        cmocka_unit_test(a_stroke_follows_the_closed_outline_with_a_pen_that_is_not_squeezed),
        cmocka_unit_test(text_leaves_the_path_alone),
        cmocka_unit_test(a_bitmap_font_is_drawn_as_little_squares),
        cmocka_unit_test(a_bitmap_is_stroked_along_its_borders_and_those_of_its_holes),
        cmocka_unit_test(an_image_keeps_its_colours_and_takes_the_alpha),
        cmocka_unit_test(glyphs_of_all_kinds_are_one_shape_to_a_composite_operation),
        cmocka_unit_test(a_shadow_lies_under_the_whole_text_and_comes_from_outside_too),
        cmocka_unit_test(text_takes_a_gradient),
        cmocka_unit_test(metrics_are_from_the_anchor_and_tight),
        cmocka_unit_test(a_source_gets_clean_characters),
        cmocka_unit_test(text_with_no_fonts_is_reported),
        cmocka_unit_test(a_failure_drops_that_text_alone_and_is_reported),
        cmocka_unit_test(extreme_numbers_are_harmless),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
