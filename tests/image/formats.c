// Whole files of every kind give their pictures.
#include <kineo/image_file.h>

#include "image/encode.h"
#include "support/check.h"

#include <png.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

// What halving the colour channels costs at the picture's edges.
#define LOSSY_TOLERANCE 6

static kn_image *decode(const encoded *file, int width, int height) {
    kn_image *image = kn_image_decode(file->bytes, file->size, NULL);
    if (!image)
        fail_msg("%s", kn_last_error());
    assert_int_equal(kn_image_width(image), width);
    assert_int_equal(kn_image_height(image), height);
    return image;
}

static void check_pixel(const kn_image *image, int x, int y, const uint8_t straight[4], double tolerance) {
    kn_pixels pixels = kn_image_pixels(image);
    const uint8_t *pixel = (const uint8_t *)pixels.data + y * pixels.stride + x * 4;
    for (int i = 0; i < 3; i++)
        assert_near(pixel[i], straight[i] * straight[3] / 255.0, tolerance + 0.5);
    assert_int_equal(pixel[3], straight[3]);
}

// Releases the image.
static void check_picture(kn_image *image, uint8_t rgba[HEIGHT][WIDTH][4], double tolerance) {
    for (int i = 0; i < WIDTH * HEIGHT; i++)
        check_pixel(image, i % WIDTH, i / WIDTH, rgba[i / WIDTH][i % WIDTH], tolerance);
    kn_image_release(image);
}

TEST(a_png_of_any_colour_type_and_depth_is_exact) {
    const struct {
        int type, least_depth, most_depth;
    } kinds[] = {{PNG_COLOR_TYPE_GRAY, 1, 16},
                 {PNG_COLOR_TYPE_PALETTE, 1, 8},
                 {PNG_COLOR_TYPE_RGB, 8, 16},
                 {PNG_COLOR_TYPE_GA, 8, 16},
                 {PNG_COLOR_TYPE_RGBA, 8, 16}};
    for (int i = 0; i < COUNT(kinds); i++) {
        for (int depth = kinds[i].least_depth; depth <= kinds[i].most_depth; depth *= 2) {
            for (int variant = 0; variant < (kinds[i].type & PNG_COLOR_MASK_ALPHA ? 2 : 4); variant++) {
                uint8_t rgba[HEIGHT][WIDTH][4];
                encoded file = encode_png((png_options){kinds[i].type, depth, variant & 1, variant & 2}, rgba);
                check_picture(decode(&file, WIDTH, HEIGHT), rgba, 0);
            }
        }
    }
}

TEST(a_jpeg_in_any_colours_gives_rgb) {
    for (int variant = 0; variant < 2 * (COLORS_ADOBE_YCCK + 1); variant++) {
        jpeg_options options = {.colors = variant / 2, .is_progressive = variant % 2};
        uint8_t rgba[HEIGHT][WIDTH][4];
        for (int i = 0; i < WIDTH * HEIGHT; i++) {
            uint8_t *pixel = rgba[i / WIDTH][i % WIDTH];
            picture_at(i % WIDTH, i / WIDTH, pixel);
            if (options.colors == COLORS_GRAY)
                pixel[1] = pixel[2] = pixel[0];
        }
        encoded file = encode_jpeg(options);
        check_picture(decode(&file, WIDTH, HEIGHT), rgba, LOSSY_TOLERANCE);
    }
}

TEST(a_jpeg_is_turned_upright) {
    // As EXIF puts it: the sides on which the first stored row and the first stored column are seen. There is no 9.
    const char *sides[] = {"tl", "tl", "tr", "br", "bl", "lt", "rt", "rb", "lb", "tl"};
    for (int variant = 0; variant < 2 * COUNT(sides); variant++) {
        char row_side = sides[variant / 2][0], column_side = sides[variant / 2][1];
        bool is_turned = row_side == 'l' || row_side == 'r';
        encoded file = encode_jpeg((jpeg_options){.orientation = variant / 2, .is_little_endian = variant % 2});
        kn_image *image = decode(&file, is_turned ? HEIGHT : WIDTH, is_turned ? WIDTH : HEIGHT);
        for (int i = 0; i < WIDTH * HEIGHT; i++) {
            int row = strchr("tl", row_side) ? i / WIDTH : HEIGHT - 1 - i / WIDTH;
            int column = strchr("tl", column_side) ? i % WIDTH : WIDTH - 1 - i % WIDTH;
            uint8_t rgba[4];
            picture_at(i % WIDTH, i / WIDTH, rgba);
            check_pixel(image, is_turned ? row : column, is_turned ? column : row, rgba, LOSSY_TOLERANCE);
        }
        kn_image_release(image);
    }
}

TEST(a_webp_keeps_its_alpha_and_an_animation_gives_its_first_frame) {
    uint8_t rgba[HEIGHT][WIDTH][4];
    for (int i = 0; i < WIDTH * HEIGHT; i++) {
        uint8_t *pixel = rgba[i / WIDTH][i % WIDTH];
        picture_at(i % WIDTH, i / WIDTH, pixel);
        pixel[3] = pixel[1];
    }
    encoded lossless = encode_webp(true), lossy = encode_webp(false), animated = encode_animated_webp();
    check_picture(decode(&animated, WIDTH, HEIGHT), rgba, 0);
    check_picture(decode(&lossless, WIDTH, HEIGHT), rgba, 0);
    check_picture(decode(&lossy, WIDTH, HEIGHT), rgba, LOSSY_TOLERANCE);
}

TEST(a_gif_gives_its_first_frame_in_its_place) {
    for (int is_interlaced = 0; is_interlaced < 2; is_interlaced++) {
        uint8_t rgba[HEIGHT][WIDTH][4];
        encoded file = encode_gif(is_interlaced, rgba);
        check_picture(decode(&file, WIDTH, HEIGHT), rgba, 0);
    }
}

TEST(a_file_is_known_by_its_content_and_may_be_a_pipe) {
    uint8_t rgba[HEIGHT][WIDTH][4];
    encoded file = encode_png((png_options){.color_type = PNG_COLOR_TYPE_RGBA, .depth = 8}, rgba);
    FILE *stream = fopen("a png.jpg", "wb");
    assert_true(stream && fwrite(file.bytes, file.size, 1, stream) == 1 && fclose(stream) == 0);
    kn_image *image = kn_image_load("a png.jpg", NULL);
    assert_int_equal(remove("a png.jpg"), 0);
    assert_non_null(image);
    check_picture(image, rgba, 0);

    int ends[2];
    char path[32];
    assert_true(pipe(ends) == 0 && write(ends[1], file.bytes, file.size) == (ssize_t)file.size && close(ends[1]) == 0);
    (void)snprintf(path, sizeof path, "/dev/fd/%d", ends[0]);
    image = kn_image_load(path, NULL);
    close(ends[0]);
    assert_non_null(image);
    check_picture(image, rgba, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_png_of_any_colour_type_and_depth_is_exact),
        cmocka_unit_test(a_jpeg_in_any_colours_gives_rgb),
        cmocka_unit_test(a_jpeg_is_turned_upright),
        cmocka_unit_test(a_webp_keeps_its_alpha_and_an_animation_gives_its_first_frame),
        cmocka_unit_test(a_gif_gives_its_first_frame_in_its_place),
        cmocka_unit_test(a_file_is_known_by_its_content_and_may_be_a_pipe),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
