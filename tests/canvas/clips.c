// Clipping to paths.
#include "support/paints.h"

static void clip_to_rect(kn_canvas *c, double x, double y, double width, double height) {
    kn_begin_path(c);
    kn_rect(c, x, y, width, height);
    kn_clip(c);
}

static void clip_to_disc(kn_canvas *c, double x, double y, double radius) {
    kn_begin_path(c);
    kn_arc(c, x, y, radius, 0, KN_TAU, false);
    kn_clip(c);
}

CANVAS_TEST(a_clip_has_smooth_edges) {
    clip_to_rect(c, 10.25, 20.5, 130.5, 60.25);
    flood(c);
    cover_rect(expected, 10.25, 20.5, 130.5, 60.25, 1);
    assert_coverage(c, expected);

    clip_to_disc(c, 110, 55, 40);
    flood(c);
    cover_disc(expected, 110, 55, 40, 1);
    assert_coverage(c, expected);

    TRACE(c, {-20, 5}, {150, 20}, {70, 50}, {140, 130});
    kn_clip(c);
    flood(c);
    COVER_POLYGON(expected, {-20, 5}, {150, 20}, {70, 50}, {140, 130});
    assert_coverage(c, expected);
}

CANVAS_TEST(a_rectangular_clip_under_a_rotation_is_rotated) {
    double angle = 35 * KN_PI / 180;
    kn_translate(c, 80, 50);
    kn_rotate(c, angle);
    clip_to_rect(c, -40, -20, 80, 40);
    flood(c);
    outline turned = {4, {{-40, -20}, {40, -20}, {40, 20}, {-40, 20}}};
    outline_transform(&turned, (kn_affine){cos(angle), sin(angle), -sin(angle), cos(angle), 80, 50});
    cover_outline(expected, &turned, 1);
    assert_coverage(c, expected);
}

CANVAS_TEST(a_clip_follows_its_fill_rule) {
    for (int rule = KN_NONZERO; rule <= KN_EVENODD; rule++) {
        kn_rect(c, 10, 10, 140, 80);
        kn_rect(c, 40, 30, 50, 40);
        kn_clip_with_rule(c, (kn_fill_rule)rule);
        flood(c);
        cover_rect(expected, 10, 10, 140, 80, 1);
        cover_rect(expected, 40, 30, 50, 40, rule == KN_EVENODD ? -1 : 0);
        assert_coverage(c, expected);
    }
}

CANVAS_TEST(clips_intersect_and_restore_lifts_the_latest) {
    clip_to_disc(c, 80, 50, 40);
    kn_save(c);
    clip_to_rect(c, 80, 0, 100, 100);
    kn_begin_path(c);
    TRACE(c, {0, 50}, {300, 50}, {0, 300});
    kn_clip(c);
    flood(c);
    kn_restore(c);
    kn_fill_rect(c, 0, 0, 80, 50);

    outline quarters = {0};
    outline_point(&quarters, 0, 0);
    outline_arc(&quarters, 0, 0, 40, 40, 0, KN_PI / 2);
    outline_transform(&quarters, (kn_affine){1, 0, 0, 1, 80, 50});
    cover_outline(expected, &quarters, 1);
    outline_transform(&quarters, (kn_affine){-1, 0, 0, -1, 160, 100});
    cover_outline(expected, &quarters, 1);
    assert_coverage(c, expected);
}

CANVAS_TEST(clips_nest_deeply) {
    for (int i = 100; i >= 0; i--)
        clip_to_disc(c, 80, 50, 20 + 2 * i);
    flood(c);
    cover_disc(expected, 80, 50, 20, 1);
    assert_coverage(c, expected);
}

CANVAS_TEST(an_empty_or_distant_clip_hides_everything) {
    kn_clip(c);
    flood(c);
    assert_coverage(c, expected);

    clip_to_disc(c, -500, 50, 40);
    kn_clear(c, kn_rgb(0));
    assert_coverage(c, expected);

    clip_to_rect(c, 0, 0, 50, 50);
    clip_to_rect(c, 60, 0, 50, 50);
    flood(c);
    assert_coverage(c, expected);
}

CANVAS_TEST(clipping_keeps_the_path_and_later_changes_to_it_do_not_move_the_clip) {
    clip_to_rect(c, 10, 10, 50, 50);
    kn_rect(c, 80, 10, 50, 50);
    kn_fill(c);
    cover_rect(expected, 10, 10, 50, 50, 1);
    assert_coverage(c, expected);
}

CANVAS_TEST(strokes_and_clears_are_clipped) {
    clip_to_rect(c, 30, 0, 40, 100);
    kn_set_line_width(c, 10);
    kn_stroke_rect(c, 10, 20, 100, 200);
    cover_rect(expected, 30, 15, 40, 10, 1);
    assert_coverage(c, expected);

    for (int whole = 0; whole < 2; whole++) {
        flood(c);
        clip_to_disc(c, 80, 50, 40);
        if (whole)
            kn_clear(c, kn_rgba(0, 0.25F));
        else
            kn_clear_rect(c, 0, 0, WIDTH, HEIGHT);
        cover_rect(expected, 0, 0, WIDTH, HEIGHT, 1);
        cover_disc(expected, 80, 50, 40, whole ? -0.75 : -1);
        assert_coverage(c, expected);
    }
}

CANVAS_TEST(a_clip_outlives_flushes_and_reads_even_while_saved) {
    clip_to_disc(c, 80, 50, 40);
    kn_save(c);
    clip_to_disc(c, 80, 50, 10);
    for (int frame = 0; frame < 3; frame++) {
        flood(c);
        assert_pixel(c, 80, 50, BLACK);
        assert_flush(c, KN_OK);
        assert_pixel(c, 88, 58, NOTHING);
    }
    kn_restore(c);
    flood(c);
    cover_disc(expected, 80, 50, 40, 1);
    assert_coverage(c, expected);
}

// The edges of the clips and the shape cross at right angles or not at all, so their coverages multiply exactly.
PICTURE_TEST(nested_smooth_clips_cut_every_paint_filled_or_stroked) {
    coverage outer = {0};
    coverage inner = {0};
    coverage band = {0};
    cover_rect(&outer, 20.5, -10, 110.25, 200, 1);
    COVER_POLYGON(&inner, {-200, 10.25}, {40, 10.25}, {80, 40}, {110, 10.25}, {400, 10.25}, {80, 300});
    cover_rect(&band, -10, 5, 200, 80.75, 1);
    for (int i = 0; i < 2 * SAMPLE_PAINTS; i++) {
        clip_to_rect(c, 20.5, -10, 110.25, 200);
        clip_to_disc(c, 80, 50, 90);
        kn_begin_path(c);
        TRACE(c, {-200, 10.25}, {40, 10.25}, {80, 40}, {110, 10.25}, {400, 10.25}, {80, 300});
        kn_clip(c);
        use_sample_paint(c, expected, i / 2);
        kn_set_line_width(c, 80.75);
        if (i % 2)
            kn_stroke_rect(c, -100, 45.375, 400, 400);
        else
            kn_fill_rect(c, -10, 5, 200, 80.75);
        picture_mask(expected, &outer);
        picture_mask(expected, &inner);
        picture_mask(expected, &band);
        name_case("paint %d, stroked %d", i / 2, i % 2);
        assert_picture(c, expected, BILINEAR_TOLERANCE);
    }
}

PICTURE_TEST(a_round_clip_cuts_an_image) {
    coverage disc = {0};
    cover_disc(&disc, 80, 50, 48, 1);
    clip_to_disc(c, 80, 50, 48);
    draw_noise(c, expected, 1, true);
    picture_mask(expected, &disc);
    assert_picture(c, expected, COVERAGE_TOLERANCE);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_clip_has_smooth_edges),
        cmocka_unit_test(a_rectangular_clip_under_a_rotation_is_rotated),
        cmocka_unit_test(a_clip_follows_its_fill_rule),
        cmocka_unit_test(clips_intersect_and_restore_lifts_the_latest),
        cmocka_unit_test(clips_nest_deeply),
        cmocka_unit_test(an_empty_or_distant_clip_hides_everything),
        cmocka_unit_test(clipping_keeps_the_path_and_later_changes_to_it_do_not_move_the_clip),
        cmocka_unit_test(strokes_and_clears_are_clipped),
        cmocka_unit_test(a_clip_outlives_flushes_and_reads_even_while_saved),
        cmocka_unit_test(nested_smooth_clips_cut_every_paint_filled_or_stroked),
        cmocka_unit_test(a_round_clip_cuts_an_image),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
