// What a canvas keeps of text: it changes no pixel, needs no source, and is bounded.
#include "support/metered_allocator.h"
#include "support/random.h"
#include "text/tiny_font.h"

#include <stdio.h>
#include <string.h>

#define MEGABYTE ((size_t)1 << 20)

static void draw_scene(kn_canvas *c, uint64_t seed) {
    generator random = {seed};
    kn_reset(c);
    kn_clear(c, kn_rgb(0xffffff));
    for (int i = 0; i < 12; i++) {
        char font[32];
        (void)snprintf(font, sizeof font, "%d.%dpx a", 6 + random_below(&random, 70), random_below(&random, 3) * 5 % 9);
        kn_save(c);
        kn_set_font(c, font);
        kn_translate(c, random_between(&random, -20, WIDTH), 0);
        kn_translate(c, 0, random_between(&random, 0, HEIGHT));
        if (random_chance(&random, 0.2))
            kn_rotate(c, random_between(&random, 0, 6));
        (i % 4 ? kn_fill_text : kn_stroke_text)(c, "An L0*z", 0, 0);
        kn_restore(c);
    }
}

static void assert_same_pixels(kn_canvas *a, kn_canvas *b) {
    assert_flush(a, KN_OK);
    assert_flush(b, KN_OK);
    assert_memory_equal(kn_canvas_pixels(a).data, kn_canvas_pixels(b).data, WIDTH * HEIGHT * 4);
}

// Draws glyphs that are all different, counting from U+10000.
static void draw_new_glyphs(kn_canvas *c, int first, int count) {
    for (int i = first; i < first + count; i++) {
        char text[] = {'\xf0', (char)(0x90 + (i >> 12)), (char)(0x80 + (i >> 6 & 63)), (char)(0x80 + (i & 63)), 0};
        kn_fill_text(c, text, WIDTH - 2, 70);
    }
}

TINY_TEST(the_same_calls_give_the_same_bytes_whatever_came_before) {
    for (uint64_t seed = 0; seed < 30; seed++) {
        kn_canvas *fresh = new_canvas((kn_canvas_desc){.fonts = &font->source, .full_repaint = true});
        draw_scene(fresh, seed % 20);
        draw_scene(c, seed % 20);
        if (seed % 10 == 5) { // enough, off the canvas, to empty the cache within the frame
            kn_save(c);
            kn_set_font(c, "64px a");
            kn_translate(c, 100, 0);
            draw_new_glyphs(c, 0, 400);
            kn_restore(c);
        }
        assert_same_pixels(c, fresh);
        kn_canvas_destroy(fresh);
    }
}

TINY_TEST(still_text_is_not_painted_again_nor_asked_for_again) {
    draw_scene(c, 1);
    assert_int_not_equal(kn_canvas_flush(c).count, 0);
    int described = font->described;
    draw_scene(c, 1);
    assert_int_equal(kn_canvas_flush(c).count, 0);
    draw_scene(c, 2);
    assert_int_equal(font->described, described);
}

TINY_TEST(a_source_may_go_before_the_flush) {
    tiny_font *passing = new_tiny_font();
    kn_canvas *other = new_canvas((kn_canvas_desc){.fonts = &passing->source});
    draw_scene(other, 3);
    kn_fonts_destroy(&passing->source);
    draw_scene(c, 3);
    assert_same_pixels(c, other);
    kn_canvas_destroy(other);
}

TINY_TEST(memory_is_bounded_with_endless_new_glyphs_and_no_flush) {
    meter memory = {0};
    kn_allocator allocator = metered_allocator(&memory);
    kn_canvas *other = new_canvas((kn_canvas_desc){.fonts = &font->source, .allocator = &allocator});
    kn_set_font(other, "30px a");
    draw_new_glyphs(other, 0, 40000); // 680 MB of stamps
    assert_flush(other, KN_OK);
    assert_in_range(memory.peak_bytes, 1, 96 * MEGABYTE);
    kn_canvas_destroy(other);
}

TINY_TEST(gliding_zooming_and_turning_known_glyphs_allocates_nothing) {
    meter memory = {0};
    kn_allocator allocator = metered_allocator(&memory);
    kn_canvas *other = new_canvas((kn_canvas_desc){.fonts = &font->source, .allocator = &allocator});
    size_t when_warm = 0;
    for (int frame = 0; frame < 200; frame++) {
        if (frame == 2)
            when_warm = memory.requests;
        kn_reset(other);
        kn_set_font(other, "40px a");
        kn_fill_text(other, frame % 2 ? "AnzL" : "LznA", 5 + frame * 0.013, 40 + frame * 0.07);
        kn_translate(other, 20, 60);
        kn_scale(other, 1 - (frame + 1) * 0.00123, 1 - (frame + 1) * 0.00123);
        kn_fill_text(other, "AnzL", 0, 0);
        kn_rotate(other, 0.1 + frame * 0.001);
        kn_fill_text(other, "AnzL", 0, 0);
        assert_flush(other, KN_OK);
    }
    assert_int_equal(memory.requests, when_warm);
    kn_canvas_destroy(other);
}

TINY_TEST(running_out_of_memory_anywhere_is_reported_and_survived) {
    draw_scene(c, 4);
    for (size_t allowed = 0;; allowed++) {
        meter memory = {0};
        kn_allocator allocator = metered_allocator(&memory);
        kn_canvas *other = new_canvas((kn_canvas_desc){.fonts = &font->source, .allocator = &allocator});
        memory.refuse_from = memory.requests + allowed + 1;
        draw_scene(other, 4);
        kn_status status = kn_canvas_flush(other).status;
        assert_true(status == KN_OK || status == KN_ERROR_MEMORY);
        memory.refuse_from = 0;
        if (status != KN_OK)
            draw_scene(other, 4);
        assert_same_pixels(c, other);
        kn_canvas_destroy(other);
        assert_int_equal(memory.bytes, 0);
        if (status == KN_OK) {
            assert_true(allowed > 10);
            break;
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_same_calls_give_the_same_bytes_whatever_came_before),
        cmocka_unit_test(still_text_is_not_painted_again_nor_asked_for_again),
        cmocka_unit_test(a_source_may_go_before_the_flush),
        cmocka_unit_test(memory_is_bounded_with_endless_new_glyphs_and_no_flush),
        cmocka_unit_test(gliding_zooming_and_turning_known_glyphs_allocates_nothing),
        cmocka_unit_test(running_out_of_memory_anywhere_is_reported_and_survived),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
