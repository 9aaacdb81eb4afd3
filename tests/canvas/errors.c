// Bad arguments, limits and running out of memory: a clear error, and a canvas that goes on working.
#include "support/animation.h"
#include "support/metered_allocator.h"
#include "support/probe.h"

#include <string.h>

static void assert_refused(kn_canvas_desc desc, const char *word) {
    assert_null(kn_canvas_create(desc));
    assert_error_mentions(word);
}

TEST(a_bad_description_is_refused_with_its_cause) {
    uint32_t pixels[4][4];
    assert_refused((kn_canvas_desc){.width = 0, .height = 77}, "77");
    assert_refused((kn_canvas_desc){.width = 4, .height = -5}, "-5");
    assert_refused((kn_canvas_desc){.width = KN_MAX_CANVAS_SIZE + 1, .height = 4}, "32768");
    assert_refused((kn_canvas_desc){.width = 4, .height = 4, .pixels = pixels, .stride = 15}, "stride");
    assert_refused((kn_canvas_desc){.width = 4, .height = 4, .format = (kn_format)3}, "format");
    assert_refused((kn_canvas_desc){.width = 4, .height = 4, .pixels = pixels, .stride = -15}, "stride");
    assert_refused((kn_canvas_desc){.width = 4, .height = 4, .density = -1}, "density");
    assert_refused((kn_canvas_desc){.width = 4, .height = 4, .threads = -1}, "thread");
    assert_refused((kn_canvas_desc){.width = 4, .height = 4, .density = NAN}, "density");
    kn_canvas_destroy(NULL);
}

CANVAS_TEST(a_negative_radius_is_reported_once_and_leaves_the_path_alone) {
    TRACE(c, {10, 10}, {90, 10});
    kn_arc(c, 50, 50, -1, 0, 1, false);
    assert_flush(c, KN_ERROR_ARGUMENT);
    assert_error_mentions("radi");
    assert_flush(c, KN_OK);
    kn_arc_to(c, 50, 50, 70, 20, -1);
    assert_flush(c, KN_ERROR_ARGUMENT);
    kn_ellipse(c, 50, 50, -1, 9, 0, 0, 1, false);
    assert_flush(c, KN_ERROR_ARGUMENT);
    kn_ellipse(c, 50, 50, 9, -1, 0, 0, 1, false);
    assert_flush(c, KN_ERROR_ARGUMENT);
    kn_round_rect(c, 50, 50, 20, 20, -1);
    assert_flush(c, KN_ERROR_ARGUMENT);
    kn_round_rect_radii(c, 50, 50, 20, 20, (kn_point[]){{1, 1}, {1, -1}}, 2);
    assert_flush(c, KN_ERROR_ARGUMENT);

    kn_line_to(c, 50, 90);
    kn_fill(c);
    COVER_POLYGON(expected, {10, 10}, {90, 10}, {50, 90});
    assert_coverage(c, expected);
}

CANVAS_TEST(a_rounded_rectangle_takes_one_to_four_radii) {
    kn_point radii[5] = {0};
    kn_round_rect_radii(c, 10, 10, 20, 20, radii, 0);
    assert_flush(c, KN_ERROR_ARGUMENT);
    kn_round_rect_radii(c, 10, 10, 20, 20, radii, 5);
    assert_flush(c, KN_ERROR_ARGUMENT);
    kn_fill(c);
    assert_coverage(c, expected);
}

CANVAS_TEST(a_flush_reports_the_first_failure_and_still_paints) {
    kn_end_layer(c);
    kn_arc(c, 50, 50, -1, 0, 1, false);
    paint_rect(c, RED, 0, 0, 9, 9);
    assert_null(kn_canvas_create((kn_canvas_desc){0})); // a later failure on this thread
    assert_flush(c, KN_ERROR_STATE);
    assert_error_mentions("layer");
    assert_pixel(c, 4, 4, RED);
}

CANVAS_TEST(pixels_cannot_be_read_while_a_layer_is_open) {
    uint8_t pixel[4];
    kn_begin_layer(c, (kn_layer_desc){0});
    paint_rect(c, RED, 0, 0, 9, 9);
    assert_int_equal(kn_get_image_data(c, 0, 0, 1, 1, pixel), KN_ERROR_STATE);
    assert_error_mentions("layer");
    kn_end_layer(c);
    assert_pixel(c, 4, 4, RED);
}

CANVAS_TEST(bad_reads_and_pages_are_refused) {
    uint8_t pixel[4];
    assert_int_equal(kn_get_image_data(c, 0, 0, 1, 1, NULL), KN_ERROR_ARGUMENT);
    assert_int_equal(kn_get_image_data(c, 0, 0, 0, 1, pixel), KN_ERROR_ARGUMENT);
    assert_int_equal(kn_canvas_set_buffer(c, NULL, 0), KN_ERROR_ARGUMENT);
    assert_int_equal(kn_canvas_set_buffer(c, kn_canvas_pixels(c).data, -1), KN_ERROR_ARGUMENT);
}

CANVAS_TEST(nesting_beyond_the_limits_is_reported) {
    for (int depth = 0; depth < KN_MAX_SAVE_DEPTH; depth++)
        kn_save(c);
    assert_flush(c, KN_OK);
    kn_save(c);
    assert_flush(c, KN_ERROR_LIMIT);
    kn_reset(c);

    for (int depth = 0; depth <= KN_MAX_LAYER_DEPTH; depth++)
        kn_begin_layer(c, (kn_layer_desc){0});
    assert_flush(c, KN_ERROR_LIMIT);
    paint_rect(c, RED, 0, 0, 9, 9);
    assert_pixel(c, 4, 4, RED);
}

static kn_status draw_busy_frame(stage *s, uint64_t seed) {
    animation busy = {.seed = seed, .width = WIDTH, .height = HEIGHT, .actors = 80, .draws_itself = true};
    animation_draw(s, &busy, 0, NULL);
    return stage_flush(s).status;
}

static void check_each_request_failing(uint64_t seed, bool fails_alone) {
    static uint32_t wanted[HEIGHT][WIDTH];
    static uint32_t pixels[HEIGHT][WIDTH];
    meter plenty = {0};
    kn_allocator allocator = metered_allocator(&plenty);
    kn_canvas_desc desc = {.width = WIDTH, .height = HEIGHT, .pixels = wanted, .threads = 1, .allocator = &allocator};
    stage s;
    set_stage(&s, desc);
    assert_int_equal(draw_busy_frame(&s, seed), KN_OK);
    stage_close(&s);
    assert_true(plenty.requests > 0);

    desc.pixels = pixels;
    for (size_t request = 1; request <= plenty.requests; request++) {
        meter scarce = {.refuse_from = fails_alone ? 0 : request, .refuse_only = request};
        allocator = metered_allocator(&scarce);
        if (stage_open(&s, desc, kn_simd_active())) {
            // A request that only makes room for later frames may fail unreported, as the picture is whole.
            kn_status status = draw_busy_frame(&s, seed);
            if (status != KN_ERROR_MEMORY && (status != KN_OK || memcmp(pixels, wanted, sizeof wanted) != 0))
                fail_msg("seed %d: request %zu failed, but the status is %d", (int)seed, request, status);
            scarce.refuse_from = scarce.refuse_only = 0;
            assert_int_equal(draw_busy_frame(&s, seed), KN_OK);
            if (memcmp(pixels, wanted, sizeof wanted) != 0)
                fail_msg("seed %d: the frame after request %zu failed is wrong", (int)seed, request);
        }
        stage_close(&s);
        assert_error_mentions("memory");
        assert_int_equal(scarce.bytes, 0);
    }
}

TEST(running_out_of_memory_anywhere_is_reported_leaks_nothing_and_passes) {
    check_each_request_failing(3, false);
}

TEST(any_one_allocation_that_fails_is_reported_leaks_nothing_and_passes) {
    check_each_request_failing(4, true);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_bad_description_is_refused_with_its_cause),
        cmocka_unit_test(a_negative_radius_is_reported_once_and_leaves_the_path_alone),
        cmocka_unit_test(a_rounded_rectangle_takes_one_to_four_radii),
        cmocka_unit_test(a_flush_reports_the_first_failure_and_still_paints),
        cmocka_unit_test(pixels_cannot_be_read_while_a_layer_is_open),
        cmocka_unit_test(bad_reads_and_pages_are_refused),
        cmocka_unit_test(nesting_beyond_the_limits_is_reported),
        cmocka_unit_test(running_out_of_memory_anywhere_is_reported_leaks_nothing_and_passes),
        cmocka_unit_test(any_one_allocation_that_fails_is_reported_leaks_nothing_and_passes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
