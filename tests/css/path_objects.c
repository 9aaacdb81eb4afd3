// Path objects, against the path that the same calls give a canvas.
#include <kineo/path.h>

#include "canvas/canvas.h"
#include "css/same_path.h"
#include "support/metered_allocator.h"

#include <string.h>

static const kn_point radii[] = {{1, 2}, {3, 4}, {5, 6}};

#define EVERY_CALL(CALL)                                                                                               \
    CALL(line_to, 1, 2);                                                                                               \
    CALL(quadratic_curve_to, 3, 4, 5, 7);                                                                              \
    CALL(bezier_curve_to, 8, 9, 10, 12, 13, 11);                                                                       \
    CALL(arc, 20, 21, 5, 1, 3, true);                                                                                  \
    CALL(arc_to, 40, 10, 50, 30, 6);                                                                                   \
    CALL(ellipse, 20, 30, 9, 4, 0.5, 1, 2, false);                                                                     \
    CALL(rect, 1, 2, 30, -40);                                                                                         \
    CALL(move_to, 7, 8);                                                                                               \
    CALL(round_rect, 5, 6, 70, 80, 9);                                                                                 \
    CALL(round_rect_radii, 6, 5, 80, 70, radii, 3)
#define ON_PATH(name, ...) status = kn_path_##name(path, __VA_ARGS__)
#define ON_CANVAS(name, ...) kn_##name(c, __VA_ARGS__)

static kn_status build(kn_path *path) {
    kn_status status = KN_OK;
    EVERY_CALL(ON_PATH);
    return status;
}

TEST(an_added_path_is_what_a_canvas_builds_under_the_transform) {
    kn_affine m = {2, 0.5, -1, -3, 10, 20};
    kn_canvas *c = kn_canvas_create((kn_canvas_desc){.width = 8, .height = 8});
    kn_set_transform(c, m.a, m.b, m.c, m.d, m.e, m.f);
    EVERY_CALL(ON_CANVAS);
    kn_path *path = kn_path_create(NULL), *moved = kn_path_create(NULL);
    assert_int_equal(build(path), KN_OK);
    assert_int_equal(kn_path_add_path(moved, path, &m), KN_OK);

    // Both go on from the round rectangle's corner.
    kn_reset_transform(c);
    kn_line_to(c, 0, 0);
    kn_path_line_to(moved, 0, 0);
    assert_same_path(moved, &c->path);
    kn_path_destroy(path);
    kn_path_destroy(moved);
    kn_canvas_destroy(c);
}

TEST(a_path_can_be_added_to_itself) {
    kn_path *path = kn_path_create(NULL), *expected = kn_path_create(NULL);
    build(path);
    kn_path *copy = kn_path_copy(path);
    for (int i = 0; i < 4; i++)
        assert_int_equal(kn_path_add_path(path, path, NULL), KN_OK);
    for (int i = 0; i < 16; i++)
        kn_path_add_path(expected, copy, NULL);
    assert_int_equal(path->verbs.count, 16 * copy->verbs.count);
    assert_same_path(path, expected);
    kn_path_destroy(path);
    kn_path_destroy(copy);
    kn_path_destroy(expected);
}

TEST(numbers_that_are_not_finite_are_ignored_and_bad_radii_refused) {
    kn_path *path = kn_path_create(NULL), *other = kn_path_create(NULL);
    build(other);
    assert_int_equal(kn_path_move_to(path, NAN, 0), KN_OK);
    assert_int_equal(kn_path_arc(path, 0, 0, -1, INFINITY, 0, false), KN_OK);
    assert_int_equal(kn_path_add_path(path, other, &(kn_affine){1, 0, 0, 1, NAN, 0}), KN_OK);
    assert_int_equal(kn_path_arc(path, 0, 0, -1, 0, 1, false), KN_ERROR_ARGUMENT);
    assert_string_equal(kn_last_error(), "kn_path_arc: the radius -1 is negative");
    assert_int_equal(kn_path_arc_to(path, 0, 0, 1, 1, -1), KN_ERROR_ARGUMENT);
    assert_int_equal(kn_path_ellipse(path, 0, 0, 1, -1, 0, 0, 1, false), KN_ERROR_ARGUMENT);
    assert_int_equal(kn_path_round_rect(path, 0, 0, 1, 1, -1), KN_ERROR_ARGUMENT);
    assert_int_equal(kn_path_round_rect_radii(path, 0, 0, 1, 1, radii, 0), KN_ERROR_ARGUMENT);
    assert_int_equal(kn_path_add_path(path, NULL, NULL), KN_ERROR_ARGUMENT);
    assert_int_equal(path->verbs.count, 0);
    assert_null(kn_path_copy(NULL));
    kn_path_destroy(NULL);
    kn_path_destroy(path);
    kn_path_destroy(other);
}

TEST(a_reset_path_is_rebuilt_without_allocating) {
    meter counts = {0};
    kn_allocator allocator = metered_allocator(&counts);
    kn_path *path = kn_path_create(&allocator);
    allocator = (kn_allocator){0}; // the path has its own copy
    build(path);
    counts.refuse_from = 1;
    kn_path_reset(path);
    assert_int_equal(build(path), KN_OK);
    kn_path_destroy(path);
    assert_int_equal(counts.bytes, 0);
}

TEST(each_failed_allocation_is_reported_and_leaks_nothing) {
    for (size_t refused = 1;; refused++) {
        meter counts = {.refuse_from = refused};
        kn_allocator allocator = metered_allocator(&counts);
        kn_path *path = kn_path_create(&allocator), *copy = NULL;
        if (path) {
            build(path);
            kn_path_add_svg(path, "M0 0a5 5 0 0 1 9 0t1 1z");
            kn_status status = kn_path_add_path(path, path, NULL);
            assert_int_equal(status, counts.requests < refused ? KN_OK : KN_ERROR_MEMORY);
            copy = kn_path_copy(path);
        }
        bool had_enough = counts.requests < refused;
        assert_int_equal(copy != NULL, had_enough);
        kn_path_destroy(path);
        kn_path_destroy(copy);
        assert_int_equal(counts.bytes, 0);
        if (had_enough)
            break;
        assert_non_null(strstr(kn_last_error(), "out of memory"));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_added_path_is_what_a_canvas_builds_under_the_transform),
        cmocka_unit_test(a_path_can_be_added_to_itself),
        cmocka_unit_test(numbers_that_are_not_finite_are_ignored_and_bad_radii_refused),
        cmocka_unit_test(a_reset_path_is_rebuilt_without_allocating),
        cmocka_unit_test(each_failed_allocation_is_reported_and_leaks_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
