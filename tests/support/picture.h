// Pictures in double precision, made by the standards' own formulas, to hold a canvas against.
#ifndef KN_TESTS_PICTURE_H
#define KN_TESTS_PICTURE_H

#include "support/probe.h"
#include "support/shade.h"

// Zeroed, it is transparent. A pixel whose alpha is NaN may be anything.
typedef struct picture {
    shade at[HEIGHT][WIDTH];
} picture;

typedef shade (*shader)(const void *context, kn_point point);

// As CANVAS_TEST, with a transparent picture `expected`.
#define PICTURE_TEST(name)                                                                                             \
    static void name##_picture(kn_canvas *c, picture *expected);                                                       \
    CANVAS_TEST(name) {                                                                                                \
        name##_picture(c, &(picture){0});                                                                              \
    }                                                                                                                  \
    static void name##_picture(kn_canvas *c, picture *expected)

// Flushes and compares premultiplied pixels, then resets the canvas and `expected` for the next case.
#define assert_picture(c, expected, levels) check_picture(c, expected, levels, __FILE__, __LINE__)

// Names the case in hand, for assert_picture to print if it fails.
__attribute__((format(printf, 1, 2))) void name_case(const char *format, ...);

void picture_clear(picture *p, kn_color color);

// Sets each pixel to the shade at its centre, or to anything where the shade leaps there.
void picture_shade(picture *p, shader at, const void *context, kn_affine to_pixels);

void picture_mask(picture *p, const coverage *areas);
void picture_fade(picture *p, double alpha);

// Mixes a source into the picture, within a clip unless that is NULL.
void picture_composite(picture *p, const picture *source, kn_composite operation, const coverage *clip);

// Fills a rectangle, source-over.
void picture_rect(picture *p, kn_color color, double x, double y, double width, double height);

// These take all beyond the picture as transparent.
void picture_blur(picture *p, double deviation);
void picture_shadow(picture *shadow, const picture *caster, kn_color color, double deviation, int offset_x,
                    int offset_y);

void check_picture(kn_canvas *c, picture *expected, double levels, const char *file, int line);

#endif
