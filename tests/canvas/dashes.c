// Dashed strokes.
#include "support/probe.h"

#define SET_DASH(c, ...) kn_set_line_dash(c, (double[]){__VA_ARGS__}, COUNT(((double[]){__VA_ARGS__})))

#define CURVE_STEPS 2000

// Strokes the line from (10, 50) to (145, 50), 6 wide.
static void stroke_rule(kn_canvas *c) {
    kn_set_line_width(c, 6);
    TRACE(c, {10, 50}, {145, 50});
    kn_stroke(c);
}

// Expects one dash in each period along that line, and one of them at `start`.
static void cover_dashes(coverage *areas, double start, double length, double period) {
    for (int i = -1; start + i * period < 145; i++) {
        double from = fmax(start + i * period, 10);
        double to = fmin(start + i * period + length, 145);
        if (from < to)
            cover_rect(areas, from, 47, to - from, 6, 1);
    }
}

CANVAS_TEST(dashes_and_gaps_take_turns) {
    SET_DASH(c, 12.5, 7.25);
    stroke_rule(c);
    cover_dashes(expected, 10, 12.5, 19.75);
    assert_coverage(c, expected);

    SET_DASH(c, 15, 5, 2, 8);
    stroke_rule(c);
    cover_dashes(expected, 10, 15, 30);
    cover_dashes(expected, 30, 2, 30);
    assert_coverage(c, expected);
}

CANVAS_TEST(an_odd_count_is_repeated) {
    int count = 0;
    SET_DASH(c, 5, 10, 15);
    assert_memory_equal(kn_get_line_dash(c, &count), ((double[]){5, 10, 15, 5, 10, 15}), 6 * sizeof(double));
    assert_int_equal(count, 6);
    stroke_rule(c);
    cover_dashes(expected, 10, 5, 60);
    cover_dashes(expected, 25, 15, 60);
    cover_dashes(expected, 45, 10, 60);
    assert_coverage(c, expected);
}

CANVAS_TEST(an_offset_of_any_size_and_sign_moves_the_dashes_back) {
    static const double offsets[] = {4.5, 12, 15, 20, -4.5, -20, 44.5, 2e12 + 4.5, -2e12 - 15};
    for (int i = 0; i < COUNT(offsets); i++) {
        SET_DASH(c, 12, 8);
        kn_set_line_dash_offset(c, offsets[i]);
        stroke_rule(c);
        cover_dashes(expected, 10 - fmod(offsets[i], 20), 12, 20);
        assert_coverage(c, expected);
    }
}

CANVAS_TEST(no_lengths_or_no_gaps_give_a_solid_line) {
    static const double patterns[][2] = {{0, 0}, {7, 0}, {1e300, 5}};
    for (int i = 0; i <= COUNT(patterns); i++) {
        SET_DASH(c, 5, 5);
        kn_set_line_dash(c, i < COUNT(patterns) ? patterns[i] : NULL, i < COUNT(patterns) ? 2 : 0);
        stroke_rule(c);
        cover_rect(expected, 10, 47, 135, 6, 1);
        assert_coverage(c, expected);
    }
}

CANVAS_TEST(each_dash_has_caps_even_with_no_length) {
    for (int length = 0; length <= 8; length += 8) {
        for (kn_line_cap cap = KN_CAP_BUTT; cap <= KN_CAP_SQUARE; cap++) {
            SET_DASH(c, length, 20 - length);
            kn_set_line_cap(c, cap);
            stroke_rule(c);
            double reach = cap == KN_CAP_BUTT ? 0 : 3;
            kn_point corner = cap == KN_CAP_ROUND ? (kn_point){3, 3} : (kn_point){0, 0};
            for (int x = 10; x < 145; x += 20) {
                outline dash = {0};
                outline_round_rect(&dash, x - reach, 47, length + 2 * reach, 6,
                                   (kn_point[]){corner, corner, corner, corner});
                cover_outline(expected, &dash, 1);
            }
            assert_coverage(c, expected);
        }
    }
}

CANVAS_TEST(a_square_dot_is_turned_along_its_line) {
    SET_DASH(c, 0, 50);
    kn_set_line_cap(c, KN_CAP_SQUARE);
    kn_set_line_width(c, 10);
    TRACE(c, {30, 20}, {110, 80}, {114, 83});
    kn_stroke(c);
    for (int i = 0; i < 3; i++) {
        double x = 30 + 40 * i;
        double y = 20 + 30 * i;
        COVER_POLYGON(expected, {x + 7, y - 1}, {x + 1, y + 7}, {x - 7, y + 1}, {x - 1, y - 7});
    }
    assert_coverage(c, expected);
}

CANVAS_TEST(dashes_run_on_round_corners_and_start_afresh_in_each_subpath) {
    SET_DASH(c, 40, 15);
    kn_set_line_width(c, 6);
    TRACE(c, {10, 10}, {80, 10}, {80, 90});
    TRACE(c, {100, 50}, {150, 50});
    kn_stroke(c);
    cover_rect(expected, 10, 7, 40, 6, 1);
    COVER_POLYGON(expected, {65, 7}, {83, 7}, {83, 35}, {77, 35}, {77, 13}, {65, 13});
    cover_rect(expected, 77, 50, 6, 40, 1);
    cover_rect(expected, 100, 47, 40, 6, 1);
    assert_coverage(c, expected);
}

CANVAS_TEST(the_last_dash_of_a_closed_path_joins_the_first) {
    for (int is_path = 0; is_path < 2; is_path++) {
        SET_DASH(c, 30, 90);
        kn_set_line_dash_offset(c, 10);
        kn_set_line_width(c, 6);
        if (is_path) {
            TRACE(c, {20, 20}, {100, 20}, {100, 60}, {20, 60});
            kn_close_path(c);
            kn_stroke(c);
        } else {
            kn_stroke_rect(c, 20, 20, 80, 40);
        }
        COVER_POLYGON(expected, {17, 17}, {40, 17}, {40, 23}, {23, 23}, {23, 30}, {17, 30});
        COVER_POLYGON(expected, {103, 63}, {80, 63}, {80, 57}, {97, 57}, {97, 50}, {103, 50});
        assert_coverage(c, expected);
    }

    SET_DASH(c, 500, 5);
    kn_set_line_width(c, 6);
    kn_stroke_rect(c, 20, 20, 80, 40);
    cover_rect(expected, 17, 17, 86, 46, 1);
    cover_rect(expected, 23, 23, 74, 34, -1);
    assert_coverage(c, expected);
}

// A curve from 0 to 1, as a fine polyline with the distance along it to each point.
typedef struct track {
    kn_point points[CURVE_STEPS + 1];
    double distances[CURVE_STEPS + 1];
} track;

static kn_point beside(const track *t, double distance, double offset) {
    int i = 1;
    while (i < CURVE_STEPS && t->distances[i] < distance)
        i++;
    double length = t->distances[i] - t->distances[i - 1];
    kn_point ahead = {(t->points[i].x - t->points[i - 1].x) / length, (t->points[i].y - t->points[i - 1].y) / length};
    double past = distance - t->distances[i];
    return (kn_point){t->points[i].x + past * ahead.x - offset * ahead.y,
                      t->points[i].y + past * ahead.y + offset * ahead.x};
}

// Strokes the path 4 wide in dashes of 11 and gaps of 6, and expects them along the curve.
static void check_dashed_curve(kn_canvas *c, coverage *expected, kn_point (*curve)(double), kn_affine transform) {
    SET_DASH(c, 11, 6);
    kn_set_line_width(c, 4);
    kn_stroke(c);

    track t = {{curve(0)}, {0}};
    for (int i = 1; i <= CURVE_STEPS; i++) {
        t.points[i] = curve((double)i / CURVE_STEPS);
        t.distances[i] =
            t.distances[i - 1] + hypot(t.points[i].x - t.points[i - 1].x, t.points[i].y - t.points[i - 1].y);
    }
    const int chords = 32;
    for (int start = 0; start < t.distances[CURVE_STEPS]; start += 17) {
        double length = fmin(11, t.distances[CURVE_STEPS] - start);
        outline dash = {.count = 2 * chords + 2};
        for (int i = 0; i <= chords; i++) {
            dash.points[i] = beside(&t, start + length * i / chords, 2);
            dash.points[dash.count - 1 - i] = beside(&t, start + length * i / chords, -2);
        }
        outline_transform(&dash, transform);
        cover_outline(expected, &dash, 1);
    }
    assert_coverage(c, expected);
}

static kn_point circle(double t) {
    return (kn_point){80 + 40 * cos(KN_TAU * t), 50 + 40 * sin(KN_TAU * t)};
}

static kn_point backward_ellipse(double t) {
    return (kn_point){80 + 70 * cos(1 - 5 * t), 50 + 30 * sin(1 - 5 * t)};
}

static kn_point wave(double t) {
    return (kn_point){10 + 135 * t, 50 - 360 * t * (1 - t) * (1 - 2 * t)};
}

// Most of it lies off the canvas, and it shows only after some eighty dashes.
static kn_point great_arc(double t) {
    return (kn_point){80 + 300 * cos(5 * t), 350 + 300 * sin(5 * t)};
}

CANVAS_TEST(dashes_are_measured_along_curves) {
    kn_arc(c, 80, 50, 40, 0, KN_TAU, false);
    check_dashed_curve(c, expected, circle, kn_affine_identity());
    kn_ellipse(c, 80, 50, 70, 30, 0, 1, -4, true);
    check_dashed_curve(c, expected, backward_ellipse, kn_affine_identity());
    kn_move_to(c, 10, 50);
    kn_bezier_curve_to(c, 55, -70, 100, 170, 145, 50);
    check_dashed_curve(c, expected, wave, kn_affine_identity());
}

CANVAS_TEST(dashes_are_measured_along_the_part_of_a_curve_that_does_not_show) {
    kn_arc(c, 80, 350, 300, 0, 5, false);
    check_dashed_curve(c, expected, great_arc, kn_affine_identity());
}

CANVAS_TEST(dashes_are_measured_under_the_transform_of_the_stroke) {
    kn_affine skewed = {1.4, 0.2, 0.5, -0.8, -55, 75};
    transform_by(c, skewed);
    kn_arc(c, 80, 50, 40, 0, KN_TAU, false);
    check_dashed_curve(c, expected, circle, skewed);

    TRACE(c, {10, 50}, {145, 50});
    kn_scale(c, 4, 2);
    SET_DASH(c, 3, 2);
    kn_set_line_dash_offset(c, 1);
    kn_set_line_width(c, 3);
    kn_stroke(c);
    cover_dashes(expected, 6, 12, 20);
    assert_coverage(c, expected);
}

CANVAS_TEST(a_dashed_line_a_billion_long_is_right_where_it_shows) {
    static const double starts[] = {10, 10 - 5e8, 150 - 1e9};
    for (int i = 0; i < COUNT(starts); i++) {
        SET_DASH(c, 6.5, 3.5);
        kn_set_line_width(c, 6);
        TRACE(c, {starts[i], 50}, {starts[i] + 1e9, 50});
        TRACE(c, {0, -1e9}, {1e9, -50}); // never shows
        kn_stroke(c);
        for (int x = i == 0 ? 10 : 0; x < (i == 2 ? 150 : WIDTH); x += 10)
            cover_rect(expected, x, 47, 6.5, 6, 1);
        assert_coverage(c, expected);
    }
}

CANVAS_TEST(the_cap_of_a_dash_beyond_the_canvas_reaches_onto_it) {
    SET_DASH(c, 10, 1000);
    kn_set_line_width(c, 100);
    kn_set_line_cap(c, KN_CAP_SQUARE);
    TRACE(c, {-1060, 70}, {900, 70});
    kn_stroke(c);
    cover_rect(expected, 0, 20, 10, 100, 1);
    assert_coverage(c, expected);
}

CANVAS_TEST(dashes_far_finer_than_a_pixel_blend_into_a_tone) {
    static const double lengths[] = {0.125, 1e-4, 1e-30};
    for (int i = 0; i < COUNT(lengths); i++) {
        SET_DASH(c, lengths[i], 3 * lengths[i]);
        stroke_rule(c);
        cover_rect(expected, 10, 47, 135, 6, 0.25);
        assert_coverage(c, expected);
    }
}

CANVAS_TEST(a_bad_count_of_lengths_is_reported) {
    static const double lengths[KN_MAX_DASHES + 1];
    kn_set_line_dash(c, lengths, KN_MAX_DASHES);
    assert_flush(c, KN_OK);
    kn_set_line_dash(c, lengths, KN_MAX_DASHES + 1);
    assert_flush(c, KN_ERROR_ARGUMENT);
    kn_set_line_dash(c, lengths, -1);
    assert_flush(c, KN_ERROR_ARGUMENT);
    kn_set_line_dash(c, NULL, 2);
    assert_flush(c, KN_ERROR_ARGUMENT);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(dashes_and_gaps_take_turns),
        cmocka_unit_test(an_odd_count_is_repeated),
        cmocka_unit_test(an_offset_of_any_size_and_sign_moves_the_dashes_back),
        cmocka_unit_test(no_lengths_or_no_gaps_give_a_solid_line),
        cmocka_unit_test(each_dash_has_caps_even_with_no_length),
        cmocka_unit_test(a_square_dot_is_turned_along_its_line),
        cmocka_unit_test(dashes_run_on_round_corners_and_start_afresh_in_each_subpath),
        cmocka_unit_test(the_last_dash_of_a_closed_path_joins_the_first),
        cmocka_unit_test(dashes_are_measured_along_curves),
        cmocka_unit_test(dashes_are_measured_along_the_part_of_a_curve_that_does_not_show),
        cmocka_unit_test(dashes_are_measured_under_the_transform_of_the_stroke),
        cmocka_unit_test(a_dashed_line_a_billion_long_is_right_where_it_shows),
        cmocka_unit_test(the_cap_of_a_dash_beyond_the_canvas_reaches_onto_it),
        cmocka_unit_test(dashes_far_finer_than_a_pixel_blend_into_a_tone),
        cmocka_unit_test(a_bad_count_of_lengths_is_reported),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
