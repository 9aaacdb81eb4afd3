// Reads a font's OpenType lookups to prove that neighbouring glyphs do nothing to each other but kern.
#ifndef KN_TEXT_LOOKUPS_H
#define KN_TEXT_LOOKUPS_H

#include <hb.h>

#include <stdbool.h>

// In place of a second glyph, at the end of a run.
#define KN_NO_GLYPH ((hb_codepoint_t)-1)

// The lookups of one table, GSUB or GPOS, that shaping applies.
typedef struct kn_lookups {
    hb_blob_t *table;
    const hb_set_t *indices;
    bool is_positioning;
} kn_lookups;

// Whether the face has nothing that shapes but those two tables and a table of kerning pairs.
bool kn_shapes_by_lookups_alone(hb_face_t *face);

// In a run with no marks, take each glyph as `first` and the one after it as `second`. If this is true of all those
// pairs, then no lookup does anything to the run but add to a glyph's advance an amount that its pair alone decides.
// It may be false of a harmless pair, but is never true of another.
bool kn_pair_is_inert(const kn_lookups *lookups, hb_codepoint_t first, hb_codepoint_t second);

#endif
