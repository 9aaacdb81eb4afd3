// A text source made with the public interface alone, whose glyphs are simple enough to work out by hand. In ems:
//   A        an outline of the rectangle from (0.125, -0.75) to (0.875, 0); advances 1
//   n        an outline of a parabola's arch from (0, 0) over (0.5, -0.5) to (1, 0); advances 1
//   L and 0  masks of 3x5 pixels, each an eighth of an em, that stand on the baseline; advance 0.5
//   *        a green image from (0, -1) to (1, 0); advances 1
//   space    nothing; advances 0.5
//   !        fails to shape, and ? fails to be described
// Any other character is a triangle.
#ifndef KN_TESTS_TINY_FONT_H
#define KN_TESTS_TINY_FONT_H

#include "support/probe.h"

#define TINY_METRICS                                                                                                   \
    ((kn_font_metrics){.ascent = 0.9, .descent = 0.3, .em_ascent = 0.75, .hanging = 0.625, .ideographic = -0.125})

typedef struct tiny_font {
    kn_fonts source;
    kn_image *image;
    uint32_t characters[64]; // the start of the latest text
    size_t length;
    kn_text_style style; // the latest; its pointers are stale
    int described;       // how many pictures were asked for
} tiny_font;

// For kn_fonts_destroy.
tiny_font *new_tiny_font(void);

// As CANVAS_TEST, with the tiny font as `font`, at 16 pixels.
#define TINY_TEST(name)                                                                                                \
    static void name##_body(kn_canvas *c, tiny_font *font, coverage *expected);                                        \
    TEST(name) {                                                                                                       \
        run_tiny_test(name##_body);                                                                                    \
    }                                                                                                                  \
    static void name##_body(__attribute__((unused)) kn_canvas *c, __attribute__((unused)) tiny_font *font,             \
                            __attribute__((unused)) coverage *expected)

void run_tiny_test(void (*body)(kn_canvas *c, tiny_font *font, coverage *expected));

#endif
