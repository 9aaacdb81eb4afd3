#include "support/check.h"

#include "app/options.h"

#include <string.h>

static kn_options options;

// Parses space-separated words.
static kn_status parse(const char *line) {
    static char text[256];
    static char *words[32] = {"program"};
    (void)snprintf(text, sizeof text, "%s", line);
    int count = 1;
    words[count] = strtok(text, " ");
    while (words[count])
        words[++count] = strtok(NULL, " ");
    return kn_options_parse(&options, count, words);
}

TEST(every_option_reaches_its_field) {
    assert_int_equal(parse("-o -x.mp4 --duration=2.5 --frames 3:9 --size 640X360 --scale 1.5 --threads 7"), KN_OK);
    assert_string_equal(options.output, "-x.mp4");
    assert_true(options.duration == 2.5 && options.scale == 1.5 && options.threads == 7);
    assert_true(options.first_frame == 3 && options.end_frame == 9 && options.width == 640 && options.height == 360);
    assert_false(options.fullscreen || options.full_repaint || options.help || options.version);

    assert_int_equal(parse("--fullscreen --full-repaint -h --version"), KN_OK);
    assert_true(options.fullscreen && options.full_repaint && options.help && options.version);
    assert_null(options.output);
}

TEST(a_seed_has_64_bits_and_fonts_add_up) {
    assert_int_equal(parse("--seed 18446744073709551615 --font a.ttf --font b.otf"), KN_OK);
    assert_true(options.has_seed && options.seed == UINT64_MAX && options.font_count == 2);
    assert_string_equal(options.fonts[1], "b.otf");
    assert_int_equal(parse("--seed 18446744073709551616"), KN_ERROR_ARGUMENT);
    assert_int_equal(parse("--seed -1"), KN_ERROR_ARGUMENT);
    assert_int_equal(parse("--seed 1.5"), KN_ERROR_ARGUMENT);
}

TEST(a_rate_is_whole_decimal_or_a_fraction) {
    assert_int_equal(parse("--fps 25"), KN_OK);
    assert_true(options.fps.numerator == 25 && options.fps.denominator == 1);
    assert_int_equal(parse("--fps 30000/1001"), KN_OK);
    assert_true(options.fps.numerator == 30000 && options.fps.denominator == 1001);
    assert_int_equal(parse("--fps 29.97"), KN_OK);
    assert_true((double)options.fps.numerator / options.fps.denominator == 29.97);
}

TEST(operands_mix_with_options_and_what_follows_two_dashes_is_kept_apart) {
    assert_int_equal(parse("render a.c -o - b.c -- -O3 --fps c.c"), KN_OK);
    assert_int_equal(options.operand_count, 3);
    assert_string_equal(options.operands[2], "b.c");
    assert_string_equal(options.output, "-");
    assert_int_equal(options.trailing_count, 3);
    assert_string_equal(options.trailing[1], "--fps");
}

TEST(a_bad_value_is_quoted_with_its_option) {
    const char *cases[][2] = {
        {"--fps", "0"},        {"--fps", "-5"},     {"--fps", "nan"},    {"--fps", "30/0"},    {"--fps", "30fps"},
        {"--fps", "1001"},     {"--fps", "9999/2"}, {"--fps", "30/"},    {"--duration", "0"},  {"--duration", "inf"},
        {"--duration", "2s"},  {"--frames", "5"},   {"--frames", "5:5"}, {"--frames", "-1:4"}, {"--frames", "0:1e30"},
        {"--frames", "1.5:3"}, {"--size", "640"},   {"--size", "0x10"},  {"--size", "10x0"},   {"--size", "40000x10"},
        {"--size", "1x2x3"},   {"--scale", "0"},    {"--threads", "0"},  {"--threads", "65"},  {"--threads", "1.5"},
    };
    for (int i = 0; i < COUNT(cases); i++) {
        char text[64];
        (void)snprintf(text, sizeof text, "%s %s", cases[i][0], cases[i][1]);
        assert_int_equal(parse(text), KN_ERROR_ARGUMENT);
        (void)snprintf(text, sizeof text, "'%s'", cases[i][1]);
        assert_true(strstr(kn_last_error(), cases[i][0]) && strstr(kn_last_error(), text));
    }
}

TEST(a_bad_option_is_named) {
    const char *cases[][2] = {
        {"a.c --speed 2", "unknown option '--speed'"},
        {"-zq", "unknown option '-z'"},
        {"a.c -o", "-o needs a file name"},
        {"--fullscreen=yes", "--fullscreen takes no value"},
    };
    for (int i = 0; i < COUNT(cases); i++) {
        assert_int_equal(parse(cases[i][0]), KN_ERROR_ARGUMENT);
        assert_string_equal(kn_last_error(), cases[i][1]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_option_reaches_its_field),
        cmocka_unit_test(a_seed_has_64_bits_and_fonts_add_up),
        cmocka_unit_test(a_rate_is_whole_decimal_or_a_fraction),
        cmocka_unit_test(operands_mix_with_options_and_what_follows_two_dashes_is_kept_apart),
        cmocka_unit_test(a_bad_value_is_quoted_with_its_option),
        cmocka_unit_test(a_bad_option_is_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
