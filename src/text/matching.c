#include "text/matching.h"

#include "base/fail.h"

#include <string.h>

// More than any weight or width is from another.
#define FAR 2000.0

// How far a range is from a value, where any range on the preferred side beats all on the other.
static double distance(kn_axis_range range, double value, bool prefers_less) {
    if (range.max < value)
        return value - range.max + (prefers_less ? 0 : FAR);
    return range.min > value ? range.min - value + (prefers_less ? FAR : 0) : 0;
}

// From 400 to 500, weights up to 500 come first, then lighter ones, then heavier.
static double weight_distance(kn_axis_range range, int weight) {
    if (weight < 400 || weight > 500 || (range.min > weight && range.min <= 500))
        return distance(range, weight, weight < 400);
    double apart = distance(range, weight, true);
    return apart > 0 ? 100 + apart : 0;
}

static int style_distance(const kn_face *face, kn_font_style style) {
    if (face->style == style)
        return 0;
    if (style != KN_FONT_NORMAL && (face->style != KN_FONT_NORMAL || face->can_slant))
        return 1;
    return face->style == KN_FONT_OBLIQUE ? 1 : 2;
}

// Width counts before style, and style before weight.
static double mismatch(const kn_face *face, const kn_text_style *style) {
    double width = distance(face->width, kn_stretch_width(style->stretch), style->stretch <= KN_STRETCH_NORMAL);
    return (width * 8 + style_distance(face, style->font_style)) * 2 * FAR +
           weight_distance(face->weight, style->weight);
}

static bool covers(const kn_face *face, kn_cluster cluster) {
    hb_codepoint_t glyph;
    for (size_t i = 0; i < cluster.length; i++)
        if (!hb_font_get_nominal_glyph(face->font, cluster.characters[i], &glyph) &&
            !kn_is_invisible(cluster.characters[i]))
            return false;
    return true;
}

// Whether a face has the cluster, in the presentation that it wants. By default an emoji is in colour, unless it is in
// a family that was asked for by name.
static bool suits(const kn_face *face, kn_cluster cluster, bool is_named) {
    bool is_indifferent =
        cluster.presentation == KN_PRESENT_EITHER || (cluster.presentation == KN_PRESENT_EMOJI_USUALLY && is_named);
    return (is_indifferent || face->is_colored == (cluster.presentation != KN_PRESENT_TEXT)) && covers(face, cluster);
}

// The family's best face among those that suit a cluster, which may be empty. Of equals, the latest wins.
static const kn_face *best_face(const kn_family *family, const kn_text_style *style, kn_cluster cluster,
                                bool is_named) {
    const kn_face *best = NULL;
    for (size_t i = 0; i < family->faces.count; i++) {
        const kn_face *face = family->faces.items[i];
        if ((!best || mismatch(face, style) <= mismatch(best, style)) && suits(face, cluster, is_named))
            best = face;
    }
    return best;
}

// Adds a family, if there is one. False if memory ran out.
static bool choose(kn_library *library, const kn_family *family, const kn_text_style *style, bool is_named,
                   kn_selection *selection) {
    const kn_face *face = family ? best_face(family, style, (kn_cluster){0}, is_named) : NULL;
    const kn_cut *cut = face ? kn_library_cut(library, face, style, false) : NULL;
    if (cut)
        selection->choices[selection->count++] = (kn_choice){family, cut, is_named};
    return cut || !face;
}

kn_status kn_select(kn_library *library, const kn_text_style *style, kn_selection *selection) {
    selection->count = 0;
    bool has_memory = true;
    const char *name = style->families;
    for (int i = 0; has_memory && i < style->family_count; i++, name += strlen(name) + 1) {
        bool is_generic = style->generic_families >> i & 1;
        has_memory =
            choose(library, kn_library_family(library, name, is_generic, style->lang), style, !is_generic, selection);
    }
    if (has_memory && selection->count == 0)
        has_memory =
            choose(library, kn_library_family(library, "sans-serif", true, style->lang), style, false, selection);
    const kn_family *family;
    for (int cursor = 0; has_memory && selection->count == 0 &&
                         (family = kn_library_next_fallback(library, ' ', style->lang, false, &cursor));)
        has_memory = choose(library, family, style, false, selection);
    if (!has_memory)
        return kn_fail(KN_ERROR_MEMORY, "out of memory for the font '%s'", style->families);
    if (selection->count == 0)
        return kn_fail(KN_ERROR_STATE, "there is no font for '%s', nor any other: add one with kn_fonts_add_file",
                       style->families);
    selection->metrics = kn_cut_metrics(selection->choices[0].cut);
    return KN_OK;
}

static const kn_face *face_for(kn_library *library, const kn_selection *selection, const kn_text_style *style,
                               kn_cluster cluster) {
    const kn_face *face = NULL;
    for (size_t i = 0; !face && i < selection->count; i++) {
        const kn_choice *choice = &selection->choices[i];
        face = suits(choice->cut->face, cluster, choice->is_named)
                   ? choice->cut->face
                   : best_face(choice->family, style, cluster, choice->is_named);
    }
    bool wants_color = cluster.presentation >= KN_PRESENT_EMOJI;
    const kn_family *family;
    for (int cursor = 0; !face && (family = kn_library_next_fallback(library, cluster.characters[0], style->lang,
                                                                     wants_color, &cursor));)
        face = best_face(family, style, cluster, false);
    return face;
}

const kn_cut *kn_cut_for(kn_library *library, const kn_selection *selection, const kn_text_style *style,
                         kn_cluster cluster) {
    const kn_face *face = face_for(library, selection, style, cluster);
    if (!face && cluster.presentation != KN_PRESENT_EITHER) {
        cluster.presentation = KN_PRESENT_EITHER;
        face = face_for(library, selection, style, cluster);
    }
    if (!face && cluster.length > 1) {
        cluster.length = 1;
        face = face_for(library, selection, style, cluster);
    }
    const kn_cut *first = selection->choices[0].cut;
    return !face || face == first->face ? first : kn_library_cut(library, face, style, false);
}
