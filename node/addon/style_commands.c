// The commands that set and get a context's styles. The attribute NAME has the two commands "set NAME" and "get NAME".
#include "commands.h"

#include <kineo/draw.h>
#include <kineo/effects.h>
#include <kineo/paint.h>
#include <kineo/text.h>

#include <stdlib.h>
#include <string.h>

#define COUNT(array) ((int)(sizeof(array) / sizeof *(array)))

static void answer_text(kn_step *step, const char *text) {
    napi_create_string_utf8(step->env, text ? text : "", NAPI_AUTO_LENGTH, &step->answer);
}

// ---- Attributes. Each of these defines set_NAME and get_NAME, on kn_set_NAME and kn_get_NAME. ----

#define ATTRIBUTE(name, setting, answering)                                                                            \
    ON_CANVAS(set_##name) {                                                                                            \
        setting;                                                                                                       \
    }                                                                                                                  \
    ON_CANVAS(get_##name) {                                                                                            \
        answering;                                                                                                     \
    }

#define NUMBER(name)                                                                                                   \
    ATTRIBUTE(name, kn_set_##name(c, n[0]), napi_create_double(step->env, kn_get_##name(c), &step->answer))

#define TEXT(name) ATTRIBUTE(name, kn_set_##name(c, step->text), answer_text(step, kn_get_##name(c)))

// The words are in the order of the enum, from its value `first`. The canvas ignores the value past the last.
#define KEYWORD(name, first, ...)                                                                                      \
    static const char *const name##_words[] = {__VA_ARGS__};                                                           \
    ATTRIBUTE(name, kn_set_##name(c, (first) + index_of(step->text, name##_words, COUNT(name##_words))),               \
              answer_text(step, name##_words[kn_get_##name(c) - (first)]))

// `count` if the word is not there.
static int index_of(const char *word, const char *const *words, int count) {
    int index = 0;
    while (index < count && strcmp(word, words[index]) != 0)
        index++;
    return index;
}

#define COMPOSITE_WORD(name, text) text,

NUMBER(global_alpha)
NUMBER(line_width)
NUMBER(miter_limit)
NUMBER(line_dash_offset)
NUMBER(shadow_blur)
NUMBER(shadow_offset_x)
NUMBER(shadow_offset_y)
TEXT(fill_style)
TEXT(stroke_style)
TEXT(shadow_style)
TEXT(filter)
TEXT(font)
TEXT(letter_spacing_css)
TEXT(word_spacing_css)
TEXT(lang)
KEYWORD(global_composite_operation, 0, KN_COMPOSITE_TABLE(COMPOSITE_WORD))
KEYWORD(line_cap, 0, "butt", "round", "square")
KEYWORD(line_join, 0, "miter", "round", "bevel")
KEYWORD(image_smoothing_quality, 0, "low", "medium", "high")
KEYWORD(text_align, 0, "start", "end", "left", "right", "center")
KEYWORD(text_baseline, 0, "alphabetic", "top", "hanging", "middle", "ideographic", "bottom")
KEYWORD(direction, 0, "inherit", "ltr", "rtl")
KEYWORD(font_kerning, 0, "auto", "normal", "none")
KEYWORD(font_stretch, KN_STRETCH_ULTRA_CONDENSED, "ultra-condensed", "extra-condensed", "condensed", "semi-condensed",
        "normal", "semi-expanded", "expanded", "extra-expanded", "ultra-expanded")
KEYWORD(font_variant_caps, 0, "normal", "small-caps", "all-small-caps", "petite-caps", "all-petite-caps", "unicase",
        "titling-caps")
KEYWORD(text_rendering, 0, "auto", "optimizeSpeed", "optimizeLegibility", "geometricPrecision")
ATTRIBUTE(image_smoothing_enabled, kn_set_image_smoothing_enabled(c, n[0] != 0),
          napi_get_boolean(step->env, kn_get_image_smoothing_enabled(c), &step->answer))

// ---- Dashes and paints ----

ON_CANVAS(set_line_dash) {
    kn_set_line_dash(c, step->list, (int)step->list_size);
}

ON_CANVAS(get_line_dash) {
    int count = 0;
    const double *lengths = kn_get_line_dash(c, &count);
    step->answer = kn_make_numbers(step->env, lengths, (size_t)count);
}

// The numbers are whether it is for strokes, then a kn_gradient. The list has an offset and RGBA for each stop.
ON_CANVAS(set_gradient) {
    kn_gradient_kind kind = kn_is_index(n[1], KN_GRADIENT_CONIC + 1) ? (kn_gradient_kind)n[1] : KN_GRADIENT_LINEAR;
    kn_gradient gradient = {kind, {n[2], n[3]}, {n[4], n[5]}, n[6], n[7], n[8]};
    size_t count = step->list_size / 5;
    kn_stop *stops = calloc(count + 1, sizeof *stops); // the canvas reports a NULL
    for (size_t i = 0; stops && i < count; i++) {
        const double *stop = step->list + 5 * i;
        stops[i] = (kn_stop){(float)stop[0], {(float)stop[1], (float)stop[2], (float)stop[3], (float)stop[4]}};
    }
    (n[0] != 0 ? kn_set_stroke_gradient : kn_set_fill_gradient)(c, gradient, stops, (int)count);
    free(stops);
}

// The numbers are whether it is for strokes, a kn_repeat and a transform.
ON_CANVAS(set_pattern) {
    kn_repeat repeat = kn_is_index(n[1], KN_NO_REPEAT + 1) ? (kn_repeat)n[1] : KN_REPEAT;
    kn_pattern pattern = {step->operand->image, repeat, {n[2], n[3], n[4], n[5], n[6], n[7]}};
    (n[0] != 0 ? kn_set_stroke_pattern : kn_set_fill_pattern)(c, pattern);
}

// clang-format off
#define GETTER(attribute, name) {"get " attribute, .on_canvas = get_##name}
#define BY_NUMBER(attribute, name) {"set " attribute, set_##name, .number_count = 1}, GETTER(attribute, name)
#define BY_TEXT(attribute, name) {"set " attribute, set_##name, .tail = KN_TAIL_TEXT}, GETTER(attribute, name)
// clang-format on

const kn_js_command kn_style_commands[] = {
    BY_NUMBER("globalAlpha", global_alpha),
    BY_NUMBER("lineWidth", line_width),
    BY_NUMBER("miterLimit", miter_limit),
    BY_NUMBER("lineDashOffset", line_dash_offset),
    BY_NUMBER("shadowBlur", shadow_blur),
    BY_NUMBER("shadowOffsetX", shadow_offset_x),
    BY_NUMBER("shadowOffsetY", shadow_offset_y),
    BY_NUMBER("imageSmoothingEnabled", image_smoothing_enabled),
    BY_TEXT("fillStyle", fill_style),
    BY_TEXT("strokeStyle", stroke_style),
    BY_TEXT("shadowColor", shadow_style),
    BY_TEXT("filter", filter),
    BY_TEXT("font", font),
    BY_TEXT("letterSpacing", letter_spacing_css),
    BY_TEXT("wordSpacing", word_spacing_css),
    BY_TEXT("lang", lang),
    BY_TEXT("globalCompositeOperation", global_composite_operation),
    BY_TEXT("lineCap", line_cap),
    BY_TEXT("lineJoin", line_join),
    BY_TEXT("imageSmoothingQuality", image_smoothing_quality),
    BY_TEXT("textAlign", text_align),
    BY_TEXT("textBaseline", text_baseline),
    BY_TEXT("direction", direction),
    BY_TEXT("fontKerning", font_kerning),
    BY_TEXT("fontStretch", font_stretch),
    BY_TEXT("fontVariantCaps", font_variant_caps),
    BY_TEXT("textRendering", text_rendering),
    {"setLineDash", set_line_dash, .tail = KN_TAIL_LIST},
    {"getLineDash", get_line_dash, .number_count = 0},
    {"setGradient", set_gradient, .number_count = 9, .tail = KN_TAIL_LIST},
    {"setPattern", set_pattern, .has_operand = true, .number_count = 8},
    {0},
};
