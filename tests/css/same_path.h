#ifndef KN_TESTS_SAME_PATH_H
#define KN_TESTS_SAME_PATH_H

#include "math/path.h"
#include "support/check.h"

// Fails unless two paths have the same verbs and, to within rounding, the same points.
static inline void assert_same_path(const kn_path *actual, const kn_path *expected) {
    assert_int_equal(actual->verbs.count, expected->verbs.count);
    assert_memory_equal(actual->verbs.items, expected->verbs.items, expected->verbs.count);
    for (size_t i = 0; i < expected->points.count; i++) {
        assert_near(actual->points.items[i].x, expected->points.items[i].x, 1e-6);
        assert_near(actual->points.items[i].y, expected->points.items[i].y, 1e-6);
    }
}

#endif
