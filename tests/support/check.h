// cmocka with the headers that it needs, and shorthands that every test uses.
#ifndef KN_TESTS_CHECK_H
#define KN_TESTS_CHECK_H

#include <math.h>
#include <setjmp.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#define COUNT(array) ((int)(sizeof(array) / sizeof *(array)))

// Defines a test that needs no fixture.
#define TEST(name) static void name(__attribute__((unused)) void **fixture)

// Fails unless two doubles are within `tolerance`; NaN is within nothing.
#define assert_near(actual, expected, tolerance) check_near(actual, expected, tolerance, #actual, __FILE__, __LINE__)

static inline void check_near(double actual, double expected, double tolerance, const char *text, const char *file,
                              int line) {
    if (!(fabs(actual - expected) <= tolerance)) {
        print_error("%s is %.17g, not within %g of %.17g\n", text, actual, tolerance, expected);
        _fail(file, line);
    }
}

#endif
