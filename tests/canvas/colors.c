// Solid colours, global alpha and source-over blending.
#include "support/probe.h"
#include "support/random.h"

CANVAS_TEST(every_opaque_level_comes_back_exactly) {
    for (uint32_t level = 0; level < 256; level++) {
        uint32_t rgba = level << 24 | (255 - level) << 16 | (level ^ 0x55) << 8 | 0xff;
        paint_rect(c, rgba, 0, 0, 4, 4);
        assert_pixel(c, 1, 1, rgba);
    }
}

CANVAS_TEST(fills_and_strokes_have_their_own_colours) {
    kn_set_fill_color(c, kn_rgb(0xff0000));
    kn_set_stroke_color(c, kn_rgb(0x0000ff));
    kn_set_line_width(c, 6);
    kn_arc(c, 50, 50, 30, 0, KN_TAU, false);
    kn_fill(c);
    kn_stroke(c);
    assert_pixel(c, 50, 50, RED);
    assert_pixel(c, 78, 50, BLUE);
}

CANVAS_TEST(components_out_of_range_are_clamped) {
    kn_set_fill_color(c, (kn_color){7, -3, 0.2F, 2});
    kn_fill_rect(c, 0, 0, 9, 9);
    assert_pixel(c, 4, 4, 0xff0033ff);
    kn_set_fill_color(c, (kn_color){0, 1, 0, -1});
    kn_fill_rect(c, 0, 0, 9, 9);
    assert_pixel(c, 4, 4, 0xff0033ff);
}

CANVAS_TEST(global_alpha_multiplies_the_alpha_set_before_or_after_it) {
    kn_set_stroke_color(c, kn_rgba(0x00ff00, 0.8F));
    kn_set_global_alpha(c, 0.5);
    paint_rect(c, 0xff0000cc, 0, 0, 9, 9);
    kn_stroke_rect(c, 20.5, 20.5, 9, 9);
    assert_pixel(c, 4, 4, 0xff000066);
    assert_pixel(c, 20, 25, 0x00ff0066);
}

static kn_color random_color(generator *random) {
    uint32_t bits = (uint32_t)random_bits(random);
    return kn_rgba(bits, (float)(bits >> 24) / 255);
}

// Source, backdrop and product each round to 8 bits, by half a level at most.
CANVAS_TEST(blending_is_source_over_on_premultiplied_pixels) {
    generator random = {1};
    for (int trial = 0; trial < 1000; trial++) {
        kn_color under = random_color(&random);
        kn_color over = random_color(&random);
        kn_clear(c, under);
        kn_set_fill_color(c, over);
        kn_begin_path(c);
        if (trial % 2)
            kn_arc(c, 0, 0, 9, 0, KN_TAU, false);
        else
            TRACE(c, {-5, -5}, {20, -4}, {8, 8}, {9, 20}, {-4, 20});
        kn_fill(c);
        assert_flush(c, KN_OK);

        const uint8_t *pixel = kn_canvas_pixels(c).data;
        double showing = (double)under.a * (1 - over.a);
        assert_near(pixel[0], 255 * (over.r * over.a + under.r * showing), 1.5);
        assert_near(pixel[1], 255 * (over.g * over.a + under.g * showing), 1.5);
        assert_near(pixel[2], 255 * (over.b * over.a + under.b * showing), 1.5);
        assert_near(pixel[3], 255 * (over.a + showing), 1.5);
    }
}

CANVAS_TEST(white_on_white_stays_white_at_any_alpha_and_coverage) {
    kn_clear(c, kn_rgb(0xffffff));
    for (int level = 0; level < 256; level++) {
        kn_set_fill_color(c, kn_rgba(0xffffff, (float)level / 255));
        kn_begin_path(c);
        kn_arc(c, 0, 0, 0.3 * level, 0, KN_TAU, false);
        kn_fill(c);
    }
    for (int x = 0; x < 80; x++)
        assert_pixel(c, x, 3, 0xffffffff);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_opaque_level_comes_back_exactly),
        cmocka_unit_test(fills_and_strokes_have_their_own_colours),
        cmocka_unit_test(components_out_of_range_are_clamped),
        cmocka_unit_test(global_alpha_multiplies_the_alpha_set_before_or_after_it),
        cmocka_unit_test(blending_is_source_over_on_premultiplied_pixels),
        cmocka_unit_test(white_on_white_stays_white_at_any_alpha_and_coverage),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
