#include "support/check.h"

#include <kineo/lerp.h>
#include <kineo/route.h>

static const kn_vec2 points[] = {{100, 200}, {200, 100}, {400, 300}, {500, 150}};

static void assert_at(kn_vec2 v, double x, double y, double tolerance) {
    assert_near(hypot(v.x - x, v.y - y), 0, tolerance);
}

TEST(lerps_end_exactly_and_angles_take_the_short_way) {
    assert_true(kn_lerp(1e9, 0.1, 1) == 0.1 && kn_lerp(0.1, 1e9, 0) == 0.1 && kn_lerp(2, 4, 1.5) == 5);
    assert_at(kn_lerp_vec2(points[0], points[1], 0.25), 125, 175, 0);
    assert_near(kn_degrees(kn_lerp_angle(kn_radians(350), kn_radians(10), 0.1)), 352, 1e-12);
}

TEST(colours_blend_by_their_alpha_and_are_clamped) {
    kn_color half = kn_lerp_color(kn_rgb(0xff0000), kn_rgb(0x0000ff), 0.5);
    assert_true(lroundf(half.r * 255) == 128 && half.g == 0 && lroundf(half.b * 255) == 128);
    kn_color beyond = kn_lerp_color(kn_rgb(0xff0000), kn_rgb(0x0000ff), 1.1);
    assert_true(beyond.r == 0 && beyond.b == 1 && beyond.a == 1);
    kn_color appearing = kn_lerp_color((kn_color){0}, kn_rgb(0xff0000), 0.25);
    assert_true(appearing.r == 1 && appearing.a == 0.25f);
    // CSS color-mix(in oklab, red, blue) is rgb(140, 83, 162).
    kn_color even = kn_lerp_oklab(kn_rgb(0xff0000), kn_rgb(0x0000ff), 0.5);
    assert_true(lroundf(even.r * 255) == 140 && lroundf(even.g * 255) == 83 && lroundf(even.b * 255) == 162);
}

TEST(smooth_steps_follow_their_polynomials_and_equal_edges_make_a_step) {
    assert_near(kn_smoothstep(0, 1, 0.25), 0.15625, 0);
    assert_near(kn_smootherstep(4, 0, 3), 0.103516, 1e-6);
    assert_true(kn_smoothstep(2, 2, 1) == 0 && kn_smoothstep(2, 2, 2) == 1 && kn_smootherstep(2, 2, 3) == 1);
}

TEST(curves_pass_where_they_should) {
    assert_at(kn_catmull_rom(points, 4, false, 0.5).position, 300, 203.125, 1e-4);
    assert_at(kn_bezier(points, 0.5).position, 300, 193.75, 0);
    assert_at(kn_bezier(points, 0).velocity, 300, -300, 0);
    assert_at(kn_catmull_rom(points, 4, true, 0).velocity, 4 * -150, 4 * -25, 1e-3);
    for (int i = 0; i < 4; i++) {
        assert_at(kn_catmull_rom(points, 4, false, i / 3.0).position, points[i].x, points[i].y, 1e-4);
        assert_at(kn_catmull_rom(points, 4, true, i / 4.0 - 1).position, points[i].x, points[i].y, 0);
    }
    assert_at(kn_catmull_rom(points, 1, false, NAN).position, 100, 200, 0);
}

// A quarter of a circle, at a very uneven pace.
static kn_vec2 hurried_arc(double t, __attribute__((unused)) void *user) {
    return kn_vec2_polar(200, (t + 3 * t * t * t) / 4 * KN_PI / 2);
}

TEST(a_route_is_travelled_at_constant_speed_with_its_tangent) {
    kn_path *path = kn_path_create(NULL);
    kn_path_arc(path, 0, 0, 200, 0, KN_PI / 2, false);
    kn_route *routes[] = {kn_route_from_path(path, NULL), kn_route_from_function(hurried_arc, NULL, NULL)};
    for (int i = 0; i < 2; i++) {
        assert_near(kn_route_length(routes[i]), 100 * KN_PI, 2e-3);
        for (int distance = 0; distance < 314; distance++) {
            kn_route_point point = kn_route_at(routes[i], distance);
            assert_at(point.position, 200 * cos(distance / 200.0), 200 * sin(distance / 200.0), 2e-3);
            assert_at(point.tangent, -sin(distance / 200.0), cos(distance / 200.0), 2e-3);
        }
        kn_route_release(routes[i]);
    }
    kn_path_destroy(path);
}

TEST(a_route_closes_jumps_and_carries_on_beyond_its_ends) {
    kn_path *path = kn_path_create(NULL);
    assert_null(kn_route_from_path(path, NULL));
    kn_path_add_svg(path, "M0 0 h3 v4 z M50 50 v10");
    kn_route *route = kn_route_from_path(path, NULL), *dot = kn_route_through(points, 1, true, NULL);
    assert_near(kn_route_length(route), 22, 1e-12);
    assert_at(kn_route_at(route, 9.5).position, 1.5, 2, 1e-6);
    assert_at(kn_route_at(route, 13).position, 50, 51, 0);
    assert_at(kn_route_at(route, -2).position, -2, 0, 0);
    assert_at(kn_route_at(route, 25).position, 50, 63, 0);
    assert_at(kn_route_at(dot, 0).position, 100, 200, 0);
    assert_null(kn_route_through(&(kn_vec2){NAN, 0}, 1, false, NULL));
    kn_route_release(dot);
    kn_route_release(route);
    kn_path_destroy(path);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(lerps_end_exactly_and_angles_take_the_short_way),
        cmocka_unit_test(colours_blend_by_their_alpha_and_are_clamped),
        cmocka_unit_test(smooth_steps_follow_their_polynomials_and_equal_edges_make_a_step),
        cmocka_unit_test(curves_pass_where_they_should),
        cmocka_unit_test(a_route_is_travelled_at_constant_speed_with_its_tangent),
        cmocka_unit_test(a_route_closes_jumps_and_carries_on_beyond_its_ends),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
