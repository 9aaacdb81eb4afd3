// Filling general paths: the two rules, and coverage against exact areas.
#include "support/probe.h"
#include "support/random.h"

CANVAS_TEST(a_reversed_subpath_is_a_hole_under_both_rules) {
    for (int rule = KN_NONZERO; rule <= KN_EVENODD; rule++) {
        kn_rect(c, 20.5, 10.25, 120, 80);
        kn_move_to(c, 110, 50);
        kn_arc(c, 80, 50, 30, KN_TAU, 0, true);
        kn_fill_with_rule(c, (kn_fill_rule)rule);
        cover_rect(expected, 20.5, 10.25, 120, 80, 1);
        cover_disc(expected, 80, 50, 30, -1);
        assert_coverage(c, expected);
    }
}

CANVAS_TEST(nested_subpaths_alternate_only_under_even_odd) {
    for (int rule = KN_NONZERO; rule <= KN_EVENODD; rule++) {
        for (int ring = 0; ring < 5; ring++) {
            double inset = 3.3 + 8.2 * ring;
            kn_rect(c, inset, inset, WIDTH - 2 * inset, HEIGHT - 2 * inset);
            if (ring == 0 || rule == KN_EVENODD)
                cover_rect(expected, inset, inset, WIDTH - 2 * inset, HEIGHT - 2 * inset, ring % 2 ? -1 : 1);
        }
        kn_fill_with_rule(c, (kn_fill_rule)rule);
        assert_coverage(c, expected);
    }
}

CANVAS_TEST(winding_numbers_do_not_wrap) {
    static const int counts[] = {2, 128, 256, 257, 1024};
    for (int i = 0; i < 2 * COUNT(counts); i++) {
        kn_fill_rule rule = (kn_fill_rule)(i % 2);
        for (int copy = 0; copy < counts[i / 2]; copy++)
            kn_rect(c, 10, 10, 140, 80);
        kn_fill_with_rule(c, rule);
        cover_rect(expected, 10, 10, 140, 80, rule == KN_NONZERO || counts[i / 2] % 2);
        assert_coverage(c, expected);
    }
}

CANVAS_TEST(overlapping_subpaths_are_painted_once) {
    kn_set_global_alpha(c, 0.5);
    kn_rect(c, 10, 10, 60, 40);
    kn_rect(c, 40, 10, 60, 40);
    kn_fill(c);
    cover_rect(expected, 10, 10, 90, 40, 0.5);
    assert_coverage(c, expected);
}

CANVAS_TEST(subpaths_that_share_an_edge_leave_no_seam) {
    TRACE(c, {10, 10}, {147, 10}, {147, 90});
    TRACE(c, {10, 10}, {147, 90}, {10, 90});
    kn_fill(c);
    cover_rect(expected, 10, 10, 137, 80, 1);
    assert_coverage(c, expected);
}

CANVAS_TEST(a_path_with_no_area_fills_nothing) {
    TRACE(c, {10.5, 10.5}, {140, 90});
    kn_fill(c);
    kn_begin_path(c);
    kn_rect(c, 20.5, 20.5, 0, 50);
    kn_fill(c);
    kn_begin_path(c);
    kn_arc(c, 50.5, 50.5, 0, 0, KN_TAU, false);
    kn_fill(c);
    assert_coverage(c, expected);
}

CANVAS_TEST(a_path_around_the_whole_canvas_fills_it) {
    TRACE(c, {-500, -10}, {700, -20}, {80, 900});
    kn_fill(c);
    cover_rect(expected, 0, 0, WIDTH, HEIGHT, 1);
    assert_coverage(c, expected);
}

// Corners go round a centre in order, so the polygon may be concave but never crosses itself.
CANVAS_TEST(random_polygons_cover_their_exact_area) {
    generator random = {1};
    for (int trial = 0; trial < 300; trial++) {
        double size = exp2(random_between(&random, -2, 9));
        double x = random_between(&random, 0, WIDTH);
        double y = random_between(&random, 0, HEIGHT);
        int corners = 4 + random_below(&random, 20);
        double direction = trial % 2 ? 1 : -1;
        bool snapped = size > 100 && trial % 3 == 0; // corners on the borders of pixels and tiles
        outline polygon = {0};
        for (int i = 0; i < corners; i++) {
            double angle = direction * KN_TAU * (i + random_between(&random, 0, 0.5)) / corners;
            double radius = size * random_between(&random, snapped ? 0.5 : 0.1, 1);
            kn_point corner = {x + radius * cos(angle), y + radius * sin(angle)};
            outline_point(&polygon, snapped ? 4 * round(corner.x / 4) : corner.x,
                          snapped ? 4 * round(corner.y / 4) : corner.y);
        }
        trace_points(c, polygon.points, polygon.count);
        kn_fill_with_rule(c, (kn_fill_rule)random_below(&random, 2));
        cover_outline(expected, &polygon, 1);
        assert_coverage(c, expected);
    }
}

CANVAS_TEST(many_edges_in_a_pixel_add_up) {
    outline comb = {0};
    outline_point(&comb, 20, 90);
    for (int i = 0; i <= 600; i++)
        outline_point(&comb, 20 + 0.03 * i, i % 2 ? 10.4 : 80.7);
    outline_point(&comb, 38, 90);
    trace_points(c, comb.points, comb.count);
    kn_fill(c);
    cover_outline(expected, &comb, 1);
    assert_coverage(c, expected);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_reversed_subpath_is_a_hole_under_both_rules),
        cmocka_unit_test(nested_subpaths_alternate_only_under_even_odd),
        cmocka_unit_test(winding_numbers_do_not_wrap),
        cmocka_unit_test(overlapping_subpaths_are_painted_once),
        cmocka_unit_test(subpaths_that_share_an_edge_leave_no_seam),
        cmocka_unit_test(a_path_with_no_area_fills_nothing),
        cmocka_unit_test(a_path_around_the_whole_canvas_fills_it),
        cmocka_unit_test(random_polygons_cover_their_exact_area),
        cmocka_unit_test(many_edges_in_a_pixel_add_up),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
