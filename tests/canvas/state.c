// Styles, and saving and restoring them.
#include "support/probe.h"

static void assert_same_color(kn_color actual, kn_color wanted) {
    assert_memory_equal(&actual, &wanted, sizeof wanted);
}

static void assert_default_state(const kn_canvas *c) {
    assert_same_color(kn_get_fill_color(c), kn_rgb(0));
    assert_same_color(kn_get_stroke_color(c), kn_rgb(0));
    assert_near(kn_get_global_alpha(c), 1, 0);
    assert_near(kn_get_line_width(c), 1, 0);
    assert_near(kn_get_miter_limit(c), 10, 0);
    assert_int_equal(kn_get_line_cap(c), KN_CAP_BUTT);
    assert_int_equal(kn_get_line_join(c), KN_JOIN_MITER);
    assert_near(kn_get_transform(c).e, 0, 0);
}

static void change_state(kn_canvas *c) {
    kn_set_fill_color(c, kn_rgba(0x123456, 0.5F));
    kn_set_stroke_color(c, kn_rgb(0xabcdef));
    kn_set_global_alpha(c, 0.3);
    kn_set_line_width(c, 7.1);
    kn_set_miter_limit(c, 2.2);
    kn_set_line_cap(c, KN_CAP_SQUARE);
    kn_set_line_join(c, KN_JOIN_BEVEL);
    kn_translate(c, 5, 0);
}

static void assert_changed_state(const kn_canvas *c) {
    assert_same_color(kn_get_fill_color(c), kn_rgba(0x123456, 0.5F));
    assert_same_color(kn_get_stroke_color(c), kn_rgb(0xabcdef));
    assert_near(kn_get_global_alpha(c), 0.3, 0);
    assert_near(kn_get_line_width(c), 7.1, 0);
    assert_near(kn_get_miter_limit(c), 2.2, 0);
    assert_int_equal(kn_get_line_cap(c), KN_CAP_SQUARE);
    assert_int_equal(kn_get_line_join(c), KN_JOIN_BEVEL);
    assert_near(kn_get_transform(c).e, 5, 0);
}

CANVAS_TEST(a_new_canvas_is_transparent_with_the_standard_defaults) {
    assert_default_state(c);
    assert_coverage(c, expected);
}

CANVAS_TEST(restore_brings_back_every_style) {
    kn_save(c);
    change_state(c);
    kn_save(c);
    assert_changed_state(c);
    kn_restore(c);
    assert_changed_state(c);
    kn_restore(c);
    assert_default_state(c);
}

CANVAS_TEST(restore_with_nothing_saved_does_nothing) {
    change_state(c);
    kn_restore(c);
    assert_changed_state(c);
}

CANVAS_TEST(saves_nest_deeply) {
    for (int depth = 1; depth <= 1000; depth++) {
        kn_set_line_width(c, depth);
        kn_save(c);
    }
    for (int depth = 1000; depth >= 1; depth--) {
        kn_restore(c);
        assert_near(kn_get_line_width(c), depth, 0);
    }
}

CANVAS_TEST(values_out_of_range_are_ignored) {
    static const double bad[] = {-1, NAN, INFINITY, -INFINITY};
    change_state(c);
    for (int i = 0; i < COUNT(bad); i++) {
        kn_set_global_alpha(c, bad[i]);
        kn_set_line_width(c, bad[i]);
        kn_set_miter_limit(c, bad[i]);
    }
    kn_set_global_alpha(c, 1.001);
    kn_set_line_width(c, 0);
    kn_set_miter_limit(c, 0);
    kn_set_line_cap(c, (kn_line_cap)3);
    kn_set_line_join(c, (kn_line_join)3);
    assert_changed_state(c);
}

CANVAS_TEST(the_path_and_the_pixels_are_not_part_of_the_state) {
    kn_save(c);
    kn_fill_rect(c, 50, 50, 5, 5);
    kn_rect(c, 10, 10, 20, 20);
    kn_restore(c);
    kn_fill(c);
    cover_rect(expected, 50, 50, 5, 5, 1);
    cover_rect(expected, 10, 10, 20, 20, 1);
    assert_coverage(c, expected);
}

CANVAS_TEST(the_state_its_stack_and_the_path_outlive_a_flush) {
    kn_rect(c, 10, 10, 20, 20);
    kn_save(c);
    change_state(c);
    assert_flush(c, KN_OK);
    assert_changed_state(c);
    kn_restore(c);
    assert_default_state(c);
    kn_fill(c);
    cover_rect(expected, 10, 10, 20, 20, 1);
    assert_coverage(c, expected);
}

CANVAS_TEST(reset_forgets_pixels_state_stack_clip_and_path) {
    kn_clear(c, kn_rgb(0xff0000));
    assert_flush(c, KN_OK);
    change_state(c);
    kn_rect(c, 10, 10, 20, 20);
    kn_clip(c);
    kn_save(c);
    kn_begin_layer(c, (kn_layer_desc){0});
    kn_fill(c);
    kn_reset(c);
    kn_restore(c);
    assert_default_state(c);
    kn_fill(c);
    kn_fill_rect(c, 60, 60, 9, 9);
    cover_rect(expected, 60, 60, 9, 9, 1);
    assert_coverage(c, expected);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_new_canvas_is_transparent_with_the_standard_defaults),
        cmocka_unit_test(restore_brings_back_every_style),
        cmocka_unit_test(restore_with_nothing_saved_does_nothing),
        cmocka_unit_test(saves_nest_deeply),
        cmocka_unit_test(values_out_of_range_are_ignored),
        cmocka_unit_test(the_path_and_the_pixels_are_not_part_of_the_state),
        cmocka_unit_test(the_state_its_stack_and_the_path_outlive_a_flush),
        cmocka_unit_test(reset_forgets_pixels_state_stack_clip_and_path),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
