#include "support/check.h"
#include "support/random.h"

#include <kineo/elementary.h>
#include <kineo/mat4.h>

static const kn_vec3 unit_axes[] = {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}};
static const char *const order_names[] = {"xyz", "xzy", "yxz", "yzx", "zxy", "zyx"};

static void assert_members(kn_quat q, double x, double y, double z, double w) {
    assert_near(fabs(q.x - x) + fabs(q.y - y) + fabs(q.z - z) + fabs(q.w - w), 0, 1e-6);
}

static void assert_same_rotation(kn_quat a, kn_quat b) {
    for (int i = 0; i < 3; i++)
        assert_near(kn_vec3_distance(kn_quat_rotate(a, unit_axes[i]), kn_quat_rotate(b, unit_axes[i])), 0, 3e-6);
}

static kn_vec3 random_vector(generator *random, double reach) {
    double x = random_between(random, -reach, reach), y = random_between(random, -reach, reach);
    return kn_vec3_make(x, y, random_between(random, -reach, reach));
}

TEST(quaternions_follow_hamilton) {
    kn_quat a = {1, 2, 3, 4}, b = {5, 6, 7, 8};
    assert_members(kn_quat_multiply(a, b), 24, 48, 48, -6);
    assert_members(kn_quat_add(a, b), 6, 8, 10, 12);
    assert_members(kn_quat_sub(a, b), -4, -4, -4, -4);
    assert_members(kn_quat_normalize((kn_quat){0, 0, 3, 4}), 0, 0, 0.6, 0.8);
    assert_members(kn_quat_normalize((kn_quat){0}), 0, 0, 0, 1);
}

TEST(space_is_right_handed) {
    for (int i = 0; i < 3; i++) {
        kn_vec3 x = unit_axes[i], y = unit_axes[(i + 1) % 3], z = unit_axes[(i + 2) % 3];
        assert_near(kn_vec3_distance(kn_vec3_cross(x, y), z), 0, 0);
        assert_near(kn_vec3_distance(kn_quat_rotate(kn_quat_from_axis_angle(z, KN_TAU / 4), x), y), 0, 1e-6);
    }
}

TEST(an_axis_and_angle_come_back) {
    kn_vec3 axis;
    assert_near(kn_quat_to_axis_angle(kn_quat_from_axis_angle((kn_vec3){0, 3, 4}, 5), &axis), KN_TAU - 5, 1e-6);
    assert_near(kn_vec3_distance(axis, (kn_vec3){0, -0.6f, -0.8f}), 0, 1e-6);
    assert_near(kn_quat_to_axis_angle(kn_quat_from_axis_angle((kn_vec3){0}, 1), &axis), 0, 0);
    assert_near(kn_vec3_length(axis), 1, 0);
}

TEST(slerp_turns_steadily_by_the_shorter_way) {
    const kn_vec3 axis = {1, 2, 3};
    const double gaps[] = {0, 1e-6, 1, 3, 5};
    for (int i = 0; i < COUNT(gaps); i++) {
        kn_quat a = kn_quat_from_axis_angle(axis, 0.5), b = kn_quat_from_axis_angle(axis, 0.5 + gaps[i]);
        assert_same_rotation(kn_quat_slerp(a, b, 0.3),
                             kn_quat_from_axis_angle(axis, 0.5 + 0.3 * remainder(gaps[i], KN_TAU)));
    }
}

TEST(euler_angles_are_three_turns_about_fixed_or_own_axes) {
    const float angles[] = {0.3f, -0.7f, 1.1f};
    for (int i = 0; i < 12; i++) {
        kn_euler_axes axes = (kn_euler_axes)(i / 6);
        kn_quat expected = kn_quat_identity();
        for (const char *letter = order_names[i % 6]; *letter; letter++) {
            kn_vec3 axis = unit_axes[*letter - 'x'];
            axis = axes == KN_OWN_AXES ? kn_quat_rotate(expected, axis) : axis;
            expected = kn_quat_multiply(kn_quat_from_axis_angle(axis, angles[*letter - 'x']), expected);
        }
        kn_vec3 given = {angles[0], angles[1], angles[2]};
        assert_same_rotation(kn_quat_from_euler(given, (kn_euler_order)(i % 6), axes), expected);
        assert_near(kn_vec3_distance(kn_quat_to_euler(expected, (kn_euler_order)(i % 6), axes), given), 0, 1e-5);
    }
}

TEST(euler_angles_survive_gimbal_lock) {
    generator random = {2};
    const double misses[] = {0, 1e-7, 1e-6, 1e-4, 1e-2};
    for (int i = 0; i < 6000; i++) {
        kn_euler_order order = (kn_euler_order)(i % 6);
        kn_euler_axes axes = (kn_euler_axes)(i / 6 % 2);
        kn_vec3 angles = random_vector(&random, 3);
        float *members[] = {&angles.x, &angles.y, &angles.z};
        *members[order_names[order][1] - 'x'] = (float)((KN_PI / 2 - misses[i % 5]) * (i / 12 % 2 ? 1 : -1));
        kn_quat q = kn_quat_from_euler(angles, order, axes);
        assert_same_rotation(kn_quat_from_euler(kn_quat_to_euler(q, order, axes), order, axes), q);
    }
}

TEST(matrices_apply_the_inner_first_and_invert) {
    generator random = {3};
    for (int i = 0; i < 500; i++) {
        kn_quat q = kn_quat_from_axis_angle(random_vector(&random, 1), i);
        kn_vec3 offset = random_vector(&random, 100), point = random_vector(&random, 10);
        kn_mat4 m = kn_mat4_multiply(kn_mat4_rotation(q), kn_mat4_scaling((kn_vec3){2, 3, -4})), inverse;
        m = kn_mat4_multiply(kn_mat4_translation(offset), m);
        kn_vec3 turned = kn_quat_rotate(q, (kn_vec3){2 * point.x, 3 * point.y, -4 * point.z});
        assert_near(kn_vec3_distance(kn_mat4_apply_linear(m, point), turned), 0, 1e-4);
        assert_near(kn_vec3_distance(kn_mat4_apply(m, point), kn_vec3_add(turned, offset)), 0, 1e-4);
        assert_true(kn_mat4_invert(m, &inverse));
        assert_near(kn_vec3_distance(kn_mat4_apply(inverse, kn_mat4_apply(m, point)), point), 0, 1e-4);
    }
    assert_true(kn_mat4_transpose(kn_mat4_translation((kn_vec3){1, 2, 3})).columns[1][3] == 2);
}

TEST(a_singular_matrix_has_no_inverse) {
    kn_mat4 inverse = kn_mat4_identity();
    assert_false(kn_mat4_invert(kn_mat4_scaling((kn_vec3){1, 0, 1}), &inverse));
    assert_false(kn_mat4_invert((kn_mat4){{{1, 2, 3, 0}, {4, 5, 6, 0}, {7, 8, 9, 0}, {0, 0, 0, 1}}}, &inverse));
    assert_false(kn_mat4_invert(kn_mat4_translation((kn_vec3){NAN, 0, 0}), &inverse));
    assert_true(inverse.columns[1][1] == 1);
    assert_true(kn_mat4_invert(kn_mat4_scaling((kn_vec3){1e-20f, 1, 1e20f}), &inverse));
}

TEST(perspective_takes_the_view_to_the_unit_box) {
    kn_mat4 m = kn_mat4_perspective(KN_TAU / 4, 2, 1, 10);
    assert_near(kn_vec3_distance(kn_mat4_apply(m, (kn_vec3){2, 1, 1}), (kn_vec3){1, 1, 0}), 0, 1e-6);
    assert_near(kn_vec3_distance(kn_mat4_apply(m, (kn_vec3){-20, -10, 10}), (kn_vec3){-1, -1, 1}), 0, 1e-6);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(quaternions_follow_hamilton),
        cmocka_unit_test(space_is_right_handed),
        cmocka_unit_test(an_axis_and_angle_come_back),
        cmocka_unit_test(slerp_turns_steadily_by_the_shorter_way),
        cmocka_unit_test(euler_angles_are_three_turns_about_fixed_or_own_axes),
        cmocka_unit_test(euler_angles_survive_gimbal_lock),
        cmocka_unit_test(matrices_apply_the_inner_first_and_invert),
        cmocka_unit_test(a_singular_matrix_has_no_inverse),
        cmocka_unit_test(perspective_takes_the_view_to_the_unit_box),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
