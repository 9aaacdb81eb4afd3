// The quick way to shape a new text. In most text each character has one glyph, whose advance depends only on the
// character after it. Wherever the font's lookups prove that of a text that HarfBuzz has shaped, its pairs are
// remembered, and any other text made of known pairs is put together from them, with the very same result.
#ifndef KN_TEXT_PAIRS_H
#define KN_TEXT_PAIRS_H

#include "text/memo.h"
#include "text/shaper.h"

typedef struct kn_glyph_pairs {
    kn_memo memo;
    hb_set_t *substitutions, *positionings; // the lookups in force for the item at hand
} kn_glyph_pairs;

void kn_glyph_pairs_init(kn_glyph_pairs *pairs, const kn_allocator *allocator);

void kn_glyph_pairs_free(kn_glyph_pairs *pairs);

// Writes one glyph for each character. False if some pair is not known.
bool kn_glyph_pairs_replay(const kn_glyph_pairs *pairs, const kn_text_request *request, kn_glyph *glyphs);

// Remembers the pairs of what a shaper has just made of the request. False if they do not explain it.
bool kn_glyph_pairs_learn(kn_glyph_pairs *pairs, const kn_shaper *shaper, const kn_text_request *request);

#endif
