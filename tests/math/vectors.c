#include "support/check.h"
#include "support/random.h"

#include <kineo/angle.h>
#include <kineo/space.h>

static void assert_at(kn_vec2 v, double x, double y) {
    assert_near(v.x, x, 1e-4);
    assert_near(v.y, y, 1e-4);
}

TEST(a_quarter_turn_takes_x_to_y) {
    assert_at(kn_vec2_rotate((kn_vec2){1, 0}, KN_TAU / 4), 0, 1);
    assert_at(kn_vec2_perpendicular((kn_vec2){1, 0}), 0, 1);
    assert_at(kn_affine_apply_vec2(kn_affine_rotation(KN_TAU / 4), (kn_vec2){1, 0}), 0, 1);
    assert_at(kn_vec2_polar(2, KN_TAU / 4), 0, 2);
    assert_near(kn_vec2_angle((kn_vec2){0, 1}), KN_TAU / 4, 1e-15);
    assert_true(kn_vec2_cross((kn_vec2){1, 0}, (kn_vec2){0, 1}) == 1);
}

TEST(vectors_of_any_size_normalise_and_zero_stays_zero) {
    assert_at(kn_vec2_normalize((kn_vec2){0, 0}), 0, 0);
    assert_at(kn_vec2_normalize((kn_vec2){3e-30f, 4e-30f}), 0.6, 0.8);
    assert_at(kn_vec2_normalize((kn_vec2){3e30f, 4e30f}), 0.6, 0.8);
}

TEST(vectors_are_limited_and_reflected) {
    assert_at(kn_vec2_limit((kn_vec2){30, 40}, 5), 3, 4);
    assert_at(kn_vec2_limit((kn_vec2){3, 4}, 50), 3, 4);
    assert_at(kn_vec2_reflect((kn_vec2){3, 4}, (kn_vec2){0, -1}), 3, -4);
    assert_near(kn_vec2_distance((kn_vec2){1, 1}, (kn_vec2){4, 5}), 5, 0);
}

TEST(angles_convert_and_wrap) {
    assert_true(kn_radians(180) == KN_PI && kn_degrees(KN_PI / 2) == 90);
    assert_near(kn_degrees(kn_angle_wrap(kn_radians(3 * 360 + 190))), -170, 1e-9);
    assert_near(kn_degrees(kn_angle_between(kn_radians(350), kn_radians(10))), 20, 1e-9);
}

TEST(a_transform_decomposes_into_the_steps_that_made_it) {
    generator random = {1};
    for (int i = 0; i < 1000; i++) {
        double turn = random_between(&random, -3, 3), skew = random_between(&random, -1.4, 1.4);
        double x = random_between(&random, 0.1, 9), y = random_between(&random, 0.1, 9) * (i % 2 ? -1 : 1);
        kn_affine m = kn_affine_multiply((kn_affine){1, 0, tan(skew), 1, 0, 0}, kn_affine_scaling(x, y));
        m = kn_affine_multiply(kn_affine_translation(5, 7), kn_affine_multiply(kn_affine_rotation(turn), m));
        kn_affine_parts parts = kn_affine_decompose(m);
        assert_near(parts.rotation, turn, 1e-12);
        assert_near(parts.skew, skew, 1e-12);
        assert_near(parts.scale.x, x, 1e-12);
        assert_near(parts.scale.y, y, 1e-12);
        kn_vec2 expected = kn_affine_apply_vec2(m, (kn_vec2){2, 3});
        assert_at(kn_affine_apply_vec2(kn_affine_compose(parts), (kn_vec2){2, 3}), expected.x, expected.y);
    }
}

TEST(a_flat_transform_has_finite_parts) {
    kn_affine_parts parts = kn_affine_decompose(kn_affine_multiply(kn_affine_rotation(1), kn_affine_scaling(0, 2)));
    assert_near(parts.rotation, 1, 1e-12);
    assert_near(parts.scale.y, 2, 1e-12);
    parts = kn_affine_decompose((kn_affine){0});
    assert_true(parts.rotation == 0 && parts.skew == 0 && parts.scale.x == 0 && parts.scale.y == 0);
}

TEST(a_child_moves_with_its_parent_and_keeps_its_place_when_adopted) {
    kn_space sun = kn_space_make(NULL, (kn_vec2){100, 100}), planet = kn_space_make(&sun, (kn_vec2){10, 0});
    sun.rotation = KN_TAU / 4;
    sun.scale = (kn_vec2){2, 2};
    kn_vec2 point = {1, 0};
    assert_true(kn_space_convert(&planet, NULL, &point));
    assert_at(point, 100, 122);
    assert_true(kn_space_convert(NULL, &sun, &point));
    assert_at(point, 11, 0);

    assert_false(kn_space_reparent(&sun, &planet));
    assert_true(kn_space_reparent(&planet, NULL));
    assert_at(kn_affine_apply_vec2(kn_space_to_world(&planet), (kn_vec2){1, 0}), 100, 122);
    sun.scale.x = 0;
    assert_false(kn_space_convert(NULL, &sun, &point));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_quarter_turn_takes_x_to_y),
        cmocka_unit_test(vectors_of_any_size_normalise_and_zero_stays_zero),
        cmocka_unit_test(vectors_are_limited_and_reflected),
        cmocka_unit_test(angles_convert_and_wrap),
        cmocka_unit_test(a_transform_decomposes_into_the_steps_that_made_it),
        cmocka_unit_test(a_flat_transform_has_finite_parts),
        cmocka_unit_test(a_child_moves_with_its_parent_and_keeps_its_place_when_adopted),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
