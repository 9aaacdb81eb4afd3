// Linear, radial and conic gradients.
#include "support/paints.h"
#include "support/random.h"

#define MANY_STOPS 40

static const kn_stop two_stops[] = {{0, {1, 0.2F, 0, 1}}, {1, {0, 0.6F, 1, 1}}};
static const kn_stop inset_stops[] = {{0.2F, {1, 1, 0, 0}}, {0.5F, {0, 0, 1, 1}}, {0.9F, {1, 0, 0, 0.4F}}};
static const kn_stop hard_stops[] = {
    {0, {1, 1, 1, 1}},    {0, {1, 0, 0, 1}},       {0.3F, {1, 0, 1, 1}}, {0.3F, {0, 0, 0, 1}},
    {0.3F, {0, 1, 0, 1}}, {0.7F, {0, 1, 1, 0.6F}}, {1, {0, 0, 1, 1}},    {1, {1, 1, 0, 1}},
};

static const kn_affine identity = {1, 0, 0, 1, 0, 0};
static const kn_affine skewed = {0.9, 0.5, 0.7, -1.1, -20, 60};

static void random_stops(kn_stop *stops, int count) {
    generator random = {(uint64_t)count};
    for (int i = 0; i < count; i++) {
        uint32_t bits = (uint32_t)random_bits(&random);
        stops[i].offset = (float)((i + random_between(&random, 0, 0.5)) / count);
        stops[i].color = kn_rgba(bits, (float)(bits >> 24 | 0x80) / 255);
    }
}

static void check_ramp(kn_canvas *c, picture *expected, ramp r, kn_affine transform) {
    kn_set_fill_gradient(c, r.gradient, r.stops, r.count);
    transform_by(c, transform);
    flood(c);
    picture_shade(expected, ramp_at, &r, transform);
    name_case("kind %d, (%g, %g, %g) to (%g, %g, %g), angle %g, %d stops, a = %g", r.gradient.kind, r.gradient.start.x,
              r.gradient.start.y, r.gradient.start_radius, r.gradient.end.x, r.gradient.end.y, r.gradient.end_radius,
              r.gradient.start_angle, r.count, transform.a);
    assert_picture(c, expected, GRADIENT_TOLERANCE);
}

static void check_gradient(kn_canvas *c, picture *expected, kn_gradient gradient) {
    check_ramp(c, expected, (ramp){gradient, two_stops, COUNT(two_stops)}, identity);
    check_ramp(c, expected, (ramp){gradient, inset_stops, COUNT(inset_stops)}, skewed);
    check_ramp(c, expected, (ramp){gradient, hard_stops, COUNT(hard_stops)}, identity);
}

PICTURE_TEST(a_linear_gradient_runs_along_its_line_and_holds_its_end_colours) {
    check_gradient(c, expected, kn_linear_gradient(20, 0, 140, 0));
    check_gradient(c, expected, kn_linear_gradient(0, 90, 0, 10));
    check_gradient(c, expected, kn_linear_gradient(130.3, 10, 25, 80.7));
    check_gradient(c, expected, kn_linear_gradient(70, 50, 70.001, 50.0003));
}

PICTURE_TEST(a_radial_gradient_runs_between_circles_that_lie_one_within_the_other) {
    check_gradient(c, expected, kn_radial_gradient(80, 50, 0, 80, 50, 70));
    check_gradient(c, expected, kn_radial_gradient(80.5, 50.5, 0, 80.5, 50.5, 70)); // a pixel on the very centre
    check_gradient(c, expected, kn_radial_gradient(80, 50, 20, 80, 50, 60));
    check_gradient(c, expected, kn_radial_gradient(80, 50, 60, 80, 50, 20));
    check_gradient(c, expected, kn_radial_gradient(60, 35, 0, 80, 50, 60));
    check_gradient(c, expected, kn_radial_gradient(80, 50, 60, 100, 40, 10));
}

PICTURE_TEST(circles_that_touch_from_within_paint_half_the_plane) {
    check_gradient(c, expected, kn_radial_gradient(40, 50, 0, 80, 50, 40));
    check_gradient(c, expected, kn_radial_gradient(50, 40, 10, 74, 58, 40));
    check_gradient(c, expected, kn_radial_gradient(74, 58, 40, 50, 40, 10));
    check_gradient(c, expected, kn_radial_gradient(40, 50, 0, 80, 50, 40.01));
    check_gradient(c, expected, kn_radial_gradient(40, 50, 0, 80, 50, 39.99));
}

PICTURE_TEST(circles_that_lie_apart_paint_a_cone_with_later_ones_on_top) {
    check_gradient(c, expected, kn_radial_gradient(40, 40, 10, 110, 60, 30));
    check_gradient(c, expected, kn_radial_gradient(110, 60, 30, 40, 40, 10));
    check_gradient(c, expected, kn_radial_gradient(40, 40, 0, 110, 60, 30));
    check_gradient(c, expected, kn_radial_gradient(110, 60, 30, 40, 40, 0));
    check_gradient(c, expected, kn_radial_gradient(70, 50, 30, 90, 55, 40));
    check_gradient(c, expected, kn_radial_gradient(40, 40, 20, 110, 60, 20)); // a strip
}

PICTURE_TEST(a_conic_gradient_runs_clockwise_from_its_angle) {
    check_gradient(c, expected, kn_conic_gradient(0, 80, 50));
    check_gradient(c, expected, kn_conic_gradient(KN_PI / 2, 60.5, 40.5));
    check_gradient(c, expected, kn_conic_gradient(-100, 70, 30));
    check_gradient(c, expected, kn_conic_gradient(1e6, -40, 120));
}

PICTURE_TEST(any_number_of_stops_is_followed) {
    static const int counts[] = {1, 3, 4, 5, 8, 9, 16, 17, 33, MANY_STOPS};
    kn_stop stops[MANY_STOPS];
    for (int i = 0; i < COUNT(counts); i++) {
        random_stops(stops, counts[i]);
        check_ramp(c, expected, (ramp){kn_linear_gradient(0, 0, WIDTH, HEIGHT), stops, counts[i]}, identity);
        check_ramp(c, expected, (ramp){kn_radial_gradient(0, 0, 5, 10, 10, 170), stops, counts[i]}, identity);
        check_ramp(c, expected, (ramp){kn_conic_gradient(1, 80, 50), stops, counts[i]}, identity);
    }
}

PICTURE_TEST(a_small_part_of_a_long_gradient_keeps_its_detail) {
    kn_stop stops[1000];
    random_stops(stops, COUNT(stops));
    check_ramp(c, expected, (ramp){kn_linear_gradient(-900, 0, 9100, 900), stops, COUNT(stops)}, identity);
    check_ramp(c, expected, (ramp){kn_linear_gradient(-2920, 0, 7080, 0), hard_stops, COUNT(hard_stops)}, identity);
    check_ramp(c, expected, (ramp){kn_radial_gradient(-3000, 0, 3020, -3000, 0, 3140), two_stops, 2}, identity);
    check_ramp(c, expected, (ramp){kn_radial_gradient(-1e5, 0, 1e5, -1e5, 0, 1e5 + 150), two_stops, 2}, identity);
}

PICTURE_TEST(a_gradient_far_from_the_origin_is_as_exact) {
    const double far = 1e9;
    kn_affine back = {1, 0, 0, 1, -far, far};
    check_ramp(c, expected, (ramp){kn_linear_gradient(far, -far, far + 150, 90 - far), inset_stops, 3}, back);
    check_ramp(c, expected, (ramp){kn_radial_gradient(far, -far, 9, far + 50, 40 - far, 90), inset_stops, 3}, back);
    check_ramp(c, expected, (ramp){kn_conic_gradient(1, far + 50, 40 - far), inset_stops, 3}, back);
}

PICTURE_TEST(the_units_of_a_gradient_do_not_matter) {
    static const double units[] = {1e-12, 1e12};
    for (int i = 0; i < COUNT(units); i++) {
        double u = units[i];
        kn_affine scale = {1 / u, 0, 0, 1 / u, 0, 0};
        check_ramp(c, expected, (ramp){kn_linear_gradient(0, 0, 150 * u, 90 * u), two_stops, 2}, scale);
        check_ramp(c, expected, (ramp){kn_radial_gradient(9 * u, 0, 9 * u, 90 * u, 50 * u, 40 * u), two_stops, 2},
                   scale);
        check_ramp(c, expected, (ramp){kn_conic_gradient(1, 50 * u, 40 * u), two_stops, 2}, scale);
    }
}

CANVAS_TEST(colours_mix_with_straight_alpha) {
    kn_stop stops[] = {{0, kn_rgba(0xffff00, 0)}, {1, kn_rgb(0x0000ff)}};
    kn_set_fill_gradient(c, kn_linear_gradient(0.5, 0, 100.5, 0), stops, 2);
    flood(c);
    assert_pixel_near(c, 50, 9, 0x80808080, 2);
    assert_pixel_near(c, 75, 9, 0x4040bfbf, 2);
    assert_pixel(c, 120, 9, BLUE);
}

PICTURE_TEST(stops_are_copied_and_sorted_and_those_at_one_offset_keep_their_order) {
    static const int order[] = {6, 2, 0, 5, 3, 7, 1, 4};
    kn_stop shuffled[COUNT(order)];
    for (int i = 0; i < COUNT(order); i++)
        shuffled[i] = hard_stops[order[i]];
    ramp sorted = {kn_linear_gradient(20, 0, 140, 9), hard_stops, COUNT(hard_stops)};
    kn_set_fill_gradient(c, sorted.gradient, shuffled, COUNT(shuffled));
    random_stops(shuffled, COUNT(shuffled));
    flood(c);
    picture_shade(expected, ramp_at, &sorted, identity);
    assert_picture(c, expected, GRADIENT_TOLERANCE);
}

CANVAS_TEST(a_gradient_with_no_stops_or_no_extent_paints_nothing) {
    kn_set_fill_gradient(c, kn_linear_gradient(0, 0, 50, 0), NULL, 0);
    flood(c);
    kn_set_fill_gradient(c, kn_linear_gradient(50, 20, 50, 20), two_stops, 2);
    flood(c);
    kn_set_fill_gradient(c, kn_radial_gradient(50, 20, 30, 50, 20, 30), two_stops, 2);
    flood(c);
    assert_coverage(c, expected);
}

PICTURE_TEST(a_gradient_follows_the_transform_of_the_drawing_and_not_of_its_setting) {
    ramp r = {kn_linear_gradient(0, 0, 60, 20), two_stops, 2};
    kn_rotate(c, 1);
    kn_set_stroke_gradient(c, r.gradient, r.stops, r.count);
    kn_set_transform(c, 2, 0, 0, 2, 10, 0);
    kn_set_line_width(c, 200);
    TRACE(c, {-50, 20}, {200, 20});
    kn_stroke(c);
    picture_shade(expected, ramp_at, &r, (kn_affine){2, 0, 0, 2, 10, 0});
    assert_picture(c, expected, GRADIENT_TOLERANCE);
}

CANVAS_TEST(a_bad_gradient_is_reported_and_changes_nothing) {
    static const float offsets[] = {-0.01F, 1.01F, NAN};
    kn_gradient good = kn_linear_gradient(0, 0, 9, 9);
    for (int i = 0; i < COUNT(offsets); i++) {
        kn_set_fill_gradient(c, good, &(kn_stop){.offset = offsets[i]}, 1);
        assert_flush(c, KN_ERROR_ARGUMENT);
        assert_error_mentions("offset");
    }
    kn_set_fill_gradient(c, kn_radial_gradient(0, 0, -1, 0, 0, 9), two_stops, 2);
    assert_flush(c, KN_ERROR_ARGUMENT);
    assert_error_mentions("radius");
    kn_set_fill_gradient(c, kn_linear_gradient(0, INFINITY, 9, 9), two_stops, 2);
    assert_flush(c, KN_ERROR_ARGUMENT);
    kn_set_fill_gradient(c, kn_conic_gradient(NAN, 9, 9), two_stops, 2);
    assert_flush(c, KN_ERROR_ARGUMENT);
    kn_set_fill_gradient(c, good, NULL, 2);
    assert_flush(c, KN_ERROR_ARGUMENT);
    kn_set_fill_gradient(c, good, two_stops, -1);
    assert_flush(c, KN_ERROR_ARGUMENT);
    flood(c);
    assert_pixel(c, 4, 4, BLACK);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_linear_gradient_runs_along_its_line_and_holds_its_end_colours),
        cmocka_unit_test(a_radial_gradient_runs_between_circles_that_lie_one_within_the_other),
        cmocka_unit_test(circles_that_touch_from_within_paint_half_the_plane),
        cmocka_unit_test(circles_that_lie_apart_paint_a_cone_with_later_ones_on_top),
        cmocka_unit_test(a_conic_gradient_runs_clockwise_from_its_angle),
        cmocka_unit_test(any_number_of_stops_is_followed),
        cmocka_unit_test(a_small_part_of_a_long_gradient_keeps_its_detail),
        cmocka_unit_test(a_gradient_far_from_the_origin_is_as_exact),
        cmocka_unit_test(the_units_of_a_gradient_do_not_matter),
        cmocka_unit_test(colours_mix_with_straight_alpha),
        cmocka_unit_test(stops_are_copied_and_sorted_and_those_at_one_offset_keep_their_order),
        cmocka_unit_test(a_gradient_with_no_stops_or_no_extent_paints_nothing),
        cmocka_unit_test(a_gradient_follows_the_transform_of_the_drawing_and_not_of_its_setting),
        cmocka_unit_test(a_bad_gradient_is_reported_and_changes_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
