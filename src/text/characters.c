#include "text/characters.h"

#include <fribidi.h>

#define ZERO_WIDTH_JOINER 0x200d
#define FRACTION_SLASH 0x2044
#define TEXT_SELECTOR 0xfe0e
#define EMOJI_SELECTOR 0xfe0f
#define FIRST_MARK 0x300

typedef struct range {
    uint32_t first, last;
} range;

#define IS_AMONG(character, ranges) is_among(character, ranges, sizeof(ranges) / sizeof *(ranges))

// The ranges are in order.
static bool is_among(uint32_t character, const range *ranges, size_t count) {
    for (size_t i = 0; i < count && ranges[i].first <= character; i++)
        if (character <= ranges[i].last)
            return true;
    return false;
}

// Unicode's Emoji_Presentation, with the blocks of pictographs taken whole.
static bool is_usually_emoji(uint32_t character) {
    static const range emoji[] = {
        {0x231a, 0x231b}, {0x23e9, 0x23ec}, {0x23f0, 0x23f0}, {0x23f3, 0x23f3},   {0x25fd, 0x25fe}, {0x2614, 0x2615},
        {0x2648, 0x2653}, {0x267f, 0x267f}, {0x2693, 0x2693}, {0x26a1, 0x26a1},   {0x26aa, 0x26ab}, {0x26bd, 0x26be},
        {0x26c4, 0x26c5}, {0x26ce, 0x26ce}, {0x26d4, 0x26d4}, {0x26ea, 0x26ea},   {0x26f2, 0x26f3}, {0x26f5, 0x26f5},
        {0x26fa, 0x26fa}, {0x26fd, 0x26fd}, {0x2705, 0x2705}, {0x270a, 0x270b},   {0x2728, 0x2728}, {0x274c, 0x274c},
        {0x274e, 0x274e}, {0x2753, 0x2755}, {0x2757, 0x2757}, {0x2795, 0x2797},   {0x27b0, 0x27b0}, {0x27bf, 0x27bf},
        {0x2b1b, 0x2b1c}, {0x2b50, 0x2b50}, {0x2b55, 0x2b55}, {0x1f000, 0x1faff},
    };
    return IS_AMONG(character, emoji);
}

// Unicode's Default_Ignorable_Code_Point.
bool kn_is_invisible(uint32_t character) {
    static const range invisible[] = {
        {0xad, 0xad},       {0x34f, 0x34f},     {0x61c, 0x61c},   {0x115f, 0x1160}, {0x17b4, 0x17b5},
        {0x180b, 0x180f},   {0x200b, 0x200f},   {0x202a, 0x202e}, {0x2060, 0x206f}, {0x3164, 0x3164},
        {0xfe00, 0xfe0f},   {0xfeff, 0xfeff},   {0xffa0, 0xffa0}, {0xfff0, 0xfff8}, {0x1bca0, 0x1bca3},
        {0x1d173, 0x1d17a}, {0xe0000, 0xe0fff},
    };
    return IS_AMONG(character, invisible);
}

static bool is_skin_tone(uint32_t character) {
    return character >= 0x1f3fb && character <= 0x1f3ff;
}

static bool is_flag_letter(uint32_t character) {
    return character >= 0x1f1e6 && character <= 0x1f1ff;
}

static bool extends_cluster(uint32_t character) {
    // Joiners, half-width voicing marks, and the tags that spell a region's flag.
    static const range others[] = {{0x200c, ZERO_WIDTH_JOINER}, {0xff9e, 0xff9f}, {0xe0020, 0xe007f}};
    if (character < FIRST_MARK)
        return false;
    hb_unicode_general_category_t category = hb_unicode_general_category(hb_unicode_funcs_get_default(), character);
    return category == HB_UNICODE_GENERAL_CATEGORY_NON_SPACING_MARK ||
           category == HB_UNICODE_GENERAL_CATEGORY_SPACING_MARK ||
           category == HB_UNICODE_GENERAL_CATEGORY_ENCLOSING_MARK || is_skin_tone(character) ||
           IS_AMONG(character, others);
}

kn_cluster kn_first_cluster(const uint32_t *characters, size_t length) {
    kn_cluster cluster = {characters, 1,
                          is_usually_emoji(characters[0]) ? KN_PRESENT_EMOJI_USUALLY : KN_PRESENT_EITHER};
    for (; cluster.length < length; cluster.length++) {
        uint32_t before = characters[cluster.length - 1], next = characters[cluster.length];
        bool ends_flag = cluster.length == 1 && is_flag_letter(before) && is_flag_letter(next);
        bool is_joined = before == ZERO_WIDTH_JOINER && cluster.presentation >= KN_PRESENT_EMOJI &&
                         hb_unicode_general_category(hb_unicode_funcs_get_default(), next) ==
                             HB_UNICODE_GENERAL_CATEGORY_OTHER_SYMBOL;
        if (ends_flag || is_joined || is_skin_tone(next) || next == EMOJI_SELECTOR)
            cluster.presentation = KN_PRESENT_EMOJI;
        else if (next == TEXT_SELECTOR)
            cluster.presentation = KN_PRESENT_TEXT;
        else if (!extends_cluster(next))
            break;
    }
    return cluster;
}

hb_script_t kn_script_after(hb_script_t before, uint32_t character) {
    if (character < 0x80)
        return (character | 0x20) - 'a' <= 'z' - 'a' ? HB_SCRIPT_LATIN : before;
    hb_script_t script = hb_unicode_script(hb_unicode_funcs_get_default(), character);
    return script == HB_SCRIPT_COMMON || script == HB_SCRIPT_INHERITED || script == HB_SCRIPT_UNKNOWN ? before : script;
}

hb_script_t kn_first_script(const uint32_t *characters, size_t length) {
    hb_script_t script = HB_SCRIPT_COMMON;
    for (size_t i = 0; i < length && script == HB_SCRIPT_COMMON; i++)
        script = kn_script_after(script, characters[i]);
    return script;
}

bool kn_is_plain(uint32_t character) {
    if (character > 0xffff || character == FRACTION_SLASH || extends_cluster(character) || kn_is_invisible(character) ||
        (fribidi_get_bidi_type(character) & (FRIBIDI_MASK_RTL | FRIBIDI_MASK_ARABIC)))
        return false;
    switch (kn_script_after(HB_SCRIPT_COMMON, character)) {
    case HB_SCRIPT_COMMON:
    case HB_SCRIPT_LATIN:
    case HB_SCRIPT_GREEK:
    case HB_SCRIPT_CYRILLIC:
    case HB_SCRIPT_HAN:
    case HB_SCRIPT_HIRAGANA:
    case HB_SCRIPT_KATAKANA:
        return true;
    default:
        return false;
    }
}

bool kn_is_cursive(hb_script_t script) {
    return script == HB_SCRIPT_ARABIC || script == HB_SCRIPT_SYRIAC || script == HB_SCRIPT_MONGOLIAN ||
           script == HB_SCRIPT_NKO || script == HB_SCRIPT_MANDAIC || script == HB_SCRIPT_PHAGS_PA ||
           script == HB_SCRIPT_HANIFI_ROHINGYA;
}
