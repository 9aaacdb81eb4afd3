// Reads and writes the colours of CSS Color 4.
#include "math/css_color.h"

#include "base/decimal.h"
#include "base/fail.h"
#include "math/color.h"
#include "math/color_space.h"
#include "math/geometry.h"

#include <stdio.h>

// kn_css_color.space is a kn_color_space, with a bit above it for each channel that was written as "none".
#define SPACE_MASK 0xff
#define MISSING(channel) (0x100 << (channel))
#define ALPHA 3

// As browsers show them.
#define SIGNIFICANT_DIGITS 6

// Far beyond any colour, and short enough in writing that every one fits KN_CSS_COLOR_SIZE.
#define LARGEST_CHANNEL 1e12

// How a channel is written, and the range that it is clamped to.
typedef struct channel {
    double whole; // what 100% stands for; 0 for a hue
    double least, most;
} channel;

// clang-format off
#define HUE {0, 0, 0}
#define UP_TO(whole) {whole, 0, whole}
#define POSITIVE(whole) {whole, 0, LARGEST_CHANNEL}
#define ANY(whole) {whole, -LARGEST_CHANNEL, LARGEST_CHANNEL}
// clang-format on

typedef struct notation {
    char name[8];
    kn_color_space space; // 0: the first argument names it
    bool is_plain;        // only its sRGB bytes are kept
    channel channels[3];
} notation;

// The commonest first.
static const notation notations[] = {
    {"rgba", KN_SPACE_SRGB, true, {UP_TO(255), UP_TO(255), UP_TO(255)}},
    {"rgb", KN_SPACE_SRGB, true, {UP_TO(255), UP_TO(255), UP_TO(255)}},
    {"hsl", KN_SPACE_HSL, true, {HUE, UP_TO(100), UP_TO(100)}},
    {"hsla", KN_SPACE_HSL, true, {HUE, UP_TO(100), UP_TO(100)}},
    {"hwb", KN_SPACE_HWB, true, {HUE, POSITIVE(100), POSITIVE(100)}},
    {"oklch", KN_SPACE_OKLCH, false, {UP_TO(1), POSITIVE(0.4), HUE}},
    {"oklab", KN_SPACE_OKLAB, false, {UP_TO(1), ANY(0.4), ANY(0.4)}},
    {"lch", KN_SPACE_LCH, false, {UP_TO(100), POSITIVE(150), HUE}},
    {"lab", KN_SPACE_LAB, false, {UP_TO(100), ANY(125), ANY(125)}},
    {"color", 0, false, {ANY(1), ANY(1), ANY(1)}},
};

// Those up to KN_SPACE_XYZ_D65 are written inside color(), the rest as functions of their own.
static const char *const space_names[] = {
    [KN_SPACE_SRGB] = "srgb",
    [KN_SPACE_SRGB_LINEAR] = "srgb-linear",
    [KN_SPACE_DISPLAY_P3] = "display-p3",
    [KN_SPACE_DISPLAY_P3_LINEAR] = "display-p3-linear",
    [KN_SPACE_A98_RGB] = "a98-rgb",
    [KN_SPACE_PROPHOTO_RGB] = "prophoto-rgb",
    [KN_SPACE_REC2020] = "rec2020",
    [KN_SPACE_XYZ_D50] = "xyz-d50",
    [KN_SPACE_XYZ_D65] = "xyz-d65",
    [KN_SPACE_LAB] = "lab",
    [KN_SPACE_LCH] = "lch",
    [KN_SPACE_OKLAB] = "oklab",
    [KN_SPACE_OKLCH] = "oklch",
};

// Halves round up, even where arithmetic has left one a shade short, as with 30% of 255.
static int to_byte(double fraction) {
    return (int)(kn_clamp(fraction, 0, 1) * 255 + (0.5 + 1e-5));
}

// ---- Reading ----

// What stands between a function's parentheses.
typedef struct arguments {
    double values[4];
    kn_unit units[4];
    int missing; // MISSING bits
} arguments;

static inline bool scan_channel(kn_scanner *s, const channel *form, int index, arguments *found) {
    kn_quantity written;
    if (!kn_scan_quantity(s, &written)) {
        found->values[index] = 0;
        found->missing |= MISSING(index);
        return kn_scan_keyword(s, "none");
    }
    found->units[index] = written.unit;
    if (form->whole == 0) {
        found->values[index] = kn_wrap_degrees(written.value);
        return written.unit == KN_UNIT_NONE || written.unit == KN_UNIT_DEGREES;
    }
    double value = written.unit == KN_UNIT_PERCENT ? written.value * form->whole / 100 : written.value;
    found->values[index] = kn_clamp(value, form->least, form->most);
    return written.unit == KN_UNIT_NONE || written.unit == KN_UNIT_PERCENT;
}

// Only rgb() and hsl() take commas, and then they are stricter about the rest.
static bool may_have_commas(const notation *form, const arguments *found) {
    const kn_unit *units = found->units;
    if (found->missing)
        return false;
    if (form->space == KN_SPACE_HSL)
        return units[1] == KN_UNIT_PERCENT && units[2] == KN_UNIT_PERCENT;
    return form->space == KN_SPACE_SRGB && units[0] == units[1] && units[1] == units[2];
}

static bool scan_arguments(kn_scanner *s, const notation *form, arguments *found) {
    static const channel alpha = UP_TO(1);
    *found = (arguments){.values[ALPHA] = 1};
    if (!scan_channel(s, &form->channels[0], 0, found))
        return false;
    bool has_commas = *s->at == ',';
    for (int i = 1; i < 3; i++) {
        if (kn_scan_char(s, ',') != has_commas || !scan_channel(s, &form->channels[i], i, found))
            return false;
    }
    if (kn_scan_char(s, has_commas ? ',' : '/') && !scan_channel(s, &alpha, ALPHA, found))
        return false;
    return kn_scan_close(s) && (!has_commas || may_have_commas(form, found));
}

static kn_css_color plain_color(const notation *form, const double values[4]) {
    kn_channels channels =
        form->space == KN_SPACE_SRGB
            ? (kn_channels){values[0] * (1.0 / 255), values[1] * (1.0 / 255), values[2] * (1.0 / 255)}
            : (kn_channels){values[0], values[1] * 0.01, values[2] * 0.01};
    kn_color exact = kn_color_from_space(form->space, channels, 1);
    uint32_t bytes = (uint32_t)(to_byte(exact.r) << 16 | to_byte(exact.g) << 8 | to_byte(exact.b));
    return (kn_css_color){.color = kn_rgba(bytes, (float)values[ALPHA])};
}

static kn_css_color color_in_space(kn_color_space space, const arguments *found) {
    const double *values = found->values;
    kn_color color = kn_color_from_space(space, (kn_channels){values[0], values[1], values[2]}, (float)values[ALPHA]);
    kn_color_clamp(&color);
    return (kn_css_color){color, (int)space | found->missing, {(float)values[0], (float)values[1], (float)values[2]}};
}

// The space that color() names, or -1.
static int scan_space(kn_scanner *s) {
    return kn_scan_keyword(s, "xyz") ? KN_SPACE_XYZ_D65 : kn_scan_choice(s, space_names, KN_SPACE_XYZ_D65 + 1);
}

static bool scan_function(kn_scanner *s, const kn_word *name, kn_css_color *color) {
    const notation *form = notations;
    while (memcmp(form->name, name->text, sizeof form->name) != 0) {
        if (++form == notations + sizeof notations / sizeof *notations)
            return false;
    }
    int space = form->space ? (int)form->space : scan_space(s);
    arguments found;
    if (space < 0 || !scan_arguments(s, form, &found))
        return false;
    *color = form->is_plain ? plain_color(form, found.values) : color_in_space((kn_color_space)space, &found);
    return true;
}

// The scanner is at the "#".
static bool scan_hex(kn_scanner *s, kn_color *color) {
    const char *digits = s->at + 1;
    uint32_t bits = 0;
    int count = 0;
    for (int value; count <= 8 && (value = kn_hex_value(digits[count])) >= 0; count++)
        bits = bits << 4 | (uint32_t)value;
    if (count == 3 || count == 4)
        bits = ((bits & 0xf000) << 12 | (bits & 0xf00) << 8 | (bits & 0xf0) << 4 | (bits & 0xf)) * 0x11;
    else if (count != 6 && count != 8)
        return false;
    *color = count % 3 == 0 ? kn_rgb(bits) : kn_color_from_bytes(bits);
    kn_scanner_move(s, digits + count);
    return !kn_continues_identifier(digits[count]);
}

// May move the scanner even where it fails, and writes only what the notation has.
static inline bool scan_color(kn_scanner *s, kn_css_color *color) {
    if (*s->at == '#')
        return scan_hex(s, &color->color);
    kn_word word;
    if (!kn_scan_word(s, &word))
        return false;
    return word.is_function ? scan_function(s, &word, color) : kn_color_named(word.text, &color->color);
}

bool kn_scan_color(kn_scanner *s, kn_css_color *color) {
    kn_scanner ahead = *s;
    kn_css_color found = {0};
    if (!scan_color(&ahead, &found))
        return false;
    *s = ahead;
    *color = found;
    return true;
}

kn_status kn_css_color_parse(const char *css, kn_css_color *color) {
    if (!css)
        return kn_fail(KN_ERROR_ARGUMENT, "a CSS colour cannot be NULL");
    kn_scanner s = kn_css_scanner(css);
    kn_css_color found = {0};
    if (!scan_color(&s, &found) || !kn_scan_end(&s))
        return kn_fail(KN_ERROR_ARGUMENT, "'%.200s' is not a CSS colour", css);
    *color = found;
    return KN_OK;
}

// ---- Writing ----

static void format_plain(kn_color color, char text[KN_CSS_COLOR_SIZE]) {
    int red = to_byte(color.r), green = to_byte(color.g), blue = to_byte(color.b), alpha = to_byte(color.a);
    if (alpha == 255) {
        (void)snprintf(text, KN_CSS_COLOR_SIZE, "#%06x", (unsigned)(red << 16 | green << 8 | blue));
        return;
    }
    // Two decimals where they read back as the same byte, and otherwise three.
    double shown = round(alpha / 2.55) / 100;
    if (to_byte(shown) != alpha)
        shown = round(alpha / 0.255) / 1000;
    char number[KN_DECIMAL_SIZE];
    kn_format_decimal(shown, SIGNIFICANT_DIGITS, number);
    (void)snprintf(text, KN_CSS_COLOR_SIZE, "rgba(%d, %d, %d, %s)", red, green, blue, number);
}

void kn_css_color_format(kn_css_color color, char text[KN_CSS_COLOR_SIZE]) {
    int space = color.space & SPACE_MASK;
    if (space == 0 || space > KN_SPACE_OKLCH) {
        format_plain(color.color, text);
        return;
    }
    char numbers[4][KN_DECIMAL_SIZE] = {"none", "none", "none", "none"};
    for (int i = 0; i <= ALPHA; i++) {
        if (!(color.space & MISSING(i)))
            kn_format_decimal(i == ALPHA ? color.color.a : color.components[i], SIGNIFICANT_DIGITS, numbers[i]);
    }
    bool is_predefined = space <= KN_SPACE_XYZ_D65, is_opaque = strcmp(numbers[ALPHA], "1") == 0;
    (void)snprintf(text, KN_CSS_COLOR_SIZE, "%s%.17s%s%.14s %.14s %.14s%s%.14s)", is_predefined ? "color(" : "",
                   space_names[space], is_predefined ? " " : "(", numbers[0], numbers[1], numbers[2],
                   is_opaque ? "" : " / ", is_opaque ? "" : numbers[ALPHA]);
}
