#include "canvas/text/font.h"

#include "base/decimal.h"
#include "base/hash.h"
#include "base/scanner.h"
#include "math/geometry.h"

#include <stdio.h>
#include <string.h>

#define COUNT(array) ((int)(sizeof(array) / sizeof *(array)))

#define NORMAL_WEIGHT 400
#define BOLD_WEIGHT 700
#define MEDIUM_SIZE 16
#define SIZE_STEP 1.2 // of larger and smaller

const kn_font kn_default_font = {
    .generic_families = 1,
    .size = KN_DEFAULT_FONT_SIZE,
    .weight = NORMAL_WEIGHT,
    .family_count = 1,
    .family_bytes = sizeof "sans-serif",
    .families = "sans-serif",
};

static const char *const styles[] = {[KN_FONT_ITALIC] = "italic", [KN_FONT_OBLIQUE] = "oblique"};

// From KN_STRETCH_ULTRA_CONDENSED on.
static const char *const stretches[] = {"ultra-condensed", "extra-condensed", "condensed",      "semi-condensed", NULL,
                                        "semi-expanded",   "expanded",        "extra-expanded", "ultra-expanded"};

static const char *const generic_families[] = {"sans-serif", "serif",    "monospace",     "cursive",      "fantasy",
                                               "system-ui",  "ui-serif", "ui-sans-serif", "ui-monospace", "ui-rounded",
                                               "emoji",      "math",     "fangsong"};

// No family has one of these for its whole name, unless in quotes.
static const char *const reserved_words[] = {"inherit", "initial", "unset", "revert", "revert-layer", "default"};

static const char *const system_fonts[] = {"caption", "icon", "menu", "message-box", "small-caption", "status-bar"};

// ---- Reading ----

static bool scan_style(kn_scanner *s, kn_font *font) {
    int style = kn_scan_choice(s, styles, COUNT(styles));
    if (style < 0)
        return false;
    font->style = (kn_font_style)style;
    kn_scanner ahead = *s;
    kn_quantity angle;
    if (style == KN_FONT_OBLIQUE && kn_scan_quantity(&ahead, &angle) && angle.unit == KN_UNIT_DEGREES &&
        fabs(angle.value) <= 90) {
        font->style = angle.value > 0 ? KN_FONT_OBLIQUE : KN_FONT_NORMAL;
        *s = ahead;
    }
    return true;
}

static bool scan_caps(kn_scanner *s, kn_font *font) {
    if (!kn_scan_keyword(s, "small-caps"))
        return false;
    font->caps = KN_CAPS_SMALL;
    return true;
}

static bool scan_weight(kn_scanner *s, kn_font *font) {
    static const char *const names[] = {"bold", "bolder", "lighter"};
    static const int weights[] = {BOLD_WEIGHT, BOLD_WEIGHT, 100};
    int name = kn_scan_choice(s, names, COUNT(names));
    double weight = name >= 0 ? weights[name] : 0;
    kn_scanner ahead = *s;
    if (name < 0 && !(kn_scan_number(&ahead, &weight) && weight >= 1 && weight <= 1000))
        return false;
    *s = ahead;
    font->weight = (int)weight;
    return true;
}

static bool scan_stretch(kn_scanner *s, kn_font *font) {
    int stretch = kn_scan_choice(s, stretches, COUNT(stretches));
    if (stretch >= 0)
        font->stretch = (kn_font_stretch)(KN_STRETCH_ULTRA_CONDENSED + stretch);
    return stretch >= 0;
}

// What may come before the size: each at most once, in any order, and "normal" for any of them.
static void scan_traits(kn_scanner *s, kn_font *font) {
    static bool (*const traits[])(kn_scanner *, kn_font *) = {scan_style, scan_caps, scan_weight, scan_stretch};
    bool is_seen[COUNT(traits)] = {false};
    for (int taken = 0; taken < COUNT(traits); taken++) {
        bool found = kn_scan_keyword(s, "normal");
        for (int i = 0; !found && i < COUNT(traits); i++)
            if (!is_seen[i])
                found = is_seen[i] = traits[i](s, font);
        if (!found)
            return;
    }
}

static bool scan_extent(kn_scanner *s, double *pixels) {
    if (kn_scan_percentage(s, pixels))
        *pixels *= KN_DEFAULT_FONT_SIZE;
    else if (!kn_scan_length(s, KN_DEFAULT_FONT_SIZE, pixels))
        return false;
    return *pixels >= 0;
}

static bool scan_size(kn_scanner *s, kn_font *font) {
    static const char *const names[] = {"xx-small", "x-small",  "small",     "medium",  "large",
                                        "x-large",  "xx-large", "xxx-large", "smaller", "larger"};
    static const double sizes[] = {
        9, 10, 13, MEDIUM_SIZE, 18, 24, 32, 48, KN_DEFAULT_FONT_SIZE / SIZE_STEP, KN_DEFAULT_FONT_SIZE * SIZE_STEP};
    int name = kn_scan_choice(s, names, COUNT(names));
    if (name >= 0)
        font->size = sizes[name];
    else if (!scan_extent(s, &font->size))
        return false;
    font->size = kn_clamp(font->size, 0, KN_MAX_FONT_SIZE);
    return true;
}

// A canvas has no use for it.
static bool skip_line_height(kn_scanner *s) {
    double height;
    if (!kn_scan_char(s, '/') || kn_scan_keyword(s, "normal"))
        return true;
    return kn_scan_number(s, &height) ? height >= 0 : scan_extent(s, &height);
}

// Identifiers, which are joined by single spaces.
static bool scan_bare_name(kn_scanner *s, char *name, size_t room) {
    kn_scanner ahead = *s;
    if (kn_scan_choice(&ahead, reserved_words, COUNT(reserved_words)) >= 0 && (kn_scan_end(&ahead) || *ahead.at == ','))
        return false;
    if (!kn_scan_identifier(s, name, room))
        return false;
    while (!kn_scan_end(s) && *s->at != ',') {
        size_t length = strlen(name);
        name[length++] = ' ';
        if (!kn_scan_identifier(s, name + length, room - length))
            return false;
    }
    return true;
}

static bool scan_family(kn_scanner *s, kn_font *font) {
    if (font->family_count == KN_MAX_FONT_FAMILIES)
        return false;
    char *name = font->families + font->family_bytes;
    size_t room = KN_MAX_FONT_BYTES - font->family_bytes;
    int generic = kn_scan_choice(s, generic_families, COUNT(generic_families));
    if (generic >= 0) {
        if ((size_t)snprintf(name, room, "%s", generic_families[generic]) >= room)
            return false;
        font->generic_families |= (uint64_t)1 << font->family_count;
    } else if (!kn_scan_string(s, name, room) && !scan_bare_name(s, name, room)) {
        return false;
    }
    font->family_count++;
    font->family_bytes += (uint32_t)strlen(name) + 1;
    return true;
}

bool kn_font_parse(const char *css, kn_font_room *room) {
    kn_scanner s = kn_css_scanner(css);
    if (kn_scan_choice(&s, system_fonts, COUNT(system_fonts)) >= 0)
        return kn_scan_end(&s) && kn_font_parse("medium system-ui", room);
    kn_font *font = &room->font;
    *font = (kn_font){.weight = NORMAL_WEIGHT};
    scan_traits(&s, font);
    if (!scan_size(&s, font) || !skip_line_height(&s))
        return false;
    do {
        if (!scan_family(&s, font))
            return false;
    } while (kn_scan_char(&s, ','));
    uint64_t traits[] = {font->generic_families, (uint64_t)font->weight, font->style};
    font->hash = kn_hash(font->families, font->family_bytes, kn_hash(traits, sizeof traits, 0));
    return kn_scan_end(&s);
}

// ---- Writing ----

static char *append(char *at, const char *text) {
    size_t length = strlen(text);
    return (char *)memcpy(at, text, length + 1) + length;
}

static char *append_word(char *at, const char *word) {
    return word ? append(append(at, word), " ") : at;
}

// Whether the name would read back as itself with no quotes.
static bool can_go_bare(const char *name) {
    char read[KN_MAX_FONT_BYTES];
    kn_scanner s = kn_css_scanner(name);
    return kn_scan_choice(&s, generic_families, COUNT(generic_families)) < 0 &&
           kn_scan_choice(&s, reserved_words, COUNT(reserved_words)) < 0 && kn_scan_identifier(&s, read, sizeof read) &&
           strcmp(read, name) == 0;
}

#define LONGEST_ESCAPE sizeof "\\1f "

static char *append_quoted(char *at, const char *name) {
    *at++ = '"';
    for (; *name; name++) {
        if ((uint8_t)*name < ' ' || *name == '\x7f') {
            at += snprintf(at, LONGEST_ESCAPE, "\\%x ", (uint8_t)*name);
            continue;
        }
        if (*name == '"' || *name == '\\')
            *at++ = '\\';
        *at++ = *name;
    }
    return append(at, "\"");
}

size_t kn_font_text_size(const kn_font *font) {
    return sizeof "oblique small-caps 1000 ultra-condensed px" + KN_DECIMAL_SIZE + font->family_bytes * LONGEST_ESCAPE;
}

void kn_font_serialise(const kn_font *font, kn_font_stretch stretch, kn_font_variant_caps caps, char *text) {
    char number[KN_DECIMAL_SIZE];
    kn_format_decimal(font->weight, KN_CSS_DIGITS, number);
    char *at = append_word(text, styles[font->style]);
    at = append_word(at, caps == KN_CAPS_SMALL ? "small-caps" : NULL);
    at = append_word(at, font->weight == NORMAL_WEIGHT ? NULL : font->weight == BOLD_WEIGHT ? "bold" : number);
    at = append_word(at, stretches[stretch - KN_STRETCH_ULTRA_CONDENSED]);
    kn_format_decimal(font->size, KN_CSS_DIGITS, number);
    at = append(append(at, number), "px");
    const char *name = font->families;
    for (int i = 0; i < font->family_count; i++, name += strlen(name) + 1) {
        at = append(at, i ? ", " : " ");
        at = (font->generic_families >> i & 1) || can_go_bare(name) ? append(at, name) : append_quoted(at, name);
    }
}
