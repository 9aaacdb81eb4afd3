// The proof that a pair is inert, on a small table of each kind that the OpenType specification lays out.
#include "text/lookups.h"
#include "support/check.h"

// Glyphs. Every subtable below starts at B, and where it looks at neighbours wants A before it and C after it.
enum {
    A = 1,
    B,
    C,
    X
};

#define ONLY(glyph) 1, 1, glyph              // a coverage table
#define CLASSES(glyph) 2, 1, glyph, glyph, 1 // puts one glyph in class 1

typedef struct lookup {
    bool is_positioning;
    uint16_t type, flags;
    uint16_t subtable[40];
} lookup;

static bool is_inert(const lookup *given, hb_codepoint_t first, hb_codepoint_t second) {
    const uint16_t head[] = {1, 0, 0, 0, 10, 1, 4, given->type, given->flags, 1, 8};
    uint8_t bytes[sizeof head + sizeof given->subtable];
    for (size_t i = 0; i < sizeof bytes; i++) {
        uint16_t word = i < sizeof head ? head[i / 2] : given->subtable[(i - sizeof head) / 2];
        bytes[i] = (uint8_t)(i % 2 ? word : word >> 8);
    }
    hb_blob_t *table = hb_blob_create((const char *)bytes, sizeof bytes, HB_MEMORY_MODE_READONLY, NULL, NULL);
    hb_set_t *indices = hb_set_create();
    hb_set_add(indices, 0);
    bool answer = kn_pair_is_inert(&(kn_lookups){table, indices, given->is_positioning}, first, second);
    hb_set_destroy(indices);
    hb_blob_destroy(table);
    return answer;
}

// Checks that of all pairs, one alone is not inert.
static void assert_acts_on(const lookup *lookups, int count, hb_codepoint_t first, hb_codepoint_t second) {
    for (int i = 0; i < count; i++) {
        for (hb_codepoint_t one = A; one <= X; one++) {
            assert_true(is_inert(&lookups[i], one, KN_NO_GLYPH));
            for (hb_codepoint_t other = A; other <= X; other++)
                if (is_inert(&lookups[i], one, other) == (one == first && other == second))
                    fail_msg("lookup %d is misjudged on the glyphs %u and %u", i, one, other);
        }
    }
}

TEST(a_rule_that_looks_on_is_ruled_out_by_the_next_glyph) {
    static const lookup lookups[] = {
        {false, 4, 0, {1, 8, 1, 14, ONLY(B), 1, 4, X, 3, C, X}},                           // a ligature
        {false, 7, 0, {1, 4, 0, 8, 1, 8, 1, 14, ONLY(B), 1, 4, X, 2, C}},                  // within an extension
        {false, 5, 0, {1, 8, 1, 14, ONLY(B), 1, 4, 2, 0, C}},                              // a context of glyphs
        {true, 7, 0, {2, 10, 16, 1, 26, ONLY(B), CLASSES(C), 1, 4, 2, 0, 1}},              // of classes
        {false, 5, 0, {3, 2, 0, 10, 16, ONLY(B), ONLY(C)}},                                // of coverages
        {false, 6, 0, {1, 8, 1, 14, ONLY(B), 1, 4, 1, A, 2, C, 1, X, 0}},                  // a chain of glyphs
        {false, 6, 0, {1, 8, 1, 14, ONLY(B), 1, 4, 0, 1, 1, C, 0}},                        // with only a lookahead
        {true, 8, 0, {2, 14, 0, 20, 0, 1, 30, ONLY(B), CLASSES(C), 1, 4, 0, 2, 1, 0, 0}},  // of classes
        {false, 6, 0, {2, 14, 0, 0, 20, 1, 30, ONLY(B), CLASSES(C), 1, 4, 0, 1, 1, 1, 0}}, // with only a lookahead
        {false, 6, 0, {3, 1, 16, 1, 22, 1, 28, 0, ONLY(A), ONLY(B), ONLY(C)}},             // of coverages
        {false, 6, 0, {3, 0, 2, 14, 20, 0, 0, ONLY(B), 2, 1, C, C, 0}},                    // with two inputs
    };
    assert_acts_on(lookups, COUNT(lookups), B, C);
}

TEST(a_rule_that_only_looks_back_is_ruled_out_by_the_glyph_before) {
    static const lookup lookups[] = {
        {false, 6, 0, {1, 8, 1, 14, ONLY(B), 1, 4, 2, A, X, 1, 0, 0}},
        {false, 6, 0, {2, 14, 20, 0, 0, 1, 30, ONLY(B), 1, A, 2, 1, 0, 1, 4, 1, 1, 1, 0, 0}},
        {true, 8, 0, {3, 1, 14, 1, 20, 0, 0, ONLY(A), ONLY(B)}},
    };
    assert_acts_on(lookups, COUNT(lookups), A, B);
}

TEST(anything_else_that_covers_a_glyph_rules_out_all_its_pairs) {
    static const lookup lookups[] = {
        {false, 1, 0, {1, 6, 1, ONLY(B)}},                    // a single substitution
        {false, 6, 0, {3, 0, 1, 12, 0, 0, ONLY(B)}},          // a chain with no neighbours
        {false, 4, 4, {1, 8, 1, 14, ONLY(B), 1, 4, X, 2, C}}, // a ligature that skips ligatures
        {true, 1, 0, {1, 8, 1, 50, ONLY(B)}},                 // a single adjustment
        {true, 2, 0, {1, 10, 5, 0, 0, ONLY(B)}},              // kerning that also shifts the glyph
        {true, 2, 0, {1, 10, 4, 4, 0, ONLY(B)}},              // or takes in the second one
        {true, 2, 2, {1, 10, 4, 0, 0, ONLY(B)}},              // or skips base glyphs
    };
    for (int i = 0; i < COUNT(lookups); i++) {
        assert_false(is_inert(&lookups[i], B, X));
        assert_false(is_inert(&lookups[i], B, KN_NO_GLYPH));
        assert_true(is_inert(&lookups[i], A, C));
    }
}

TEST(plain_kerning_is_inert) {
    assert_true(is_inert(&(lookup){true, 2, 8, {1, 12, 4, 0, 1, 18, ONLY(B), 1, C, 0xffc0}}, B, C));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_rule_that_looks_on_is_ruled_out_by_the_next_glyph),
        cmocka_unit_test(a_rule_that_only_looks_back_is_ruled_out_by_the_glyph_before),
        cmocka_unit_test(anything_else_that_covers_a_glyph_rules_out_all_its_pairs),
        cmocka_unit_test(plain_kerning_is_inert),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
