// A line of text, shaped and aligned: the standard's text preparation algorithm.
#ifndef KN_CANVAS_TEXT_LINE_H
#define KN_CANVAS_TEXT_LINE_H

#include <kineo/text_source.h>
#include <kineo/vec2.h>

// In the canvas's units. It lasts until the next call on the canvas that has to do with text.
typedef struct kn_line {
    kn_text_request request;
    kn_font_metrics metrics;
    const kn_glyph *glyphs;
    size_t count;
    double width;
    kn_point start; // the left end of the alphabetic baseline, from the anchor
} kn_line;

// The canvas must have a text cache.
kn_status kn_line_prepare(kn_canvas *c, const char *text, kn_line *line);

// Where a glyph's origin lies from the line's start. Moves the pen, which begins at 0, past the glyph.
static inline kn_point kn_line_place(const kn_line *line, const kn_glyph *glyph, double *pen) {
    const kn_text_request *request = &line->request;
    kn_point origin = {*pen + glyph->offset_x * request->size, glyph->offset_y * request->size};
    *pen += glyph->advance * request->size + glyph->letters * request->letter_spacing +
            glyph->spaces * request->word_spacing;
    return origin;
}

#endif
