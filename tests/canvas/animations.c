// Seeded random animations give the same bytes however they are painted.
#include "support/player.h"
#include "support/probe.h"

#include <string.h>

#define LIGHT_SEEDS 120 // every backdrop with every format and restlessness
#define HEAVY_SEEDS BACKDROP_COUNT

static void check_light_animations(uint64_t first_seed, int frames, const setup *setups, int count) {
    for (uint64_t seed = first_seed; seed < first_seed + LIGHT_SEEDS; seed++)
        assert_setups_agree(animation_from_seed(seed, false), frames, setups, count);
}

TEST(change_tracking_changes_no_byte) {
    setup tracked = {.threads = 1, .level = kn_simd_active()};
    check_light_animations(0, 8, &tracked, 1);
}

TEST(every_simd_level_gives_the_same_bytes) {
    setup setups[KN_SIMD_AVX512 + 1];
    int count = 0;
    for (int level = KN_SIMD_BASELINE; level <= (int)kn_simd_active(); level++)
        setups[count++] = (setup){.threads = 1, .level = (kn_simd_level)level};
    check_light_animations(1000, 3, setups, count);
}

TEST(reading_in_mid_frame_changes_no_byte) {
    setup setups[] = {
        {.threads = 1, .level = kn_simd_active(), .reads = true, .full_repaint = true},
        {.threads = 1, .level = kn_simd_active(), .reads = true},
    };
    check_light_animations(2000, 4, setups, COUNT(setups));
}

TEST(flipping_pages_changes_no_byte) {
    setup setups[] = {
        {.threads = 1, .level = kn_simd_active(), .pages = 2, .reads = true},
        {.threads = 1, .level = kn_simd_active(), .pages = 3, .reads = true, .full_repaint = true},
        {.threads = 1, .level = kn_simd_active(), .pages = MAX_PAGES},
    };
    check_light_animations(3000, 8, setups, COUNT(setups));
}

TEST(any_number_of_threads_gives_the_same_bytes) {
    kn_simd_level best = kn_simd_active();
    setup setups[] = {
        {.threads = 2, .level = best},
        {.threads = 7, .level = best},
        {.threads = 7, .level = best > KN_SIMD_AVX2 ? KN_SIMD_AVX2 : best, .full_repaint = true},
        {.threads = 2, .level = KN_SIMD_BASELINE, .reads = true},
        {.threads = 7, .level = best, .reads = true, .pages = 3},
    };
    for (uint64_t seed = 0; seed < HEAVY_SEEDS; seed++)
        assert_setups_agree(animation_from_seed(seed, true), 4, setups, COUNT(setups));
}

// A full repaint could share a stale cache with change tracking; a new canvas cannot.
TEST(a_covered_frame_owes_nothing_to_earlier_ones) {
    const int last = 3;
    for (uint64_t seed = 4000; seed < 4000 + LIGHT_SEEDS / 3; seed++) {
        animation played = animation_from_seed(seed, false);
        played.backdrop = (backdrop)(seed % BACKDROP_TRAILS);
        size_t size = sizeof(uint32_t) * played.width * played.height;
        uint8_t *pixels[2];
        for (int fresh = 0; fresh < 2; fresh++) {
            pixels[fresh] = test_malloc(size);
            stage s;
            set_stage(&s, (kn_canvas_desc){.width = played.width, .height = played.height, .pixels = pixels[fresh]});
            for (int frame = fresh ? last : 0; frame <= last; frame++) {
                animation_draw(&s, &played, frame, NULL);
                assert_int_equal(stage_flush(&s).status, KN_OK);
            }
            stage_close(&s);
        }
        if (memcmp(pixels[0], pixels[1], size) != 0)
            fail_msg("seed %d differs from a new canvas", (int)seed);
        test_free(pixels[0]);
        test_free(pixels[1]);
    }
}

TEST(deferring_frames_changes_no_byte_of_the_last) {
    for (uint64_t seed = 5000; seed < 5000 + LIGHT_SEEDS / 3; seed++) {
        animation played = animation_from_seed(seed, false);
        stage stages[2];
        for (int defers = 0; defers < 2; defers++) {
            stage *s = &stages[defers];
            set_stage(s, (kn_canvas_desc){.width = played.width, .height = played.height, .format = played.format});
            for (int frame = 0; frame < 4; frame++) {
                animation_draw(s, &played, frame, NULL);
                assert_int_equal(defers && frame % 3 ? kn_canvas_defer(s->c) : stage_flush(s).status, KN_OK);
            }
        }
        kn_pixels flushed = kn_canvas_pixels(stages[0].c);
        if (memcmp(flushed.data, kn_canvas_pixels(stages[1].c).data, (size_t)flushed.stride * flushed.height) != 0)
            fail_msg("seed %d differs when frames are deferred", (int)seed);
        stage_close(&stages[0]);
        stage_close(&stages[1]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(change_tracking_changes_no_byte),
        cmocka_unit_test(every_simd_level_gives_the_same_bytes),
        cmocka_unit_test(reading_in_mid_frame_changes_no_byte),
        cmocka_unit_test(flipping_pages_changes_no_byte),
        cmocka_unit_test(any_number_of_threads_gives_the_same_bytes),
        cmocka_unit_test(a_covered_frame_owes_nothing_to_earlier_ones),
        cmocka_unit_test(deferring_frames_changes_no_byte_of_the_last),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
