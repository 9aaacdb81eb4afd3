// Where a canvas gets glyphs. fonts.h has a source for font files; implement this one to use any other, such as a
// bitmap font, with kineo-core alone. A source turns characters into a row of glyphs and gives each glyph's picture.
// The canvas does the rest: spacing, alignment, transforms, caching and painting.
// Lengths are in ems, with y down, unless they say otherwise.
#ifndef KINEO_TEXT_SOURCE_H
#define KINEO_TEXT_SOURCE_H

#include <kineo/image.h>
#include <kineo/text.h>

KN_BEGIN_DECLS

#define KN_MAX_GLYPH_MASK_SIZE 16384 // pixels along either side

typedef struct kn_fonts kn_fonts;

typedef enum kn_font_style {
    KN_FONT_NORMAL,
    KN_FONT_ITALIC,
    KN_FONT_OBLIQUE,
} kn_font_style;

// All that chooses glyphs, whatever their size.
typedef struct kn_text_style {
    uint64_t hash;        // of all below
    const char *families; // one name after another, each ended by a NUL, the most wanted first
    int family_count;
    uint64_t generic_families; // bit i: name i is a keyword, such as serif, in lower case
    int weight;                // from 1 to 1000; 400 is normal and 700 bold
    kn_font_style font_style;
    kn_font_stretch stretch;
    kn_font_variant_caps caps;
    bool has_kerning, has_ligatures, is_right_to_left;
    const char *lang; // "" for none
} kn_text_style;

typedef struct kn_text_request {
    const uint32_t *characters; // Unicode scalar values
    size_t length;
    kn_text_style style;

    // Only a source that paints glyphs to order, as a browser does, needs these.
    double size;                         // of an em, in the canvas's units
    double pixel_size;                   // of an em, in pixels, where the transform stretches it most
    double letter_spacing, word_spacing; // in the canvas's units
} kn_text_request;

// Heights above the alphabetic baseline; a descent is a depth below it.
typedef struct kn_font_metrics {
    double ascent, descent; // of the font's bounding box
    double em_ascent;       // of the em square, whose descent is the rest of one em
    double hanging, ideographic;
} kn_font_metrics;

// A glyph may stand for any number of characters, even all of the text.
typedef struct kn_glyph {
    uint64_t id;              // stands for its picture: the canvas keeps the first one that it gets for an id
    double advance;           // how far the pen then moves to the right
    float offset_x, offset_y; // of its origin, from the pen
    uint32_t letters, spaces; // how many letter spacings and word spacings move the pen too
} kn_glyph;

// Where a picture of pixels lies, from the glyph's origin.
typedef struct kn_glyph_box {
    double left, top, width, height;
} kn_glyph_box;

// What a source writes its answers into. If memory runs out there, the canvas reports it.
typedef struct kn_glyph_run kn_glyph_run;
typedef struct kn_glyph_picture kn_glyph_picture;

// Fill one in, alone or as the first member of a struct of your own, and give it to kn_canvas_create.
// A canvas calls it only from within its calls that draw or measure text, on their thread, and keeps no pointer into
// it. A status other than KN_OK drops the text, and the next flush reports it.
struct kn_fonts {
    // Adds the text's glyphs from left to right, and writes the metrics of the first font. The text may be empty.
    kn_status (*shape)(kn_fonts *fonts, const kn_text_request *request, kn_glyph_run *run, kn_font_metrics *metrics);

    // Gives an outline, a mask, an image or nothing for one of the glyphs that the request has just been shaped into.
    kn_status (*describe)(kn_fonts *fonts, const kn_text_request *request, uint64_t id, kn_glyph_picture *picture);

    // For kn_fonts_destroy; may be NULL.
    void (*destroy)(kn_fonts *fonts);
};

// Afterwards a canvas that has these fonts may still be flushed and destroyed, but must not be given text. NULL is
// fine.
KN_API void kn_fonts_destroy(kn_fonts *fonts);

// Makes `cause` this thread's kn_last_error, and returns the status.
KN_API kn_status kn_fonts_fail(kn_status status, const char *cause);

// Room for `count` more glyphs, to fill in before the next call. NULL if memory ran out.
KN_API kn_glyph *kn_glyph_run_add(kn_glyph_run *run, size_t count);

// An outline, which is filled under the nonzero rule. Each contour begins with a move, and closes by itself.
KN_API void kn_glyph_move_to(kn_glyph_picture *picture, double x, double y);
KN_API void kn_glyph_line_to(kn_glyph_picture *picture, double x, double y);
KN_API void kn_glyph_quadratic_curve_to(kn_glyph_picture *picture, double cpx, double cpy, double x, double y);
KN_API void kn_glyph_bezier_curve_to(kn_glyph_picture *picture, double cp1x, double cp1y, double cp2x, double cp2y,
                                     double x, double y);

// Or a mask: width * height bytes of coverage, row by row, which are copied. Its pixels are drawn as little squares.
KN_API void kn_glyph_set_mask(kn_glyph_picture *picture, const uint8_t *coverage, int width, int height,
                              kn_glyph_box box);

// Or an image, which keeps its own colours. The canvas takes a reference of its own.
KN_API void kn_glyph_set_image(kn_glyph_picture *picture, kn_image *image, kn_glyph_box box);

KN_END_DECLS

#endif
