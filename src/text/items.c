#include "text/items.h"

#include <string.h>
#include <wctype.h>

void kn_itemiser_free(kn_itemiser *itemiser) {
    kn_release(itemiser->allocator, itemiser->items.items);
    kn_release(itemiser->allocator, itemiser->characters.items);
    kn_release(itemiser->allocator, itemiser->types.items);
    kn_release(itemiser->allocator, itemiser->brackets.items);
    kn_release(itemiser->allocator, itemiser->levels.items);
    if (itemiser->cases)
        freelocale(itemiser->cases);
}

// ---- Direction ----

static bool is_right_to_left_letter(FriBidiCharType type) {
    return type == FRIBIDI_TYPE_RTL || type == FRIBIDI_TYPE_AL;
}

// The level of a text that runs all one way, or -1 if it may not.
static int only_level(const FriBidiCharType *types, size_t length, bool is_right_to_left) {
    FriBidiCharType all = 0;
    bool has_left_to_right = false;
    for (size_t i = 0; i < length; i++) {
        all |= types[i];
        has_left_to_right |= types[i] == FRIBIDI_TYPE_LTR;
    }
    if (all & (FRIBIDI_MASK_EXPLICIT | FRIBIDI_MASK_ISOLATE))
        return -1;
    if (!is_right_to_left && !(all & (FRIBIDI_MASK_RTL | FRIBIDI_MASK_ARABIC)))
        return 0;
    if (has_left_to_right || (all & FRIBIDI_MASK_NUMBER))
        return -1;
    while (length > 1 && types[length - 1] == FRIBIDI_TYPE_NSM)
        length--;
    return is_right_to_left || (is_right_to_left_letter(types[0]) && is_right_to_left_letter(types[length - 1])) ? 1
                                                                                                                 : -1;
}

// FriBidi allocates, so it is left to resolve only text of both directions.
static bool find_levels(kn_itemiser *itemiser, const kn_text_request *request) {
    FriBidiStrIndex length = (FriBidiStrIndex)request->length;
    FriBidiCharType *types = itemiser->types.items;
    fribidi_get_bidi_types(request->characters, length, types);
    int level = only_level(types, request->length, request->style.is_right_to_left);
    if (level >= 0) {
        memset(itemiser->levels.items, level, request->length);
        return true;
    }
    if (!KN_RESERVE(itemiser->allocator, &itemiser->brackets, length))
        return false;
    FriBidiParType direction = request->style.is_right_to_left ? FRIBIDI_PAR_RTL : FRIBIDI_PAR_LTR;
    fribidi_get_bracket_types(request->characters, length, types, itemiser->brackets.items);
    return fribidi_get_par_embedding_levels_ex(types, itemiser->brackets.items, length, &direction,
                                               itemiser->levels.items) != 0;
}

static void reverse(kn_item *first, kn_item *end) {
    for (; first < --end; first++) {
        kn_item item = *first;
        *first = *end;
        *end = item;
    }
}

// Rule L2 of the bidirectional algorithm: from the highest level down, reverses each stretch at or above it.
static void order_visually(kn_item *items, size_t count) {
    int highest = 0;
    for (size_t i = 0; i < count; i++)
        highest = items[i].level > highest ? items[i].level : highest;
    for (int level = highest; level > 0; level--) {
        for (size_t first = 0, end = 0; first < count; first = ++end) {
            while (end < count && items[end].level >= level)
                end++;
            reverse(items + first, items + end);
        }
    }
}

// ---- Small capitals for a font that has none ----

static bool is_petite(kn_font_variant_caps caps) {
    return caps == KN_CAPS_PETITE || caps == KN_CAPS_ALL_PETITE;
}

bool kn_cut_has_caps(const kn_cut *cut, kn_font_variant_caps caps) {
    if (caps == KN_CAPS_NORMAL || caps == KN_CAPS_TITLING)
        return true;
    return caps == KN_CAPS_UNICASE ? cut->has_unicase
                                   : cut->has_small_caps || (is_petite(caps) && cut->has_petite_caps);
}

// Where the system has no locale for Unicode, only ASCII has cases.
static locale_t cases_of(kn_itemiser *itemiser) {
    if (!itemiser->cases && !(itemiser->cases = newlocale(LC_CTYPE_MASK, "C.UTF-8", (locale_t)0)))
        itemiser->cases = newlocale(LC_CTYPE_MASK, "C", (locale_t)0);
    return itemiser->cases;
}

// Whether a character shows as a capital from a small cut. If so, it becomes that capital.
static bool make_small_capital(kn_itemiser *itemiser, kn_font_variant_caps caps, uint32_t *character) {
    locale_t cases = cases_of(itemiser);
    if (!cases)
        return false;
    uint32_t capital = towupper_l(*character, cases);
    bool takes_capitals = caps != KN_CAPS_SMALL && caps != KN_CAPS_PETITE;
    if (capital == *character)
        return takes_capitals && iswupper_l(capital, cases);
    if (caps != KN_CAPS_UNICASE)
        *character = capital;
    return caps != KN_CAPS_UNICASE;
}

// ---- Items ----

static bool append(kn_itemiser *itemiser, kn_item item) {
    if (itemiser->items.count) {
        kn_item *last = &itemiser->items.items[itemiser->items.count - 1];
        if (last->cut == item.cut && last->script == item.script && last->level == item.level) {
            last->length += item.length;
            return true;
        }
    }
    if (!KN_RESERVE(itemiser->allocator, &itemiser->items, 1))
        return false;
    itemiser->items.items[itemiser->items.count++] = item;
    return true;
}

bool kn_itemise(kn_itemiser *itemiser, kn_library *library, const kn_selection *selection,
                const kn_text_request *request) {
    size_t length = request->length;
    itemiser->items.count = 0;
    if (length == 0)
        return true;
    if (!KN_RESERVE(itemiser->allocator, &itemiser->characters, length) ||
        !KN_RESERVE(itemiser->allocator, &itemiser->types, length) ||
        !KN_RESERVE(itemiser->allocator, &itemiser->levels, length) || !find_levels(itemiser, request))
        return false;
    uint32_t *characters = memcpy(itemiser->characters.items, request->characters, length * sizeof *characters);
    const kn_text_style *style = &request->style;
    hb_script_t script = kn_first_script(characters, length);
    for (size_t start = 0; start < length;) {
        kn_cluster cluster = kn_first_cluster(characters + start, length - start);
        script = kn_script_after(script, characters[start]);
        const kn_cut *cut = kn_cut_for(library, selection, style, cluster);
        if (cut && !kn_cut_has_caps(cut, style->caps) && make_small_capital(itemiser, style->caps, &characters[start]))
            cut = kn_library_cut(library, cut->face, style, true);
        if (!cut || !append(itemiser, (kn_item){start, cluster.length, cut, script, itemiser->levels.items[start]}))
            return false;
        start += cluster.length;
    }
    order_visually(itemiser->items.items, itemiser->items.count);
    return true;
}
