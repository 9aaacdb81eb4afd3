#include "support/check.h"
#include "support/random.h"

#include <kineo/camera.h>

// With a right angle of view, one unit at depth 1 is half the picture's height.
static const kn_camera square_on = {.size = {400, 200}, .field_of_view = KN_TAU / 4, .near_distance = 1};

static void assert_at(kn_vec2 v, float x, float y) {
    assert_near(kn_vec2_distance(v, (kn_vec2){x, y}), 0, 1e-3);
}

TEST(things_shrink_with_depth_and_vanish_behind) {
    kn_projection seen = kn_camera_project(&square_on, (kn_vec3){2, 1, 4});
    assert_true(seen.visible);
    assert_at(seen.position, 250, 125);
    assert_near(seen.scale, 25, 1e-4);
    assert_false(kn_camera_project(&square_on, (kn_vec3){2, 1, 0.5f}).visible);
}

TEST(a_camera_looks_at_its_target_with_a_level_horizon) {
    kn_camera camera = {.size = {400, 200}, .position = {5, -3, 2}};
    kn_camera_look_at(&camera, (kn_vec3){-4, 2, -7});
    assert_at(kn_camera_project(&camera, (kn_vec3){-4, 2, -7}).position, 200, 100);
    kn_vec2 below = kn_camera_project(&camera, (kn_vec3){-4, 3, -7}).position;
    assert_near(below.x, 200, 1e-3);
    assert_true(below.y > 100);
}

TEST(lines_and_polygons_are_cut_at_the_near_distance) {
    kn_vec2 corners[4];
    assert_true(kn_camera_project_line(&square_on, (kn_vec3){0, 1, -1}, (kn_vec3){3, 1, 2}, corners));
    assert_at(corners[0], 400, 200);
    assert_at(corners[1], 350, 150);
    assert_false(kn_camera_project_line(&square_on, (kn_vec3){0, 1, -1}, (kn_vec3){3, 1, 0}, corners));

    const kn_vec3 floor[] = {{0, 1, 0}, {-2, 1, 2}, {2, 1, 2}};
    assert_int_equal(kn_camera_project_polygon(&square_on, floor, 3, corners), 4);
    assert_at(corners[0], 300, 200);
    assert_at(corners[1], 100, 200);
    assert_at(corners[2], 100, 150);
    assert_at(corners[3], 300, 150);
}

TEST(a_front_runs_clockwise_and_is_lit_by_the_cosine) {
    const kn_vec3 front[] = {{0, 0, 5}, {1, 0, 5}, {1, 1, 5}}, back[] = {{0, 0, 5}, {1, 1, 5}, {1, 0, 5}};
    assert_true(kn_camera_sees_front(&square_on, front, 3));
    assert_false(kn_camera_sees_front(&square_on, back, 3));
    kn_vec3 light = {0, 4, -3};
    assert_near(kn_flat_shade(kn_rgb(0xffffff), kn_face_normal(front, 3), light, 0.2f).g, 0.2 + 0.8 * 0.6, 1e-6);
    assert_near(kn_flat_shade(kn_rgb(0xffffff), kn_face_normal(back, 3), light, 0.2f).g, 0.2, 1e-6);
}

TEST(depths_sort_far_to_near_and_ties_keep_their_order) {
    generator random = {4};
    float depths[100];
    int order[100];
    for (int count = 1; count <= 100; count++) {
        for (int i = 0; i < count; i++)
            depths[i] = i ? (float)random_below(&random, 20) : NAN;
        kn_sort_by_depth(depths, count, order);
        assert_int_equal(order[0], 0);
        for (int i = 2; i < count; i++) {
            int a = order[i - 1], b = order[i];
            assert_true(depths[a] > depths[b] || (depths[a] == depths[b] && a < b));
        }
    }
}

TEST(deeper_backdrops_scroll_slower_and_wrap) {
    assert_near(kn_parallax(900, 2, 0), -450, 0);
    assert_near(kn_parallax(900, 2, 200), -50, 0);
    assert_near(kn_parallax(-900, 2, 200), -150, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(things_shrink_with_depth_and_vanish_behind),
        cmocka_unit_test(a_camera_looks_at_its_target_with_a_level_horizon),
        cmocka_unit_test(lines_and_polygons_are_cut_at_the_near_distance),
        cmocka_unit_test(a_front_runs_clockwise_and_is_lit_by_the_cosine),
        cmocka_unit_test(depths_sort_far_to_near_and_ties_keep_their_order),
        cmocka_unit_test(deeper_backdrops_scroll_slower_and_wrap),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
