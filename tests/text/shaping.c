// Text in the system's fonts. Widths are Chromium's, for the same fonts.
#include "text/installed.h"

#define LEFT_TO_RIGHT(text) "\xe2\x80\xad" text "\xe2\x80\xac" // overrides the order of all within
#define JOINER "\xe2\x80\x8d"
#define AS_EMOJI "\xef\xb8\x8f"
#define AS_TEXT "\xef\xb8\x8e"

FONT_TEST(metrics_are_those_of_the_font) {
    kn_set_font(c, "100px DejaVu Sans");
    kn_text_metrics m = kn_measure_text(c, "Hg");
    assert_near(m.width, 138.671875, 0);
    assert_near(m.font_bounding_box_ascent, 93, 0);
    assert_near(m.font_bounding_box_descent, 24, 0);
    assert_near(m.em_height_ascent, 75.98, 0.02);
    // Chromium rounds these to whole pixels.
    assert_near(m.actual_bounding_box_left, -9, 1);
    assert_near(m.actual_bounding_box_right, 130.2, 1);
    assert_near(m.actual_bounding_box_ascent, 73, 1);
    assert_near(m.actual_bounding_box_descent, 21, 1);
    assert_near(m.hanging_baseline, 74.4, 0.5);
    assert_near(m.ideographic_baseline, -24, 0.5);
}

FONT_TEST(a_stem_has_the_ink_of_its_outline) {
    kn_text_metrics m = kn_measure_text(c, "l"); // a rectangle in this font
    double area = (m.actual_bounding_box_left + m.actual_bounding_box_right) * m.actual_bounding_box_ascent;
    assert_near(ink_of(c, NULL, "l"), area, 0.5);
}

FONT_TEST(kerning_and_ligatures_can_be_turned_off) {
    double apart = width_of(c, NULL, "A") + width_of(c, NULL, "V");
    assert_true(width_of(c, NULL, "AV") < apart - 1);
    kn_set_font_kerning(c, KN_KERNING_NONE);
    assert_near(width_of(c, NULL, "AV"), apart, 0);
    assert_same(picture_of(c, NULL, "fi"), picture_of(c, NULL, "ﬁ"));
    kn_set_letter_spacing(c, 10);
    assert_near(width_of(c, "100px DejaVu Sans", "fi"), 82.98828125, 0);
}

FONT_TEST(spacing_parts_neither_marks_nor_joined_letters) {
    kn_set_letter_spacing(c, 10);
    assert_near(width_of(c, "100px DejaVu Sans", "e\xcc\x81"), 71.5234375, 0);
    assert_near(width_of(c, NULL, "سلام"), 205.37109375, 0);
}

FONT_TEST(arabic_joins_and_runs_from_right_to_left) {
    assert_same(picture_of(c, NULL, "سلام"),
                picture_of(c, NULL, LEFT_TO_RIGHT("ﻡ") LEFT_TO_RIGHT("ﻼ") LEFT_TO_RIGHT("ﺳ")));
}

FONT_TEST(runs_of_both_directions_are_put_in_order) {
    kn_set_font(c, "16px DejaVu Sans Mono, DejaVu Sans");
    kn_set_font_kerning(c, KN_KERNING_NONE);
    assert_same(picture_of(c, NULL, "ab אב 12 גד!"), picture_of(c, NULL, LEFT_TO_RIGHT("ab דג 12 בא!")));
    assert_same(picture_of(c, NULL, "אב!"), picture_of(c, NULL, LEFT_TO_RIGHT("בא!")));
    uint64_t mixed = picture_of(c, NULL, LEFT_TO_RIGHT("!(ab) בא")),
             hebrew = picture_of(c, NULL, LEFT_TO_RIGHT("!(ב)א"));
    kn_set_direction(c, KN_DIRECTION_RTL);
    assert_same(picture_of(c, NULL, "אב (ab)!"), mixed);
    assert_same(picture_of(c, NULL, "א(ב)!"), hebrew);
}

FONT_TEST(each_character_comes_from_the_first_font_that_has_it) {
    double latin = width_of(c, "32px Cantarell", "x");
    assert_near(width_of(c, "32px Nowhere, cantarell, WenQuanYi Micro Hei", "x中"), latin + 32, 1e-9);
    assert_same(picture_of(c, NULL, "中"), picture_of(c, "32px WenQuanYi Micro Hei", "中"));
    uint64_t missing = picture_of(c, "32px Cantarell", "\xf4\x8f\xbf\xbd");
    assert_different(picture_of(c, NULL, "中"), missing);
    assert_different(picture_of(c, NULL, "س"), missing);
    assert_same(picture_of(c, "32px Nowhere", "Жx"), picture_of(c, "32px sans-serif", "Жx"));
    assert_near(width_of(c, "32px monospace", "iii"), width_of(c, "32px ui-monospace", "WWW"), 0);
}

static bool shows_color(kn_canvas *c, const char *text) {
    uint8_t rgba[HEIGHT * WIDTH][4];
    kn_fill_text(c, text, 4, 70);
    assert_int_equal(kn_get_image_data(c, 0, 0, WIDTH, HEIGHT, (uint8_t *)rgba), KN_OK);
    kn_clear(c, (kn_color){0});
    for (int i = 0; i < HEIGHT * WIDTH; i++)
        if (rgba[i][0] > 200 && rgba[i][3] == 255)
            return true;
    return false;
}

FONT_TEST(emoji_are_in_colour_unless_asked_for_as_text) {
    assert_false(shows_color(c, "😀")); // the font that was named has it
    assert_true(shows_color(c, "😀" AS_EMOJI));
    kn_set_font(c, "32px sans-serif");
    assert_true(shows_color(c, "😀"));
    assert_false(shows_color(c, "😀" AS_TEXT));
    assert_false(shows_color(c, "❤1#"));
    assert_true(shows_color(c, "❤" AS_EMOJI));
}

FONT_TEST(an_emoji_sequence_is_one_glyph) {
    static const char *const sequences[] = {"👍🏽", "🇯🇵", "👩" JOINER "👩" JOINER "👧", "1" AS_EMOJI "\xe2\x83\xa3",
                                            "🏳" AS_EMOJI JOINER "🌈"};
    kn_set_letter_spacing(c, 1);
    for (int i = 0; i < COUNT(sequences); i++)
        assert_near(width_of(c, "100px sans-serif", sequences[i]), 124.77 + 1, 0.5);
}

FONT_TEST(weight_style_and_stretch_pick_a_face) {
    uint64_t bold = picture_of(c, "bold 32px DejaVu Sans", "Rag"), book = picture_of(c, "32px DejaVu Sans", "Rag");
    assert_same(picture_of(c, "501 32px DejaVu Sans", "Rag"), bold);
    assert_same(picture_of(c, "500 32px DejaVu Sans", "Rag"), book);
    assert_same(picture_of(c, "399 32px DejaVu Sans", "Rag"), picture_of(c, "32px DejaVu Sans Light", "Rag"));
    assert_same(picture_of(c, "ultra-condensed 32px DejaVu Sans", "Rag"),
                picture_of(c, "32px DejaVu Sans Condensed", "Rag"));
    assert_same(picture_of(c, "expanded 32px DejaVu Sans", "Rag"), book);
    assert_different(picture_of(c, "italic 32px DejaVu Sans", "Rag"), book);
    assert_int_not_equal(bold, book);
}

FONT_TEST(a_missing_bold_or_italic_is_made_up) {
    kn_set_font(c, "60px WenQuanYi Micro Hei");
    kn_text_metrics plain = kn_measure_text(c, "l");
    kn_set_font(c, "bold 60px WenQuanYi Micro Hei");
    kn_text_metrics bold = kn_measure_text(c, "l");
    assert_near(bold.width, plain.width, 0);
    assert_near(bold.actual_bounding_box_left, plain.actual_bounding_box_left + 1, 0.01);
    assert_near(bold.actual_bounding_box_right, plain.actual_bounding_box_right + 1, 0.01);
    kn_set_font(c, "italic 60px WenQuanYi Micro Hei");
    assert_near(kn_measure_text(c, "l").actual_bounding_box_right,
                plain.actual_bounding_box_right + plain.actual_bounding_box_ascent / 4, 0.01);
}

FONT_TEST(missing_small_capitals_are_made_up) {
    assert_near(width_of(c, "small-caps 100px DejaVu Sans", "a"), 47.8857421875, 1e-9);
    assert_near(width_of(c, NULL, "A"), 68.408203125, 0);
    assert_same(picture_of(c, "small-caps 40px DejaVu Sans", "ж"), picture_of(c, "28px DejaVu Sans", "Ж"));
    kn_set_font_variant_caps(c, KN_CAPS_ALL_PETITE);
    assert_same(picture_of(c, NULL, "Aa"), picture_of(c, NULL, "aA"));
}

FONT_TEST(a_variable_font_takes_every_weight) {
    static const char *const fonts_by_weight[] = {"100 60px Inter", "400 60px Inter", "430 60px Inter",
                                                  "900 60px Inter"};
    assert_int_equal(kn_fonts_add_file(fonts, installed_path(INTER), (kn_face_desc){.family = "Inter"}), KN_OK);
    double ink = 0, width = 0;
    for (int i = 0; i < COUNT(fonts_by_weight); i++) {
        assert_true(ink_of(c, fonts_by_weight[i], "l") > ink + 5);
        assert_true(width_of(c, NULL, "l") > width);
        ink = ink_of(c, NULL, "l");
        width = width_of(c, NULL, "l");
    }
}

FONT_TEST(the_language_picks_local_forms) {
    uint64_t russian = picture_of(c, NULL, "б");
    kn_set_lang(c, "sr");
    assert_different(picture_of(c, NULL, "б"), russian);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(metrics_are_those_of_the_font),
        cmocka_unit_test(a_stem_has_the_ink_of_its_outline),
        cmocka_unit_test(kerning_and_ligatures_can_be_turned_off),
        cmocka_unit_test(spacing_parts_neither_marks_nor_joined_letters),
        cmocka_unit_test(arabic_joins_and_runs_from_right_to_left),
        cmocka_unit_test(runs_of_both_directions_are_put_in_order),
        cmocka_unit_test(each_character_comes_from_the_first_font_that_has_it),
        cmocka_unit_test(emoji_are_in_colour_unless_asked_for_as_text),
        cmocka_unit_test(an_emoji_sequence_is_one_glyph),
        cmocka_unit_test(weight_style_and_stretch_pick_a_face),
        cmocka_unit_test(a_missing_bold_or_italic_is_made_up),
        cmocka_unit_test(missing_small_capitals_are_made_up),
        cmocka_unit_test(a_variable_font_takes_every_weight),
        cmocka_unit_test(the_language_picks_local_forms),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
