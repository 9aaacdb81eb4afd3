// CSS colours. The values are those of CSS Color 4, or Chromium's where it leaves room.
#include <kineo/css_color.h>

#include "math/color.h"
#include "math/color_space.h"
#include "support/check.h"
#include "support/random.h"

#include <string.h>

static kn_css_color parse(const char *css) {
    kn_css_color color = {0};
    if (kn_css_color_parse(css, &color) != KN_OK)
        fail_msg("%s", kn_last_error());
    return color;
}

static void check_text(const char *css, const char *expected) {
    char text[KN_CSS_COLOR_SIZE];
    kn_css_color_format(parse(css), text);
    if (strcmp(text, expected) != 0)
        fail_msg("%s gives %s, not %s", css, text, expected);
}

static void check_bytes(const char *css, int red, int green, int blue) {
    kn_color c = parse(css).color;
    if (fabsf(c.r * 255 - red) > 0.6f || fabsf(c.g * 255 - green) > 0.6f || fabsf(c.b * 255 - blue) > 0.6f)
        fail_msg("%s is %g, %g, %g", css, c.r * 255, c.g * 255, c.b * 255);
}

TEST(names_and_hex_codes_are_read_in_any_case) {
    check_text("aliceblue", "#f0f8ff");
    check_text("yellowgreen", "#9acd32");
    check_text(" LightGoldenrodYellow\n", "#fafad2");
    check_text("/**/rebeccapurple", "#663399");
    check_text("TrAnSpArEnT", "rgba(0, 0, 0, 0)");
    check_text("currentColor", "#000000");
    check_text("Canvas", "#ffffff");
    check_text("ThreeDDarkShadow", "#000000");
    check_text("#Fa0", "#ffaa00");
    check_text("#1234", "rgba(17, 34, 51, 0.267)");
    check_text("#1E88e5", "#1e88e5");
    check_text("#01020380", "rgba(1, 2, 3, 0.5)");
}

TEST(rgb_rounds_and_clamps_its_channels) {
    check_text("rgb(127.5 0.5 1.4)", "#800101");
    check_text("rgb(50%,10%,30%)", "#801a4d");
    check_text("RGBA( -0 , 255 , +0 , 2", "#00ff00");
    check_text("rgb(-1e999, 1e999, -18446744073709551619)", "#00ff00");
    check_text("rgb(10%20 30/20%)", "rgba(26, 20, 30, 0.2)");
    check_text("rgb(none 5 6/none)", "rgba(0, 5, 6, 0)");
    check_text("rgba(1,2,3,.45)", "rgba(1, 2, 3, 0.45)");
    check_text("rgba(1,2,3,.499)", "rgba(1, 2, 3, 0.498)");
    check_text("rgba(1,2,3,.999)", "#010203");
}

TEST(hues_wrap_in_any_unit) {
    const char *greens[] = {"hsl(120,100%,50%)",          "hsla(-240 100 50)",          "hsl(360120, 200%, 50%, 1)",
                            "hsl(2.0943951rad 100% 50%)", "hsl(133.3333grad 100% 50%)", "hwb(.333333turn 0% none)"};
    for (int i = 0; i < COUNT(greens); i++)
        check_text(greens[i], "#00ff00");
    check_text("hsl(30,100%,50%)", "#ff8000");
    check_text("hsl(270 50% 40%)", "#663399");
    check_text("hsl(30 -20 25)", "#404040");
    check_text("hwb(120 30% 50%)", "#4d804d");
    check_text("hwb(30 120% 40%)", "#bfbfbf");
}

TEST(every_space_converts_to_srgb) {
    check_bytes("lab(50 20 30)", 161, 105, 69);
    check_bytes("lab(5 2 -3)", 19, 16, 22);
    check_bytes("lch(50% 20% -30deg)", 153, 103, 145);
    check_bytes("oklab(50% 25% -0.1)", 129, 69, 154);
    check_bytes("oklch(0.7 50% none)", 251, 92, 153);
    check_bytes("color(srgb 0.5 2 -1)", 128, 255, 0);
    check_bytes("color(srgb-linear .2 .5 .6)", 124, 188, 203);
    check_bytes("color(display-p3 .3 .5 .6)", 57, 129, 156);
    check_bytes("color(display-p3-linear .3 .5 .6)", 138, 189, 206);
    check_bytes("color(a98-rgb .3 .5 .6)", 29, 128, 155);
    check_bytes("color(prophoto-rgb .4 .5 .6)", 69, 151, 173);
    check_bytes("color(rec2020 .4 .5 .6)", 92, 142, 166);
    check_bytes("color(xyz .2 .3 .4)", 0, 167, 164);
    check_bytes("color(xyz-d50 .2 .3 .4)", 0, 168, 189);
}

TEST(other_spaces_are_serialised_in_their_own_notation) {
    check_text("LAB(150% 100% -50%/50%)", "lab(100 125 -62.5 / 0.5)");
    check_text("lab(none 20 30/none)", "lab(none 20 30 / none)");
    check_text("lch(50 -20 400)", "lch(50 0 40)");
    check_text("oklab(50% 25% -0.1/0.1234567)", "oklab(0.5 0.1 -0.1 / 0.123457)");
    check_text("oklch(.7 .4 1rad / 1)", "oklch(0.7 0.4 57.2958)");
    check_text("color(SRGB 50% 2 -1)", "color(srgb 0.5 2 -1)");
    check_text("color(xyz 0.2 0.3 0.4)", "color(xyz-d65 0.2 0.3 0.4)");
    check_text("color(display-p3-linear -1e99 -1.23456e-6 -1e99 / 1.23456e-6)",
               "color(display-p3-linear -1000000000000 -0.00000123456 -1000000000000 / 0.00000123456)");
}

TEST(what_is_no_colour_is_named_and_changes_nothing) {
    const char *texts[] = {"",
                           "#",
                           "#f0",
                           "#ff000",
                           "#ff0000f",
                           "#ff0000ff0",
                           "#fg0",
                           "#f00x",
                           "# f00",
                           "ff0000",
                           "darkbrown",
                           "red blue",
                           "red;",
                           "red(",
                           "'red'",
                           "inherit",
                           "rgb (1,2,3)",
                           "rgb(1,2)",
                           "rgb(1,2 3)",
                           "rgb(1 2,3)",
                           "rgb(1 2 3,1)",
                           "rgb(1,2,3/1)",
                           "rgb(1 2 3/)",
                           "rgb(1,2,3,",
                           "rgb(1 2 3 4)",
                           "rgb(1,2,3))",
                           "rgb(100%,0,0)",
                           "rgb(1,2,none)",
                           "rgb(1,2,3,none)",
                           "rgb(1,2,3,1.)",
                           "rgb(1,- 2,3)",
                           "rgb(1px 2 3)",
                           "rgb(1deg 2 3)",
                           "hsl(0%,1%,1%)",
                           "hsl(0,0,50%)",
                           "hsl(0,100.%,50%)",
                           "hwb(0,0%,0%)",
                           "lab(1,2,3)",
                           "color(srgb 1 1)",
                           "color(lab 1 1 1)",
                           "color(1 1 1)",
                           "color(srgb 1,1,1)",
                           "oklchoklch(1 1 1)"};
    for (int i = 0; i < COUNT(texts); i++) {
        kn_css_color color = {.color.g = 0.5f};
        if (kn_css_color_parse(texts[i], &color) != KN_ERROR_ARGUMENT || color.color.g != 0.5f)
            fail_msg("%s was taken", texts[i]);
        assert_non_null(strstr(kn_last_error(), texts[i]));
    }
    assert_int_equal(kn_css_color_parse(NULL, &(kn_css_color){0}), KN_ERROR_ARGUMENT);
}

TEST(every_alpha_byte_survives_its_text) {
    char text[KN_CSS_COLOR_SIZE];
    for (int alpha = 0; alpha < 256; alpha++) {
        kn_css_color_format((kn_css_color){.color = kn_rgba(0, alpha / 255.0f)}, text);
        assert_int_equal(kn_color_pixel(parse(text).color) >> 24, alpha);
    }
    kn_css_color_format((kn_css_color){.color = {NAN, 7, -1, INFINITY}}, text);
    assert_string_equal(text, "#00ff00");
}

TEST(oklab_has_its_published_values_and_converts_back) {
    kn_channels red = kn_color_to_oklab(kn_rgb(0xff0000));
    assert_near(red.x, 0.627955, 1e-6);
    assert_near(red.y, 0.224863, 1e-6);
    assert_near(red.z, 0.125846, 1e-6);
    generator random = {3};
    for (int i = 0; i < 2000; i++) {
        kn_color color = kn_rgb((uint32_t)random_bits(&random));
        kn_color back = kn_color_from_space(KN_SPACE_OKLAB, kn_color_to_oklab(color), 1);
        assert_near(fabsf(back.r - color.r) + fabsf(back.g - color.g) + fabsf(back.b - color.b), 0, 1e-6);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(names_and_hex_codes_are_read_in_any_case),
        cmocka_unit_test(rgb_rounds_and_clamps_its_channels),
        cmocka_unit_test(hues_wrap_in_any_unit),
        cmocka_unit_test(every_space_converts_to_srgb),
        cmocka_unit_test(other_spaces_are_serialised_in_their_own_notation),
        cmocka_unit_test(what_is_no_colour_is_named_and_changes_nothing),
        cmocka_unit_test(every_alpha_byte_survives_its_text),
        cmocka_unit_test(oklab_has_its_published_values_and_converts_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
