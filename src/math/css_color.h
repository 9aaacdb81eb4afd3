// CSS colours within longer text.
#ifndef KN_MATH_CSS_COLOR_H
#define KN_MATH_CSS_COLOR_H

#include "base/scanner.h"

#include <kineo/css_color.h>

static inline kn_color kn_color_from_bytes(uint32_t rrggbbaa) {
    return kn_rgba(rrggbbaa >> 8, (float)(rrggbbaa & 0xff) / 255);
}

// One colour. On failure both the scanner and `color` are left alone.
bool kn_scan_color(kn_scanner *s, kn_css_color *color);

// The colour that a keyword in lower case names. False if it names none.
bool kn_color_named(const char *name, kn_color *color);

#endif
