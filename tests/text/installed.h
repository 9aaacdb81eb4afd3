// The installed fonts that the tests use, which scripts/setup.sh lists, and ways to compare text in them.
#ifndef KN_TESTS_INSTALLED_H
#define KN_TESTS_INSTALLED_H

#include "support/probe.h"

#define SANS ":postscriptname=DejaVuSans"
#define SERIF ":postscriptname=DejaVuSerif"
#define MONO ":postscriptname=DejaVuSansMono"
#define CHINESE "WenQuanYi Micro Hei"
#define CANTARELL ":postscriptname=Cantarell-Regular"
#define INTER "Inter:variable=true:slant=0"

// The file of a font, given as a Fontconfig pattern. Valid until the next call.
const char *installed_path(const char *pattern);

// A canvas with the system's fonts, or none yet.
typedef struct page {
    kn_fonts *fonts;
    kn_canvas *canvas;
} page;

page new_page(kn_fonts_desc desc);

// Fails if an error is unreported.
void free_page(page p);

// As CANVAS_TEST, with the system's fonts as `fonts`, and DejaVu Sans at 32 pixels.
#define FONT_TEST(name)                                                                                                \
    static void name##_body(kn_canvas *c, kn_fonts *fonts);                                                            \
    TEST(name) {                                                                                                       \
        page p = new_page((kn_fonts_desc){0});                                                                         \
        kn_set_font(p.canvas, "32px DejaVu Sans");                                                                     \
        name##_body(p.canvas, p.fonts);                                                                                \
        free_page(p);                                                                                                  \
    }                                                                                                                  \
    static void name##_body(kn_canvas *c, __attribute__((unused)) kn_fonts *fonts)

// These set the font first, unless it is NULL, and leave the canvas clear.
double width_of(kn_canvas *c, const char *font, const char *text);
double ink_of(kn_canvas *c, const char *font, const char *text);       // in pixels
uint64_t picture_of(kn_canvas *c, const char *font, const char *text); // a hash of the pixels

// These work out their first argument first, so that the second can rely on the font that it set.
#define assert_same(first, second) COMPARE_IN_ORDER(assert_int_equal, first, second)
#define assert_different(first, second) COMPARE_IN_ORDER(assert_int_not_equal, first, second)
#define COMPARE_IN_ORDER(check, first, second)                                                                         \
    do {                                                                                                               \
        uint64_t earlier = (first);                                                                                    \
        check(earlier, second);                                                                                        \
    } while (0)

#endif
