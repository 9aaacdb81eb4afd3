#include "text/face.h"

#include "base/fail.h"
#include "base/hash.h"
#include "base/scanner.h"
#include "math/geometry.h"
#include "text/lookups.h"

#include FT_TRUETYPE_TABLES_H
#include <hb-ft.h>
#include <hb-ot.h>

// As in browsers.
#define LEAST_BOLD_WEIGHT 600
#define SLANT_DEGREES (-14)
#define SMALL_CAPS_SCALE 0.7
#define HANGING_SHARE 0.8 // of the ascent, where the font names no such baseline

uint64_t kn_family_key(const char *name, bool is_added) {
    uint64_t key = kn_hash(&is_added, sizeof is_added, 0);
    for (; *name; name++)
        key = kn_hash_fold(key, (uint8_t)kn_lower_case(*name));
    return key;
}

float kn_stretch_width(kn_font_stretch stretch) {
    static const float widths[] = {50, 62.5F, 75, 87.5F, 100, 112.5F, 125, 150, 200};
    return widths[stretch - KN_STRETCH_ULTRA_CONDENSED];
}

// ---- Faces ----

static bool read_axis(const kn_face *face, hb_tag_t tag, kn_axis_range *range) {
    hb_ot_var_axis_info_t axis;
    if (!hb_ot_var_find_axis_info(hb_font_get_face(face->font), tag, &axis))
        return false;
    *range = (kn_axis_range){axis.min_value, axis.max_value};
    return true;
}

static void read_traits(kn_face *face) {
    const TT_OS2 *os2 = FT_Get_Sfnt_Table(face->outlines, FT_SFNT_OS2);
    float weight = face->outlines->style_flags & FT_STYLE_FLAG_BOLD ? 700 : 400, width = 100;
    if (os2 && os2->usWeightClass >= 1 && os2->usWeightClass <= 1000)
        weight = os2->usWeightClass;
    if (os2 && os2->usWidthClass >= 1 && os2->usWidthClass <= 9)
        width = kn_stretch_width((kn_font_stretch)(KN_STRETCH_ULTRA_CONDENSED + os2->usWidthClass - 1));
    if (!read_axis(face, HB_OT_TAG_VAR_AXIS_WEIGHT, &face->weight))
        face->weight = (kn_axis_range){weight, weight};
    if (!read_axis(face, HB_OT_TAG_VAR_AXIS_WIDTH, &face->width))
        face->width = (kn_axis_range){width, width};
    face->style = face->outlines->style_flags & FT_STYLE_FLAG_ITALIC ? KN_FONT_ITALIC : KN_FONT_NORMAL;
    kn_axis_range slant;
    face->can_slant = face->style == KN_FONT_NORMAL && (read_axis(face, HB_OT_TAG_VAR_AXIS_ITALIC, &slant) ||
                                                        read_axis(face, HB_OT_TAG_VAR_AXIS_SLANT, &slant));
    face->is_colored = FT_HAS_COLOR(face->outlines);
}

// Why a face cannot be drawn from, or NULL if it can.
static const char *flaw_of(const kn_face *face) {
    FT_Face outlines = face->outlines;
    hb_face_t *tables = hb_font_get_face(face->font);
    if (!FT_IS_SFNT(outlines))
        return "it is not in the TrueType or OpenType format";
    if (hb_face_get_glyph_count(tables) == 0 || !outlines->charmap)
        return "it is damaged, or maps no Unicode characters";
    if (face->is_colored && !FT_HAS_FIXED_SIZES(outlines) && !hb_ot_color_has_layers(tables))
        return "its colour glyphs are neither bitmaps nor plain layers";
    if (!face->is_colored && !FT_IS_SCALABLE(outlines))
        return "it has no outlines, or is cut short";
    return NULL;
}

kn_status kn_face_open(kn_face *face, FT_Library library, const FT_Open_Args *from, long index, const char *name) {
    *face = (kn_face){0};
    FT_Error error = FT_Open_Face(library, from, index, &face->outlines);
    if (error == FT_Err_Out_Of_Memory)
        return kn_fail(KN_ERROR_MEMORY, "out of memory for %s", name);
    if (error)
        return kn_fail(KN_ERROR_ARGUMENT, "%s is %s", name,
                       error == FT_Err_Unknown_File_Format ? "not a font file" : "damaged, or not a font file");
    hb_face_t *tables = hb_ft_face_create_referenced(face->outlines);
    face->font = hb_font_create(tables);
    face->shapes_by_lookups_alone = kn_shapes_by_lookups_alone(tables);
    face->substitutions = hb_face_reference_table(tables, HB_OT_TAG_GSUB);
    face->positionings = hb_face_reference_table(tables, HB_OT_TAG_GPOS);
    hb_face_destroy(tables);
    read_traits(face);
    const char *flaw = flaw_of(face);
    if (!flaw)
        return KN_OK;
    kn_face_close(face);
    return kn_fail(KN_ERROR_UNSUPPORTED, "cannot use %s: %s", name, flaw);
}

void kn_face_close(kn_face *face) {
    hb_blob_destroy(face->substitutions);
    hb_blob_destroy(face->positionings);
    hb_font_destroy(face->font);
    FT_Done_Face(face->outlines);
}

// ---- Cuts ----

kn_cut kn_cut_plan(const kn_face *face, const kn_text_style *style, bool is_small) {
    bool lacks_slant = style->font_style != KN_FONT_NORMAL && face->style == KN_FONT_NORMAL;
    bool lacks_weight = style->weight >= LEAST_BOLD_WEIGHT && face->weight.max < LEAST_BOLD_WEIGHT;
    return (kn_cut){
        .face = face,
        .weight = (float)kn_clamp(style->weight, face->weight.min, face->weight.max),
        .width = (float)kn_clamp(kn_stretch_width(style->stretch), face->width.min, face->width.max),
        .is_slanted = lacks_slant && face->can_slant,
        .is_skewed = lacks_slant && !face->can_slant && !face->is_colored,
        .is_emboldened = lacks_weight && !face->is_colored,
        .is_small = is_small,
    };
}

bool kn_cut_equals(const kn_cut *a, const kn_cut *b) {
    return a->face == b->face && a->weight == b->weight && a->width == b->width && a->is_slanted == b->is_slanted &&
           a->is_skewed == b->is_skewed && a->is_emboldened == b->is_emboldened && a->is_small == b->is_small;
}

static bool has_feature(hb_face_t *tables, hb_tag_t feature) {
    hb_tag_t tag;
    for (unsigned i = 0, one = 1; i < hb_ot_layout_table_get_feature_tags(tables, HB_OT_TAG_GSUB, i, &one, &tag); i++)
        if (tag == feature)
            return true;
    return false;
}

bool kn_cut_open(kn_cut *cut) {
    hb_face_t *tables = hb_font_get_face(cut->face->font);
    cut->font = hb_font_create(tables);
    if (cut->font == hb_font_get_empty())
        return false;
    hb_variation_t axes[] = {
        {HB_OT_TAG_VAR_AXIS_WEIGHT, cut->weight},
        {HB_OT_TAG_VAR_AXIS_WIDTH, cut->width},
        {HB_OT_TAG_VAR_AXIS_ITALIC, 1},
        {HB_OT_TAG_VAR_AXIS_SLANT, SLANT_DEGREES},
    };
    if (hb_ot_var_has_data(tables))
        hb_font_set_variations(cut->font, axes, cut->is_slanted ? 4 : 2);
    cut->units_per_em = hb_face_get_upem(tables) / (cut->is_small ? SMALL_CAPS_SCALE : 1);
    cut->has_small_caps = has_feature(tables, HB_TAG('s', 'm', 'c', 'p'));
    cut->has_petite_caps = has_feature(tables, HB_TAG('p', 'c', 'a', 'p'));
    cut->has_unicase = has_feature(tables, HB_TAG('u', 'n', 'i', 'c'));
    return true;
}

static double baseline_or(const kn_cut *cut, hb_ot_layout_baseline_tag_t baseline, double otherwise) {
    hb_position_t height;
    bool is_named = hb_ot_layout_get_baseline(cut->font, baseline, HB_DIRECTION_LTR, HB_OT_TAG_DEFAULT_SCRIPT,
                                              HB_OT_TAG_DEFAULT_LANGUAGE, &height);
    return is_named ? height / cut->units_per_em : otherwise;
}

kn_font_metrics kn_cut_metrics(const kn_cut *cut) {
    hb_font_extents_t extents;
    hb_font_get_extents_for_direction(cut->font, HB_DIRECTION_LTR, &extents);
    kn_font_metrics metrics = {.ascent = extents.ascender / cut->units_per_em,
                               .descent = -extents.descender / cut->units_per_em};
    // The em square is shared out as the typographic ascent and descent are.
    const TT_OS2 *os2 = FT_Get_Sfnt_Table(cut->face->outlines, FT_SFNT_OS2);
    bool is_typographic = os2 && os2->sTypoAscender > 0 && os2->sTypoDescender <= 0;
    double above = is_typographic ? os2->sTypoAscender : metrics.ascent;
    double below = is_typographic ? -os2->sTypoDescender : metrics.descent;
    metrics.em_ascent = kn_clamp(above / (above + below), 0, 1);
    metrics.hanging = baseline_or(cut, HB_OT_LAYOUT_BASELINE_TAG_HANGING, HANGING_SHARE * metrics.ascent);
    metrics.ideographic = baseline_or(cut, HB_OT_LAYOUT_BASELINE_TAG_IDEO_EMBOX_BOTTOM_OR_LEFT, -metrics.descent);
    return metrics;
}
