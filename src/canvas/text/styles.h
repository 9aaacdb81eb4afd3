// The text styles in a canvas's state.
#ifndef KN_CANVAS_TEXT_STYLES_H
#define KN_CANVAS_TEXT_STYLES_H

#include "canvas/text/font.h"

typedef struct kn_spacing {
    double length; // in the canvas's units, or in ems
    bool is_in_ems;
    char unit[sizeof "rem"]; // as it was written
    double number;           // likewise
} kn_spacing;

// The record of KN_TOPIC_TEXT. The font has its own.
typedef struct kn_text_styles {
    kn_spacing letter_spacing, word_spacing;
    kn_text_align align;
    kn_text_baseline baseline;
    kn_direction direction;
    kn_font_kerning kerning;
    kn_font_stretch stretch;
    kn_font_variant_caps caps;
    kn_text_rendering rendering;
    uint64_t lang_hash;
    char lang[KN_MAX_LANG_BYTES + 1]; // empty for "inherit"
} kn_text_styles;

// Valid until a text style is next set.
const kn_text_styles *kn_text_styles_of(const kn_canvas *c);

// Fills in all of a request but its characters. It points into the state.
void kn_text_request_init(const kn_canvas *c, kn_text_request *request);

#endif
