#include "support/check.h"

#include <kineo/image_file.h>

#include <png.h>

#define NAME "save-png.png"

TEST(a_png_has_the_pixels_with_straight_alpha) {
    uint8_t bgra[2][12] = {{0, 0, 255, 255, 51, 0, 0, 51, 9, 9, 9, 9}, {0, 0, 0, 0, 30, 20, 10, 255, 9, 9, 9, 9}};
    assert_int_equal(kn_save_png((kn_pixels){bgra, 2, 2, sizeof bgra[0], KN_FORMAT_BGRA}, NAME), KN_OK);

    png_image image = {.version = PNG_IMAGE_VERSION};
    assert_true(png_image_begin_read_from_file(&image, NAME));
    assert_true(image.width == 2 && image.height == 2 && image.format == PNG_FORMAT_RGBA);
    uint8_t rgba[16];
    assert_true(png_image_finish_read(&image, NULL, rgba, 0, NULL));
    const uint8_t expected[] = {255, 0, 0, 255, 0, 0, 255, 51, 0, 0, 0, 0, 10, 20, 30, 255};
    assert_memory_equal(rgba, expected, sizeof rgba);
    assert_int_equal(remove(NAME), 0);
}

TEST(a_failure_names_the_file_and_the_cause) {
    uint8_t pixel[4] = {0};
    assert_int_equal(kn_save_png((kn_pixels){pixel, 1, 1, 4, KN_FORMAT_RGBA}, "absent/" NAME), KN_ERROR_IO);
    assert_string_equal(kn_last_error(), "cannot write 'absent/" NAME "': No such file or directory");
    assert_int_equal(kn_save_png((kn_pixels){0}, NAME), KN_ERROR_ARGUMENT);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_png_has_the_pixels_with_straight_alpha),
        cmocka_unit_test(a_failure_names_the_file_and_the_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
