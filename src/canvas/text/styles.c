#include "canvas/text/styles.h"

#include "base/decimal.h"
#include "base/hash.h"
#include "base/scanner.h"
#include "canvas/canvas.h"
#include "canvas/text/cache.h"

#include <stdio.h>
#include <string.h>

// How much of bad text an error quotes.
#define QUOTED "'%.200s'"

static const kn_text_styles defaults = {.letter_spacing.unit = "px", .word_spacing.unit = "px"};

const kn_text_styles *kn_text_styles_of(const kn_canvas *c) {
    const kn_text_styles *styles = kn_record(c, KN_TOPIC_TEXT);
    return styles ? styles : &defaults;
}

static const kn_font *font_of(const kn_canvas *c) {
    const kn_font *font = kn_record(c, KN_TOPIC_FONT);
    return font ? font : &kn_default_font;
}

static kn_text_styles *edit(kn_canvas *c) {
    return kn_record_edit(c, KN_TOPIC_TEXT, &defaults, sizeof defaults);
}

// Sets an enum of the styles, if the value is one of its own.
#define SET(c, member, value, first, last)                                                                             \
    do {                                                                                                               \
        bool is_valid = (int)(value) >= (first) && (int)(value) <= (last);                                             \
        kn_text_styles *styles = is_valid && kn_text_styles_of(c)->member != (value) ? edit(c) : NULL;                 \
        if (styles)                                                                                                    \
            styles->member = (value);                                                                                  \
    } while (0)

static double resolve(const kn_spacing *spacing, const kn_font *font) {
    return spacing->is_in_ems ? kn_saturate(spacing->length * font->size) : spacing->length;
}

void kn_text_request_init(const kn_canvas *c, kn_text_request *request) {
    const kn_font *font = font_of(c);
    const kn_text_styles *styles = kn_text_styles_of(c);
    kn_affine m = c->state.to_pixels;
    request->size = font->size;
    request->pixel_size = font->size * (m.b == 0 && m.c == 0 ? kn_max(fabs(m.a), fabs(m.d)) : kn_affine_stretch(m));
    request->letter_spacing = resolve(&styles->letter_spacing, font);
    request->word_spacing = resolve(&styles->word_spacing, font);

    bool is_hasty = styles->rendering == KN_RENDERING_OPTIMIZE_SPEED;
    kn_text_style *style = &request->style;
    *style = (kn_text_style){
        .families = font->families,
        .family_count = font->family_count,
        .generic_families = font->generic_families,
        .weight = font->weight,
        .font_style = font->style,
        .stretch = styles->stretch,
        .caps = styles->caps,
        .has_kerning = styles->kerning == KN_KERNING_NORMAL || (styles->kerning == KN_KERNING_AUTO && !is_hasty),
        .has_ligatures = request->letter_spacing == 0 && !is_hasty,
        .is_right_to_left = styles->direction == KN_DIRECTION_RTL,
        .lang = styles->lang,
    };
    uint64_t switches = (uint64_t)(style->stretch - KN_STRETCH_ULTRA_CONDENSED) << 8 | style->caps << 3 |
                        style->has_kerning << 2 | style->has_ligatures << 1 | style->is_right_to_left;
    style->hash = kn_hash_fold(kn_hash_fold(font->hash, styles->lang_hash), switches);
}

// ---- The font ----

// The font that the text gives, or NULL if it is none.
static const kn_font *recall_or_parse(kn_text_cache *cache, const char *css, size_t length, kn_font_room *room) {
    uint64_t hash = kn_hash(css, length, 0);
    for (size_t i = 0; i < KN_RECENT_FONTS && i < cache->parsed_count; i++)
        if (cache->recent_hashes[i] == hash)
            return &cache->recent_fonts[i].font;
    if (!kn_font_parse(css, room))
        return NULL;
    if (kn_font_bytes(&room->font) <= sizeof *cache->recent_fonts) {
        size_t oldest = cache->parsed_count++ % KN_RECENT_FONTS;
        cache->recent_hashes[oldest] = hash;
        memcpy(&cache->recent_fonts[oldest], room, kn_font_bytes(&room->font));
    }
    return &room->font;
}

kn_status kn_set_font(kn_canvas *c, const char *css_font) {
    if (!css_font)
        return kn_fail(KN_ERROR_ARGUMENT, "kn_set_font: the font is NULL");
    size_t length = strlen(css_font);
    if (length > KN_MAX_FONT_BYTES)
        return kn_fail(KN_ERROR_LIMIT, "a font of %zu bytes: there can be up to %d", length, KN_MAX_FONT_BYTES);
    kn_text_cache *cache = kn_text_cache_of(c);
    if (!cache)
        return KN_ERROR_MEMORY;
    kn_font_room room;
    const kn_font *font = recall_or_parse(cache, css_font, length, &room);
    if (!font)
        return kn_fail(KN_ERROR_ARGUMENT, QUOTED " is not a CSS font, such as 'bold 14px sans-serif'", css_font);
    void *record = kn_record_replace(c, KN_TOPIC_FONT, kn_font_bytes(font));
    if (!record)
        return KN_ERROR_MEMORY;
    memcpy(record, font, kn_font_bytes(font));
    kn_set_font_stretch(c, font->stretch);
    kn_set_font_variant_caps(c, font->caps);
    return KN_OK;
}

// Room for the text that a getter returns, or NULL with the failure reported.
static char *reply_room(kn_canvas *c, size_t size) {
    kn_text_cache *cache = kn_text_cache_of(c);
    if (cache && KN_RESERVE(&c->allocator, &cache->reply, size))
        return cache->reply.items;
    kn_canvas_report(c, kn_text_out_of_memory());
    return NULL;
}

const char *kn_get_font(kn_canvas *c) {
    char *text = reply_room(c, kn_font_text_size(font_of(c)));
    if (!text)
        return "";
    kn_font_serialise(font_of(c), kn_get_font_stretch(c), kn_get_font_variant_caps(c), text);
    return text;
}

// ---- Spacing ----

static kn_status parse_spacing(const char *css, kn_spacing *spacing) {
    kn_scanner s = kn_css_scanner(css ? css : "");
    kn_scanner parts = s;
    kn_quantity quantity;
    if (!kn_scan_quantity(&s, &quantity) || !kn_scan_end(&s) ||
        (quantity.unit != KN_UNIT_PIXELS && quantity.unit != KN_UNIT_EM))
        return kn_fail(KN_ERROR_ARGUMENT, QUOTED " is not a CSS length, such as '2px'", css ? css : "");
    *spacing = (kn_spacing){.length = quantity.value, .is_in_ems = quantity.unit == KN_UNIT_EM};
    kn_word unit;
    if (kn_scan_decimal(&parts, &spacing->number) && kn_scan_word(&parts, &unit))
        memcpy(spacing->unit, unit.text, sizeof spacing->unit - 1);
    return KN_OK;
}

static const char *serialise_spacing(kn_canvas *c, const kn_spacing *spacing) {
    char *text = reply_room(c, KN_DECIMAL_SIZE + sizeof spacing->unit);
    if (!text)
        return "";
    memcpy(text + kn_format_decimal(spacing->number, KN_CSS_DIGITS, text), spacing->unit, sizeof spacing->unit);
    return text;
}

void kn_set_letter_spacing(kn_canvas *c, double spacing) {
    kn_text_styles *styles = isfinite(spacing) ? edit(c) : NULL;
    if (styles)
        styles->letter_spacing = (kn_spacing){spacing, false, "px", spacing};
}

double kn_get_letter_spacing(const kn_canvas *c) {
    return resolve(&kn_text_styles_of(c)->letter_spacing, font_of(c));
}

kn_status kn_set_letter_spacing_css(kn_canvas *c, const char *css_length) {
    kn_text_styles *styles = edit(c);
    return styles ? parse_spacing(css_length, &styles->letter_spacing) : KN_ERROR_MEMORY;
}

const char *kn_get_letter_spacing_css(kn_canvas *c) {
    return serialise_spacing(c, &kn_text_styles_of(c)->letter_spacing);
}

void kn_set_word_spacing(kn_canvas *c, double spacing) {
    kn_text_styles *styles = isfinite(spacing) ? edit(c) : NULL;
    if (styles)
        styles->word_spacing = (kn_spacing){spacing, false, "px", spacing};
}

double kn_get_word_spacing(const kn_canvas *c) {
    return resolve(&kn_text_styles_of(c)->word_spacing, font_of(c));
}

kn_status kn_set_word_spacing_css(kn_canvas *c, const char *css_length) {
    kn_text_styles *styles = edit(c);
    return styles ? parse_spacing(css_length, &styles->word_spacing) : KN_ERROR_MEMORY;
}

const char *kn_get_word_spacing_css(kn_canvas *c) {
    return serialise_spacing(c, &kn_text_styles_of(c)->word_spacing);
}

// ---- The rest ----

void kn_set_text_align(kn_canvas *c, kn_text_align align) {
    SET(c, align, align, KN_ALIGN_START, KN_ALIGN_CENTER);
}

kn_text_align kn_get_text_align(const kn_canvas *c) {
    return kn_text_styles_of(c)->align;
}

void kn_set_text_baseline(kn_canvas *c, kn_text_baseline baseline) {
    SET(c, baseline, baseline, KN_BASELINE_ALPHABETIC, KN_BASELINE_BOTTOM);
}

kn_text_baseline kn_get_text_baseline(const kn_canvas *c) {
    return kn_text_styles_of(c)->baseline;
}

void kn_set_direction(kn_canvas *c, kn_direction direction) {
    SET(c, direction, direction, KN_DIRECTION_INHERIT, KN_DIRECTION_RTL);
}

kn_direction kn_get_direction(const kn_canvas *c) {
    return kn_text_styles_of(c)->direction;
}

void kn_set_font_kerning(kn_canvas *c, kn_font_kerning kerning) {
    SET(c, kerning, kerning, KN_KERNING_AUTO, KN_KERNING_NONE);
}

kn_font_kerning kn_get_font_kerning(const kn_canvas *c) {
    return kn_text_styles_of(c)->kerning;
}

void kn_set_font_stretch(kn_canvas *c, kn_font_stretch stretch) {
    SET(c, stretch, stretch, KN_STRETCH_ULTRA_CONDENSED, KN_STRETCH_ULTRA_EXPANDED);
}

kn_font_stretch kn_get_font_stretch(const kn_canvas *c) {
    return kn_text_styles_of(c)->stretch;
}

void kn_set_font_variant_caps(kn_canvas *c, kn_font_variant_caps caps) {
    SET(c, caps, caps, KN_CAPS_NORMAL, KN_CAPS_TITLING);
}

kn_font_variant_caps kn_get_font_variant_caps(const kn_canvas *c) {
    return kn_text_styles_of(c)->caps;
}

void kn_set_text_rendering(kn_canvas *c, kn_text_rendering rendering) {
    SET(c, rendering, rendering, KN_RENDERING_AUTO, KN_RENDERING_GEOMETRIC_PRECISION);
}

kn_text_rendering kn_get_text_rendering(const kn_canvas *c) {
    return kn_text_styles_of(c)->rendering;
}

kn_status kn_set_lang(kn_canvas *c, const char *lang) {
    if (!lang || strlen(lang) > KN_MAX_LANG_BYTES)
        return kn_fail(KN_ERROR_ARGUMENT, "kn_set_lang: a language is a tag of up to %d bytes", KN_MAX_LANG_BYTES);
    char tag[KN_MAX_LANG_BYTES + 1]; // apart from the record, which kn_get_lang may have returned
    int length = snprintf(tag, sizeof tag, "%s", strcmp(lang, "inherit") == 0 ? "" : lang);
    kn_text_styles *styles = edit(c);
    if (!styles)
        return KN_ERROR_MEMORY;
    memcpy(styles->lang, tag, (size_t)length + 1);
    styles->lang_hash = length ? kn_hash(tag, (size_t)length, 0) : 0;
    return KN_OK;
}

const char *kn_get_lang(const kn_canvas *c) {
    const char *lang = kn_text_styles_of(c)->lang;
    return *lang ? lang : "inherit";
}
