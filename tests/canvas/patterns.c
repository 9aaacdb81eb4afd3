// Patterns.
#include "support/paints.h"

static const kn_affine identity = {1, 0, 0, 1, 0, 0};

// `transform` is the canvas's, and the pattern has `placement` within that.
static void check_pattern(kn_canvas *c, picture *expected, const texture *t, kn_affine transform, kn_affine placement) {
    kn_image *image = texture_image(t, NULL);
    for (int variant = 0; variant < 8; variant++) {
        kn_repeat repeat = (kn_repeat)(variant / 2);
        sampler s = {t, variant % 2, repeat == KN_REPEAT || repeat == KN_REPEAT_X ? BEYOND_REPEAT : BEYOND_NOTHING,
                     repeat == KN_REPEAT || repeat == KN_REPEAT_Y ? BEYOND_REPEAT : BEYOND_NOTHING};
        kn_set_fill_pattern(c, (kn_pattern){image, repeat, placement});
        kn_set_image_smoothing_enabled(c, s.is_smooth);
        transform_by(c, transform);
        flood(c);
        picture_shade(expected, sampler_at, &s, kn_affine_multiply(transform, placement));
        name_case("%dx%d, repeat %d, smooth %d, at %g", t->width, t->height, repeat, s.is_smooth, placement.e);
        assert_picture(c, expected, s.is_smooth ? BILINEAR_TOLERANCE : 0.01);
    }
    kn_image_release(image);
}

PICTURE_TEST(a_pattern_repeats_along_the_axes_that_it_is_told_to) {
    static const int sizes[][2] = {{1, 1}, {2, 3}, {16, 16}, {23, 9}, {70, 67}};
    texture noise;
    for (int i = 0; i < COUNT(sizes); i++) {
        texture_noise(&noise, 5, sizes[i][0], sizes[i][1], i % 2 == 0);
        check_pattern(c, expected, &noise, identity, (kn_affine){1, 0, 0, 1, 61, 30});
    }
}

// As in Chromium, a smoothed pattern fades out over one of its pixels where it does not repeat.
PICTURE_TEST(a_pattern_goes_through_its_own_transform_and_then_the_canvas_s) {
    texture noise;
    texture_noise(&noise, 2, 11, 7, false);
    check_pattern(c, expected, &noise, identity, (kn_affine){1, 0, 0, 1, 60.25, 30.75});
    check_pattern(c, expected, &noise, (kn_affine){1, 0, 0, 1, 40, 10}, (kn_affine){5, 0, 0, 8, 3, 4});
    check_pattern(c, expected, &noise, (kn_affine){0.8, 0.6, -0.6, 0.8, 70, 20}, (kn_affine){-3, 0, 1, 4, 20, 0});
    check_pattern(c, expected, &noise, (kn_affine){0, 1, -1, 0, 70, 20}, identity);
}

PICTURE_TEST(a_pattern_far_from_its_origin_keeps_its_phase) {
    texture noise;
    texture_noise(&noise, 3, 11, 7, true);
    check_pattern(c, expected, &noise, identity, (kn_affine){1, 0, 0, 1, -3e9, 40});
    check_pattern(c, expected, &noise, identity, (kn_affine){3, 0, 0, 3, 50, 1e11 + 0.25});
    check_pattern(c, expected, &noise, (kn_affine){1, 0, 0, 1, 1e7, -1e8}, (kn_affine){2, 1, -1, 2, 0.3, 0});
}

PICTURE_TEST(a_zeroed_transform_is_the_identity) {
    texture noise;
    texture_noise(&noise, 4, 11, 7, false);
    kn_image *image = texture_image(&noise, NULL);
    kn_set_fill_pattern(c, (kn_pattern){.image = image});
    kn_image_release(image);
    flood(c);
    picture_shade(expected, sampler_at, &(sampler){&noise, false, BEYOND_REPEAT, BEYOND_REPEAT}, identity);
    assert_picture(c, expected, 0.01);
}

PICTURE_TEST(a_fine_pattern_scaled_far_down_goes_grey) {
    static const uint8_t checks[2][2][4] = {{{0, 0, 0, 255}, {255, 255, 255, 255}},
                                            {{255, 255, 255, 255}, {0, 0, 0, 255}}};
    kn_image *image = kn_image_create((kn_image_desc){.width = 2, .height = 2, .pixels = checks});
    kn_set_fill_pattern(c, (kn_pattern){image, KN_REPEAT, {0.13, 0.02, -0.02, 0.13, 0, 0}});
    kn_image_release(image);
    flood(c);
    picture_clear(expected, (kn_color){0.5F, 0.5F, 0.5F, 1});
    assert_picture(c, expected, BILINEAR_TOLERANCE);
}

CANVAS_TEST(a_flattened_pattern_paints_nothing_and_one_with_no_image_is_reported) {
    kn_image *image = kn_image_create((kn_image_desc){.width = 1, .height = 1, .pixels = &(uint32_t){UINT32_MAX}});
    kn_set_fill_pattern(c, (kn_pattern){image, KN_REPEAT, {.a = 1}});
    kn_image_release(image);
    flood(c);
    assert_coverage(c, expected);

    kn_set_fill_pattern(c, (kn_pattern){0});
    assert_flush(c, KN_ERROR_ARGUMENT);
    assert_error_mentions("image");
    assert_int_equal(kn_get_fill_kind(c), KN_PAINT_COLOR);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_pattern_repeats_along_the_axes_that_it_is_told_to),
        cmocka_unit_test(a_pattern_goes_through_its_own_transform_and_then_the_canvas_s),
        cmocka_unit_test(a_pattern_far_from_its_origin_keeps_its_phase),
        cmocka_unit_test(a_zeroed_transform_is_the_identity),
        cmocka_unit_test(a_fine_pattern_scaled_far_down_goes_grey),
        cmocka_unit_test(a_flattened_pattern_paints_nothing_and_one_with_no_image_is_reported),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
