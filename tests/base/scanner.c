// The scanner against CSS Syntax 3 and CSS Values 4.
#include "base/scanner.h"

#include "support/check.h"

TEST(comments_are_space_in_css_alone) {
    kn_scanner s = kn_css_scanner(" \t/* a */\r\n/**/1/*/*/ / 2 /* open");
    double value = 0;
    assert_true(kn_scan_number(&s, &value) && kn_scan_char(&s, '/') && kn_scan_number(&s, &value));
    assert_true(value == 2 && kn_scan_end(&s) && kn_scan_close(&s));
    assert_string_equal(kn_plain_scanner(" /**/1").at, "/**/1");
}

TEST(keywords_match_whole_words_in_any_case) {
    static const char *const weights[] = {NULL, "bold", "bolder"};
    kn_scanner s = kn_css_scanner("BoldER b\\6f ld Blur( blur (");
    assert_false(kn_scan_keyword(&s, "bold"));
    assert_int_equal(kn_scan_choice(&s, weights, COUNT(weights)), 2);
    assert_true(kn_scan_keyword(&s, "bold"));
    assert_false(kn_scan_keyword(&s, "blur"));
    assert_true(kn_scan_function(&s, "blur"));
    assert_false(kn_scan_function(&s, "blur"));
    assert_string_equal(s.at, "blur (");
}

static void check_text(bool (*scan)(kn_scanner *, char *, size_t), const char *css, const char *expected) {
    char text[12];
    kn_scanner s = kn_css_scanner(css);
    assert_int_equal(scan(&s, text, sizeof text), expected != NULL);
    if (expected)
        assert_string_equal(text, expected);
    else
        assert_ptr_equal(s.at, css);
}

TEST(identifiers_keep_their_case_and_lose_their_escapes) {
    check_text(kn_scan_identifier, "-Noto_3,", "-Noto_3");
    check_text(kn_scan_identifier, "--", "--");
    check_text(kn_scan_identifier, "宋体 x", "宋体");
    check_text(kn_scan_identifier, "\\31 0\\ \\e9", "10 é");
    check_text(kn_scan_identifier, "\\5b8b\\01f600a", "宋😀a");
    check_text(kn_scan_identifier, "\\0\\d800\\110000", "\ufffd\ufffd\ufffd");
    check_text(kn_scan_identifier, "a\\", "a\ufffd");
    check_text(kn_scan_identifier, "elevenbytes", "elevenbytes");
    const char *others[] = {"twelve_bytes", "3d", "-3", "-", "\\\n", ""};
    for (int i = 0; i < COUNT(others); i++)
        check_text(kn_scan_identifier, others[i], NULL);
}

TEST(strings_end_at_their_quote_or_the_end_of_the_text) {
    check_text(kn_scan_string, "'a \"/**/' b", "a \"/**/");
    check_text(kn_scan_string, "\"a\\\"\\41\r\nb\\\r\nc\"", "a\"Abc");
    check_text(kn_scan_string, "''", "");
    check_text(kn_scan_string, "'open\\", "open");
    check_text(kn_scan_string, "'a\nb'", NULL);
    check_text(kn_scan_string, "'twelve_bytes'", NULL);
    check_text(kn_scan_string, "", NULL);
}

TEST(lengths_and_angles_convert_as_css_defines_them) {
    kn_scanner s = kn_css_scanner("96PX 1in 2.54cm 25.4mm 101.6Q 72pt 6pc 6rem 4.8em 9.6ex 9.6e1px");
    for (double pixels = 0; !kn_scan_end(&s);) {
        assert_true(kn_scan_length(&s, 20, &pixels));
        assert_near(pixels, 96, 1e-13);
    }
    s = kn_css_scanner("90deg 100grad .25turn 1.5707963267948966rad");
    for (double degrees = 0; !kn_scan_end(&s);) {
        assert_true(kn_scan_angle(&s, &degrees));
        assert_near(degrees, 90, 1e-13);
    }
}

TEST(a_number_of_the_wrong_kind_is_left_unread) {
    double value = 7;
    kn_scanner s = kn_css_scanner("50% 1 0 1furlong");
    assert_false(kn_scan_number(&s, &value) || kn_scan_length(&s, 1, &value) || value != 7);
    assert_true(kn_scan_percentage(&s, &value) && value == 0.5);
    assert_false(kn_scan_length(&s, 1, &value) || kn_scan_angle(&s, &value) || kn_scan_percentage(&s, &value));
    assert_true(kn_scan_number(&s, &value) && kn_scan_length(&s, 1, &value) && value == 0);
    assert_false(kn_scan_quantity(&s, &(kn_quantity){0}));
    assert_true(kn_scan_decimal(&s, &value));
    assert_string_equal(s.at, "furlong");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(comments_are_space_in_css_alone),
        cmocka_unit_test(keywords_match_whole_words_in_any_case),
        cmocka_unit_test(identifiers_keep_their_case_and_lose_their_escapes),
        cmocka_unit_test(strings_end_at_their_quote_or_the_end_of_the_text),
        cmocka_unit_test(lengths_and_angles_convert_as_css_defines_them),
        cmocka_unit_test(a_number_of_the_wrong_kind_is_left_unread),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
