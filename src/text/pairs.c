#include "text/pairs.h"

#include "text/lookups.h"

#include <hb-ot.h>

#define MOST_PAIRS 16384
#define LONGEST_LESSON 1024 // in characters; proving a longer text would cost more than its pairs are likely to save

// What becomes of a character, in some style and script, before a certain other one or at the end of the text.
typedef struct pair {
    uint64_t id;
    double advance;
    bool ends_script;
    bool is_inert; // if not, the rest is unset, and the record only saves proving it again
} pair;

void kn_glyph_pairs_init(kn_glyph_pairs *pairs, const kn_allocator *allocator) {
    *pairs = (kn_glyph_pairs){
        .memo = {.allocator = allocator, .most_records = MOST_PAIRS, .most_bytes = MOST_PAIRS * sizeof(pair)}};
}

void kn_glyph_pairs_free(kn_glyph_pairs *pairs) {
    kn_memo_free(&pairs->memo);
    hb_set_destroy(pairs->substitutions);
    hb_set_destroy(pairs->positionings);
}

static inline uint32_t character_after(const kn_text_request *request, size_t index) {
    return index + 1 < request->length ? request->characters[index + 1] : 0;
}

// It tells pairs apart only where both characters are below 0x10000, as plain ones are.
static inline uint64_t key_of(const kn_text_request *request, size_t index, hb_script_t script) {
    const uint64_t odd_scatterer = 0xd6e8feb86659fd93;
    uint64_t characters = (uint64_t)request->characters[index] << 16 | character_after(request, index);
    return request->style.hash + ((uint64_t)script << 32 | characters) * odd_scatterer;
}

bool kn_glyph_pairs_replay(const kn_glyph_pairs *pairs, const kn_text_request *request, kn_glyph *glyphs) {
    hb_script_t script = kn_first_script(request->characters, request->length);
    uint32_t all = 0;
    for (size_t i = 0; i < request->length; i++) {
        const pair *known = kn_memo_find(&pairs->memo, key_of(request, i, script));
        if (!known || !known->is_inert)
            return false;
        all |= request->characters[i];
        glyphs[i] =
            (kn_glyph){known->id, known->advance, .letters = 1, .spaces = kn_is_word_separator(request->characters[i])};
        if (known->ends_script) // as a branch, this lets the next search start before this one ends
            script = kn_script_after(script, character_after(request, i));
    }
    return all <= 0xffff;
}

// ---- Learning ----

// Fills the two sets. False if memory ran out.
static bool collect_lookups(kn_glyph_pairs *pairs, const kn_item *item, const kn_text_style *style) {
    if (!pairs->substitutions) {
        pairs->substitutions = hb_set_create();
        pairs->positionings = hb_set_create();
    }
    // Every plan lists these, but they act only around a fraction slash, which is not plain.
    kn_shaping_terms terms = kn_shaping_terms_of(item, style);
    kn_shaping_terms_set(&terms, "frac", false);
    kn_shaping_terms_set(&terms, "numr", false);
    kn_shaping_terms_set(&terms, "dnom", false);
    unsigned axis_count;
    const int *axes = hb_font_get_var_coords_normalized(item->cut->font, &axis_count);
    hb_shape_plan_t *plan = hb_shape_plan_create_cached2(hb_font_get_face(item->cut->font), &terms.properties,
                                                         terms.features, terms.feature_count, axes, axis_count, NULL);
    if (plan == hb_shape_plan_get_empty())
        return false;
    hb_set_clear(pairs->substitutions);
    hb_set_clear(pairs->positionings);
    hb_ot_shape_plan_collect_lookups(plan, HB_OT_TAG_GSUB, pairs->substitutions);
    hb_ot_shape_plan_collect_lookups(plan, HB_OT_TAG_GPOS, pairs->positionings);
    hb_shape_plan_destroy(plan);
    return hb_set_allocation_successful(pairs->substitutions) && hb_set_allocation_successful(pairs->positionings);
}

// Finds the glyph that a character starts out as. False if the font has none, or takes it for a mark.
static bool find_base_glyph(const kn_cut *cut, uint32_t character, hb_codepoint_t *glyph) {
    return hb_font_get_nominal_glyph(cut->font, character, glyph) &&
           hb_ot_layout_get_glyph_class(hb_font_get_face(cut->font), *glyph) != HB_OT_LAYOUT_GLYPH_CLASS_MARK;
}

// Items do nothing to each other, so the last character of one is as if at the end of the text.
static bool is_inert_at(const kn_glyph_pairs *pairs, const kn_item *item, const uint32_t *characters, size_t index) {
    const kn_face *face = item->cut->face;
    hb_codepoint_t first, second = KN_NO_GLYPH;
    return find_base_glyph(item->cut, characters[index], &first) &&
           (index + 1 == item->start + item->length || find_base_glyph(item->cut, characters[index + 1], &second)) &&
           kn_pair_is_inert(&(kn_lookups){face->substitutions, pairs->substitutions, false}, first, second) &&
           kn_pair_is_inert(&(kn_lookups){face->positionings, pairs->positionings, true}, first, second);
}

static void remember(kn_glyph_pairs *pairs, uint64_t key, pair found) {
    pair *record = kn_memo_find(&pairs->memo, key) ? NULL : kn_memo_add(&pairs->memo, key, sizeof found);
    if (record)
        *record = found;
}

static bool prove_item(kn_glyph_pairs *pairs, const kn_item *item, const kn_text_request *request) {
    if (!item->cut->face->shapes_by_lookups_alone)
        return false;
    bool has_lookups = false;
    for (size_t i = item->start; i < item->start + item->length; i++) {
        uint64_t key = key_of(request, i, item->script);
        const pair *known = kn_memo_find(&pairs->memo, key);
        if (known) {
            if (!known->is_inert)
                return false;
            continue;
        }
        if (!has_lookups && !(has_lookups = collect_lookups(pairs, item, &request->style)))
            return false;
        if (!is_inert_at(pairs, item, request->characters, i)) {
            remember(pairs, key, (pair){.is_inert = false});
            return false;
        }
    }
    return true;
}

static bool is_plain(const kn_text_request *request) {
    for (size_t i = 0; i < request->length; i++)
        if (!kn_is_plain(request->characters[i]))
            return false;
    return !request->style.is_right_to_left && request->style.caps == KN_CAPS_NORMAL;
}

bool kn_glyph_pairs_learn(kn_glyph_pairs *pairs, const kn_shaper *shaper, const kn_text_request *request) {
    if (request->length == 0 || request->length > LONGEST_LESSON || shaper->glyphs.count != request->length ||
        !is_plain(request))
        return false;
    const kn_item *items = shaper->itemiser.items.items, *end = items + shaper->itemiser.items.count;
    for (const kn_item *item = items; item < end; item++)
        if (!prove_item(pairs, item, request))
            return false;
    for (const kn_item *item = items; item < end; item++) {
        for (size_t i = item->start; i < item->start + item->length; i++) {
            const kn_glyph *glyph = &shaper->glyphs.items[i];
            bool ends_script = kn_script_after(item->script, character_after(request, i)) != item->script;
            remember(pairs, key_of(request, i, item->script), (pair){glyph->id, glyph->advance, ends_script, true});
        }
    }
    return true;
}
