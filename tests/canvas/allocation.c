// Memory: none is allocated in a steady frame, and what is held stays bounded.
#include "support/animation.h"
#include "support/malloc_count.h"
#include "support/metered_allocator.h"
#include "support/probe.h"
#include "support/random.h"

#define MEGABYTE 1000000
#define CYCLE 3 // frames, after which an animation repeats

static void play_cycle(stage *s, const animation *played, bool reads) {
    uint64_t digest = 0;
    for (int frame = 0; frame < CYCLE; frame++) {
        animation_draw(s, played, frame, reads ? &digest : NULL);
        assert_int_equal(stage_flush(s).status, KN_OK);
    }
}

static void check_steady_frames(uint64_t seed, int threads) {
    animation played = animation_from_seed(seed, true);
    size_t at_start = malloc_count();
    stage s;
    set_stage(&s, (kn_canvas_desc){
                      .width = played.width, .height = played.height, .format = played.format, .threads = threads});
    play_cycle(&s, &played, seed == 1);
    size_t when_warm = malloc_count();
    assert_true(when_warm > at_start); // the count works
    play_cycle(&s, &played, seed == 1);
    play_cycle(&s, &played, seed == 1);
    if (malloc_count() != when_warm)
        fail_msg("seed %d on %d threads made %zu allocations", (int)seed, threads, malloc_count() - when_warm);
    stage_close(&s);
}

TEST(a_steady_frame_calls_malloc_on_no_thread) {
    if (!malloc_count_start())
        skip();
    for (uint64_t seed = 0; seed < 4; seed++) {
        check_steady_frames(seed, 1);
        check_steady_frames(seed, 2);
        check_steady_frames(seed, 7);
    }
}

// The offscreen canvas is never flushed, and its snapshot is drawn whole, far reduced and as a pattern.
CANVAS_TEST(redrawing_and_drawing_an_offscreen_canvas_allocates_nothing) {
    meter counts = {0};
    kn_allocator allocator = metered_allocator(&counts);
    kn_canvas *offscreen = new_canvas((kn_canvas_desc){.allocator = &allocator});
    size_t when_warm = 0;
    for (int frame = 0; frame < 100; frame++) {
        kn_clear(offscreen, kn_rgb(0x203040));
        fill_circle(offscreen, 20 + frame / 8.0, 20, 10);
        kn_image *image = kn_canvas_image(offscreen);
        kn_set_fill_pattern(c, (kn_pattern){.image = image});
        flood(c);
        kn_draw_image(c, image, 9, 9);
        kn_draw_image_scaled(c, image, 0, 0, 12, 12);
        assert_flush(c, KN_OK);
        when_warm = frame == CYCLE ? counts.requests + malloc_count() : when_warm;
    }
    assert_int_equal(counts.requests + malloc_count(), when_warm);
    kn_canvas_destroy(offscreen);
    kn_reset(c); // lets go of the pattern, whose memory is the meter's
    assert_int_equal(counts.bytes, 0);
}

TEST(all_memory_comes_from_the_allocator_and_goes_back_to_it) {
    meter counts = {0};
    kn_allocator allocator = metered_allocator(&counts);
    animation played = animation_from_seed(1, true);
    size_t at_start = malloc_count();
    stage s;
    set_stage(&s, (kn_canvas_desc){.width = played.width, .height = played.height, .allocator = &allocator});
    play_cycle(&s, &played, true);
    animation_draw(&s, &played, 0, NULL); // left unpainted
    stage_close(&s);
    assert_true(counts.requests > 0);
    assert_true(malloc_count() - at_start <= counts.requests);
    assert_int_equal(counts.bytes, 0);
}

TEST(ten_thousand_shapes_at_1080p_take_under_eight_megabytes) {
    static uint32_t pixels[1080][1920];
    meter counts = {0};
    kn_allocator allocator = metered_allocator(&counts);
    kn_canvas *c =
        new_canvas((kn_canvas_desc){.width = 1920, .height = 1080, .pixels = pixels, .allocator = &allocator});
    generator random = {1};
    kn_clear(c, kn_rgb(0x101820));
    for (int i = 0; i < 10000; i++) {
        double x = random_between(&random, 0, 1920);
        kn_begin_path(c);
        kn_arc(c, x, random_between(&random, 0, 1080), 2 + i % 9, 0, KN_TAU, false);
        kn_fill(c);
    }
    assert_flush(c, KN_OK);
    assert_in_range(counts.peak_bytes, 1, 8 * MEGABYTE);
    kn_canvas_destroy(c);
}

static void draw_speck(kn_canvas *c, int index) {
    kn_fill_rect(c, 20 + index % 100, 20 + index % 71, 1, 1);
}

static void draw_clipped_triangle(kn_canvas *c, int index) {
    kn_save(c);
    kn_translate(c, 20 + index % 100, 20 + index % 71);
    kn_begin_path(c);
    TRACE(c, {0, 0}, {2, 0}, {1, 2});
    kn_clip(c);
    kn_fill(c);
    kn_restore(c);
}

static void clip_without_drawing(kn_canvas *c, int index) {
    kn_save(c);
    kn_begin_path(c);
    TRACE(c, {0, 0}, {20 + index % 100, 0}, {1, 20});
    kn_clip(c);
    kn_restore(c);
}

// The list paints itself at about 16 MB, and its arrays grow by doubling. `count` calls are enough to get there.
static void check_never_flushing(void (*draw)(kn_canvas *c, int index), int count) {
    meter counts = {0};
    kn_allocator allocator = metered_allocator(&counts);
    kn_canvas *c = new_canvas((kn_canvas_desc){.allocator = &allocator});
    paint_rect(c, 0xff000066, 0, 0, 9, 9);
    for (int i = 0; i < count; i++)
        draw(c, i);
    size_t early_peak = counts.peak_bytes;
    for (int i = 0; i < 2 * count; i++)
        draw(c, i);
    assert_in_range(counts.peak_bytes, 1, early_peak + MEGABYTE);
    assert_in_range(counts.peak_bytes, 1, 80 * MEGABYTE);
    assert_true(kn_canvas_flush(c).count > 0);
    assert_pixel(c, 4, 4, 0xff000066);
    kn_canvas_destroy(c);
}

static void draw_with_new_styles(kn_canvas *c, int index) {
    kn_stop stops[] = {{0, kn_rgb((uint32_t)index)}, {1, kn_rgb(0)}};
    kn_set_stroke_gradient(c, kn_linear_gradient(0, 0, index + 1, 9), stops, COUNT(stops));
    kn_set_line_dash(c, (double[]){index + 1, 2}, 2);
    kn_set_shadow_offset_x(c, index);
    kn_stroke_rect(c, 20 + index % 100, 20 + index % 71, 1, 1);
}

TEST(a_program_that_never_flushes_has_bounded_memory) {
    check_never_flushing(draw_speck, 500000);
    check_never_flushing(draw_clipped_triangle, 150000);
    check_never_flushing(clip_without_drawing, 300000);
    check_never_flushing(draw_with_new_styles, 100000);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_steady_frame_calls_malloc_on_no_thread),
        cmocka_unit_test(redrawing_and_drawing_an_offscreen_canvas_allocates_nothing),
        cmocka_unit_test(all_memory_comes_from_the_allocator_and_goes_back_to_it),
        cmocka_unit_test(ten_thousand_shapes_at_1080p_take_under_eight_megabytes),
        cmocka_unit_test(a_program_that_never_flushes_has_bounded_memory),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
