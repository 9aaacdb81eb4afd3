// Files that are missing, damaged or too large, and memory that runs out.
#include <kineo/image_file.h>

#include "image/encode.h"
#include "support/check.h"
#include "support/metered_allocator.h"
#include "support/random.h"

#include <png.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>
#include <zlib.h>

enum {
    PNG,
    INTERLACED_PNG,
    JPEG,
    PROGRESSIVE_JPEG,
    LOSSLESS_WEBP,
    LOSSY_WEBP,
    ANIMATED_WEBP,
    GIF,
    SAMPLE_COUNT
};

static encoded sample(int which) {
    uint8_t rgba[HEIGHT][WIDTH][4];
    if (which == GIF)
        return encode_gif(true, rgba);
    if (which < JPEG)
        return encode_png((png_options){PNG_COLOR_TYPE_PALETTE, 4, which == INTERLACED_PNG, true}, rgba);
    if (which < LOSSLESS_WEBP)
        return encode_jpeg((jpeg_options){.is_progressive = which == PROGRESSIVE_JPEG, .orientation = 6});
    return which == ANIMATED_WEBP ? encode_animated_webp() : encode_webp(which == LOSSLESS_WEBP);
}

// From a block of just that size, so that a sanitizer sees a read past its end.
static kn_image *decode(const uint8_t *bytes, size_t size, const kn_allocator *allocator) {
    uint8_t *copy = malloc(size);
    kn_image *image = kn_image_decode(memcpy(copy, bytes, size), size, allocator);
    free(copy);
    return image;
}

static void assert_refused(const kn_image *image, const char *cause) {
    assert_null(image);
    if (!strstr(kn_last_error(), cause))
        fail_msg("'%s' does not say '%s'", kn_last_error(), cause);
}

static void save(const char *name, const encoded *file, off_t size) {
    FILE *stream = fopen(name, "wb");
    assert_true(stream && fwrite(file->bytes, file->size, 1, stream) == 1 && fclose(stream) == 0);
    assert_int_equal(truncate(name, size), 0);
}

TEST(an_error_names_the_file_and_the_cause) {
    assert_refused(kn_image_load("absent.png", NULL), "cannot load 'absent.png': No such file");
    assert_refused(kn_image_load(".", NULL), "cannot load '.': Is a directory");
    assert_refused(kn_image_load("/dev/zero", NULL), "it is not a PNG, JPEG, WebP or GIF");
    assert_refused(kn_image_load(NULL, NULL), "needs a file name");
    assert_refused(kn_image_decode(NULL, 9, NULL), "it is empty");
    encoded file = sample(PNG);
    save("faulty.png", &file, 0);
    assert_refused(kn_image_load("faulty.png", NULL), "cannot load 'faulty.png': it is empty");
    save("faulty.png", &file, 100);
    assert_refused(kn_image_load("faulty.png", NULL), "cannot load 'faulty.png': the PNG is damaged: it is cut short");
    save("faulty.png", &file, KN_MAX_IMAGE_FILE_SIZE + 1);
    assert_refused(kn_image_load("faulty.png", NULL), "larger than 1073741824 bytes");
    assert_int_equal(remove("faulty.png"), 0);
}

TEST(a_file_cut_anywhere_gives_all_its_pixels_or_an_error) {
    for (int which = 0; which < SAMPLE_COUNT; which++) {
        encoded file = sample(which);
        kn_image *whole = decode(file.bytes, file.size, NULL);
        kn_pixels pixels = kn_image_pixels(whole);
        for (size_t size = 12; size < file.size; size++) {
            kn_image *image = decode(file.bytes, size, NULL);
            if (!image)
                assert_refused(image, "is damaged: it is cut short");
            for (int y = 0; image && y < pixels.height; y++)
                assert_memory_equal((uint8_t *)kn_image_pixels(image).data + y * pixels.stride,
                                    (uint8_t *)pixels.data + y * pixels.stride, pixels.width * 4);
            kn_image_release(image);
        }
        kn_image_release(whole);
    }
}

TEST(a_header_gives_the_upright_size_where_the_pixels_are_damaged) {
    int width = 0, height = 0;
    for (int which = 0; which < SAMPLE_COUNT; which++) {
        encoded file = sample(which);
        memset(file.bytes + file.size - 16, 0, which == ANIMATED_WEBP ? 0 : 16);
        assert_int_equal(kn_image_measure(file.bytes, file.size, &width, &height), KN_OK);
        bool is_turned = which == JPEG || which == PROGRESSIVE_JPEG;
        assert_true(width == (is_turned ? HEIGHT : WIDTH) && height == (is_turned ? WIDTH : HEIGHT));
        assert_int_equal(kn_image_measure(file.bytes, 12, &width, &height), KN_ERROR_IO);
        assert_true(width == 0 && height == 0);
    }
}

TEST(a_missing_end_marker_costs_nothing) {
    encoded files[] = {sample(PNG), sample(JPEG)};
    const size_t marker_sizes[] = {12, 2};
    for (int i = 0; i < COUNT(files); i++) {
        kn_image *image = decode(files[i].bytes, files[i].size - marker_sizes[i], NULL);
        assert_non_null(image);
        kn_image_release(image);
    }
}

TEST(a_size_beyond_the_limits_is_refused_before_any_allocation) {
    meter counts = {0};
    kn_allocator allocator = metered_allocator(&counts);
    const uint32_t sizes[][2] = {
        {KN_MAX_IMAGE_SIZE + 1, 1}, {1, 65535}, {16385, 16384}, {65536, 65536}, {INT32_MAX, 2}};
    for (int i = 0; i < COUNT(sizes); i++) {
        char cause[32];
        (void)snprintf(cause, sizeof cause, "it is %ux%u pixels", sizes[i][0], sizes[i][1]);
        encoded file = sample(PNG);
        png_save_uint_32(file.bytes + 16, sizes[i][0]);
        png_save_uint_32(file.bytes + 20, sizes[i][1]);
        png_save_uint_32(file.bytes + 29, crc32(0, file.bytes + 12, 17));
        assert_refused(decode(file.bytes, file.size, &allocator), cause);
        if (sizes[i][0] > UINT16_MAX)
            continue;
        file = encode_jpeg((jpeg_options){0});
        uint8_t *frame = file.bytes;
        while (frame[0] != 0xff || frame[1] != 0xc0)
            frame++;
        png_save_uint_32(frame + 5, sizes[i][1] << 16 | sizes[i][0]);
        assert_refused(decode(file.bytes, file.size, &allocator), cause);
    }
    assert_int_equal(counts.requests, 0);
}

TEST(a_jpeg_with_endless_scans_is_refused) {
    encoded file = encode_jpeg((jpeg_options){.has_many_scans = true});
    assert_refused(decode(file.bytes, file.size, NULL), "more than 100 scans");
}

TEST(damage_is_survived_in_silence) {
    FILE *printed = tmpfile();
    int errors = dup(STDERR_FILENO), refused = 0, trials = 0;
    assert_true(printed && errors >= 0 && dup2(fileno(printed), STDERR_FILENO) >= 0);
    generator random = {8};
    meter counts = {.byte_limit = 1 << 24};
    kn_allocator allocator = metered_allocator(&counts);
    for (int which = 0; which < SAMPLE_COUNT; which++) {
        encoded whole = sample(which);
        for (int i = 0; i < 1000; i++, trials++) {
            encoded file = whole;
            for (int edits = 1 + random_below(&random, 3); edits--;) {
                int at = random_below(&random, (int)file.size);
                file.bytes[at] = (uint8_t)random_bits(&random);
            }
            kn_image *image = decode(file.bytes, file.size, &allocator);
            refused += !image;
            kn_image_release(image);
        }
    }
    assert_true(dup2(errors, STDERR_FILENO) >= 0 && close(errors) == 0);
    assert_int_equal(lseek(fileno(printed), 0, SEEK_END), 0);
    assert_int_equal(fclose(printed), 0);
    assert_in_range(refused, trials / 3, trials - 1);
    assert_int_equal(counts.bytes, 0);
}

TEST(each_failed_allocation_is_reported_and_leaks_nothing) {
    for (int which = 0; which < SAMPLE_COUNT; which++) {
        encoded file = sample(which);
        save("sample", &file, (off_t)file.size);
        bool is_loaded = false;
        for (size_t refused = 1; !is_loaded; refused++) {
            meter counts = {.refuse_from = refused};
            kn_allocator allocator = metered_allocator(&counts);
            kn_image *image = kn_image_load("sample", &allocator);
            is_loaded = image != NULL;
            if (!is_loaded)
                assert_refused(image, "memory");
            kn_image_release(image);
            assert_int_equal(counts.bytes, 0);
        }
    }
    assert_int_equal(remove("sample"), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_error_names_the_file_and_the_cause),
        cmocka_unit_test(a_file_cut_anywhere_gives_all_its_pixels_or_an_error),
        cmocka_unit_test(a_header_gives_the_upright_size_where_the_pixels_are_damaged),
        cmocka_unit_test(a_missing_end_marker_costs_nothing),
        cmocka_unit_test(a_size_beyond_the_limits_is_refused_before_any_allocation),
        cmocka_unit_test(a_jpeg_with_endless_scans_is_refused),
        cmocka_unit_test(damage_is_survived_in_silence),
        cmocka_unit_test(each_failed_allocation_is_reported_and_leaks_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
