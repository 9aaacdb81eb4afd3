// Colours as CSS text.
#ifndef KINEO_CSS_COLOR_H
#define KINEO_CSS_COLOR_H

#include <kineo/color.h>
#include <kineo/status.h>

KN_BEGIN_DECLS

// Room for any serialised colour and its terminator.
#define KN_CSS_COLOR_SIZE 96

// A colour that remembers how it was written. `(kn_css_color){.color = color}` is a plain sRGB one.
typedef struct kn_css_color {
    kn_color color;      // what to draw with, within 0 to 1
    int space;           // 0 for names, hex, rgb(), hsl() and hwb(), which all serialise from `color` alone
    float components[3]; // in any other space
} kn_css_color;

// Reads a CSS colour. On failure `color` is left alone.
KN_API kn_status kn_css_color_parse(const char *css, kn_css_color *color);

// Writes a colour as the Canvas standard serialises it.
KN_API void kn_css_color_format(kn_css_color color, char text[KN_CSS_COLOR_SIZE]);

KN_END_DECLS

#endif
