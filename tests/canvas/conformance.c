// Corners of the standard that its own test suite probes.
#include "support/probe.h"

#include <float.h>

// Such a pen sweeps backward beyond the centre, and the quarter there is as solid as the one in front.
CANVAS_TEST(a_pen_far_wider_than_its_arc_leaves_no_specks) {
    kn_set_line_width(c, 400);
    kn_arc(c, 100, 40, 25, 0, -KN_PI / 2, true);
    kn_stroke(c);
    cover_rect(expected, 100, 0, WIDTH, 40, 1);
    cover_rect(expected, 0, 40, 100, HEIGHT, 1);
    for (int y = 42; y < HEIGHT; y++) {
        for (int x = 0; x < 98; x++)
            assert_pixel(c, x, y, BLACK);
    }
    assert_coverage(c, expected);
}

CANVAS_TEST(the_largest_scale_still_draws_and_hits) {
    kn_scale(c, DBL_MAX, DBL_MAX);
    kn_rect(c, -10, -10, 20, 20);
    assert_true(kn_is_point_in_path(c, 0, 0, KN_NONZERO));
    kn_fill(c);
    cover_rect(expected, 0, 0, WIDTH, HEIGHT, 1);
    assert_coverage(c, expected);
}

// It runs back over itself, and must not count twice. Its ends are joins, so the cap is not used.
CANVAS_TEST(a_closed_line_is_as_strong_as_an_open_one) {
    kn_set_line_cap(c, KN_CAP_SQUARE);
    TRACE(c, {20, 30.25}, {90, 30.25});
    kn_close_path(c);
    kn_stroke(c);
    cover_rect(expected, 20, 29.75, 70, 1, 1);
    assert_coverage(c, expected);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_pen_far_wider_than_its_arc_leaves_no_specks),
        cmocka_unit_test(the_largest_scale_still_draws_and_hits),
        cmocka_unit_test(a_closed_line_is_as_strong_as_an_open_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
