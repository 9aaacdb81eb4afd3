// Finding the outline of a shape in a picture of it. A browser gives glyphs only as pixels, and an outline, unlike a
// mask, serves every size, angle and stroke.
#ifndef KN_HOST_WEB_OUTLINE_H
#define KN_HOST_WEB_OUTLINE_H

#include <kineo/text_source.h>

// Gives the glyph the outline along which the picture's alpha is one half, to within a quarter of a pixel but at sharp
// corners. The picture covers `box`; its outermost pixels count as clear.
kn_status kn_trace_outline(const uint8_t *rgba, int width, int height, kn_glyph_box box, kn_glyph_picture *picture);

#endif
