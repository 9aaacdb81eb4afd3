// Making a canvas for a test, and asserting what is on it.
#ifndef KN_TESTS_PROBE_H
#define KN_TESTS_PROBE_H

#include <kineo/kineo.h>

#include "support/coverage.h"

// How far, of 255, a pixel may be from its exact coverage: ten levels, and half of one for rounding.
#define COVERAGE_TOLERANCE 10.5

// Pixels as 0xRRGGBBAA with straight alpha.
#define NOTHING 0x00000000U
#define BLACK 0x000000ffU
#define RED 0xff0000ffU
#define GREEN 0x00ff00ffU
#define BLUE 0x0000ffffU

// Defines a test that gets a new canvas `c` of WIDTH by HEIGHT, and an empty coverage `expected`.
#define CANVAS_TEST(name)                                                                                              \
    static void name##_body(kn_canvas *c, coverage *expected);                                                         \
    TEST(name) {                                                                                                       \
        run_canvas_test(name##_body);                                                                                  \
    }                                                                                                                  \
    static void name##_body(kn_canvas *c, __attribute__((unused)) coverage *expected)

#define assert_pixel(c, x, y, rgba) check_pixel(c, x, y, rgba, 0, __FILE__, __LINE__)
#define assert_pixel_near(c, x, y, rgba, levels) check_pixel(c, x, y, rgba, levels, __FILE__, __LINE__)

// Flushes and compares the canvas's alpha with `expected`, then resets them both for the next case.
#define assert_coverage(c, expected) check_coverage(c, expected, __FILE__, __LINE__)

#define assert_flush(c, expected_status) assert_int_equal(kn_canvas_flush(c).status, expected_status)

// Also fails if the test leaves an error unreported, or the canvas leaks.
void run_canvas_test(void (*body)(kn_canvas *c, coverage *expected));

// A zero size becomes WIDTH by HEIGHT, and zero threads become one.
kn_canvas_desc with_test_defaults(kn_canvas_desc desc);

// Has those defaults, and fails the test in place of returning NULL.
kn_canvas *new_canvas(kn_canvas_desc desc);

// Flushes, and gives the alpha of every pixel.
void read_coverage(kn_canvas *c, coverage *alphas);

// Fills a rectangle with an 0xRRGGBBAA colour, which stays the fill colour.
void paint_rect(kn_canvas *c, uint32_t rgba, double x, double y, double width, double height);

// Adds an open subpath through the points.
void trace_points(kn_canvas *c, const kn_point *points, int count);
#define TRACE(c, ...) trace_points(c, (kn_point[]){__VA_ARGS__}, COUNT(((kn_point[]){__VA_ARGS__})))

// Applies a matrix before the current transform.
void transform_by(kn_canvas *c, kn_affine m);

void fill_circle(kn_canvas *c, double x, double y, double radius);

// Fills the whole of a test canvas, whatever the transform: its paint goes through that, but its shape does not.
void flood(kn_canvas *c);

// Flushes, and gives how many pixels the damage holds.
int flush_area(kn_canvas *c);

void assert_error_mentions(const char *word);

void check_pixel(kn_canvas *c, int x, int y, uint32_t rgba, int levels, const char *file, int line);
void check_coverage(kn_canvas *c, coverage *expected, const char *file, int line);

#endif
