// The CSS font shorthand and the other text styles.
#include "text/tiny_font.h"

#include <string.h>

CANVAS_TEST(a_font_reads_back_as_the_standard_serialises_it) {
    static const char *const cases[][2] = {
        {"20PX   SERIF", "20px serif"},
        {"small-caps italic 400 12px/2 Unknown  Font, sans-serif",
         "italic small-caps 12px \"Unknown Font\", sans-serif"},
        {"condensed 700 oblique 12px a", "oblique bold condensed 12px a"},
        {"normal normal normal normal 12px / normal a", "12px a"},
        {"oblique 20deg 650 12px/150% a", "oblique 650 12px a"},
        {"oblique 0deg lighter 12px a", "100 12px a"},
        {"bolder 12pt a", "bold 16px a"},
        {"1in a", "96px a"},
        {"2em a", "20px a"},
        {"1000% a", "100px a"},
        {"x-large a", "24px a"},
        {"smaller a", "8.33333px a"},
        {"0 a", "0px a"},
        {"1e6px a", "10000px a"},
        {" 12px/**/'a' ", "12px a"},
        {"12px 'serif', 'inherit', '1a', ''", "12px \"serif\", \"inherit\", \"1a\", \"\""},
        {"12px a\\ b, 'q\\\\\\\",', 'x\\a y'", "12px \"a b\", \"q\\\\\\\",\", \"x\\a y\""},
        {"12px inherit a, -apple-system, 微软雅黑", "12px \"inherit a\", -apple-system, 微软雅黑"},
        {"12px\"a b", "12px \"a b\""},
        {"message-box", "16px system-ui"},
    };
    assert_string_equal(kn_get_font(c), "10px sans-serif");
    for (int i = 0; i < COUNT(cases); i++) {
        assert_int_equal(kn_set_font(c, cases[i][0]), KN_OK);
        assert_string_equal(kn_get_font(c), cases[i][1]);
        assert_int_equal(kn_set_font(c, kn_get_font(c)), KN_OK);
        assert_string_equal(kn_get_font(c), cases[i][1]);
    }
}

CANVAS_TEST(what_is_no_font_changes_nothing) {
    static const char *const cases[] = {
        "",
        "bogus",
        "12px",
        "serif",
        "12 a",
        "-1px a",
        "inherit",
        "10px inherit",
        "10px a, default",
        "10px {a}",
        "12px a,",
        "12px a;",
        "12px serif a",
        "12px 'a' b",
        "12px 1a",
        "var(--x)",
        "12px/ a",
        "12px/-1 a",
        "bold bold 12px a",
        "1001 12px a",
        "normal normal normal normal normal 12px a",
        "menu 12px a",
        "oblique 91deg 12px a",
    };
    kn_set_font(c, "20px serif");
    for (int i = 0; i < COUNT(cases); i++) {
        if (kn_set_font(c, cases[i]) != KN_ERROR_ARGUMENT)
            fail_msg("'%s' was taken", cases[i]);
        assert_non_null(strstr(kn_last_error(), cases[i]));
    }
    assert_int_equal(kn_set_font(c, NULL), KN_ERROR_ARGUMENT);
    assert_string_equal(kn_get_font(c), "20px serif");
}

CANVAS_TEST(a_font_may_be_as_long_as_the_limit_and_no_longer) {
    char font[KN_MAX_FONT_BYTES + 2] = "1px '";
    memset(font + 5, '\x01', KN_MAX_FONT_BYTES - 5);
    assert_int_equal(kn_set_font(c, font), KN_OK);
    assert_int_equal(strlen(kn_get_font(c)), strlen("1px \"\"") + strlen("\\1 ") * (KN_MAX_FONT_BYTES - 5));
    font[KN_MAX_FONT_BYTES] = 'a';
    assert_int_equal(kn_set_font(c, font), KN_ERROR_LIMIT);
}

CANVAS_TEST(the_font_sets_the_stretch_and_caps) {
    kn_set_font(c, "small-caps expanded 12px a");
    assert_int_equal(kn_get_font_stretch(c), KN_STRETCH_EXPANDED);
    assert_int_equal(kn_get_font_variant_caps(c), KN_CAPS_SMALL);
    kn_set_font_stretch(c, KN_STRETCH_ULTRA_CONDENSED);
    kn_set_font_variant_caps(c, KN_CAPS_UNICASE);
    assert_string_equal(kn_get_font(c), "ultra-condensed 12px a");
    kn_set_font(c, "12px a");
    assert_int_equal(kn_get_font_stretch(c), KN_STRETCH_NORMAL);
    assert_int_equal(kn_get_font_variant_caps(c), KN_CAPS_NORMAL);
}

static void change_styles(kn_canvas *c) {
    kn_set_font(c, "bold 20px a");
    kn_set_text_align(c, KN_ALIGN_CENTER);
    kn_set_text_baseline(c, KN_BASELINE_BOTTOM);
    kn_set_direction(c, KN_DIRECTION_RTL);
    kn_set_font_kerning(c, KN_KERNING_NONE);
    kn_set_text_rendering(c, KN_RENDERING_GEOMETRIC_PRECISION);
    kn_set_letter_spacing(c, 2);
    kn_set_word_spacing(c, -3);
    kn_set_lang(c, "sr");
}

static void assert_styles(kn_canvas *c, bool are_changed) {
    assert_string_equal(kn_get_font(c), are_changed ? "bold 20px a" : "10px sans-serif");
    assert_int_equal(kn_get_text_align(c), are_changed ? KN_ALIGN_CENTER : KN_ALIGN_START);
    assert_int_equal(kn_get_text_baseline(c), are_changed ? KN_BASELINE_BOTTOM : KN_BASELINE_ALPHABETIC);
    assert_int_equal(kn_get_direction(c), are_changed ? KN_DIRECTION_RTL : KN_DIRECTION_INHERIT);
    assert_int_equal(kn_get_font_kerning(c), are_changed ? KN_KERNING_NONE : KN_KERNING_AUTO);
    assert_int_equal(kn_get_text_rendering(c), are_changed ? KN_RENDERING_GEOMETRIC_PRECISION : KN_RENDERING_AUTO);
    assert_string_equal(kn_get_letter_spacing_css(c), are_changed ? "2px" : "0px");
    assert_string_equal(kn_get_word_spacing_css(c), are_changed ? "-3px" : "0px");
    assert_string_equal(kn_get_lang(c), are_changed ? "sr" : "inherit");
}

CANVAS_TEST(styles_are_saved_restored_and_reset) {
    kn_save(c);
    change_styles(c);
    assert_styles(c, true);
    kn_save(c);
    kn_set_font(c, "1px much, longer, than, the, one, before");
    kn_set_text_align(c, KN_ALIGN_LEFT);
    kn_restore(c);
    assert_styles(c, true);
    kn_restore(c);
    assert_styles(c, false);
    change_styles(c);
    kn_reset(c);
    assert_styles(c, false);
}

CANVAS_TEST(bad_values_are_ignored) {
    change_styles(c);
    kn_set_text_align(c, (kn_text_align)5);
    kn_set_text_baseline(c, (kn_text_baseline)-1);
    kn_set_direction(c, (kn_direction)3);
    kn_set_font_kerning(c, (kn_font_kerning)3);
    kn_set_font_stretch(c, (kn_font_stretch)-5);
    kn_set_font_variant_caps(c, (kn_font_variant_caps)7);
    kn_set_text_rendering(c, (kn_text_rendering)4);
    kn_set_letter_spacing(c, NAN);
    kn_set_word_spacing(c, INFINITY);
    static const char *const lengths[] = {"", "0", "1%", "normal", "1px 2px", "3deg", NULL};
    for (int i = 0; i < COUNT(lengths); i++)
        assert_int_equal(kn_set_letter_spacing_css(c, lengths[i]), KN_ERROR_ARGUMENT);
    char lang[KN_MAX_LANG_BYTES + 2] = {0};
    assert_int_equal(kn_set_lang(c, memset(lang, 'a', KN_MAX_LANG_BYTES + 1)), KN_ERROR_ARGUMENT);
    assert_styles(c, true);
}

CANVAS_TEST(spacing_keeps_its_unit_and_follows_the_font) {
    assert_int_equal(kn_set_letter_spacing_css(c, "0.50EM"), KN_OK);
    assert_int_equal(kn_set_word_spacing_css(c, "3pt"), KN_OK);
    assert_string_equal(kn_get_letter_spacing_css(c), "0.5em");
    assert_string_equal(kn_get_word_spacing_css(c), "3pt");
    assert_near(kn_get_letter_spacing(c), 5, 0);
    kn_set_font(c, "40px a");
    assert_near(kn_get_letter_spacing(c), 20, 0);
    assert_near(kn_get_word_spacing(c), 4, 0);
}

static kn_text_style style_of(kn_canvas *c, const tiny_font *font) {
    kn_measure_text(c, "");
    return font->style;
}

TINY_TEST(a_source_is_told_the_style_and_a_hash_that_follows_it) {
    kn_text_style plain = style_of(c, font);
    assert_true(plain.has_kerning && plain.has_ligatures && !plain.is_right_to_left);
    kn_set_font(c, "99px tiny");
    assert_int_equal(style_of(c, font).hash, plain.hash);
    kn_set_letter_spacing(c, 1);
    assert_false(style_of(c, font).has_ligatures);
    assert_int_not_equal(style_of(c, font).hash, plain.hash);
    kn_set_text_rendering(c, KN_RENDERING_OPTIMIZE_SPEED);
    assert_false(style_of(c, font).has_kerning);
    kn_set_font(c, "italic 300 9px 'serif', serif");
    kn_text_style other = style_of(c, font);
    assert_int_equal(other.weight, 300);
    assert_int_equal(other.font_style, KN_FONT_ITALIC);
    assert_int_equal(other.family_count, 2);
    assert_int_equal(other.generic_families, 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_font_reads_back_as_the_standard_serialises_it),
        cmocka_unit_test(what_is_no_font_changes_nothing),
        cmocka_unit_test(a_font_may_be_as_long_as_the_limit_and_no_longer),
        cmocka_unit_test(the_font_sets_the_stretch_and_caps),
        cmocka_unit_test(styles_are_saved_restored_and_reset),
        cmocka_unit_test(bad_values_are_ignored),
        cmocka_unit_test(spacing_keeps_its_unit_and_follows_the_font),
        cmocka_unit_test(a_source_is_told_the_style_and_a_hash_that_follows_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
