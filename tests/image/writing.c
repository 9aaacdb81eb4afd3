// Pixels into files, which libpng, libjpeg and libwebp then read.
#include "support/check.h"
#include "support/random.h"

#include "encode.h"

#include <kineo/image_file.h>

#include <stdlib.h>
#include <string.h>

static uint8_t opaque[HEIGHT][WIDTH][4];

static kn_pixels picture(void) {
    for (int y = 0; y < HEIGHT; y++) {
        for (int x = 0; x < WIDTH; x++)
            picture_at(x, y, opaque[y][x]);
    }
    return (kn_pixels){opaque, WIDTH, HEIGHT, sizeof opaque[0], KN_FORMAT_RGBA};
}

static kn_encoded encoded_as(kn_pixels pixels, kn_encode_desc desc) {
    kn_encoded file;
    assert_int_equal(kn_image_encode(pixels, desc, &file), KN_OK);
    return file;
}

// The largest difference of any channel between premultiplied RGBA and what comes back from a file of `pixels`.
static int round_trip_error(kn_pixels pixels, kn_encode_desc desc, const void *expected) {
    kn_encoded file = encoded_as(pixels, desc);
    kn_image *image = kn_image_decode(file.bytes, file.size, NULL);
    assert_non_null(image);
    assert_true(kn_image_width(image) == pixels.width && kn_image_height(image) == pixels.height);
    const uint8_t *found = kn_image_pixels(image).data, *wanted = expected;
    int worst = 0;
    for (int i = 0; i < 4 * pixels.width * pixels.height; i++)
        worst = abs(found[i] - wanted[i]) > worst ? abs(found[i] - wanted[i]) : worst;
    kn_image_release(image);
    kn_encoded_free(&file);
    return worst;
}

static bool holds(kn_encode_desc desc, const char *bytes, size_t size) {
    kn_encoded file = encoded_as(picture(), desc);
    bool found = false;
    for (size_t i = 0; i + size <= file.size; i++)
        found |= memcmp(file.bytes + i, bytes, size) == 0;
    kn_encoded_free(&file);
    return found;
}

static kn_pixels noise(int width, int height, bool is_opaque) {
    generator random = {7};
    uint8_t *rgba = malloc((size_t)4 * width * height);
    assert_non_null(rgba);
    for (int i = 0; i < 4 * width * height; i += 4) {
        rgba[i + 3] = is_opaque ? 255 : (uint8_t)random_below(&random, 256);
        for (int channel = 0; channel < 3; channel++)
            rgba[i + channel] = (uint8_t)random_below(&random, rgba[i + 3] + 1);
    }
    return (kn_pixels){rgba, width, height, (ptrdiff_t)4 * width, KN_FORMAT_RGBA};
}

TEST(lossless_formats_keep_noise_of_any_size_at_any_compression) {
    static const int sizes[][2] = {{1, 1}, {1, 9}, {3, 2}, {4, 4}, {37, 21}, {300, 200}};
    for (size_t i = 0; i < sizeof sizes / sizeof *sizes; i++) {
        kn_pixels pixels = noise(sizes[i][0], sizes[i][1], false);
        for (int level = 0; level <= 9; level++)
            assert_int_equal(round_trip_error(pixels, (kn_encode_desc){.compression = level}, pixels.data), 0);
        assert_int_equal(round_trip_error(pixels, (kn_encode_desc){KN_FILE_WEBP, .quality = 100}, pixels.data), 0);
        free(pixels.data);
    }
}

TEST(every_format_takes_bgra_from_the_bottom_up) {
    picture();
    static uint8_t flipped[HEIGHT][WIDTH + 1][4];
    for (int y = 0; y < HEIGHT; y++) {
        for (int x = 0; x < WIDTH; x++) {
            const uint8_t *rgba = opaque[HEIGHT - 1 - y][x];
            memcpy(flipped[y][x], (uint8_t[]){rgba[2], rgba[1], rgba[0], rgba[3]}, 4);
        }
    }
    kn_pixels pixels = {flipped[HEIGHT - 1], WIDTH, HEIGHT, -(ptrdiff_t)sizeof flipped[0], KN_FORMAT_BGRA};
    assert_int_equal(round_trip_error(pixels, (kn_encode_desc){0}, opaque), 0);
    assert_in_range(round_trip_error(pixels, (kn_encode_desc){.format = KN_FILE_JPEG}, opaque), 1, 16);
    assert_in_range(round_trip_error(pixels, (kn_encode_desc){.format = KN_FILE_WEBP}, opaque), 1, 16);
}

TEST(a_jpeg_lies_over_black) {
    uint8_t half_red[] = {128, 0, 0, 128};
    uint16_t green = 0x07e0;
    kn_encode_desc jpeg = {.format = KN_FILE_JPEG};
    assert_in_range(round_trip_error((kn_pixels){half_red, 1, 1, 4, KN_FORMAT_RGBA}, jpeg, "\x80\0\0\xff"), 0, 2);
    assert_in_range(round_trip_error((kn_pixels){&green, 1, 1, 2, KN_FORMAT_RGB565}, jpeg, "\0\xff\0\xff"), 0, 2);
}

TEST(a_large_jpeg_with_full_chroma_keeps_even_noise) {
    kn_pixels pixels = noise(300, 200, true);
    kn_encode_desc best = {KN_FILE_JPEG, .quality = 100, .full_chroma = true};
    assert_in_range(round_trip_error(pixels, best, pixels.data), 1, 5);
    best.full_chroma = false;
    assert_in_range(round_trip_error(pixels, best, pixels.data), 100, 255);
    free(pixels.data);
}

TEST(files_state_their_resolution_and_progression) {
    assert_true(holds((kn_encode_desc){.resolution = 300}, "pHYs\0\0\x2e\x23\0\0\x2e\x23\1", 13)); // 11811 a metre
    assert_false(holds((kn_encode_desc){0}, "pHYs", 4));
    assert_true(holds((kn_encode_desc){KN_FILE_JPEG, .resolution = 300}, "JFIF\0\1\1\1\1\x2c\1\x2c", 12));
    assert_true(holds((kn_encode_desc){KN_FILE_JPEG, .progressive = true}, "\xff\xc2", 2));
    assert_false(holds((kn_encode_desc){.format = KN_FILE_JPEG}, "\xff\xc2", 2));
}

static void assert_refused(kn_pixels pixels, kn_encode_desc desc, kn_status status, const char *cause) {
    kn_encoded file = {(uint8_t *)opaque, 1};
    assert_int_equal(kn_image_encode(pixels, desc, &file), status);
    assert_non_null(strstr(kn_last_error(), cause));
    assert_true(!file.bytes && file.size == 0);
}

TEST(a_refusal_names_its_cause_and_leaves_no_bytes) {
    assert_refused((kn_pixels){0}, (kn_encode_desc){0}, KN_ERROR_ARGUMENT, "at least one pixel");
    assert_refused(picture(), (kn_encode_desc){.format = 3}, KN_ERROR_ARGUMENT, "3 is not a file format");
    assert_refused(picture(), (kn_encode_desc){.quality = 101}, KN_ERROR_ARGUMENT, "quality 101");
    assert_refused(picture(), (kn_encode_desc){.compression = -1}, KN_ERROR_ARGUMENT, "compression -1");
    assert_refused(picture(), (kn_encode_desc){.resolution = 65536}, KN_ERROR_ARGUMENT, "resolution 65536");
    kn_pixels tall = {opaque, 1, 16384, 0, KN_FORMAT_RGBA};
    assert_refused(tall, (kn_encode_desc){.format = KN_FILE_WEBP}, KN_ERROR_LIMIT, "at most 16383");
    tall.height = KN_MAX_IMAGE_SIZE + 1;
    assert_refused(tall, (kn_encode_desc){0}, KN_ERROR_LIMIT, "over 32767");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(lossless_formats_keep_noise_of_any_size_at_any_compression),
        cmocka_unit_test(every_format_takes_bgra_from_the_bottom_up),
        cmocka_unit_test(a_jpeg_lies_over_black),
        cmocka_unit_test(a_large_jpeg_with_full_chroma_keeps_even_noise),
        cmocka_unit_test(files_state_their_resolution_and_progression),
        cmocka_unit_test(a_refusal_names_its_cause_and_leaves_no_bytes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
