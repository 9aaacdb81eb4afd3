// The quick way to shape, against HarfBuzz on its own.
#include "canvas/text/cache.h"
#include "support/random.h"
#include "text/fonts.h"
#include "text/installed.h"

#include <stdio.h>
#include <uchar.h>

#define LONGEST 10
#define ROUNDS 4000

// Small alphabets, so that pairs soon repeat, and full of what fonts kern, join and replace.
static const struct {
    hb_script_t script;
    const char32_t *letters, *others;
} alphabets[] = {
    {HB_SCRIPT_COMMON, U"0123456789", U".,:/-+% "},  {HB_SCRIPT_LATIN, U"AVTWoayr", U"., 1"},
    {HB_SCRIPT_LATIN, U"filjtsc", U" \u0301\u00ad"}, {HB_SCRIPT_LATIN, U"xHa", U"3:-<>=()*@/\u2044"},
    {HB_SCRIPT_CYRILLIC, U"ГАУТдоб", U".« "},
};

typedef struct judge {
    hb_font_t *font;
    hb_buffer_t *buffer;
    kn_fonts *fonts;
    kn_glyph_run run;
} judge;

static uint32_t pick(generator *random, const char32_t *from) {
    int count = 1;
    while (from[count])
        count++;
    return from[random_below(random, count)];
}

// False if the font lacks a character, so that there is nothing to compare.
static bool check_text(judge *j, const kn_text_request *request, hb_script_t script) {
    hb_codepoint_t glyph;
    for (size_t i = 0; i < request->length; i++)
        if (!hb_font_get_nominal_glyph(j->font, request->characters[i], &glyph))
            return false;
    hb_buffer_clear_contents(j->buffer);
    hb_buffer_add_utf32(j->buffer, request->characters, (int)request->length, 0, -1);
    hb_buffer_set_direction(j->buffer, HB_DIRECTION_LTR);
    hb_buffer_set_script(j->buffer, script);
    hb_feature_t no_kerning;
    hb_feature_from_string("-kern", -1, &no_kerning);
    hb_shape(j->font, j->buffer, &no_kerning, !request->style.has_kerning);
    unsigned count;
    const hb_glyph_info_t *infos = hb_buffer_get_glyph_infos(j->buffer, &count);
    const hb_glyph_position_t *positions = hb_buffer_get_glyph_positions(j->buffer, NULL);

    kn_font_metrics metrics;
    j->run.glyphs.count = 0;
    assert_int_equal(j->fonts->shape(j->fonts, request, &j->run, &metrics), KN_OK);
    assert_int_equal(j->run.glyphs.count, count);
    double units = hb_face_get_upem(hb_font_get_face(j->font)), pen = 0, wanted_pen = 0;
    for (unsigned i = 0; i < count; i++) {
        const kn_glyph *actual = &j->run.glyphs.items[i];
        assert_int_equal((uint32_t)actual->id, infos[i].codepoint);
        assert_near((pen + actual->offset_x) * units, wanted_pen + positions[i].x_offset, 1e-3);
        assert_near(actual->offset_y * units, -positions[i].y_offset, 1e-3);
        pen += actual->advance;
        wanted_pen += positions[i].x_advance;
    }
    assert_near(pen * units, wanted_pen, 1e-3);
    return true;
}

// Returns what share of the texts were put together from pairs.
static double check_font(const char *path, int weight) {
    kn_allocator allocator = kn_allocator_or_default(NULL);
    hb_blob_t *blob = hb_blob_create_from_file(path);
    hb_face_t *face = hb_face_create(blob, 0);
    judge j = {
        hb_font_create(face), hb_buffer_create(), kn_fonts_create((kn_fonts_desc){true}), {.allocator = &allocator}};
    hb_font_set_variations(j.font, &(hb_variation_t){HB_TAG('w', 'g', 'h', 't'), (float)weight}, 1);
    assert_int_equal(kn_fonts_add_file(j.fonts, path, (kn_face_desc){.family = "a"}), KN_OK);
    generator random = {(uint64_t)weight};
    int replayed = 0, checked = 0;
    for (int round = 0; round < ROUNDS * COUNT(alphabets); round++) {
        int alphabet = round % COUNT(alphabets);
        uint32_t text[LONGEST];
        bool has_kerning = random_chance(&random, 0.8);
        kn_text_request request = {.characters = text,
                                   .length = 1 + (size_t)random_below(&random, LONGEST),
                                   .style = {has_kerning, "a", 1, .weight = weight, .has_kerning = has_kerning,
                                             .has_ligatures = true, .lang = ""}};
        size_t letter = (size_t)random_below(&random, (int)request.length); // which gives the text its script
        for (size_t i = 0; i < request.length; i++)
            text[i] = pick(&random, i == letter || random_chance(&random, 0.6) ? alphabets[alphabet].letters
                                                                               : alphabets[alphabet].others);
        kn_glyph glyphs[LONGEST];
        bool is_replayed = kn_glyph_pairs_replay(&((kn_font_files *)j.fonts)->pairs, &request, glyphs);
        if (check_text(&j, &request, alphabets[alphabet].script)) {
            checked++;
            replayed += is_replayed;
        }
    }
    kn_release(&allocator, j.run.glyphs.items);
    kn_fonts_destroy(j.fonts);
    hb_buffer_destroy(j.buffer);
    hb_font_destroy(j.font);
    hb_face_destroy(face);
    hb_blob_destroy(blob);
    return checked ? (double)replayed / checked : 0;
}

TEST(new_texts_come_out_as_harfbuzz_shapes_them_and_many_without_it) {
    static const char *const fonts[] = {SANS, SERIF, MONO, CHINESE, CANTARELL, INTER};
    for (int i = 0; i < COUNT(fonts); i++) {
        double share = check_font(installed_path(fonts[i]), 400);
        if (share < 0.3)
            fail_msg("%s: only %.2f of the texts were put together from pairs", fonts[i], share);
    }
    assert_true(check_font(installed_path(INTER), 850) > 0.3);
}

FONT_TEST(pairs_span_scripts_and_fonts) {
    static const char *const pieces[] = {"AV", "ГА", "中", "1", ". ", "T"};
    generator random = {1};
    for (int round = 0; round < 400; round++) {
        char text[64] = "";
        for (int i = 0, length = 0; i < 4; i++)
            length += snprintf(text + length, sizeof text - (size_t)length, "%s",
                               pieces[random_below(&random, COUNT(pieces))]);
        double width = width_of(c, "20px Cantarell", text);
        uint64_t picture = picture_of(c, NULL, text);
        // A soft hyphen shows nothing, but leaves the text to HarfBuzz.
        char slow[sizeof text + 2];
        (void)snprintf(slow, sizeof slow, "%s\xc2\xad", text);
        assert_near(width_of(c, NULL, slow), width, 0);
        assert_int_equal(picture_of(c, NULL, slow), picture);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(new_texts_come_out_as_harfbuzz_shapes_them_and_many_without_it),
        cmocka_unit_test(pairs_span_scripts_and_fonts),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
