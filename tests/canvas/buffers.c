// Painting into the caller's memory: formats, strides and page flipping.
#include "support/animation.h"
#include "support/probe.h"

#include <string.h>

#define GUARD 0xa5
#define MARGIN 67 // odd, so that the pixels are not aligned

// The bytes of a one-pixel canvas cleared to the colour.
static void clear_one_pixel(kn_format format, kn_color color, void *pixel) {
    kn_canvas *c = new_canvas((kn_canvas_desc){.width = 1, .height = 1, .pixels = pixel, .format = format});
    kn_clear(c, color);
    assert_flush(c, KN_OK);
    kn_canvas_destroy(c);
}

static uint16_t as_rgb565(kn_color color) {
    uint16_t word = 0x1234;
    clear_one_pixel(KN_FORMAT_RGB565, color, &word);
    return word;
}

TEST(four_byte_formats_are_premultiplied_in_their_named_order) {
    uint8_t pixel[4];
    clear_one_pixel(KN_FORMAT_RGBA, kn_rgba(0xffaa55, 0.6F), pixel);
    assert_memory_equal(pixel, ((uint8_t[]){153, 102, 51, 153}), 4);
    clear_one_pixel(KN_FORMAT_BGRA, kn_rgba(0xffaa55, 0.6F), pixel);
    assert_memory_equal(pixel, ((uint8_t[]){51, 102, 153, 153}), 4);
}

TEST(rgb565_has_red_on_top_and_lies_over_black) {
    assert_int_equal(as_rgb565(kn_rgb(0xff0000)), 0xf800);
    assert_int_equal(as_rgb565(kn_rgb(0x00ff00)), 0x07e0);
    assert_int_equal(as_rgb565(kn_rgb(0x0000ff)), 0x001f);
    assert_int_equal(as_rgb565(kn_rgba(0xffffff, 0)), 0);
    assert_int_equal(as_rgb565(kn_rgba(0xff0000, 16.0F / 31)), 16 << 11);
    for (int level = 0; level < 64; level++) {
        int half = level / 2;
        assert_int_equal(as_rgb565((kn_color){half / 31.0F, level / 63.0F, half / 31.0F, 1}),
                         half << 11 | level << 5 | half);
    }
}

TEST(every_format_reads_back_as_rgba) {
    for (int format = KN_FORMAT_RGBA; format <= KN_FORMAT_RGB565; format++) {
        kn_canvas *c = new_canvas((kn_canvas_desc){.format = (kn_format)format});
        assert_int_equal(kn_canvas_pixels(c).format, format);
        paint_rect(c, 0xff8400ff, 0, 0, 9, 9);
        assert_pixel_near(c, 4, 4, 0xff8400ff, format == KN_FORMAT_RGB565 ? 2 : 0);
        assert_pixel(c, 20, 20, format == KN_FORMAT_RGB565 ? BLACK : NOTHING);
        kn_canvas_destroy(c);
    }
}

TEST(the_first_flush_overwrites_the_whole_buffer) {
    static const uint32_t transparent[HEIGHT][WIDTH];
    uint32_t pixels[HEIGHT][WIDTH];
    memset(pixels, GUARD, sizeof pixels);
    kn_canvas *c = new_canvas((kn_canvas_desc){.pixels = pixels});
    assert_ptr_equal(kn_canvas_pixels(c).data, pixels);
    assert_int_equal(kn_canvas_pixels(c).stride, sizeof pixels[0]);
    assert_true(kn_canvas_flush(c).count > 0);
    assert_memory_equal(pixels, transparent, sizeof pixels);
    kn_canvas_destroy(c);
}

static void play_trails(stage *s, kn_canvas_desc desc) {
    animation trails = {.seed = 7,
                        .width = desc.width,
                        .height = desc.height,
                        .backdrop = BACKDROP_TRAILS,
                        .actors = 30,
                        .restlessness = 1};
    set_stage(s, desc);
    for (int frame = 0; frame < 3; frame++) {
        animation_draw(s, &trails, frame, NULL);
        assert_int_equal(stage_flush(s).status, KN_OK);
    }
}

static void check_stride(kn_canvas_desc desc, int gap, bool bottom_up) {
    stage plain;
    stage strided;
    play_trails(&plain, desc);
    kn_pixels wanted = kn_canvas_pixels(plain.c);

    ptrdiff_t row_size = desc.width * (desc.format == KN_FORMAT_RGB565 ? 2 : 4);
    size_t size = MARGIN + (row_size + gap) * desc.height + MARGIN;
    uint8_t *memory = memset(test_malloc(size), GUARD, size);
    desc.stride = bottom_up ? -(row_size + gap) : row_size + gap;
    desc.pixels = memory + MARGIN + (bottom_up ? (row_size + gap) * (desc.height - 1) : 0);
    play_trails(&strided, desc);
    stage_close(&strided);

    for (int y = 0; y < desc.height; y++) {
        uint8_t *row = (uint8_t *)desc.pixels + y * desc.stride;
        assert_memory_equal(row, (uint8_t *)wanted.data + y * wanted.stride, row_size);
        memset(row, GUARD, row_size);
    }
    for (size_t i = 0; i < size; i++)
        assert_int_equal(memory[i], GUARD);
    test_free(memory);
    stage_close(&plain);
}

TEST(any_stride_gives_the_same_pixels_and_touches_nothing_between_them) {
    static const int sizes[][2] = {{1, 1}, {3, 70}, {17, 5}, {128, 64}, {131, 67}};
    static const int gaps[] = {0, 1, 13};
    for (int format = KN_FORMAT_RGBA; format <= KN_FORMAT_RGB565; format++) {
        for (int i = 0; i < COUNT(sizes); i++) {
            kn_canvas_desc desc = {.width = sizes[i][0], .height = sizes[i][1], .format = (kn_format)format};
            for (int j = 0; j < 2 * COUNT(gaps); j++)
                check_stride(desc, gaps[j / 2], j % 2);
        }
    }
}

// Each frame adds one dot and draws nothing else, so a page is right only if it catches up on those that it missed.
static void check_pages_in_turn(int count, bool ages_known) {
    static uint8_t pages[3][HEIGHT][WIDTH][4];
    memset(pages, GUARD, sizeof pages);
    kn_canvas *c = new_canvas((kn_canvas_desc){.pixels = pages[0]});
    const int frames = 10;
    for (int frame = 0; frame < frames; frame++) {
        int page = frame % count;
        if (!ages_known)
            memset(pages[page], GUARD, sizeof pages[page]);
        assert_int_equal(kn_canvas_set_buffer(c, pages[page], ages_known && frame >= count ? count : 0), KN_OK);
        paint_rect(c, 0xff000066, 17 * frame, frame % 2 * 90, 1, 1);
        assert_flush(c, KN_OK);
        assert_ptr_equal(kn_canvas_pixels(c).data, pages[page]);
        for (int dot = 0; dot < frames; dot++)
            assert_int_equal(pages[page][dot % 2 * 90][17 * dot][3], dot <= frame ? 0x66 : 0);
    }
    kn_canvas_destroy(c);
}

TEST(pages_of_every_age_catch_up) {
    check_pages_in_turn(1, true);
    check_pages_in_turn(2, true);
    check_pages_in_turn(3, true);
    check_pages_in_turn(2, false);
}

TEST(a_still_picture_stops_being_painted_once_every_page_has_it) {
    static uint32_t pages[2][HEIGHT][WIDTH];
    kn_canvas *c = new_canvas((kn_canvas_desc){.pixels = pages[0]});
    for (int frame = 0; frame < 6; frame++) {
        assert_int_equal(kn_canvas_set_buffer(c, pages[frame % 2], frame < 2 ? 0 : 2), KN_OK);
        kn_clear(c, kn_rgb(0x808080));
        paint_rect(c, RED, 10, 10, 30, 30);
        assert_int_equal(kn_canvas_flush(c).count > 0, frame < 2);
    }
    assert_memory_equal(pages[0], pages[1], sizeof pages[0]);
    kn_canvas_destroy(c);
}

TEST(a_flip_in_mid_frame_keeps_what_was_drawn_and_read) {
    static uint32_t pages[2][HEIGHT][WIDTH];
    kn_canvas *c = new_canvas((kn_canvas_desc){.pixels = pages[0]});
    paint_rect(c, GREEN, 140, 80, 5, 5);
    assert_flush(c, KN_OK);
    paint_rect(c, 0xff000066, 10, 10, 5, 5);
    assert_pixel(c, 12, 12, 0xff000066);
    assert_int_equal(kn_canvas_set_buffer(c, pages[1], 0), KN_OK);
    assert_flush(c, KN_OK);
    assert_pixel(c, 12, 12, 0xff000066);
    assert_pixel(c, 142, 82, GREEN);
    kn_canvas_destroy(c);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(four_byte_formats_are_premultiplied_in_their_named_order),
        cmocka_unit_test(rgb565_has_red_on_top_and_lies_over_black),
        cmocka_unit_test(every_format_reads_back_as_rgba),
        cmocka_unit_test(the_first_flush_overwrites_the_whole_buffer),
        cmocka_unit_test(any_stride_gives_the_same_pixels_and_touches_nothing_between_them),
        cmocka_unit_test(pages_of_every_age_catch_up),
        cmocka_unit_test(a_still_picture_stops_being_painted_once_every_page_has_it),
        cmocka_unit_test(a_flip_in_mid_frame_keeps_what_was_drawn_and_read),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
