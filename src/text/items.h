// Cuts a text into items: runs of one direction, script and cut, which HarfBuzz can shape.
#ifndef KN_TEXT_ITEMS_H
#define KN_TEXT_ITEMS_H

#include "text/matching.h"

#include <fribidi.h>

#include <locale.h>

typedef struct kn_item {
    size_t start, length; // in characters
    const kn_cut *cut;
    hb_script_t script;
    FriBidiLevel level; // odd from right to left
} kn_item;

// Zeroed but for its allocator, it is ready.
typedef struct kn_itemiser {
    const kn_allocator *allocator;
    KN_ARRAY(kn_item) items;       // from left to right
    KN_ARRAY(uint32_t) characters; // the text, with capitals wherever a small cut stands in for small capitals
    KN_ARRAY(FriBidiCharType) types;
    KN_ARRAY(FriBidiBracketType) brackets;
    KN_ARRAY(FriBidiLevel) levels;
    locale_t cases;
} kn_itemiser;

// Sets the items and characters. False if memory ran out.
bool kn_itemise(kn_itemiser *itemiser, kn_library *library, const kn_selection *selection,
                const kn_text_request *request);

void kn_itemiser_free(kn_itemiser *itemiser);

// Whether the cut has glyphs of its own for these caps, or for ones that may replace them.
bool kn_cut_has_caps(const kn_cut *cut, kn_font_variant_caps caps);

#endif
