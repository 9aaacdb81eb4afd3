#include "text/shaper.h"

void kn_shaper_free(kn_shaper *shaper) {
    kn_release(shaper->itemiser.allocator, shaper->glyphs.items);
    hb_buffer_destroy(shaper->buffer);
    kn_itemiser_free(&shaper->itemiser);
}

void kn_shaping_terms_set(kn_shaping_terms *terms, const char *feature, bool is_on) {
    terms->features[terms->feature_count++] =
        (hb_feature_t){hb_tag_from_string(feature, 4), is_on, HB_FEATURE_GLOBAL_START, HB_FEATURE_GLOBAL_END};
}

static void set_caps(kn_shaping_terms *terms, const kn_cut *cut, kn_font_variant_caps caps) {
    if (caps == KN_CAPS_NORMAL || !kn_cut_has_caps(cut, caps))
        return;
    if (caps == KN_CAPS_TITLING || caps == KN_CAPS_UNICASE) {
        kn_shaping_terms_set(terms, caps == KN_CAPS_TITLING ? "titl" : "unic", true);
        return;
    }
    bool is_petite = caps >= KN_CAPS_PETITE && cut->has_petite_caps;
    kn_shaping_terms_set(terms, is_petite ? "pcap" : "smcp", true);
    if (caps == KN_CAPS_ALL_SMALL || caps == KN_CAPS_ALL_PETITE)
        kn_shaping_terms_set(terms, is_petite ? "c2pc" : "c2sc", true);
}

kn_shaping_terms kn_shaping_terms_of(const kn_item *item, const kn_text_style *style) {
    kn_shaping_terms terms = {.properties = {.direction = item->level % 2 ? HB_DIRECTION_RTL : HB_DIRECTION_LTR,
                                             .script = item->script,
                                             .language = hb_language_from_string(style->lang, -1)}};
    if (!style->has_kerning)
        kn_shaping_terms_set(&terms, "kern", false);
    // Joined letters and emoji sequences need their ligatures.
    if (!style->has_ligatures && !kn_is_cursive(item->script) && !item->cut->face->is_colored) {
        kn_shaping_terms_set(&terms, "liga", false);
        kn_shaping_terms_set(&terms, "clig", false);
        kn_shaping_terms_set(&terms, "calt", false);
    }
    set_caps(&terms, item->cut, style->caps);
    return terms;
}

// Takes the glyphs from the buffer. Each advance runs from one glyph's origin to the next's, so that it holds the whole
// of their kerning, which HarfBuzz may share out between an advance and an offset.
static bool take_glyphs(kn_shaper *shaper, const kn_item *item) {
    unsigned count;
    const hb_glyph_info_t *infos = hb_buffer_get_glyph_infos(shaper->buffer, &count);
    const hb_glyph_position_t *positions = hb_buffer_get_glyph_positions(shaper->buffer, NULL);
    if (!hb_buffer_allocation_successful(shaper->buffer) ||
        !KN_RESERVE(shaper->itemiser.allocator, &shaper->glyphs, count))
        return false;
    double per_em = item->cut->units_per_em;
    bool is_spaced = !kn_is_cursive(item->script);
    for (unsigned i = 0; i < count; i++) {
        bool is_last = i + 1 == count, ends_cluster = is_last || infos[i + 1].cluster != infos[i].cluster;
        bool is_space = ends_cluster && kn_is_word_separator(shaper->itemiser.characters.items[infos[i].cluster]);
        double next_offset = positions[is_last ? 0 : i + 1].x_offset;
        shaper->glyphs.items[shaper->glyphs.count++] = (kn_glyph){
            .id = kn_glyph_id(item->cut, infos[i].codepoint),
            .advance = (positions[i].x_advance + next_offset - positions[i].x_offset) / per_em,
            .offset_x = (float)(positions[0].x_offset / per_em),
            .offset_y = (float)(0 - positions[i].y_offset / per_em),
            .letters = is_space || (ends_cluster && is_spaced),
            .spaces = is_space,
        };
    }
    return true;
}

bool kn_shape_text(kn_shaper *shaper, kn_library *library, const kn_selection *selection,
                   const kn_text_request *request) {
    shaper->glyphs.count = 0;
    if (!shaper->buffer || shaper->buffer == hb_buffer_get_empty())
        shaper->buffer = hb_buffer_create();
    if (!kn_itemise(&shaper->itemiser, library, selection, request))
        return false;
    for (size_t i = 0; i < shaper->itemiser.items.count; i++) {
        const kn_item *item = &shaper->itemiser.items.items[i];
        kn_shaping_terms terms = kn_shaping_terms_of(item, &request->style);
        hb_buffer_clear_contents(shaper->buffer);
        hb_buffer_add_codepoints(shaper->buffer, shaper->itemiser.characters.items, (int)request->length,
                                 (unsigned)item->start, (int)item->length);
        hb_buffer_set_segment_properties(shaper->buffer, &terms.properties);
        hb_shape(item->cut->font, shaper->buffer, terms.features, terms.feature_count);
        if (!take_glyphs(shaper, item))
            return false;
    }
    return true;
}
