// Decimal text against the compiler's literals and the C library.
#include "base/decimal.h"

#include "support/check.h"
#include "support/random.h"

#include <locale.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void check_read(const char *text, double expected, const char *rest) {
    double value = NAN;
    const char *end = kn_read_decimal(text, &value);
    if (!end || value != expected || !signbit(value) != !signbit(expected) || strcmp(end, rest) != 0)
        fail_msg("'%s' reads as %.17g", text, value);
}

static void check_format(double value, int digits, const char *expected) {
    char text[KN_DECIMAL_SIZE];
    assert_int_equal(kn_format_decimal(value, digits, text), strlen(expected));
    assert_string_equal(text, expected);
}

TEST(a_number_ends_where_css_says) {
    check_read("+12px", 12, "px");
    check_read("-.5.5", -0.5, ".5");
    check_read("-0", -0.0, "");
    check_read("1.", 1, ".");
    check_read("1.e2", 1, ".e2");
    check_read("2em", 2, "em");
    check_read("2e+", 2, "e+");
    check_read("2E-1x", 0.2, "x");
    check_read("0x10", 0, "x10");
    check_read("1,5", 1, ",5");
    const char *others[] = {"", ".", "-", "+-1", "- 1", " 1", "e5", "inf", "nan", ".e1"};
    for (int i = 0; i < COUNT(others); i++)
        assert_null(kn_read_decimal(others[i], &(double){0}));
}

TEST(hard_cases_round_correctly_and_extremes_saturate) {
    check_read("9007199254740993", 9007199254740992.0, "");
    check_read("9007199254740993.0000001", 9007199254740994.0, "");
    check_read("18446744073709551616", 0x1p64, "");
    check_read("1e23", 1e23, "");
    check_read("4.9406564584124654e-324", DBL_TRUE_MIN, "");
    check_read("0.00000000000000000000000000000000000000000000000000123", 1.23e-51, "");
    check_read("123000000000000000000000000000000000000000000000000", 1.23e50, "");
    check_read("0.0000000000000000000000000", 0, "");
    check_read("-1e99999999999999999999999", -DBL_MAX, "");
    check_read("1e-99999999999999999999999", 0, "");
}

TEST(random_numbers_read_as_strtod_reads_them) {
    generator random = {1};
    for (int i = 0; i < 100000; i++) {
        char text[64];
        int digits = 1 + random_below(&random, 25);
        double scale = pow(10, random_below(&random, 80) - 40);
        (void)snprintf(text, sizeof text, "%.*g", digits, random_between(&random, -1, 1) * scale);
        check_read(text, strtod(text, NULL), "");
    }
}

TEST(numbers_are_written_as_javascript_writes_them) {
    check_format(-0.0, 6, "0");
    check_format(NAN, 6, "0");
    check_format(-1200, 6, "-1200");
    check_format(0.1f, 6, "0.1");
    check_format(13.33333333, 6, "13.3333");
    check_format(9.9999999, 6, "10");
    check_format(1234567, 1, "1000000");
    check_format(0.000001, 6, "0.000001");
    check_format(-1.5e-7, 6, "-1.5e-7");
    check_format(1e20, 6, "100000000000000000000");
    check_format(1e21, 6, "1e+21");
    check_format(-INFINITY, 17, "-1.7976931348623157e+308");
}

TEST(seventeen_digits_read_back_exactly) {
    generator random = {2};
    for (int i = 0; i < 20000; i++) {
        int exponent = i % 2 ? random_below(&random, 120) - 40 : random_below(&random, 2000) - 1000;
        double value = ldexp(random_between(&random, -1, 1), exponent);
        char text[KN_DECIMAL_SIZE];
        kn_format_decimal(value, 17, text);
        check_read(text, value, "");
    }
}

TEST(a_locale_with_a_decimal_comma_changes_nothing) {
    if (!setlocale(LC_NUMERIC, "de_DE.UTF-8"))
        skip();
    check_read("1.25e-30", 1.25e-30, "");
    check_format(1.25, 6, "1.25");
    (void)setlocale(LC_NUMERIC, "C");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_number_ends_where_css_says),
        cmocka_unit_test(hard_cases_round_correctly_and_extremes_saturate),
        cmocka_unit_test(random_numbers_read_as_strtod_reads_them),
        cmocka_unit_test(numbers_are_written_as_javascript_writes_them),
        cmocka_unit_test(seventeen_digits_read_back_exactly),
        cmocka_unit_test(a_locale_with_a_decimal_comma_changes_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
