#include "support/check.h"
#include "support/random.h"

#include <kineo/kinematics.h>
#include <kineo/status.h>

#include <string.h>

static const kn_vec2 root = {10, 20};

static double miss(const kn_bone *bones, int count, kn_vec2 target) {
    return kn_vec2_distance(kn_chain_joints(root, bones, count, NULL), target);
}

TEST(angles_add_up_along_a_chain) {
    kn_bone bones[] = {{.length = 30, .angle = KN_PI / 2}, {.length = 40, .angle = -KN_PI / 2}};
    kn_vec2 joints[3], expected[] = {{10, 20}, {10, 50}, {50, 50}};
    kn_chain_joints(root, bones, 2, joints);
    for (int i = 0; i < 3; i++)
        assert_near(kn_vec2_distance(joints[i], expected[i]), 0, 1e-5);
}

TEST(bones_stretch_or_fold_toward_what_they_cannot_reach) {
    for (int method = 0; method < 2; method++) {
        kn_bone bones[] = {{.length = 30, .angle = 2}, {.length = 40, .angle = 1}};
        kn_vec2 far = {10 + 60, 20 + 80}, near = {10 + 3, 20 + 4}, joints[3];
        assert_false(method ? kn_chain_reach(root, bones, 2, far) : kn_two_bones_reach(root, bones, far, true));
        kn_chain_joints(root, bones, 2, joints);
        assert_near(kn_vec2_distance(joints[0], joints[1]), 30, 1e-4);
        assert_near(kn_vec2_distance(joints[1], joints[2]), 40, 1e-4);
        assert_near(miss(bones, 2, (kn_vec2){10 + 42, 20 + 56}), 0, 1e-4);
        assert_false(method ? kn_chain_reach(root, bones, 2, near) : kn_two_bones_reach(root, bones, near, true));
        assert_near(miss(bones, 2, near), 5, 0.05);
    }
}

TEST(two_bones_reach_with_the_elbow_on_the_side_asked_for) {
    for (int i = 0; i < 200; i++) {
        kn_bone bones[] = {{.length = 30}, {.length = 40}};
        kn_vec2 target = kn_vec2_add(root, kn_vec2_polar(11 + 0.29 * i, i));
        assert_true(kn_two_bones_reach(root, bones, target, i % 2));
        assert_near(miss(bones, 2, target), 0, 1e-4);
        assert_int_equal(bones[1].angle > 0, i % 2);
    }
}

TEST(degenerate_chains_have_defined_results) {
    kn_bone twins[] = {{.length = 5, .angle = 1}, {.length = 5}}, stump[] = {{.length = 0}, {.length = 5}};
    assert_true(kn_two_bones_reach(root, twins, root, true));
    assert_near(twins[0].angle, 1, 0);
    assert_true(kn_two_bones_reach(root, stump, (kn_vec2){13, 24}, true));
    assert_true(kn_chain_reach(root, stump, 2, (kn_vec2){7, 24}));
    assert_true(kn_chain_reach(root, NULL, 0, root));
    assert_false(kn_chain_reach(root, twins, 2, (kn_vec2){NAN, 0}));
    assert_near(twins[0].angle, 1, 0);
    twins[1].length = -1;
    assert_false(kn_chain_reach(root, twins, 2, root));
    assert_non_null(strstr(kn_last_error(), "bone 1"));
    assert_false(kn_chain_reach(root, twins, KN_MAX_BONES + 1, root));
}

TEST(a_straight_chain_folds_to_a_point_on_its_own_line) {
    kn_bone bones[] = {{.length = 30}, {.length = 30}, {.length = 30}};
    assert_true(kn_chain_reach(root, bones, 3, (kn_vec2){60, 20}));
}

TEST(chains_reach_what_some_pose_reaches_and_keep_their_limits) {
    generator random = {1};
    int stuck = 0;
    for (int trial = 0; trial < 2000; trial++) {
        kn_bone bones[9] = {0};
        int count = 2 + trial / 2 % 8;
        bool has_limits = trial % 2;
        for (int i = 0; i < count; i++) {
            float min = (float)random_between(&random, -2, 0.3), max = min + (float)random_between(&random, 0.5, 3);
            bones[i].length = (float)random_between(&random, 10, 50);
            bones[i].angle = (float)random_between(&random, min, max);
            bones[i].min_angle = has_limits ? min : 0;
            bones[i].max_angle = has_limits ? max : 0;
        }
        kn_vec2 target = kn_chain_joints(root, bones, count, NULL);
        for (int i = 0; i < count; i++)
            bones[i].angle = (float)random_between(&random, -3, 3);
        bool reached = kn_chain_reach(root, bones, count, target);
        stuck += !reached;
        assert_true(!reached || miss(bones, count, target) <= 0.005 * count);
        for (int i = 0; i < count && has_limits; i++)
            assert_true(bones[i].angle >= bones[i].min_angle && bones[i].angle <= bones[i].max_angle);
    }
    assert_in_range(stuck, 0, 2); // limits can hide the one pose that reaches
}

TEST(a_chain_follows_a_moving_target_without_jumps_and_rests_when_it_stops) {
    kn_bone bones[4];
    for (int i = 0; i < 4; i++)
        bones[i] = (kn_bone){40, 0.5f, i ? -1.2f : 0, i ? 1.2f : 0};
    for (int frame = 0; frame < 700; frame++) {
        kn_bone before[4];
        memcpy(before, bones, sizeof bones);
        double time = fmin(frame, 650) / 60;
        // From out of reach to nearer than the limits allow.
        kn_chain_reach(root, bones, 4, kn_vec2_add(root, kn_vec2_polar(120 + 70 * cos(time * 0.9), time)));
        for (int i = 0; i < 4 && frame > 0; i++)
            assert_near(bones[i].angle, before[i].angle, frame > 660 ? 1e-5 : 0.35);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(angles_add_up_along_a_chain),
        cmocka_unit_test(bones_stretch_or_fold_toward_what_they_cannot_reach),
        cmocka_unit_test(two_bones_reach_with_the_elbow_on_the_side_asked_for),
        cmocka_unit_test(degenerate_chains_have_defined_results),
        cmocka_unit_test(a_straight_chain_folds_to_a_point_on_its_own_line),
        cmocka_unit_test(chains_reach_what_some_pose_reaches_and_keep_their_limits),
        cmocka_unit_test(a_chain_follows_a_moving_target_without_jumps_and_rests_when_it_stops),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
