// Text: its styles, drawing it and measuring it. The glyphs come from the canvas's fonts: see fonts.h for font files,
// and text_source.h to supply your own. Text is UTF-8; a bad sequence shows as U+FFFD, and a tab or newline as a space.
#ifndef KINEO_TEXT_H
#define KINEO_TEXT_H

#include <kineo/canvas.h>

KN_BEGIN_DECLS

#define KN_MAX_TEXT_BYTES (1 << 20) // in one call
#define KN_MAX_FONT_BYTES 4096      // in a CSS font
#define KN_MAX_FONT_FAMILIES 64
#define KN_MAX_FONT_SIZE 10000 // a larger one is taken as this
#define KN_MAX_LANG_BYTES 63

typedef enum kn_text_align {
    KN_ALIGN_START,
    KN_ALIGN_END,
    KN_ALIGN_LEFT,
    KN_ALIGN_RIGHT,
    KN_ALIGN_CENTER,
} kn_text_align;

typedef enum kn_text_baseline {
    KN_BASELINE_ALPHABETIC,
    KN_BASELINE_TOP,
    KN_BASELINE_HANGING,
    KN_BASELINE_MIDDLE,
    KN_BASELINE_IDEOGRAPHIC,
    KN_BASELINE_BOTTOM,
} kn_text_baseline;

typedef enum kn_direction {
    KN_DIRECTION_INHERIT, // with no document to inherit from, left to right
    KN_DIRECTION_LTR,
    KN_DIRECTION_RTL,
} kn_direction;

typedef enum kn_font_kerning {
    KN_KERNING_AUTO,
    KN_KERNING_NORMAL,
    KN_KERNING_NONE,
} kn_font_kerning;

typedef enum kn_font_stretch {
    KN_STRETCH_ULTRA_CONDENSED = -4,
    KN_STRETCH_EXTRA_CONDENSED,
    KN_STRETCH_CONDENSED,
    KN_STRETCH_SEMI_CONDENSED,
    KN_STRETCH_NORMAL,
    KN_STRETCH_SEMI_EXPANDED,
    KN_STRETCH_EXPANDED,
    KN_STRETCH_EXTRA_EXPANDED,
    KN_STRETCH_ULTRA_EXPANDED,
} kn_font_stretch;

typedef enum kn_font_variant_caps {
    KN_CAPS_NORMAL,
    KN_CAPS_SMALL,
    KN_CAPS_ALL_SMALL,
    KN_CAPS_PETITE,
    KN_CAPS_ALL_PETITE,
    KN_CAPS_UNICASE,
    KN_CAPS_TITLING,
} kn_font_variant_caps;

typedef enum kn_text_rendering {
    KN_RENDERING_AUTO,
    KN_RENDERING_OPTIMIZE_SPEED, // no optional ligatures, and no kerning unless it is set to normal
    KN_RENDERING_OPTIMIZE_LEGIBILITY,
    KN_RENDERING_GEOMETRIC_PRECISION,
} kn_text_rendering;

// Distances from the point where the text would be drawn, under the alignment and baseline in force.
// Each is positive in the direction that it names; the baselines are positive upward.
typedef struct kn_text_metrics {
    double width;
    double actual_bounding_box_left, actual_bounding_box_right;
    double actual_bounding_box_ascent, actual_bounding_box_descent;
    double font_bounding_box_ascent, font_bounding_box_descent;
    double em_height_ascent, em_height_descent;
    double hanging_baseline, alphabetic_baseline, ideographic_baseline;
} kn_text_metrics;

// ---- Drawing and measuring. A failure, such as a canvas with no fonts, is reported by the next flush. ----

// Fills one line of text, aligned on (x, y).
KN_API void kn_fill_text(kn_canvas *c, const char *text, double x, double y);

// Strokes the outlines of its glyphs.
KN_API void kn_stroke_text(kn_canvas *c, const char *text, double x, double y);

// The same, squeezed sideways if it would be wider than `max_width`.
KN_API void kn_fill_text_max_width(kn_canvas *c, const char *text, double x, double y, double max_width);
KN_API void kn_stroke_text_max_width(kn_canvas *c, const char *text, double x, double y, double max_width);

// All zero after a failure.
KN_API kn_text_metrics kn_measure_text(kn_canvas *c, const char *text);

// ---- Styles. A value that is not of its enum, or not finite, is ignored. ----

// A CSS font, such as "italic bold 14px Inter, sans-serif"; "10px sans-serif" at first. It also sets the stretch and
// the variant caps. Text that is no font changes nothing, as in the standard, and only returns an error.
KN_API kn_status kn_set_font(kn_canvas *c, const char *css_font);

// The font as the standard serialises it. Valid until the next call on the canvas.
KN_API const char *kn_get_font(kn_canvas *c);

// Which part of the text lies at x; its start at first.
KN_API void kn_set_text_align(kn_canvas *c, kn_text_align align);
KN_API kn_text_align kn_get_text_align(const kn_canvas *c);

// Which line of the font lies at y; the alphabetic baseline at first.
KN_API void kn_set_text_baseline(kn_canvas *c, kn_text_baseline baseline);
KN_API kn_text_baseline kn_get_text_baseline(const kn_canvas *c);

// Which end is the start, and so how runs of both directions are ordered; inherit at first.
KN_API void kn_set_direction(kn_canvas *c, kn_direction direction);
KN_API kn_direction kn_get_direction(const kn_canvas *c);

// Extra room after each letter; 0 at first.
KN_API void kn_set_letter_spacing(kn_canvas *c, double spacing);
KN_API double kn_get_letter_spacing(const kn_canvas *c);

// Extra room after each space; 0 at first.
KN_API void kn_set_word_spacing(kn_canvas *c, double spacing);
KN_API double kn_get_word_spacing(const kn_canvas *c);

// Those two as CSS lengths, such as "0.1em", which follows the font's size. Text that is no length changes nothing,
// and only returns an error. What is returned is valid until the next call on the canvas.
KN_API kn_status kn_set_letter_spacing_css(kn_canvas *c, const char *css_length);
KN_API const char *kn_get_letter_spacing_css(kn_canvas *c);
KN_API kn_status kn_set_word_spacing_css(kn_canvas *c, const char *css_length);
KN_API const char *kn_get_word_spacing_css(kn_canvas *c);

// Auto at first, which kerns.
KN_API void kn_set_font_kerning(kn_canvas *c, kn_font_kerning kerning);
KN_API kn_font_kerning kn_get_font_kerning(const kn_canvas *c);

// Picks a narrower or wider face, if the family has one; normal at first.
KN_API void kn_set_font_stretch(kn_canvas *c, kn_font_stretch stretch);
KN_API kn_font_stretch kn_get_font_stretch(const kn_canvas *c);

// Normal at first.
KN_API void kn_set_font_variant_caps(kn_canvas *c, kn_font_variant_caps caps);
KN_API kn_font_variant_caps kn_get_font_variant_caps(const kn_canvas *c);

// Auto at first.
KN_API void kn_set_text_rendering(kn_canvas *c, kn_text_rendering rendering);
KN_API kn_text_rendering kn_get_text_rendering(const kn_canvas *c);

// A BCP 47 tag, such as "ja" or "sr", which picks among regional forms of glyphs; "inherit" at first, for none.
// A tag that is too long changes nothing, and only returns an error.
KN_API kn_status kn_set_lang(kn_canvas *c, const char *lang);

// Valid until the next call on the canvas.
KN_API const char *kn_get_lang(const kn_canvas *c);

KN_END_DECLS

#endif
