// How long images live. Each one here has a meter, whose bytes say whether it has been freed.
#include "support/metered_allocator.h"
#include "support/paints.h"

static kn_image *new_image(meter *memory) {
    texture noise;
    texture_noise(&noise, 1, 64, 64, true);
    kn_allocator allocator = metered_allocator(memory);
    kn_image *image = texture_image(&noise, &allocator);
    assert_true(memory->bytes > 0);
    return image;
}

static void set_pattern(kn_canvas *c, meter *memory) {
    kn_image *image = new_image(memory);
    kn_set_fill_pattern(c, (kn_pattern){.image = image});
    kn_image_release(image);
}

TEST(the_last_release_frees_an_image) {
    meter memory = {0};
    kn_image *image = new_image(&memory);
    assert_ptr_equal(kn_image_retain(image), image);
    kn_image_release(image);
    assert_true(memory.bytes > 0);
    kn_image_release(image);
    assert_int_equal(memory.bytes, 0);
    assert_null(kn_image_retain(NULL));
    kn_image_release(NULL);
}

CANVAS_TEST(a_drawn_image_and_its_reduced_copies_last_until_the_flush) {
    meter memory = {0};
    kn_image *image = new_image(&memory);
    kn_draw_image(c, image, 0, 0);
    kn_draw_image_scaled(c, image, 70, 0, 5, 5);
    kn_set_filter(c, "blur(2px)");
    kn_draw_image(c, image, 80, 0);
    kn_image_release(image);
    assert_true(memory.bytes > 0);
    assert_flush(c, KN_OK);
    assert_int_equal(memory.bytes, 0);
}

CANVAS_TEST(a_pattern_holds_its_image_while_any_state_has_it) {
    meter saved = {0};
    meter replaced = {0};
    set_pattern(c, &saved);
    kn_save(c);
    kn_save(c);
    set_pattern(c, &replaced);
    kn_restore(c);
    assert_int_equal(replaced.bytes, 0);
    kn_set_fill_color(c, kn_rgb(0));
    kn_restore(c);
    assert_flush(c, KN_OK);
    assert_true(saved.bytes > 0);
    flood(c);
    kn_set_fill_style(c, "red");
    assert_true(saved.bytes > 0);
    assert_flush(c, KN_OK);
    assert_int_equal(saved.bytes, 0);
}

TEST(resetting_or_destroying_a_canvas_lets_go_of_all_its_images) {
    for (int resets = 0; resets < 2; resets++) {
        meter memory = {0};
        kn_canvas *c = new_canvas((kn_canvas_desc){0});
        for (int depth = 0; depth < 3; depth++) {
            set_pattern(c, &memory);
            flood(c);
            kn_save(c);
            kn_begin_layer(c, (kn_layer_desc){.blur = depth});
        }
        if (resets) {
            kn_reset(c);
            assert_flush(c, KN_OK);
            assert_int_equal(memory.bytes, 0);
        }
        kn_canvas_destroy(c);
        assert_int_equal(memory.bytes, 0);
    }
}

TEST(canvases_that_draw_each_other_and_themselves_leak_nothing) {
    meter memory = {0};
    kn_allocator allocator = metered_allocator(&memory);
    kn_canvas *pair[] = {new_canvas((kn_canvas_desc){.allocator = &allocator}),
                         new_canvas((kn_canvas_desc){.allocator = &allocator})};
    size_t when_warm = 0;
    for (int turn = 0; turn < 40; turn++) {
        kn_canvas *c = pair[turn % 2];
        paint_rect(c, RED, turn, 0, 1, 1);
        kn_set_stroke_pattern(c, (kn_pattern){.image = kn_canvas_image(c)});
        kn_draw_image(c, kn_canvas_image(pair[1 - turn % 2]), 0, 1);
        when_warm = turn == 19 ? memory.bytes : when_warm;
    }
    assert_int_equal(memory.bytes, when_warm);
    kn_canvas_destroy(pair[0]);
    kn_canvas_destroy(pair[1]);
    assert_int_equal(memory.bytes, 0);
}

CANVAS_TEST(a_canvas_that_is_never_flushed_holds_only_so_many_images) {
    const size_t side = 512;
    const size_t count = 400; // of a megabyte each
    meter memory = {0};
    kn_allocator allocator = metered_allocator(&memory);
    uint8_t *rgba = test_calloc(side * side, 4);
    for (size_t i = 0; i < count; i++) {
        rgba[4 * i + 3] = 255;
        kn_image *image = kn_image_create(
            (kn_image_desc){.width = (int)side, .height = (int)side, .pixels = rgba, .allocator = &allocator});
        kn_draw_image(c, image, 0, 0);
        kn_image_release(image);
    }
    test_free(rgba);
    assert_flush(c, KN_OK);
    assert_in_range(memory.peak_bytes, 1, count * side * side * 4 * 3 / 4);
    assert_int_equal(memory.bytes, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_last_release_frees_an_image),
        cmocka_unit_test(a_drawn_image_and_its_reduced_copies_last_until_the_flush),
        cmocka_unit_test(a_pattern_holds_its_image_while_any_state_has_it),
        cmocka_unit_test(resetting_or_destroying_a_canvas_lets_go_of_all_its_images),
        cmocka_unit_test(canvases_that_draw_each_other_and_themselves_leak_nothing),
        cmocka_unit_test(a_canvas_that_is_never_flushed_holds_only_so_many_images),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
