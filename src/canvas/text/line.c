#include "canvas/text/line.h"

#include "canvas/canvas.h"
#include "canvas/text/cache.h"
#include "canvas/text/styles.h"

#include <string.h>

#define REPLACEMENT_CHARACTER 0xfffd

// Reads the rest of a UTF-8 sequence. As in the Encoding standard, a bad one ends before the byte that spoils it.
static uint32_t decode_sequence(uint8_t lead, const uint8_t **at) {
    if (lead < 0xc2 || lead > 0xf4)
        return REPLACEMENT_CHARACTER;
    int rest = 1 + (lead >= 0xe0) + (lead >= 0xf0);
    uint32_t code = lead & (0x3fU >> rest);
    // These limits on the second byte rule out overlong forms, surrogates and what lies beyond Unicode.
    int low = lead == 0xe0 ? 0xa0 : lead == 0xf0 ? 0x90 : 0x80;
    int high = lead == 0xed ? 0x9f : lead == 0xf4 ? 0x8f : 0xbf;
    for (; rest > 0; rest--, low = 0x80, high = 0xbf) {
        if (**at < low || **at > high)
            return REPLACEMENT_CHARACTER;
        code = code << 6 | (*(*at)++ & 0x3fU);
    }
    return code;
}

// Returns how many characters there are, which is at most how many bytes.
static size_t decode(const char *text, uint32_t *characters) {
    size_t count = 0;
    for (const uint8_t *at = (const uint8_t *)text; *at;) {
        uint8_t byte = *at++;
        characters[count++] = byte >= 0x80 ? decode_sequence(byte, &at) : byte >= '\t' && byte <= '\r' ? ' ' : byte;
    }
    return count;
}

static kn_status shape(kn_canvas *c, const char *text, kn_line *line) {
    if (!text)
        return kn_fail(KN_ERROR_ARGUMENT, "the text is NULL");
    if (!c->fonts || !c->fonts->shape || !c->fonts->describe)
        return kn_fail(KN_ERROR_STATE, "this canvas has no fonts for text: set kn_canvas_desc.fonts, for instance to "
                                       "what kn_fonts_create returns");
    size_t size = strlen(text);
    if (size > KN_MAX_TEXT_BYTES)
        return kn_fail(KN_ERROR_LIMIT, "a text of %zu bytes: one call takes up to %d", size, KN_MAX_TEXT_BYTES);
    kn_text_cache *cache = c->text;
    if (!KN_RESERVE(&c->allocator, &cache->characters, size + 1))
        return kn_text_out_of_memory();
    kn_text_request_init(c, &line->request);
    line->request.characters = cache->characters.items;
    line->request.length = decode(text, cache->characters.items);
    line->metrics = (kn_font_metrics){0};
    cache->run.glyphs.count = 0;
    cache->run.failed = false;
    kn_status status = c->fonts->shape(c->fonts, &line->request, &cache->run, &line->metrics);
    line->glyphs = cache->run.glyphs.items;
    line->count = cache->run.glyphs.count;
    return cache->run.failed ? kn_text_out_of_memory() : status;
}

// Summed by kind, so that spacing adds exactly its own amount.
static double width_of(const kn_line *line) {
    double ems = 0;
    uint64_t letters = 0, spaces = 0;
    for (size_t i = 0; i < line->count; i++) {
        ems += line->glyphs[i].advance;
        letters += line->glyphs[i].letters;
        spaces += line->glyphs[i].spaces;
    }
    const kn_text_request *request = &line->request;
    return ems * request->size + ((double)letters * request->letter_spacing + (double)spaces * request->word_spacing);
}

// How much of the width lies left of the anchor.
static double share_on_left(kn_text_align align, bool is_right_to_left) {
    switch (align) {
    case KN_ALIGN_START:
        return is_right_to_left;
    case KN_ALIGN_END:
        return !is_right_to_left;
    case KN_ALIGN_RIGHT:
        return 1;
    case KN_ALIGN_CENTER:
        return 0.5;
    default:
        return 0;
    }
}

// Above the alphabetic baseline, in ems.
static double height_of(kn_text_baseline baseline, const kn_font_metrics *metrics) {
    switch (baseline) {
    case KN_BASELINE_TOP:
        return metrics->em_ascent;
    case KN_BASELINE_HANGING:
        return metrics->hanging;
    case KN_BASELINE_MIDDLE:
        return metrics->em_ascent - 0.5;
    case KN_BASELINE_IDEOGRAPHIC:
        return metrics->ideographic;
    case KN_BASELINE_BOTTOM:
        return metrics->em_ascent - 1;
    default:
        return 0;
    }
}

kn_status kn_line_prepare(kn_canvas *c, const char *text, kn_line *line) {
    kn_text_trim_pictures(c->text);
    kn_status status = shape(c, text, line);
    if (status != KN_OK)
        return status;
    const kn_text_styles *styles = kn_text_styles_of(c);
    line->width = width_of(line);
    line->start.x = -line->width * share_on_left(styles->align, line->request.style.is_right_to_left);
    line->start.y = line->request.size * height_of(styles->baseline, &line->metrics);
    return KN_OK;
}
