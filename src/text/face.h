// A face is one font of a file. A cut is a face as some style uses it: at a point on its axes, or altered to stand in
// for a bold, slanted or small face that its family lacks.
#ifndef KN_TEXT_FACE_H
#define KN_TEXT_FACE_H

#include <kineo/text_source.h>

#include <ft2build.h>
#include FT_FREETYPE_H
#include <hb.h>

typedef struct kn_axis_range {
    float min, max;
} kn_axis_range;

typedef struct kn_face {
    FT_Face outlines;
    hb_font_t *font;      // at the default of every axis
    uint64_t family;      // kn_family_key of its name
    kn_axis_range weight; // as in CSS
    kn_axis_range width;  // in percent
    kn_font_style style;
    bool can_slant;  // along an axis
    bool is_colored; // its glyphs are images
    bool shapes_by_lookups_alone;
    hb_blob_t *substitutions, *positionings; // its GSUB and GPOS tables
} kn_face;

typedef struct kn_cut {
    const kn_face *face;
    hb_font_t *font; // scaled to the face's own units
    double units_per_em;
    uint32_t number; // the upper half of its glyphs' ids
    float weight, width;
    bool is_slanted; // along its axis
    bool is_emboldened, is_skewed, is_small;
    bool has_small_caps, has_petite_caps, has_unicase;
} kn_cut;

// The same for names that differ only in ASCII case.
uint64_t kn_family_key(const char *name, bool is_added);

// Opens the font at `index` of a file or of memory, which must outlive it. Errors call it `name`.
kn_status kn_face_open(kn_face *face, FT_Library library, const FT_Open_Args *from, long index, const char *name);

void kn_face_close(kn_face *face);

// A stretch as a width in percent.
float kn_stretch_width(kn_font_stretch stretch);

// What cut of a face a style calls for. It has no font yet.
kn_cut kn_cut_plan(const kn_face *face, const kn_text_style *style, bool is_small);

// Whether two plans, or cuts, are for the same.
bool kn_cut_equals(const kn_cut *a, const kn_cut *b);

// Completes a plan. False if memory ran out.
bool kn_cut_open(kn_cut *cut);

kn_font_metrics kn_cut_metrics(const kn_cut *cut);

static inline uint64_t kn_glyph_id(const kn_cut *cut, hb_codepoint_t glyph) {
    return (uint64_t)cut->number << 32 | glyph;
}

#endif
