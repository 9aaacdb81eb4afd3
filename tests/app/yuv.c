#include "support/check.h"
#include "support/random.h"

#include "host/export/yuv.h"

#define MOST 70 // pixels a side: several vectors' worth

typedef struct picture {
    int width, height;
    uint8_t rgba[MOST][MOST][4];
} picture;

static kn_pixels pixels_of(picture *p) {
    return (kn_pixels){p->rgba, p->width, p->height, sizeof p->rgba[0], KN_FORMAT_RGBA};
}

static void scribble(picture *p, kn_irect rect, generator *random) {
    for (int y = rect.y; y < rect.y + rect.height; y++)
        for (int x = rect.x; x < rect.x + rect.width; x++)
            for (int channel = 0; channel < 4; channel++)
                p->rgba[y][x][channel] =
                    random_chance(random, 0.5) ? 255 * random_below(random, 2) : random_below(random, 256);
}

// Plane 0, 1 or 2 of one pixel, by the formulas of ITU-R BT.709. Beyond the edge, the edge repeats.
static double standard_value(const picture *p, int x, int y, int plane) {
    const uint8_t *pixel = p->rgba[y < p->height ? y : y - 1][x < p->width ? x : x - 1];
    double r = pixel[0] / 255.0, g = pixel[1] / 255.0, b = pixel[2] / 255.0;
    double luma = 0.2126 * r + 0.7152 * g + 0.0722 * b;
    double values[] = {16 + 219 * luma, 128 + 224 * (b - luma) / 1.8556, 128 + 224 * (r - luma) / 1.5748};
    return values[plane];
}

static void assert_converted(const picture *p, const uint8_t *planes) {
    for (int plane = 0; plane < 3; plane++) {
        int side = plane ? 2 : 1;
        for (int y = 0; y < kn_yuv_padded(p->height); y += side) {
            for (int x = 0; x < kn_yuv_padded(p->width); x += side) {
                double sum = 0;
                for (int i = 0; i < side * side; i++)
                    sum += standard_value(p, x + i % 2, y + i / 2, plane);
                assert_near(*planes++, sum / (side * side), 0.52); // correctly rounded, but for near ties
            }
        }
    }
}

TEST(converting_only_what_changed_gives_the_standard_values_at_any_size) {
    for (int seed = 0; seed < 200; seed++) {
        generator random = {seed};
        picture p = {.width = 1 + random_below(&random, MOST)};
        p.height = 1 + random_below(&random, MOST);
        uint8_t *planes = test_malloc(kn_yuv_padded(p.width) * kn_yuv_padded(p.height) * 3 / 2);
        kn_irect rect = {0, 0, p.width, p.height};
        for (int change = 0; change < 4; change++) {
            scribble(&p, rect, &random);
            kn_yuv_convert(pixels_of(&p), rect, planes);
            assert_converted(&p, planes);
            rect.x = random_below(&random, p.width);
            rect.y = random_below(&random, p.height);
            rect.width = 1 + random_below(&random, p.width - rect.x);
            rect.height = 1 + random_below(&random, p.height - rect.y);
        }
        test_free(planes);
    }
}

TEST(with_alpha_colours_are_straight_and_transparent_pixels_do_not_grey_their_block) {
    picture p = {.width = 3, .height = 1, .rgba = {{{0, 0, 0, 0}, {0, 64, 0, 128}, {255, 0, 0, 255}}}};
    uint8_t planes[20];
    kn_yuva_convert(pixels_of(&p), (kn_irect){0, 0, 3, 1}, planes);
    // BT.709 has #008000 as (95, 85, 77), and red as (63, 102, 240).
    const uint8_t expected[20] = {95, 95, 63, 63, 95, 95, 63, 63, 85, 102, 77, 240, 0, 128, 255, 255, 0, 128, 255, 255};
    assert_memory_equal(planes, expected, sizeof planes);
}

TEST(blocks_outside_the_rectangle_are_left_alone) {
    picture black = {.width = 6, .height = 2};
    uint8_t planes[18] = {0};
    kn_yuv_convert(pixels_of(&black), (kn_irect){3, 1, 1, 1}, planes);
    const uint8_t expected[18] = {0, 0, 16, 16, 0, 0, 0, 0, 16, 16, 0, 0, 0, 128, 0, 0, 128, 0};
    assert_memory_equal(planes, expected, sizeof planes);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(converting_only_what_changed_gives_the_standard_values_at_any_size),
        cmocka_unit_test(with_alpha_colours_are_straight_and_transparent_pixels_do_not_grey_their_block),
        cmocka_unit_test(blocks_outside_the_rectangle_are_left_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
