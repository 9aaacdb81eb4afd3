// Change tracking: what is painted again, and what is not.
#include "support/animation.h"
#include "support/paints.h"

#define GREY 0x808080ffU

CANVAS_TEST(a_square_that_moves_off_another_uncovers_it) {
    for (int frame = 0; frame < 2; frame++) {
        kn_clear(c, kn_rgb(0xffffff));
        paint_rect(c, GREY, 10, 10, 30, 30);
        paint_rect(c, RED, 15 + 120 * frame, 15 + 60 * frame, 20, 20);
        assert_flush(c, KN_OK);
        assert_pixel(c, 20, 20, frame ? GREY : RED);
    }
}

CANVAS_TEST(a_circle_on_a_transparent_canvas_leaves_nothing_behind) {
    for (int frame = 0; frame < 2; frame++) {
        kn_clear_rect(c, 0, 0, WIDTH, HEIGHT);
        fill_circle(c, 20 + 120 * frame, 20 + 60 * frame, 10);
        assert_flush(c, KN_OK);
        assert_pixel(c, 20, 20, frame ? NOTHING : BLACK);
    }
}

CANVAS_TEST(the_same_commands_with_no_cover_paint_again) {
    kn_clear(c, kn_rgb(0xffffff));
    for (int frame = 1; frame <= 4; frame++) {
        paint_rect(c, 0x00000080, 0, 0, WIDTH, HEIGHT);
        assert_int_equal(flush_area(c), WIDTH * HEIGHT);
        assert_pixel_near(c, 50, 50, (0xffU >> frame) * 0x01010100U | 0xff, 1);
    }
}

CANVAS_TEST(a_frame_like_the_last_but_one_is_painted_after_a_frame_with_no_cover) {
    kn_clear(c, kn_rgb(0x808080));
    assert_flush(c, KN_OK);
    paint_rect(c, RED, 10, 10, 20, 20);
    assert_flush(c, KN_OK);
    kn_clear(c, kn_rgb(0x808080));
    assert_flush(c, KN_OK);
    assert_pixel(c, 20, 20, GREY);
}

CANVAS_TEST(swapping_two_shapes_is_a_change) {
    for (int frame = 0; frame < 2; frame++) {
        kn_clear(c, kn_rgb(0));
        paint_rect(c, frame ? RED : BLUE, 10, 10, 20, 20);
        paint_rect(c, frame ? BLUE : RED, 10, 10, 20, 20);
        assert_flush(c, KN_OK);
        assert_pixel(c, 20, 20, frame ? BLUE : RED);
    }
}

CANVAS_TEST(a_flush_with_nothing_drawn_keeps_the_picture_and_has_no_damage) {
    paint_rect(c, RED, 10, 10, 20, 20);
    assert_flush(c, KN_OK);
    assert_int_equal(flush_area(c), 0);
    assert_pixel(c, 20, 20, RED);
}

CANVAS_TEST(changes_under_a_cover_cause_no_damage) {
    for (int frame = 0; frame < 3; frame++) {
        fill_circle(c, 20 + frame, 20, 10);
        paint_rect(c, GREY, 0, 0, WIDTH, HEIGHT);
        assert_int_equal(flush_area(c), frame ? 0 : WIDTH * HEIGHT);
    }
}

CANVAS_TEST(what_a_read_painted_is_put_right_and_reported) {
    kn_clear(c, kn_rgb(0x808080));
    assert_flush(c, KN_OK);
    paint_rect(c, RED, 10, 10, 20, 20);
    assert_pixel(c, 20, 20, RED);
    kn_clear(c, kn_rgb(0x808080));
    assert_true(flush_area(c) > 0);
    assert_pixel(c, 20, 20, GREY);
}

CANVAS_TEST(an_opaque_gradient_pattern_or_image_is_a_cover) {
    static const kn_stop stops[] = {{0, {1, 0, 0, 1}}, {1, {0, 0, 1, 1}}};
    const kn_gradient gradients[] = {kn_linear_gradient(0, 0, 90, 40), kn_radial_gradient(60, 40, 0, 80, 50, 70),
                                     kn_conic_gradient(1, 80, 50)};
    texture noise;
    texture_noise(&noise, 1, WIDTH, HEIGHT, true);
    kn_canvas *offscreen = new_canvas((kn_canvas_desc){0});
    for (int frame = 0; frame < 14; frame++) {
        int kind = frame / 2;
        kn_image *image = texture_image(&noise, NULL);
        fill_circle(c, 20 + frame, 20, 10);
        if (kind < 3)
            kn_set_fill_gradient(c, gradients[kind], stops, COUNT(stops));
        else
            kn_set_fill_pattern(c, (kn_pattern){image, KN_REPEAT, {2, 1, -1, 2, 0, 0}});
        kn_clear(offscreen, kn_rgb(0x336699));
        if (kind < 4)
            kn_fill_rect(c, 0, 0, WIDTH, HEIGHT);
        else if (kind == 4)
            kn_draw_image_part(c, image, 9, 9, 20, 20, 0, 0, WIDTH, HEIGHT);
        else
            kn_draw_image(c, kind == 5 ? image : kn_canvas_image(offscreen), 0, 0);
        kn_image_release(image);
        if (flush_area(c) != (frame % 2 ? 0 : WIDTH * HEIGHT))
            fail_msg("backdrop %d has the wrong damage in frame %d", kind, frame % 2);
    }
    kn_canvas_destroy(offscreen);
}

CANVAS_TEST(putting_the_same_pixels_again_causes_no_damage) {
    texture noise;
    texture_noise(&noise, 1, WIDTH, HEIGHT, false);
    for (int frame = 0; frame < 2; frame++) {
        assert_int_equal(kn_put_image_data(c, *noise.rgba, WIDTH, HEIGHT, 0, 0), KN_OK);
        assert_int_equal(flush_area(c), frame ? 0 : WIDTH * HEIGHT);
    }
}

TEST(a_repeated_frame_has_no_damage) {
    for (uint64_t seed = 0; seed < 60; seed++) {
        animation played = animation_from_seed(seed, false);
        played.backdrop = (backdrop)(seed % BACKDROP_TRAILS);
        played.draws_itself = false;
        stage s;
        set_stage(&s, (kn_canvas_desc){.width = played.width, .height = played.height, .format = played.format});
        for (int flush = 0; flush < 4; flush++) {
            animation_draw(&s, &played, flush / 2, NULL);
            if (flush_area(s.c) > 0 && flush % 2)
                fail_msg("seed %d has damage when frame %d is repeated", (int)seed, flush / 2);
        }
        stage_close(&s);
    }
}

// The mover comes first and changes in length, so that everything after it shifts within the display list.
TEST(a_small_change_damages_a_small_part_unless_tracking_is_off) {
    animation still = {.seed = 1, .width = 1280, .height = 720, .backdrop = BACKDROP_NONE, .actors = 100};
    for (int full = 0; full < 2; full++) {
        stage s;
        set_stage(&s, (kn_canvas_desc){.width = still.width, .height = still.height, .full_repaint = full});
        for (int frame = 0; frame < 3; frame++) {
            kn_clear(s.c, kn_rgb(0x101820));
            kn_begin_path(s.c);
            for (int corner = 0; corner < 5 + frame; corner++)
                kn_line_to(s.c, 600 + 10 * cos(corner), 300 + 10 * sin(corner));
            kn_stroke(s.c);
            animation_draw(&s, &still, 0, NULL);
            int whole = still.width * still.height;
            int area = flush_area(s.c);
            assert_true(full || frame == 0 ? area == whole : area <= whole / 20);
        }
        stage_close(&s);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_square_that_moves_off_another_uncovers_it),
        cmocka_unit_test(a_circle_on_a_transparent_canvas_leaves_nothing_behind),
        cmocka_unit_test(the_same_commands_with_no_cover_paint_again),
        cmocka_unit_test(a_frame_like_the_last_but_one_is_painted_after_a_frame_with_no_cover),
        cmocka_unit_test(swapping_two_shapes_is_a_change),
        cmocka_unit_test(a_flush_with_nothing_drawn_keeps_the_picture_and_has_no_damage),
        cmocka_unit_test(changes_under_a_cover_cause_no_damage),
        cmocka_unit_test(what_a_read_painted_is_put_right_and_reported),
        cmocka_unit_test(an_opaque_gradient_pattern_or_image_is_a_cover),
        cmocka_unit_test(putting_the_same_pixels_again_causes_no_damage),
        cmocka_unit_test(a_repeated_frame_has_no_damage),
        cmocka_unit_test(a_small_change_damages_a_small_part_unless_tracking_is_off),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
