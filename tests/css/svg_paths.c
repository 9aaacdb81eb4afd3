// SVG path data, against the calls and the longer spellings that SVG 2 says it stands for.
#include <kineo/path.h>

#include "css/same_path.h"
#include "support/random.h"

#include <kineo/elementary.h>

#include <stdio.h>
#include <string.h>

// Destroys `expected`.
static void check_path(const char *data, kn_status status, kn_path *expected) {
    kn_path *path = kn_path_create(NULL);
    assert_int_equal(kn_path_add_svg(path, data), status);
    assert_same_path(path, expected);
    kn_path_destroy(path);
    kn_path_destroy(expected);
}

static kn_path *parse(const char *data) {
    kn_path *path = kn_path_create(NULL);
    assert_int_equal(kn_path_add_svg(path, data), KN_OK);
    return path;
}

static void check_same(const char *data, const char *spelled_out) {
    check_path(data, KN_OK, parse(spelled_out));
}

TEST(absolute_commands_are_the_path_calls) {
    kn_path *path = kn_path_create(NULL);
    kn_path_move_to(path, 1, 2);
    kn_path_line_to(path, 3, 4);
    kn_path_quadratic_curve_to(path, 5, 6, 7, 8);
    kn_path_bezier_curve_to(path, 9, 10, 11, 12, 13, 14);
    kn_path_close_path(path);
    check_path("M 1 2 L 3 4 Q 5 6 7 8 C 9 10 11 12 13 14 Z", KN_OK, path);
    check_path(" \n", KN_OK, kn_path_create(NULL));
}

TEST(relative_commands_start_from_the_pen) {
    check_same("m1 2 1 1 1 1h1 1v-2H0V9", "M1 2L2 3L3 4L4 4L5 4L5 2L0 2L0 9");
    check_same("M1 1c1 2 3 4 5 6q1 2 3 4a5 6 7 0 1 2 2", "M1 1C2 3 4 5 6 7Q7 9 9 11A5 6 7 0 1 11 13");
    check_same("M5 5l9 0zl0 9zm1 1h1", "M5 5L14 5ZM5 5L5 14ZM6 6L7 6");
}

TEST(smooth_curves_mirror_only_their_own_kind) {
    check_same("M0 0C1 2 3 4 5 5s3 4 5 5 1 1 2 2", "M0 0C1 2 3 4 5 5C7 6 8 9 10 10C12 11 11 11 12 12");
    check_same("M0 0Q1 2 4 0T8 0t4 0", "M0 0Q1 2 4 0Q7 -2 8 0Q9 2 12 0");
    check_same("M0 0Q1 2 4 0S6 6 8 0T9 9", "M0 0Q1 2 4 0C4 0 6 6 8 0Q8 0 9 9");
}

TEST(minified_data_reads_like_spaced_data) {
    check_same("M.5.5-1-2+3e1,4E-1,L1,1", "M 0.5 0.5 L -1 -2 L 30 0.4 L 1 1");
    check_same("M0 0a9 9 0 0110 0 9 9 0 10.5.5", "M0 0 a9 9 0 0 1 10 0 a9 9 0 1 0 0.5 0.5");
}

TEST(an_arc_is_the_ellipse_through_its_ends) {
    generator random = {4};
    for (int i = 0; i < 2000; i++) {
        double radius_x = random_between(&random, 5, 90), radius_y = random_between(&random, 5, 90);
        double tilt = random_between(&random, -7, 7), start = random_between(&random, -7, 7);
        double sweep = random_between(&random, 0.01, KN_TAU - 0.01);
        bool clockwise = random_chance(&random, 0.5);
        kn_path *path = kn_path_create(NULL);
        kn_path_ellipse(path, 30, -20, radius_x, radius_y, tilt, start, start + (clockwise ? sweep : -sweep),
                        !clockwise);
        kn_point from = path->start, to = kn_path_pen(path);
        char data[256];
        (void)snprintf(data, sizeof data, "M%.17g %.17gA%.17g %.17g %.17g %d %d %.17g %.17g", from.x, from.y, radius_x,
                       radius_y, tilt * 180 / KN_PI, sweep > KN_PI, clockwise, to.x, to.y);
        check_path(data, KN_OK, path);
    }
}

TEST(an_arc_that_cannot_be_is_mended) {
    kn_path *half = kn_path_create(NULL);
    kn_path_ellipse(half, 10, 0, 10, 20, 0, KN_PI, KN_TAU, false);
    check_path("M0 0A1 2 0 0 1 20 0", KN_OK, half);
    check_same("M0 0A-9 -8 0 0 1 5 5", "M0 0A9 8 0 0 1 5 5");
    check_same("M0 0A0 9 0 0 1 5 5A9 0 0 1 1 7 5A1e30 1e30 0 0 0 9 9", "M0 0L5 5 7 5 9 9");
    check_same("M3 3A9 9 0 1 1 3 3", "M3 3");
}

TEST(a_fault_keeps_what_came_before_and_says_where) {
    const char *cases[][3] = {
        {"L1 1", "", "the command M at byte 0"},
        {"M0 0L1 1 2", "M0 0L1 1", "a number at its end, byte 10"},
        {"M0 0L1 1X2 2", "M0 0L1 1", "a command at byte 8, not 'X2 2'"},
        {"M0 0L1 1z 5 5", "M0 0L1 1z", "a command at byte 10"},
        {"M0 0L1 1,,2 2", "M0 0L1 1", "at byte 9"},
        {"M0 0L,1 1", "M0 0", "a number at byte 5"},
        {"M0 0L1. 1", "M0 0", "a number at byte 6"},
        {"M0 0L1 1e40", "M0 0", "a smaller number at byte 7"},
        {"M0 0A1 1 0 2 0 5 5", "M0 0", "a flag, 0 or 1, at byte 11"},
    };
    for (int i = 0; i < COUNT(cases); i++) {
        check_path(cases[i][0], KN_ERROR_ARGUMENT, parse(cases[i][1]));
        if (!strstr(kn_last_error(), cases[i][2]))
            fail_msg("%s: %s", cases[i][0], kn_last_error());
    }
    check_path(NULL, KN_ERROR_ARGUMENT, parse(""));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(absolute_commands_are_the_path_calls),
        cmocka_unit_test(relative_commands_start_from_the_pen),
        cmocka_unit_test(smooth_curves_mirror_only_their_own_kind),
        cmocka_unit_test(minified_data_reads_like_spaced_data),
        cmocka_unit_test(an_arc_is_the_ellipse_through_its_ends),
        cmocka_unit_test(an_arc_that_cannot_be_is_mended),
        cmocka_unit_test(a_fault_keeps_what_came_before_and_says_where),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
