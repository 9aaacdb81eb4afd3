// clear, clearRect, fillRect and strokeRect.
#include "support/probe.h"

CANVAS_TEST(a_rectangle_on_whole_pixels_has_hard_edges) {
    paint_rect(c, RED, 120, 60, 20, 10);
    for (int y = 59; y <= 70; y++) {
        for (int x = 119; x <= 140; x++)
            assert_pixel(c, x, y, x >= 120 && x < 140 && y >= 60 && y < 70 ? RED : NOTHING);
    }
}

CANVAS_TEST(negative_sides_reach_the_other_way) {
    kn_fill_rect(c, 100.5, 80.25, -70, -60);
    kn_clear_rect(c, 60, 30, -20, 20);
    kn_stroke_rect(c, 140.5, 10.5, -20, 30);
    cover_rect(expected, 30.5, 20.25, 70, 60, 1);
    cover_rect(expected, 40, 30, 20, 20, -1);
    cover_rect(expected, 120, 10, 21, 31, 1);
    cover_rect(expected, 121, 11, 19, 29, -1);
    assert_coverage(c, expected);
}

CANVAS_TEST(empty_and_not_finite_rectangles_do_nothing) {
    static const double bad[][4] = {
        {10.5, 10.5, 0, 0}, {NAN, 10, 20, 20}, {10, -INFINITY, 20, 20}, {10, 10, INFINITY, 20}, {10, 10, 20, NAN},
    };
    kn_clear(c, kn_rgba(0, 0.5F));
    kn_set_line_cap(c, KN_CAP_ROUND);
    kn_set_line_join(c, KN_JOIN_ROUND);
    for (int i = 0; i < COUNT(bad); i++) {
        kn_clear_rect(c, bad[i][0], bad[i][1], bad[i][2], bad[i][3]);
        kn_fill_rect(c, bad[i][0], bad[i][1], bad[i][2], bad[i][3]);
        kn_stroke_rect(c, bad[i][0], bad[i][1], bad[i][2], bad[i][3]);
    }
    kn_fill_rect(c, 50.5, 10, 0, 50);
    kn_clear_rect(c, 10, 70.5, 50, 0);
    cover_rect(expected, 0, 0, WIDTH, HEIGHT, 0.5);
    assert_coverage(c, expected);
}

CANVAS_TEST(the_path_is_left_alone) {
    TRACE(c, {10, 10}, {50, 10});
    kn_clear(c, (kn_color){0});
    kn_fill_rect(c, 100, 50, 20, 20);
    kn_stroke_rect(c, 100, 50, 20, 20);
    kn_clear_rect(c, 90, 40, 40, 40);
    kn_line_to(c, 30, 60);
    kn_fill(c);
    COVER_POLYGON(expected, {10, 10}, {50, 10}, {30, 60});
    assert_coverage(c, expected);
}

CANVAS_TEST(a_flat_stroked_rectangle_is_a_line_with_joins_and_no_caps) {
    kn_set_line_width(c, 10);
    kn_set_line_cap(c, KN_CAP_SQUARE);
    kn_stroke_rect(c, 20, 20, 100, 0);
    cover_rect(expected, 20, 15, 100, 10, 1);
    assert_coverage(c, expected);

    kn_set_line_width(c, 10);
    kn_set_line_join(c, KN_JOIN_ROUND);
    kn_stroke_rect(c, 50, 20, 0, 60);
    outline capsule = {0};
    outline_round_rect(&capsule, 45, 15, 10, 70, (kn_point[]){{5, 5}, {5, 5}, {5, 5}, {5, 5}});
    cover_outline(expected, &capsule, 1);
    assert_coverage(c, expected);
}

CANVAS_TEST(a_pen_wider_than_its_rectangle_leaves_no_hole) {
    kn_set_line_width(c, 30);
    kn_stroke_rect(c, 50, 40, 40, 6);
    cover_rect(expected, 35, 25, 70, 36, 1);
    assert_coverage(c, expected);
}

CANVAS_TEST(clear_rect_follows_the_transform_but_not_the_global_alpha) {
    kn_clear(c, kn_rgb(0xffffff));
    kn_set_global_alpha(c, 0);
    kn_transform(c, 0.8, 0.6, -0.6, 0.8, 70, 10);
    kn_clear_rect(c, 0, 0, 60, 40);
    cover_rect(expected, 0, 0, WIDTH, HEIGHT, 1);
    cover_points(expected, (kn_point[]){{70, 10}, {118, 46}, {94, 78}, {46, 42}}, 4, -1);
    assert_coverage(c, expected);
}

CANVAS_TEST(a_clear_rect_just_short_of_the_canvas_keeps_the_rest) {
    kn_clear(c, kn_rgb(0xffffff));
    assert_flush(c, KN_OK);
    kn_clear_rect(c, 0.25, 0, WIDTH, HEIGHT - 0.5);
    cover_rect(expected, 0, 0, WIDTH, HEIGHT, 1);
    cover_rect(expected, 0.25, 0, WIDTH, HEIGHT - 0.5, -1);
    assert_coverage(c, expected);
}

CANVAS_TEST(clear_replaces_every_pixel_whatever_the_transform_and_alpha) {
    paint_rect(c, RED, 0, 0, WIDTH, HEIGHT);
    kn_scale(c, 0, 0);
    kn_set_global_alpha(c, 0.1);
    kn_clear(c, kn_rgba(0x0000ff, 0.2F));
    assert_pixel(c, 0, 0, 0x0000ff33);
    assert_pixel(c, WIDTH - 1, HEIGHT - 1, 0x0000ff33);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_rectangle_on_whole_pixels_has_hard_edges),
        cmocka_unit_test(negative_sides_reach_the_other_way),
        cmocka_unit_test(empty_and_not_finite_rectangles_do_nothing),
        cmocka_unit_test(the_path_is_left_alone),
        cmocka_unit_test(a_flat_stroked_rectangle_is_a_line_with_joins_and_no_caps),
        cmocka_unit_test(a_pen_wider_than_its_rectangle_leaves_no_hole),
        cmocka_unit_test(clear_rect_follows_the_transform_but_not_the_global_alpha),
        cmocka_unit_test(a_clear_rect_just_short_of_the_canvas_keeps_the_rest),
        cmocka_unit_test(clear_replaces_every_pixel_whatever_the_transform_and_alpha),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
