// Where change tracking is apt to go wrong: content that changes at one address, drawing that reaches beyond its shape,
// and frames that look at themselves. Tiles are 64 pixels a side, so each case crosses x = 64.
#include "support/paints.h"
#include "support/stage.h"

#include <string.h>

#define WHITE 0xffffffffU

typedef void (*drawing)(kn_canvas *c, int variant);

static kn_image *new_swatch(uint32_t rgba, int side) {
    texture swatch = {.width = side, .height = side};
    for (int i = 0; i < side * side; i++)
        memcpy(swatch.rgba[i], (uint8_t[]){255, 255, 255, 255}, 4);
    for (int i = 0; i < 4; i++) // only the last pixel tells two swatches apart
        swatch.rgba[side * side - 1][i] = (uint8_t)(rgba >> (24 - 8 * i));
    return texture_image(&swatch, NULL);
}

CANVAS_TEST(an_image_counts_by_its_pixels_and_not_by_its_address) {
    kn_image *images[] = {new_swatch(RED, 70), new_swatch(RED, 70)};
    for (int frame = 0; frame < 2; frame++) {
        kn_clear(c, kn_rgb(0));
        kn_draw_image(c, images[frame], 0, 0);
        assert_int_equal(flush_area(c), frame ? 0 : WIDTH * HEIGHT);
    }
    kn_image_release(images[0]);
    kn_image_release(images[1]);

    for (int frame = 0; frame < 4; frame++) { // each is likely to get the memory of the last
        kn_image *image = new_swatch(frame % 2 ? RED : BLUE, 70);
        kn_clear(c, kn_rgb(0));
        kn_draw_image(c, image, 0, 0);
        kn_image_release(image);
        assert_flush(c, KN_OK);
        assert_pixel(c, 69, 69, frame % 2 ? RED : BLUE);
    }
}

CANVAS_TEST(an_offscreen_canvas_counts_by_what_it_shows) {
    for (int full = 0; full < 2; full++) {
        kn_canvas *offscreen = new_canvas((kn_canvas_desc){.full_repaint = full});
        for (int frame = 0; frame < 6; frame++) {
            uint32_t color = frame / 2 % 2 ? RED : BLUE;
            kn_clear(offscreen, kn_rgb(0));
            paint_rect(offscreen, color, 100, 80, 1, 1);
            kn_clear(c, kn_rgb(0));
            kn_draw_image(c, kn_canvas_image(offscreen), 0, 0);
            paint_rect(offscreen, GREEN, 0, 0, WIDTH, HEIGHT); // too late to show
            int area = flush_area(c);
            assert_true(frame % 2 == 0 || area == 0);
            assert_pixel(c, 100, 80, color);
        }
        kn_canvas_destroy(offscreen);
    }
}

CANVAS_TEST(an_offscreen_canvas_that_builds_on_itself_is_drawn_anew) {
    kn_canvas *trails = new_canvas((kn_canvas_desc){0});
    kn_clear(trails, kn_rgb(0xffffff));
    for (int frame = 1; frame <= 4; frame++) {
        paint_rect(trails, 0x00000080, 0, 0, WIDTH, HEIGHT);
        kn_clear(c, kn_rgb(0));
        kn_draw_image(c, kn_canvas_image(trails), 0, 0);
        assert_flush(c, KN_OK);
        assert_pixel_near(c, 50, 50, (0xffU >> frame) * 0x01010100U | 0xff, 1);
    }
    kn_canvas_destroy(trails);
}

CANVAS_TEST(stops_and_dashes_count_by_their_values) {
    kn_stop stops[2] = {{0, {0, 0, 0, 1}}, {0.5F, {0, 0, 0, 1}}};
    double dashes[2] = {0, 200};
    kn_set_line_width(c, 10);
    for (int frame = 0; frame < 3; frame++) {
        stops[1].color = kn_rgb(frame ? 0x0000ff : 0xff0000);
        dashes[0] = frame < 2 ? 150 : 50;
        kn_clear(c, kn_rgb(0xffffff));
        kn_set_stroke_gradient(c, kn_linear_gradient(0, 0, 100, 0), stops, 2);
        kn_set_line_dash(c, dashes, 2);
        kn_stroke_rect(c, 0, 50, 200, 200);
        stops[1].color = kn_rgb(0x00ff00); // too late to show
        dashes[0] = 1;
        assert_flush(c, KN_OK);
        assert_pixel(c, 100, 50, frame == 0 ? RED : frame == 1 ? BLUE : WHITE);
    }
}

// Plays the variants 0 and 1 by turns, which must differ at the pixel, and holds each frame against a new canvas.
static void check_change_shows(drawing draw, int x, int y) {
    uint32_t seen[2];
    stage played;
    set_stage(&played, (kn_canvas_desc){0});
    for (int frame = 0; frame < 4; frame++) {
        stage fresh;
        set_stage(&fresh, (kn_canvas_desc){.full_repaint = true});
        kn_canvas *both[] = {played.c, fresh.c};
        for (int i = 0; i < 2; i++) {
            kn_clear(both[i], kn_rgb(0xffffff));
            kn_save(both[i]);
            kn_begin_path(both[i]);
            draw(both[i], frame % 2);
            kn_restore(both[i]);
            assert_flush(both[i], KN_OK);
        }
        const uint32_t *pixels = kn_canvas_pixels(played.c).data;
        assert_int_equal(memcmp(pixels, kn_canvas_pixels(fresh.c).data, sizeof *pixels * WIDTH * HEIGHT), 0);
        seen[frame % 2] = pixels[y * WIDTH + x];
        stage_close(&fresh);
    }
    assert_int_not_equal(seen[0], seen[1]);
    stage_close(&played);
}

static void draw_spike(kn_canvas *c, int variant) {
    kn_set_line_width(c, 10);
    kn_set_miter_limit(c, variant ? 30 : 10);
    TRACE(c, {5, 28}, {45, 30}, {5, 32});
    kn_stroke(c);
}

static void draw_overhang(kn_canvas *c, int variant) {
    assert_int_equal(kn_set_font(c, variant ? "bold 40px any" : "40px any"), KN_OK);
    kn_fill_text(c, "f", 5, 50);
}

static void draw_glow(kn_canvas *c, int variant) {
    kn_set_shadow_color(c, kn_rgb(variant ? 0xff0000 : 0x0000ff));
    kn_set_shadow_blur(c, 24);
    fill_circle(c, 30, 30, 20);
}

static void draw_far_shadow(kn_canvas *c, int variant) {
    kn_set_shadow_color(c, kn_rgb(0));
    kn_set_shadow_blur(c, 2);
    kn_set_shadow_offset_x(c, 400);
    TRACE(c, {-300, 10}, {-250, 10}, {-250, variant ? 60 : 20}, {-280, 15});
    kn_fill(c);
}

static void draw_blur(kn_canvas *c, int variant) {
    assert_int_equal(kn_set_filter(c, "blur(10px)"), KN_OK);
    paint_rect(c, variant ? RED : BLUE, 10, 10, 45, 40);
}

static void draw_blurred_layer(kn_canvas *c, int variant) {
    kn_begin_layer(c, (kn_layer_desc){.blur = 10});
    paint_rect(c, BLUE, 120, 10, 20, 20);
    paint_rect(c, variant ? RED : BLUE, 10, 10, 45, 40);
    kn_end_layer(c);
}

static void draw_drop_shadow(kn_canvas *c, int variant) {
    assert_int_equal(kn_set_filter(c, "drop-shadow(50px 0) drop-shadow(50px 60px)"), KN_OK);
    kn_fill_rect(c, 10, 10, variant ? 20 : 10, 20);
}

TEST(a_miter_reaches_beyond_its_path) {
    check_change_shows(draw_spike, 100, 30);
}

TEST(a_glyph_reaches_beyond_its_advance) {
    check_change_shows(draw_overhang, 80, 26);
}

TEST(a_shadow_reaches_beyond_its_shape) {
    check_change_shows(draw_glow, 66, 30);
    check_change_shows(draw_far_shadow, 145, 40);
}

TEST(a_filter_reaches_beyond_its_shape) {
    check_change_shows(draw_blur, 70, 30);
    check_change_shows(draw_blurred_layer, 70, 30);
    check_change_shows(draw_drop_shadow, 125, 80);
}

CANVAS_TEST(some_operations_reach_all_beyond_their_shape) {
    static const kn_composite operations[] = {KN_COPY, KN_SOURCE_IN, KN_SOURCE_OUT, KN_DESTINATION_IN,
                                              KN_DESTINATION_ATOP};
    for (int frame = 0; frame < 2 * COUNT(operations); frame++) {
        kn_clear(c, kn_rgb(0xffffff));
        kn_set_global_composite_operation(c, frame % 2 ? operations[frame / 2] : KN_SOURCE_OVER);
        fill_circle(c, 20, 20, 10);
        assert_flush(c, KN_OK);
        assert_pixel(c, 150, 95, frame % 2 ? NOTHING : WHITE);
    }
}

CANVAS_TEST(an_opaque_fill_that_blends_or_is_translucent_in_part_is_no_cover) {
    static const kn_stop stops[] = {{0, {0, 0, 0, 1}}, {1, {0, 0, 0, 1}}};
    kn_image *holed = new_swatch(NOTHING, 101);
    for (int frame = 0; frame < 10; frame++) {
        uint32_t under = frame % 2 ? RED : BLUE;
        paint_rect(c, under, 0, 0, WIDTH, HEIGHT);
        kn_save(c);
        kn_set_fill_color(c, kn_rgb(0));
        if (frame / 2 == 0)
            kn_set_global_composite_operation(c, KN_LIGHTEN);
        else if (frame / 2 == 1)
            kn_set_filter(c, "opacity(0)");
        else if (frame / 2 == 2)
            kn_set_fill_gradient(c, kn_radial_gradient(0, 0, 5, 50, 0, 5), stops, 2);
        else if (frame / 2 == 3)
            kn_set_fill_pattern(c, (kn_pattern){.image = holed});
        else
            kn_set_fill_gradient(c, kn_radial_gradient(50, 0, 0, 50, -40, 40), stops, 2);
        kn_fill_rect(c, 0, 0, WIDTH, HEIGHT);
        kn_restore(c);
        assert_flush(c, KN_OK);
        assert_pixel(c, 100, 100, under);
    }
    kn_image_release(holed);
}

CANVAS_TEST(a_self_draw_sees_this_frame_and_follows_a_change_far_from_where_it_lands) {
    for (int frame = 0; frame < 4; frame++) {
        kn_clear(c, kn_rgb(0xffffff));
        paint_rect(c, frame % 2 ? RED : BLUE, 0, 0, 10, 10);
        kn_draw_image_part(c, kn_canvas_image(c), 0, 0, 10, 10, 140, 80, 10, 10);
        paint_rect(c, GREEN, 0, 0, 64, 64);
        assert_flush(c, KN_OK);
        assert_pixel(c, 145, 85, frame % 2 ? RED : BLUE);
        assert_pixel(c, 5, 5, GREEN);
    }
}

CANVAS_TEST(what_a_snapshot_painted_is_reported_by_the_next_flush) {
    kn_clear(c, kn_rgb(0xffffff));
    assert_flush(c, KN_OK);
    paint_rect(c, RED, 100, 70, 9, 9);
    assert_non_null(kn_canvas_image(c));
    kn_damage damage = kn_canvas_flush(c);
    assert_int_equal(damage.count, 1);
    assert_in_range(104 - damage.rects[0].x, 0, damage.rects[0].width - 1);
    assert_in_range(74 - damage.rects[0].y, 0, damage.rects[0].height - 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_image_counts_by_its_pixels_and_not_by_its_address),
        cmocka_unit_test(an_offscreen_canvas_counts_by_what_it_shows),
        cmocka_unit_test(an_offscreen_canvas_that_builds_on_itself_is_drawn_anew),
        cmocka_unit_test(stops_and_dashes_count_by_their_values),
        cmocka_unit_test(a_miter_reaches_beyond_its_path),
        cmocka_unit_test(a_glyph_reaches_beyond_its_advance),
        cmocka_unit_test(a_shadow_reaches_beyond_its_shape),
        cmocka_unit_test(a_filter_reaches_beyond_its_shape),
        cmocka_unit_test(some_operations_reach_all_beyond_their_shape),
        cmocka_unit_test(an_opaque_fill_that_blends_or_is_translucent_in_part_is_no_cover),
        cmocka_unit_test(a_self_draw_sees_this_frame_and_follows_a_change_far_from_where_it_lands),
        cmocka_unit_test(what_a_snapshot_painted_is_reported_by_the_next_flush),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
