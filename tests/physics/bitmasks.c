#include "support/check.h"
#include "support/metered_allocator.h"
#include "support/random.h"

#include <kineo/bitmask.h>
#include <kineo/status.h>

#include <string.h>

#define WIDEST 200
#define TALLEST 12

typedef struct sprite {
    uint8_t rgba[TALLEST][WIDEST][4];
    int width, height;
    kn_bitmask *mask;
} sprite;

static void make_sprite(sprite *s, generator *random, double density) {
    const int widths[] = {1, 7, 63, 64, 65, 128, 129, WIDEST};
    s->width = widths[random_below(random, COUNT(widths))];
    s->height = 1 + random_below(random, TALLEST);
    for (int i = 0; i < TALLEST * WIDEST; i++)
        s->rgba[i / WIDEST][i % WIDEST][3] = random_chance(random, density) ? 128 : 127;
    kn_pixels pixels = {s->rgba, s->width, s->height, sizeof s->rgba[0], KN_FORMAT_RGBA};
    s->mask = kn_bitmask_create((kn_bitmask_desc){.pixels = pixels, .threshold = 0.5f});
    assert_non_null(s->mask);
}

static bool is_solid(const sprite *s, int x, int y) {
    return x >= 0 && x < s->width && y >= 0 && y < s->height && s->rgba[y][x][3] == 128;
}

TEST(masks_agree_with_their_pixels_at_any_offset) {
    generator random = {1};
    static sprite a, b;
    int hits = 0;
    for (int trial = 0; trial < 1500; trial++) {
        make_sprite(&a, &random, trial % 2 ? 0.5 : 0.05);
        make_sprite(&b, &random, trial % 2 ? 0.5 : 0.05);
        int right = random_below(&random, a.width + b.width + 1) - b.width;
        int down = random_below(&random, a.height + b.height + 1) - b.height;
        kn_vec2 a_at = {-20.25f, 7}, b_at = kn_vec2_add(a_at, kn_vec2_make(right + 0.3, down - 0.3));
        int area = 0;
        for (int y = -1; y <= a.height; y++) {
            for (int x = -1; x <= a.width; x++) {
                area += is_solid(&a, x, y) && is_solid(&b, x - right, y - down);
                kn_vec2 point = kn_vec2_add(a_at, kn_vec2_make(x + 0.75, y + 0.25));
                assert_int_equal(kn_bitmask_contains(a.mask, a_at, point), is_solid(&a, x, y));
            }
        }
        assert_int_equal(kn_bitmask_overlap_area(a.mask, a_at, b.mask, b_at), area);
        assert_int_equal(kn_bitmask_overlap(b.mask, b_at, a.mask, a_at), area > 0);
        assert_false(kn_bitmask_overlap(a.mask, a_at, b.mask, (kn_vec2){trial % 2 ? NAN : 1e30f, 7}));
        hits += area > 0;
        kn_bitmask_destroy(a.mask);
        kn_bitmask_destroy(b.mask);
    }
    assert_in_range(hits, 300, 1200);
}

TEST(any_visible_pixel_is_solid_by_default) {
    uint8_t rgba[] = {9, 9, 9, 0, 0, 0, 0, 1};
    kn_bitmask *mask = kn_bitmask_create((kn_bitmask_desc){.pixels = {.data = rgba, .width = 1, .height = 2}});
    assert_false(kn_bitmask_contains(mask, (kn_vec2){0, 0}, (kn_vec2){0, 0}));
    assert_true(kn_bitmask_contains(mask, (kn_vec2){0, 0}, (kn_vec2){0, 1}));
    kn_bitmask_destroy(mask);
}

TEST(failures_name_their_cause) {
    uint8_t rgba[4] = {0};
    kn_pixels pixel = {.data = rgba, .width = 1, .height = 1};
    kn_allocator refusing = metered_allocator(&(meter){.refuse_from = 1});
    assert_null(kn_bitmask_create((kn_bitmask_desc){0}));
    assert_non_null(strstr(kn_last_error(), "needs pixels"));
    assert_null(kn_bitmask_create((kn_bitmask_desc){.pixels = pixel, .threshold = 128}));
    assert_non_null(strstr(kn_last_error(), "threshold"));
    assert_null(kn_bitmask_create((kn_bitmask_desc){.pixels = pixel, .allocator = &refusing}));
    assert_non_null(strstr(kn_last_error(), "memory"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(masks_agree_with_their_pixels_at_any_offset),
        cmocka_unit_test(any_visible_pixel_is_solid_by_default),
        cmocka_unit_test(failures_name_their_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
