// The outlines that the web host finds in pictures of glyphs.
#include "host/web/outline.h"

#include "support/check.h"

#include <kineo/kineo.h>

#define SIDE 96 // of the picture, in pixels
#define ZOOM 4  // at which the outline is drawn

// Signed distances in pixels, positive inside.
typedef double shape(double x, double y);

static double ring(double x, double y) {
    return 9.3 - fabs(hypot(x - 47.2, y - 48.6) - 30);
}

static double two_discs(double x, double y) {
    return 15 - fmin(hypot(x - 25, y - 30.3), hypot(x - 66.5, y - 61));
}

static double nothing(double x, double y) {
    return -1 - x - y;
}

typedef struct one_glyph {
    kn_fonts fonts;
    uint8_t rgba[SIDE * SIDE * 4];
} one_glyph;

static kn_status add_glyph(kn_fonts *fonts, const kn_text_request *request, kn_glyph_run *run,
                           kn_font_metrics *metrics) {
    (void)fonts;
    (void)request;
    (void)metrics;
    *kn_glyph_run_add(run, 1) = (kn_glyph){.id = 1};
    return KN_OK;
}

static kn_status trace(kn_fonts *fonts, const kn_text_request *request, uint64_t id, kn_glyph_picture *picture) {
    (void)request;
    (void)id;
    return kn_trace_outline(((one_glyph *)fonts)->rgba, SIDE, SIDE, (kn_glyph_box){0, -1, 1, 1}, picture);
}

static void assert_traced(shape *distance) {
    static one_glyph source = {.fonts = {.shape = add_glyph, .describe = trace}};
    for (int y = 0; y < SIDE; y++)
        for (int x = 0; x < SIDE; x++)
            source.rgba[4 * (y * SIDE + x) + 3] =
                (uint8_t)lround(255 * fmin(fmax(distance(x + 0.5, y + 0.5) + 0.5, 0), 1));

    kn_canvas *c =
        kn_canvas_create((kn_canvas_desc){SIDE * ZOOM, SIDE * ZOOM, .fonts = &source.fonts, .density = ZOOM});
    kn_set_font(c, "96px any");
    kn_fill_text(c, "a", 0, SIDE);
    assert_int_equal(kn_canvas_flush(c).status, KN_OK);
    kn_pixels pixels = kn_canvas_pixels(c);
    const double margin = 0.25 + M_SQRT1_2 / ZOOM; // the promise, and from a pixel's centre to its corner
    for (int y = 0; y < pixels.height; y++) {
        for (int x = 0; x < pixels.width; x++) {
            double depth = distance((x + 0.5) / ZOOM, (y + 0.5) / ZOOM);
            if (fabs(depth) > margin)
                assert_int_equal(((uint8_t *)pixels.data)[y * pixels.stride + 4 * x + 3], depth > 0 ? 255 : 0);
        }
    }
    kn_canvas_destroy(c);
}

TEST(a_hole_stays_open) {
    assert_traced(ring);
}

TEST(every_part_is_found) {
    assert_traced(two_discs);
}

TEST(a_clear_picture_has_no_outline) {
    assert_traced(nothing);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_hole_stays_open),
        cmocka_unit_test(every_part_is_found),
        cmocka_unit_test(a_clear_picture_has_no_outline),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
