// Glyphs that come as pixels of coverage. Each pixel counts as a little square, so a mask is a shape like any other.
#ifndef KN_CANVAS_TEXT_MASK_H
#define KN_CANVAS_TEXT_MASK_H

#include "raster/box.h"
#include "raster/stamp.h"

typedef struct kn_glyph_mask {
    const uint8_t *coverage;
    int width, height;
    kn_affine to_ems; // from its pixels
} kn_glyph_mask;

// The finished stamp of what lies within a box, when `m` takes ems to pixels. NULL if memory ran out.
kn_stamp *kn_glyph_mask_stamp(const kn_glyph_mask *mask, kn_affine m, kn_box within, kn_arena *arena);

// Adds the borders of what is at least half covered, through `m` likewise.
void kn_glyph_mask_trace(const kn_glyph_mask *mask, kn_affine m, kn_path *path);

#endif
