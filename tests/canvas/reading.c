// Reading pixels.
#include "support/probe.h"

#include <string.h>

CANVAS_TEST(a_read_sees_all_that_was_drawn_before_it) {
    paint_rect(c, RED, 0, 0, 20, 20);
    assert_pixel(c, 5, 5, RED);
    paint_rect(c, BLUE, 0, 0, 10, 10);
    assert_pixel(c, 5, 5, BLUE);
    assert_pixel(c, 15, 15, RED);
}

CANVAS_TEST(reads_do_not_paint_a_translucent_shape_twice) {
    paint_rect(c, 0xff000066, 0, 0, 20, 20);
    assert_pixel(c, 5, 5, 0xff000066);
    assert_pixel(c, 5, 5, 0xff000066);
    assert_flush(c, KN_OK);
    assert_pixel(c, 5, 5, 0xff000066);
}

CANVAS_TEST(a_read_has_straight_alpha_while_the_buffer_is_premultiplied) {
    paint_rect(c, 0xff00aa33, 0, 0, 20, 20);
    assert_pixel(c, 0, 0, 0xff00aa33);
    assert_flush(c, KN_OK);
    assert_memory_equal(kn_canvas_pixels(c).data, ((uint8_t[]){0x33, 0, 0x22, 0x33}), 4);
}

CANVAS_TEST(a_read_ignores_the_transform_and_the_clip) {
    paint_rect(c, RED, 10, 10, 1, 1);
    kn_scale(c, 3, 3);
    kn_clip(c);
    assert_pixel(c, 10, 10, RED);
}

CANVAS_TEST(what_lies_outside_the_canvas_reads_as_transparent) {
    uint8_t rgba[HEIGHT + 4][WIDTH + 6][4];
    memset(rgba, 0x77, sizeof rgba);
    kn_clear(c, kn_rgb(0xffffff));
    assert_int_equal(kn_get_image_data(c, -3, -2, WIDTH + 6, HEIGHT + 4, (uint8_t *)rgba), KN_OK);
    for (int y = -2; y < HEIGHT + 2; y++) {
        for (int x = -3; x < WIDTH + 3; x++) {
            bool inside = x >= 0 && x < WIDTH && y >= 0 && y < HEIGHT;
            assert_memory_equal(rgba[y + 2][x + 3], &(uint32_t){inside ? UINT32_MAX : 0}, 4);
        }
    }
    assert_pixel(c, INT32_MAX, INT32_MAX, NOTHING);
    assert_pixel(c, INT32_MIN, 0, NOTHING);
}

TEST(every_premultiplied_value_is_divided_to_the_nearest_level) {
    for (int alpha = 1; alpha < 256; alpha++) {
        uint8_t premultiplied[256][4] = {0};
        uint8_t straight[256][4];
        for (int value = 0; value <= alpha; value++) {
            premultiplied[value][2] = (uint8_t)value;
            premultiplied[value][3] = (uint8_t)alpha;
        }
        kn_pixels row = {premultiplied, 256, 1, sizeof premultiplied, KN_FORMAT_BGRA};
        kn_pixels_read(row, (kn_irect){0, 0, 256, 1}, (uint8_t *)straight, sizeof straight);
        for (int value = 0; value <= alpha; value++) {
            assert_near(straight[value][0], 255.0 * value / alpha, 0.5);
            assert_int_equal(straight[value][3], alpha);
        }
    }
}

TEST(a_rectangle_is_copied_between_any_strides) {
    uint16_t words[3][3] = {{0, 0xf800, 0x07e0}, {0, 0x001f, 0xffff}, {0}};
    kn_pixels bottom_up = {words[2], 3, 3, -(ptrdiff_t)sizeof words[0], KN_FORMAT_RGB565};
    uint8_t rgba[2][9] = {0};
    kn_pixels_read(bottom_up, (kn_irect){1, 1, 2, 2}, (uint8_t *)rgba, sizeof rgba[0]);
    uint8_t wanted[2][9] = {{0, 0, 255, 255, 255, 255, 255, 255, 0}, {255, 0, 0, 255, 0, 255, 0, 255, 0}};
    assert_memory_equal(rgba, wanted, sizeof wanted);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_read_sees_all_that_was_drawn_before_it),
        cmocka_unit_test(reads_do_not_paint_a_translucent_shape_twice),
        cmocka_unit_test(a_read_has_straight_alpha_while_the_buffer_is_premultiplied),
        cmocka_unit_test(a_read_ignores_the_transform_and_the_clip),
        cmocka_unit_test(what_lies_outside_the_canvas_reads_as_transparent),
        cmocka_unit_test(every_premultiplied_value_is_divided_to_the_nearest_level),
        cmocka_unit_test(a_rectangle_is_copied_between_any_strides),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
