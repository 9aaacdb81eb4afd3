// Every rule of a lookup starts at some glyph. If the rule looks at a glyph after that one, the pair that starts there
// can rule it out; if it only looks back, the pair that ends there can. So a run whose pairs rule out every rule keeps
// its glyphs. Layouts and numbers are those of the OpenType specification.
#include "text/lookups.h"

#include <stddef.h>

enum {
    GSUB_LIGATURE = 4,
    GSUB_CONTEXT,
    GSUB_CHAIN,
    GSUB_EXTENSION
};
enum {
    GPOS_PAIR = 2,
    GPOS_CONTEXT = 7,
    GPOS_CHAIN,
    GPOS_EXTENSION
};

#define SKIPS_BASES_OR_LIGATURES 0x0006 // lookup flags
#define ADVANCE_FIELDS 0x0044           // of a value record: the x advance, and its device or variation

// ---- Reading, where all beyond a table's end is zero ----

typedef struct span {
    const uint8_t *bytes;
    size_t size;
} span;

static span span_of(hb_blob_t *blob) {
    unsigned size;
    const char *bytes = hb_blob_get_data(blob, &size);
    return (span){(const uint8_t *)bytes, size};
}

// The 16-bit word at an index.
static unsigned word(span s, size_t index) {
    return 2 * index + 1 < s.size ? (unsigned)s.bytes[2 * index] << 8 | s.bytes[2 * index + 1] : 0;
}

// An offset of zero leads nowhere.
static span at_offset(span s, size_t offset) {
    return offset && offset < s.size ? (span){s.bytes + offset, s.size - offset} : (span){0};
}

// What the offset at an index points to.
static span follow(span s, size_t index) {
    return at_offset(s, word(s, index));
}

// Searches sorted records, which follow a format and a count. A record of one word is a glyph; one of three starts with
// a range of them. Returns the index of the record's first word, or 0.
static size_t find_record(span s, size_t record_words, hb_codepoint_t glyph) {
    for (size_t low = 0, high = word(s, 1); low < high;) {
        size_t middle = (low + high - 1) / 2, record = 2 + middle * record_words;
        if (glyph < word(s, record))
            high = middle;
        else if (glyph > word(s, record + (record_words > 1)))
            low = middle + 1;
        else
            return record;
    }
    return 0;
}

// The glyph's index in a coverage table, or -1.
static long coverage_index(span coverage, hb_codepoint_t glyph) {
    bool has_ranges = word(coverage, 0) == 2;
    size_t record = find_record(coverage, has_ranges ? 3 : 1, glyph);
    if (!record)
        return -1;
    return has_ranges ? (long)(word(coverage, record + 2) + glyph - word(coverage, record)) : (long)record - 2;
}

static unsigned class_of(span classes, hb_codepoint_t glyph) {
    if (word(classes, 0) == 1)
        return glyph - word(classes, 1) < word(classes, 2) ? word(classes, 3 + glyph - word(classes, 1)) : 0;
    size_t record = word(classes, 0) == 2 ? find_record(classes, 3, glyph) : 0;
    return record ? word(classes, record + 2) : 0;
}

// ---- Rules ----

// Asks whether a rule may start at a glyph that its subtable covers, given one of its neighbours.
typedef struct question {
    hb_codepoint_t glyph, neighbour;
    bool is_neighbour_next; // or else it comes before
} question;

// Where in a rule the words for the glyph's neighbours are; 0 for one that the rule does not look at.
typedef struct neighbours {
    size_t before, next;
    bool is_next_lookahead; // and not part of the input
} neighbours;

// The input's count is at `index`, and its words from the second on are at `rest`.
static neighbours context_neighbours(span rule, size_t index, size_t rest) {
    return (neighbours){.next = word(rule, index) > 1 ? rest : 0};
}

// A chain is three counted lists from `index` on: backtrack, input and lookahead. The input may leave out its first.
static neighbours chain_neighbours(span rule, size_t index, bool lists_first) {
    size_t input = index + 1 + word(rule, index), rest = input + 1 + lists_first;
    neighbours found = context_neighbours(rule, input, rest);
    found.before = word(rule, index) ? index + 1 : 0;
    if (!found.next && word(rule, rest)) {
        found.next = rest + 1;
        found.is_next_lookahead = true;
    }
    return found;
}

// Each rule is answered for by one pair only. Returns the index of the word that the neighbour must match, or 0 if
// there is none and `answer` is already known.
static size_t word_to_match(neighbours found, question q, bool *answer) {
    *answer = q.is_neighbour_next && !found.next && !found.before;
    if (q.is_neighbour_next)
        return q.neighbour == KN_NO_GLYPH ? 0 : found.next;
    return found.next ? 0 : found.before;
}

// Formats 1 and 2 keep a set of rules for each covered glyph, or each class. Ligatures are laid out as format 1 is.
static bool may_start_in_set(span subtable, bool is_ligature, bool is_chain, question q) {
    bool has_classes = word(subtable, 0) == 2;
    size_t input_classes = is_chain ? 3 : 2, sets = !has_classes ? 2 : is_chain ? 5 : 3;
    long set_index =
        has_classes ? class_of(follow(subtable, input_classes), q.glyph) : coverage_index(follow(subtable, 1), q.glyph);
    span set = set_index < word(subtable, sets) ? follow(subtable, sets + 1 + (size_t)set_index) : (span){0};
    for (size_t i = 0; i < word(set, 0); i++) {
        span rule = follow(set, 1 + i);
        neighbours found = is_chain ? chain_neighbours(rule, 0, false) : context_neighbours(rule, is_ligature, 2);
        bool answer;
        size_t index = word_to_match(found, q, &answer);
        size_t classes = !q.is_neighbour_next ? input_classes - 1 : input_classes + found.is_next_lookahead;
        if (index)
            answer =
                word(rule, index) == (has_classes ? class_of(follow(subtable, classes), q.neighbour) : q.neighbour);
        if (answer)
            return true;
    }
    return false;
}

// Format 3 is one rule, with a coverage table for each glyph.
static bool may_start_by_coverage(span subtable, bool is_chain, question q) {
    bool answer;
    size_t index =
        word_to_match(is_chain ? chain_neighbours(subtable, 1, true) : context_neighbours(subtable, 1, 4), q, &answer);
    return index ? coverage_index(follow(subtable, index), q.neighbour) >= 0 : answer;
}

static bool covers_start(span subtable, bool is_context, bool is_chain, hb_codepoint_t glyph) {
    size_t index = !(is_context || is_chain) || word(subtable, 0) != 3 ? 1 : is_chain ? 3 + word(subtable, 1) : 3;
    return coverage_index(follow(subtable, index), glyph) >= 0;
}

// Whether a subtable may do more than kern.
static bool may_act(span subtable, unsigned type, unsigned flags, bool is_positioning, question q) {
    bool is_context = type == (is_positioning ? GPOS_CONTEXT : GSUB_CONTEXT);
    bool is_chain = type == (is_positioning ? GPOS_CHAIN : GSUB_CHAIN);
    bool is_ligature = !is_positioning && type == GSUB_LIGATURE;
    unsigned format = word(subtable, 0);
    if (format > (is_context || is_chain ? 3U : is_ligature ? 1U : 2U))
        return true; // from a later version of the specification
    if (!covers_start(subtable, is_context, is_chain, q.glyph))
        return false;
    if (flags & SKIPS_BASES_OR_LIGATURES)
        return true; // what it takes for a neighbour may be further off
    if (is_positioning && type == GPOS_PAIR)
        return (word(subtable, 2) & ~ADVANCE_FIELDS) || word(subtable, 3);
    if (format == 3)
        return may_start_by_coverage(subtable, is_chain, q);
    return !(is_context || is_chain || is_ligature) || may_start_in_set(subtable, is_ligature, is_chain, q);
}

static bool lookup_is_inert(span lookup, bool is_positioning, hb_codepoint_t first, hb_codepoint_t second) {
    for (size_t i = 0; i < word(lookup, 2); i++) {
        span subtable = follow(lookup, 3 + i);
        unsigned type = word(lookup, 0), flags = word(lookup, 1);
        if (type == (is_positioning ? GPOS_EXTENSION : GSUB_EXTENSION)) {
            type = word(subtable, 1);
            subtable = at_offset(subtable, (size_t)word(subtable, 2) << 16 | word(subtable, 3));
        }
        if (may_act(subtable, type, flags, is_positioning, (question){first, second, true}) ||
            (second != KN_NO_GLYPH && may_act(subtable, type, flags, is_positioning, (question){second, first, false})))
            return false;
    }
    return true;
}

bool kn_pair_is_inert(const kn_lookups *lookups, hb_codepoint_t first, hb_codepoint_t second) {
    span table = span_of(lookups->table), list = follow(table, 4);
    for (hb_codepoint_t index = HB_SET_VALUE_INVALID; hb_set_next(lookups->indices, &index);)
        if (word(table, 0) != 1 || !lookup_is_inert(follow(list, 1 + index), lookups->is_positioning, first, second))
            return false;
    return true;
}

// ---- Other tables ----

// Whether it is a `kern` table in Microsoft's form whose subtables all list horizontal pairs, or none at all.
static bool only_kerns_pairs(span table) {
    const unsigned format_and_cross_stream = 0xff04;
    size_t subtable = 2;
    for (unsigned i = 0; i < word(table, 1); i++) {
        unsigned size = word(table, subtable + 1);
        if ((word(table, subtable + 2) & format_and_cross_stream) || size % 2)
            return false;
        subtable += size / 2;
    }
    return word(table, 0) == 0;
}

bool kn_shapes_by_lookups_alone(hb_face_t *face) {
    static const char *const tables[] = {"kern", "kerx", "mort", "morx", "trak", "Silf"};
    bool is_alone = true;
    for (size_t i = 0; is_alone && i < sizeof tables / sizeof *tables; i++) {
        hb_blob_t *blob = hb_face_reference_table(face, hb_tag_from_string(tables[i], 4));
        is_alone = i == 0 ? only_kerns_pairs(span_of(blob)) : hb_blob_get_length(blob) == 0;
        hb_blob_destroy(blob);
    }
    return is_alone;
}
