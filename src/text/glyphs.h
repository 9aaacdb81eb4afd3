// The pictures of a cut's glyphs.
#ifndef KN_TEXT_GLYPHS_H
#define KN_TEXT_GLYPHS_H

#include "text/face.h"

// Gives an unhinted outline, or an image for a glyph in colour.
kn_status kn_describe_glyph(const kn_cut *cut, unsigned glyph, kn_glyph_picture *picture);

#endif
