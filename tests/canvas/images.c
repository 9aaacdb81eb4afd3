// Making images, and drawing them.
#include "support/paints.h"

#include <string.h>

static const kn_affine identity = {1, 0, 0, 1, 0, 0};

typedef struct rect {
    double x, y, width, height;
} rect;

static bool is_upright(kn_affine m) {
    return (m.b == 0 && m.c == 0) || (m.a == 0 && m.d == 0);
}

// Expects a part of a texture over a rectangle. Smoothing reads past the part, but not past the texture.
// As in Chromium, an upright image covers whole pixels, so that neighbours meet with no seam.
static void expect_part(picture *expected, sampler s, rect from, rect to, kn_affine transform) {
    double scale_x = to.width / from.width;
    double scale_y = to.height / from.height;
    kn_affine placement = {scale_x, 0, 0, scale_y, to.x - from.x * scale_x, to.y - from.y * scale_y};
    picture_shade(expected, sampler_at, &s, kn_affine_multiply(transform, placement));
    outline shape = {
        4, {{to.x, to.y}, {to.x + to.width, to.y}, {to.x + to.width, to.y + to.height}, {to.x, to.y + to.height}}};
    outline_transform(&shape, transform);
    for (int i = 0; i < shape.count && is_upright(transform); i++)
        shape.points[i] = (kn_point){floor(shape.points[i].x + 0.5), floor(shape.points[i].y + 0.5)};
    coverage areas = {0};
    cover_outline(&areas, &shape, 1);
    picture_mask(expected, &areas);
}

static void draw_part(kn_canvas *c, const texture *t, rect from, rect to) {
    kn_image *image = texture_image(t, NULL);
    kn_draw_image_part(c, image, from.x, from.y, from.width, from.height, to.x, to.y, to.width, to.height);
    kn_image_release(image);
}

static void check_part(kn_canvas *c, picture *expected, const texture *t, rect from, rect to, kn_affine transform) {
    for (int is_smooth = 0; is_smooth < 2; is_smooth++) {
        kn_set_image_smoothing_enabled(c, is_smooth);
        transform_by(c, transform);
        draw_part(c, t, from, to);
        expect_part(expected, (sampler){.texture = t, .is_smooth = is_smooth}, from, to, transform);
        name_case("%dx%d to (%g, %g, %g, %g), smooth %d, a = %g", t->width, t->height, to.x, to.y, to.width, to.height,
                  is_smooth, transform.a);
        assert_picture(c, expected, is_upright(transform) ? BILINEAR_TOLERANCE : COVERAGE_TOLERANCE);
    }
}

static void check_whole(kn_canvas *c, picture *expected, const texture *t, rect to, kn_affine transform) {
    check_part(c, expected, t, (rect){0, 0, t->width, t->height}, to, transform);
}

PICTURE_TEST(an_image_on_whole_pixels_is_copied_exactly) {
    static const int places[][2] = {{0, 0}, {61, 33}, {-7, -5}, {150, 95}, {64, 64}};
    texture noise;
    for (int i = 0; i < 2 * COUNT(places); i++) {
        const int *place = places[i / 2];
        rect to = {place[0], place[1], 83, 66};
        texture_noise(&noise, i, 83, 66, i % 2);
        kn_image *image = texture_image(&noise, NULL);
        kn_draw_image(c, image, to.x, to.y);
        kn_image_release(image);
        expect_part(expected, (sampler){.texture = &noise}, (rect){0, 0, 83, 66}, to, identity);
        assert_picture(c, expected, 0.01);
    }
}

PICTURE_TEST(an_image_is_stretched_over_its_rectangle) {
    texture noise;
    texture_noise(&noise, 1, 20, 14, false);
    kn_image *image = texture_image(&noise, NULL);
    kn_draw_image_scaled(c, image, 10, 5, 130, 90);
    kn_image_release(image);
    expect_part(expected, (sampler){.texture = &noise, .is_smooth = true}, (rect){0, 0, 20, 14}, (rect){10, 5, 130, 90},
                identity);
    assert_picture(c, expected, BILINEAR_TOLERANCE);

    check_whole(c, expected, &noise, (rect){50.25, 55.75, 20, 14}, identity);
    check_whole(c, expected, &noise, (rect){-30.3, 7.6, 171.1, 23}, identity);
    check_whole(c, expected, &noise, (rect){55, 55, 17, 12}, identity);
}

PICTURE_TEST(an_image_magnified_thousands_of_times_keeps_its_borders_in_place) {
    texture noise;
    texture_noise(&noise, 1, 20, 14, false);
    check_whole(c, expected, &noise, (rect){80 - 5e4, 50 - 3e4, 1e5, 6e4}, identity);
}

PICTURE_TEST(an_image_is_turned_mirrored_and_skewed) {
    static const kn_affine transforms[] = {
        {0.8, 0.6, -0.6, 0.8, 70, 5},  {0, 1, -1, 0, 100, 10},        {-1, 0, 0, 1, 100, 30},
        {-1, 0, 0, -1, 100.25, 80.25}, {1.5, 0.4, 1.1, -1.3, 10, 60}, {-3, 4, -4, -3, 300, -20},
    };
    texture noise;
    for (int i = 0; i < COUNT(transforms); i++) {
        texture_noise(&noise, i, 60, 45, i % 2);
        check_whole(c, expected, &noise, (rect){2, 3, 60, 45}, transforms[i]);
    }
}

PICTURE_TEST(a_tiny_image_reaches_its_edges_at_full_strength) {
    static const int sizes[][2] = {{1, 1}, {1, 2}, {2, 1}, {2, 2}, {3, 1}};
    texture noise;
    for (int i = 0; i < COUNT(sizes); i++) {
        texture_noise(&noise, i, sizes[i][0], sizes[i][1], true);
        check_whole(c, expected, &noise, (rect){10, 10, 140, 80}, identity);
        check_whole(c, expected, &noise, (rect){63.25, 63.25, sizes[i][0], sizes[i][1]}, identity);
        check_whole(c, expected, &noise, (rect){0, 0, 60, 40}, (kn_affine){0.8, 0.6, -0.6, 0.8, 70, 5});
    }
}

PICTURE_TEST(a_part_of_an_image_is_drawn_alone) {
    texture noise;
    texture_noise(&noise, 2, 60, 45, false);
    check_part(c, expected, &noise, (rect){16, 8, 32, 32}, (rect){50, 50, 32, 32}, identity);
    check_part(c, expected, &noise, (rect){16, 8, 8, 4}, (rect){10, 10, 130, 80}, identity);
    check_part(c, expected, &noise, (rect){50.5, 0.25, 9.5, 7.1}, (rect){10.5, 10.2, 130, 80}, identity);
}

PICTURE_TEST(negative_sizes_reach_backward_and_do_not_mirror) {
    texture noise;
    texture_noise(&noise, 3, 60, 45, false);
    draw_part(c, &noise, (rect){30, 10, -20, 15}, (rect){20, 90, 100, -75});
    expect_part(expected, (sampler){.texture = &noise, .is_smooth = true}, (rect){10, 10, 20, 15},
                (rect){20, 15, 100, 75}, identity);
    assert_picture(c, expected, BILINEAR_TOLERANCE);
}

PICTURE_TEST(a_part_that_passes_the_image_is_cut_and_its_rectangle_in_proportion) {
    texture noise;
    texture_noise(&noise, 4, 20, 10, true);
    draw_part(c, &noise, (rect){-10, 4, 50, 20}, (rect){0, 10, 150, 80});
    expect_part(expected, (sampler){.texture = &noise, .is_smooth = true}, (rect){0, 4, 20, 6}, (rect){30, 10, 60, 24},
                identity);
    assert_picture(c, expected, BILINEAR_TOLERANCE);
}

CANVAS_TEST(an_empty_or_infinite_rectangle_draws_nothing) {
    texture noise;
    texture_noise(&noise, 5, 20, 10, true);
    draw_part(c, &noise, (rect){5, 5, 0, 5}, (rect){0, 0, 99, 99});
    draw_part(c, &noise, (rect){5, 5, 5, 5}, (rect){0, 0, 99, 0});
    draw_part(c, &noise, (rect){25, 5, 5, 5}, (rect){0, 0, 99, 99});
    draw_part(c, &noise, (rect){NAN, 5, 5, 5}, (rect){0, 0, 99, 99});
    draw_part(c, &noise, (rect){5, 5, 5, 5}, (rect){0, 0, INFINITY, 99});
    assert_coverage(c, expected);
}

// An image whose pixels are white where `is_white` says so, and else black.
static kn_image *black_and_white(int width, int height, bool (*is_white)(int x, int y)) {
    uint8_t *rgba = test_malloc((size_t)4 * width * height);
    for (int i = 0; i < width * height; i++) {
        memset(rgba + 4 * i, is_white(i % width, i / width) ? 255 : 0, 3);
        rgba[4 * i + 3] = 255;
    }
    kn_image *image = kn_image_create((kn_image_desc){.width = width, .height = height, .pixels = rgba});
    test_free(rgba);
    return image;
}

static bool is_check(int x, int y) {
    return (x + y) % 2;
}

static bool is_odd_column(int x, __attribute__((unused)) int y) {
    return x % 2;
}

static bool is_odd_row(__attribute__((unused)) int x, int y) {
    return y % 2;
}

static bool is_far_quarter(int x, int y) {
    return x >= 750 && y >= 450;
}

// Where an odd size is halved, one unpaired pixel of the eight or more that are averaged may show.
#define GREY_TOLERANCE 16

PICTURE_TEST(a_fine_checkerboard_scaled_far_down_goes_grey) {
    static const int sizes[][2] = {{1024, 1024}, {999, 701}, {520, 404}};
    for (int i = 0; i < COUNT(sizes); i++) {
        kn_image *image = black_and_white(sizes[i][0], sizes[i][1], is_check);
        for (int turned = 0; turned < 2; turned++) {
            kn_translate(c, WIDTH / 2.0, HEIGHT / 2.0);
            kn_rotate(c, 0.1 * turned);
            kn_draw_image_scaled(c, image, -86, -60, 172, 120);
            picture_clear(expected, (kn_color){0.5F, 0.5F, 0.5F, 1});
            name_case("%dx%d, turned %d", sizes[i][0], sizes[i][1], turned);
            assert_picture(c, expected, GREY_TOLERANCE);
        }
        kn_draw_image_scaled(c, image, 9, 9, 1, 1);
        assert_pixel_near(c, 9, 9, 0x808080ff, 2);
        kn_image_release(image);
    }
}

PICTURE_TEST(an_image_squeezed_one_way_goes_grey_that_way_and_stays_sharp_the_other) {
    kn_image *image = black_and_white(2048, HEIGHT, is_odd_column);
    kn_draw_image_scaled(c, image, 0, 0, WIDTH, HEIGHT);
    kn_image_release(image);
    picture_clear(expected, (kn_color){0.5F, 0.5F, 0.5F, 1});
    assert_picture(c, expected, GREY_TOLERANCE);

    image = black_and_white(2048, HEIGHT, is_odd_row);
    kn_draw_image_scaled(c, image, 0, 0, WIDTH, HEIGHT);
    kn_image_release(image);
    assert_pixel_near(c, 50, 50, BLACK, 2);
    assert_pixel_near(c, 50, 51, 0xffffffff, 2);
}

CANVAS_TEST(an_image_scaled_far_down_keeps_its_features_in_place) {
    kn_image *image = black_and_white(1250, 750, is_far_quarter);
    kn_draw_image_scaled(c, image, 10.5, 10.5, 125, 75); // the quarter's corner lands in the middle of (85, 55)
    kn_image_release(image);
    assert_pixel_near(c, 85, 70, 0x808080ff, 20);
    assert_pixel_near(c, 110, 55, 0x808080ff, 20);
    assert_pixel(c, 83, 70, BLACK);
    assert_pixel(c, 87, 57, 0xffffffff);
    assert_pixel(c, 134, 84, 0xffffffff);
}

CANVAS_TEST(without_smoothing_an_image_scaled_down_shows_only_its_own_colours) {
    kn_image *image = black_and_white(303, 303, is_check);
    kn_set_image_smoothing_enabled(c, false);
    kn_draw_image_scaled(c, image, 0, 0, 101, 101);
    kn_image_release(image);
    for (int x = 0; x < 101; x++)
        assert_pixel(c, x, 0, x % 2 ? 0xffffffff : BLACK);
}

CANVAS_TEST(without_smoothing_a_pixel_on_a_border_takes_the_earlier_side) {
    kn_image *image = black_and_white(2, 2, is_check);
    kn_set_image_smoothing_enabled(c, false);
    kn_draw_image_scaled(c, image, 0, 0, 3, 3);
    kn_image_release(image);
    assert_pixel(c, 1, 0, BLACK);
    assert_pixel(c, 0, 1, BLACK);
    assert_pixel(c, 2, 1, 0xffffffff);
}

CANVAS_TEST(the_longest_image_is_right_at_its_far_end) {
    kn_image *image = black_and_white(KN_MAX_IMAGE_SIZE, 2, is_odd_column);
    kn_draw_image(c, image, 100 - KN_MAX_IMAGE_SIZE, 0);
    kn_draw_image_part(c, image, KN_MAX_IMAGE_SIZE - 10, 0, 10, 2, 0, 10, 50, 10);
    kn_image_release(image);
    assert_pixel(c, 98, 1, 0xffffffff);
    assert_pixel(c, 99, 1, BLACK);
    assert_pixel_near(c, 42, 15, 0xffffffff, 2);
    assert_pixel_near(c, 44, 15, 0x999999ff, 2);
}

TEST(an_image_copies_its_pixels_from_any_stride_and_premultiplies_them) {
    uint8_t rows[2][5] = {{255, 0, 170, 51}, {1, 2, 3, 255}};
    kn_image *image = kn_image_create((kn_image_desc){.width = 1, .height = 2, .pixels = rows[1], .stride = -5});
    memset(rows, 0, sizeof rows);
    assert_int_equal(kn_image_width(image), 1);
    assert_int_equal(kn_image_height(image), 2);
    kn_pixels pixels = kn_image_pixels(image);
    assert_memory_equal(pixels.data, ((uint8_t[]){1, 2, 3, 255}), 4);
    assert_memory_equal((uint8_t *)pixels.data + pixels.stride, ((uint8_t[]){51, 0, 34, 51}), 4);
    kn_image_release(image);
}

CANVAS_TEST(a_bad_image_is_refused_with_its_cause) {
    uint32_t pixels[4] = {0};
    assert_null(kn_image_create((kn_image_desc){.width = 0, .height = 77, .pixels = pixels}));
    assert_error_mentions("77");
    assert_null(kn_image_create((kn_image_desc){.width = KN_MAX_IMAGE_SIZE + 1, .height = 1, .pixels = pixels}));
    assert_error_mentions("32768");
    assert_null(kn_image_create((kn_image_desc){.width = 30000, .height = 30000, .pixels = pixels}));
    assert_error_mentions("30000");
    assert_null(kn_image_create((kn_image_desc){.width = 2, .height = 2}));
    assert_error_mentions("pixels");
    assert_null(kn_image_create((kn_image_desc){.width = 2, .height = 2, .pixels = pixels, .stride = 7}));
    assert_error_mentions("stride");

    kn_draw_image(c, NULL, 0, 0);
    assert_flush(c, KN_ERROR_ARGUMENT);
    assert_error_mentions("image");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_image_on_whole_pixels_is_copied_exactly),
        cmocka_unit_test(an_image_is_stretched_over_its_rectangle),
        cmocka_unit_test(an_image_magnified_thousands_of_times_keeps_its_borders_in_place),
        cmocka_unit_test(an_image_is_turned_mirrored_and_skewed),
        cmocka_unit_test(a_tiny_image_reaches_its_edges_at_full_strength),
        cmocka_unit_test(a_part_of_an_image_is_drawn_alone),
        cmocka_unit_test(negative_sizes_reach_backward_and_do_not_mirror),
        cmocka_unit_test(a_part_that_passes_the_image_is_cut_and_its_rectangle_in_proportion),
        cmocka_unit_test(an_empty_or_infinite_rectangle_draws_nothing),
        cmocka_unit_test(a_fine_checkerboard_scaled_far_down_goes_grey),
        cmocka_unit_test(an_image_squeezed_one_way_goes_grey_that_way_and_stays_sharp_the_other),
        cmocka_unit_test(an_image_scaled_far_down_keeps_its_features_in_place),
        cmocka_unit_test(without_smoothing_an_image_scaled_down_shows_only_its_own_colours),
        cmocka_unit_test(without_smoothing_a_pixel_on_a_border_takes_the_earlier_side),
        cmocka_unit_test(the_longest_image_is_right_at_its_far_end),
        cmocka_unit_test(an_image_copies_its_pixels_from_any_stride_and_premultiplies_them),
        cmocka_unit_test(a_bad_image_is_refused_with_its_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
