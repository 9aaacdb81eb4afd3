// Canvases as the sources of images, and putting pixels.
#include "support/paints.h"

#define SIDE 4 // of the block of pixels that the tests put

static kn_canvas *new_flag(kn_format format) {
    kn_canvas *flag = new_canvas((kn_canvas_desc){.width = 90, .height = 70, .format = format});
    paint_rect(flag, RED, 0, 0, 70, 70);
    paint_rect(flag, BLUE, 70, 0, 20, 35);
    return flag;
}

// The pixel at (x, y) has the red x and the green y.
static void make_block(uint8_t block[SIDE][SIDE][4]) {
    for (int i = 0; i < SIDE * SIDE; i++) {
        uint8_t *pixel = block[i / SIDE][i % SIDE];
        pixel[0] = (uint8_t)(i % SIDE);
        pixel[1] = (uint8_t)(i / SIDE);
        pixel[2] = 0;
        pixel[3] = 255;
    }
}

CANVAS_TEST(a_canvas_of_any_format_is_drawn_with_no_flush) {
    for (kn_format format = KN_FORMAT_RGBA; format <= KN_FORMAT_RGB565; format++) {
        kn_canvas *flag = new_flag(format);
        kn_clear(c, kn_rgb(0x00ff00));
        kn_draw_image(c, kn_canvas_image(flag), 30, 20);
        kn_canvas_destroy(flag);
        assert_pixel(c, 99, 89, RED);
        assert_pixel(c, 100, 54, BLUE);
        assert_pixel(c, 100, 55, format == KN_FORMAT_RGB565 ? BLACK : GREEN);
    }
}

CANVAS_TEST(each_draw_of_a_canvas_shows_it_as_it_was_then) {
    for (int full = 0; full < 2; full++) {
        kn_canvas *source = new_canvas((kn_canvas_desc){.width = 10, .height = 10, .full_repaint = full});
        for (uint32_t frame = 0; frame < 3; frame++) {
            for (uint32_t i = 0; i < 10; i++) {
                paint_rect(source, i << 24 | frame << 16 | 0xff, 0, 0, 10, 10);
                kn_draw_image(c, kn_canvas_image(source), 10 * i, 0);
            }
            for (uint32_t i = 0; i < 10; i++)
                assert_pixel(c, 10 * (int)i + 5, 5, i << 24 | frame << 16 | 0xff);
        }
        kn_canvas_destroy(source);
    }
}

CANVAS_TEST(a_retained_snapshot_and_a_pattern_never_change) {
    kn_canvas *flag = new_flag(KN_FORMAT_RGBA);
    kn_set_fill_pattern(c, (kn_pattern){.image = kn_canvas_image(flag)});
    paint_rect(flag, GREEN, 0, 0, 90, 70);
    kn_image *green = kn_image_retain(kn_canvas_image(flag));
    kn_clear(flag, kn_rgb(0));
    assert_non_null(kn_canvas_image(flag));
    kn_canvas_destroy(flag);
    flood(c);
    kn_draw_image(c, green, 120, 80);
    kn_image_release(green);
    assert_pixel(c, 95, 75, RED);
    assert_pixel(c, 125, 85, GREEN);
}

CANVAS_TEST(a_snapshot_that_changes_is_reduced_anew) {
    kn_canvas *source = new_canvas((kn_canvas_desc){.width = 200, .height = 200});
    for (int frame = 0; frame < 4; frame++) {
        paint_rect(source, frame % 2 ? RED : BLUE, 100, 100, 100, 100);
        kn_clear(c, kn_rgb(0));
        kn_draw_image_scaled(c, kn_canvas_image(source), 0, 0, 20, 20);
        assert_flush(c, KN_OK);
        assert_pixel(c, 15, 15, frame % 2 ? RED : BLUE);
    }
    kn_canvas_destroy(source);
}

CANVAS_TEST(a_snapshot_is_in_pixels_whatever_the_density) {
    kn_canvas *dense = new_canvas((kn_canvas_desc){.width = 40, .height = 20, .density = 2});
    paint_rect(dense, RED, 0, 0, 10, 10);
    kn_draw_image(c, kn_canvas_image(dense), 0, 0);
    kn_canvas_destroy(dense);
    cover_rect(expected, 0, 0, 20, 20, 1);
    assert_coverage(c, expected);
}

PICTURE_TEST(a_canvas_drawn_on_itself_is_copied_first) {
    picture moved = {0};
    draw_noise(c, expected, 1, false);
    for (int y = 3; y < HEIGHT; y++) {
        for (int x = 5; x < WIDTH; x++)
            moved.at[y][x] = expected->at[y - 3][x - 5];
    }
    kn_draw_image(c, kn_canvas_image(c), 5, 3);
    picture_composite(expected, &moved, KN_SOURCE_OVER, NULL);
    assert_picture(c, expected, 1);
}

CANVAS_TEST(a_canvas_scrolls_by_copying_itself_each_frame) {
    kn_set_global_composite_operation(c, KN_COPY);
    kn_fill_rect(c, 140, 10, 10, 80);
    for (int frame = 0; frame < 12; frame++) {
        kn_draw_image(c, kn_canvas_image(c), -10, 0);
        if (frame % 3)
            assert_flush(c, KN_OK);
    }
    cover_rect(expected, 20, 10, 10, 80, 1);
    assert_coverage(c, expected);
}

PICTURE_TEST(put_pixels_replace_what_is_there_whatever_the_state) {
    texture noise;
    texture_noise(&noise, 2, WIDTH, HEIGHT, false);
    kn_clear(c, kn_rgb(0xffffff));
    kn_rotate(c, 1);
    kn_clip(c);
    kn_set_global_alpha(c, 0.5);
    kn_set_global_composite_operation(c, KN_XOR);
    kn_set_shadow_color(c, kn_rgb(0));
    kn_set_shadow_blur(c, 4);
    kn_set_filter(c, "invert(1)");
    assert_int_equal(kn_put_image_data(c, *noise.rgba, WIDTH, HEIGHT, 0, 0), KN_OK);
    picture_shade(expected, sampler_at, &(sampler){.texture = &noise}, kn_affine_identity());
    texture_noise(&noise, 3, WIDTH, HEIGHT, true); // they were copied
    assert_picture(c, expected, 0.01);
}

CANVAS_TEST(pixels_that_are_read_and_put_back_are_unchanged) {
    static uint8_t first[HEIGHT * WIDTH * 4];
    static uint8_t second[HEIGHT * WIDTH * 4];
    for (int i = 0; i < COUNT(first); i++)
        first[i] = (uint8_t)(i % 4 == 3 ? i / 256 : i * 7);
    assert_int_equal(kn_put_image_data(c, first, WIDTH, HEIGHT, 0, 0), KN_OK);
    assert_int_equal(kn_get_image_data(c, 0, 0, WIDTH, HEIGHT, first), KN_OK);
    assert_int_equal(kn_put_image_data(c, first, WIDTH, HEIGHT, 0, 0), KN_OK);
    assert_int_equal(kn_get_image_data(c, 0, 0, WIDTH, HEIGHT, second), KN_OK);
    assert_memory_equal(first, second, sizeof first);
}

CANVAS_TEST(put_pixels_are_cut_to_the_canvas) {
    uint8_t block[SIDE][SIDE][4];
    make_block(block);
    assert_int_equal(kn_put_image_data(c, **block, SIDE, SIDE, -1, -2), KN_OK);
    assert_int_equal(kn_put_image_data(c, **block, SIDE, SIDE, WIDTH - 2, HEIGHT - 1), KN_OK);
    assert_int_equal(kn_put_image_data(c, **block, SIDE, SIDE, INT32_MAX, INT32_MIN), KN_OK);
    assert_pixel(c, 0, 0, 0x010200ff);
    assert_pixel(c, WIDTH - 1, HEIGHT - 1, 0x010000ff);
    cover_rect(expected, 0, 0, 3, 2, 1);
    cover_rect(expected, WIDTH - 2, HEIGHT - 1, 2, 1, 1);
    assert_coverage(c, expected);
}

CANVAS_TEST(a_part_of_the_pixels_goes_where_it_would_with_the_rest) {
    static const kn_irect parts[] = {{1, 2, 3, 2}, {4, 4, -3, -2}, {1, 2, INT32_MAX, INT32_MAX}};
    uint8_t block[SIDE][SIDE][4];
    make_block(block);
    for (int i = 0; i < COUNT(parts); i++) {
        assert_int_equal(kn_put_image_data_part(c, **block, SIDE, SIDE, 62, 61, parts[i]), KN_OK);
        assert_int_equal(kn_put_image_data_part(c, **block, SIDE, SIDE, 9, 9, (kn_irect){1, 1, 0, 2}), KN_OK);
        assert_pixel(c, 63, 63, 0x010200ff);
        assert_pixel(c, 65, 64, 0x030300ff);
        cover_rect(expected, 63, 63, 3, 2, 1);
        assert_coverage(c, expected);
    }
}

CANVAS_TEST(bad_puts_and_snapshots_within_a_layer_are_refused) {
    uint8_t pixel[4] = {0};
    assert_int_equal(kn_put_image_data(c, NULL, 1, 1, 0, 0), KN_ERROR_ARGUMENT);
    assert_int_equal(kn_put_image_data(c, pixel, 0, 1, 0, 0), KN_ERROR_ARGUMENT);
    kn_begin_layer(c, (kn_layer_desc){0});
    assert_int_equal(kn_put_image_data(c, pixel, 1, 1, 0, 0), KN_ERROR_STATE);
    assert_null(kn_canvas_image(c));
    assert_error_mentions("layer");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_canvas_of_any_format_is_drawn_with_no_flush),
        cmocka_unit_test(each_draw_of_a_canvas_shows_it_as_it_was_then),
        cmocka_unit_test(a_retained_snapshot_and_a_pattern_never_change),
        cmocka_unit_test(a_snapshot_that_changes_is_reduced_anew),
        cmocka_unit_test(a_snapshot_is_in_pixels_whatever_the_density),
        cmocka_unit_test(a_canvas_drawn_on_itself_is_copied_first),
        cmocka_unit_test(a_canvas_scrolls_by_copying_itself_each_frame),
        cmocka_unit_test(put_pixels_replace_what_is_there_whatever_the_state),
        cmocka_unit_test(pixels_that_are_read_and_put_back_are_unchanged),
        cmocka_unit_test(put_pixels_are_cut_to_the_canvas),
        cmocka_unit_test(a_part_of_the_pixels_goes_where_it_would_with_the_rest),
        cmocka_unit_test(bad_puts_and_snapshots_within_a_layer_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
