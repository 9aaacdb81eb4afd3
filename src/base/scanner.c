#include "base/scanner.h"

#include "base/decimal.h"

#include <stdint.h>
#include <string.h>

#define REPLACEMENT_CHARACTER 0xfffd

// Text being decoded into a buffer. The length counts on where the room ends.
typedef struct output {
    char *text;
    size_t size, length;
} output;

static inline output output_to(char *text, size_t size) {
    output out = {.size = size};
    out.text = text;
    return out;
}

static inline void put(output *out, char byte) {
    if (out->length < out->size)
        out->text[out->length] = byte;
    out->length++;
}

// False if the text did not fit.
static inline bool finish(output *out) {
    put(out, '\0');
    return out->length <= out->size;
}

static void put_code_point(output *out, uint32_t code) {
    static const uint8_t lead_bits[] = {0, 0xc0, 0xe0, 0xf0};
    if (code == 0 || code > 0x10ffff || (code >= 0xd800 && code <= 0xdfff))
        code = REPLACEMENT_CHARACTER;
    int rest = (code >= 0x80) + (code >= 0x800) + (code >= 0x10000);
    put(out, (char)(lead_bits[rest] | code >> 6 * rest));
    while (rest--)
        put(out, (char)(0x80 | (code >> 6 * rest & 0x3f)));
}

static bool is_newline(char c) {
    return c == '\n' || c == '\r' || c == '\f';
}

// CR LF is one.
static const char *skip_one_space(const char *at) {
    return at[0] == '\r' && at[1] == '\n' ? at + 2 : at + kn_is_space(*at);
}

static inline bool starts_escape(const char *at) {
    return at[0] == '\\' && !is_newline(at[1]);
}

// Decodes what follows a backslash, and returns its end.
static const char *read_escape(const char *at, output *out) {
    if (*at && kn_hex_value(*at) < 0) {
        put(out, *at);
        return at + 1;
    }
    uint32_t code = 0;
    for (int i = 0; i < 6 && kn_hex_value(*at) >= 0; i++)
        code = code * 16 + (uint32_t)kn_hex_value(*at++);
    put_code_point(out, code);
    return skip_one_space(at);
}

static inline bool starts_identifier(const char *at) {
    if (*at == '-' && *++at == '-')
        return true;
    return kn_is_letter(*at) || starts_escape(at);
}

// Returns the end of an identifier, or NULL if there is none or it does not fit.
static inline const char *read_identifier(const char *at, output *out) {
    if (!starts_identifier(at))
        return NULL;
    for (;;) {
        if (kn_continues_identifier(*at))
            put(out, *at++);
        else if (starts_escape(at))
            at = read_escape(at + 1, out);
        else
            return finish(out) ? at : NULL;
    }
}

static const char *read_word(const char *at, kn_word *word) {
    *word = (kn_word){0};
    output out = output_to(word->text, sizeof word->text);
    at = read_identifier(at, &out);
    if (!at)
        return NULL;
    for (int i = 0; i < KN_WORD_SIZE; i++)
        word->text[i] = kn_lower_case(word->text[i]);
    word->is_function = *at == '(';
    return at + word->is_function;
}

// Moves to the end of a piece, unless that is NULL for none.
static inline bool accept(kn_scanner *s, const char *end) {
    if (end)
        kn_scanner_move(s, end);
    return end != NULL;
}

const char *kn_skip_comments(const char *at) {
    while (at[0] == '/' && at[1] == '*') {
        const char *end = strstr(at + 2, "*/");
        at = end ? end + 2 : at + strlen(at);
        while (kn_is_space(*at))
            at++;
    }
    return at;
}

bool kn_scan_identifier(kn_scanner *s, char *text, size_t size) {
    output out = output_to(text, size);
    return accept(s, read_identifier(s->at, &out));
}

bool kn_scan_string(kn_scanner *s, char *text, size_t size) {
    const char *at = s->at;
    char quote = *at++;
    if (quote != '"' && quote != '\'')
        return false;
    output out = output_to(text, size);
    while (*at && *at != quote) {
        if (is_newline(*at))
            return false;
        if (*at != '\\')
            put(&out, *at++);
        else if (at[1] && starts_escape(at))
            at = read_escape(at + 1, &out);
        else
            at = skip_one_space(at + 1); // the string goes on in the next line
    }
    return finish(&out) && accept(s, at + (*at == quote));
}

bool kn_scan_word(kn_scanner *s, kn_word *word) {
    return accept(s, read_word(s->at, word));
}

int kn_scan_choice(kn_scanner *s, const char *const *keywords, int count) {
    kn_word word;
    const char *end = read_word(s->at, &word);
    for (int i = 0; end && !word.is_function && i < count; i++) {
        if (keywords[i] && strcmp(word.text, keywords[i]) == 0) {
            kn_scanner_move(s, end);
            return i;
        }
    }
    return -1;
}

bool kn_scan_keyword(kn_scanner *s, const char *keyword) {
    return kn_scan_choice(s, &keyword, 1) == 0;
}

bool kn_scan_function(kn_scanner *s, const char *name) {
    kn_word word;
    const char *end = read_word(s->at, &word);
    return end && word.is_function && strcmp(word.text, name) == 0 && accept(s, end);
}

bool kn_scan_decimal(kn_scanner *s, double *value) {
    return accept(s, kn_read_decimal(s->at, value));
}

// Converts a number by the unit at `at`. Returns the unit's end, or NULL if it is unknown.
static const char *read_unit(const char *at, double number, kn_quantity *quantity) {
    // Ratios, so that a whole result such as 72pt is exact.
    static const struct {
        char name[5];
        kn_unit unit;
        double numerator, denominator;
    } units[] = {
        {"px", KN_UNIT_PIXELS, 1, 1},      {"deg", KN_UNIT_DEGREES, 1, 1},
        {"em", KN_UNIT_EM, 1, 1},          {"pt", KN_UNIT_PIXELS, 4, 3},
        {"rem", KN_UNIT_PIXELS, 16, 1},    {"pc", KN_UNIT_PIXELS, 16, 1},
        {"in", KN_UNIT_PIXELS, 96, 1},     {"cm", KN_UNIT_PIXELS, 96, 2.54},
        {"mm", KN_UNIT_PIXELS, 96, 25.4},  {"q", KN_UNIT_PIXELS, 96, 101.6},
        {"ex", KN_UNIT_EM, 1, 2},          {"ch", KN_UNIT_EM, 1, 2},
        {"ic", KN_UNIT_EM, 1, 1},          {"grad", KN_UNIT_DEGREES, 9, 10},
        {"turn", KN_UNIT_DEGREES, 360, 1}, {"rad", KN_UNIT_DEGREES, 180, 3.14159265358979323846},
    };
    kn_word word;
    at = read_word(at, &word);
    for (size_t i = 0; at && !word.is_function && i < sizeof units / sizeof *units; i++) {
        if (memcmp(word.text, units[i].name, sizeof units[i].name) == 0) {
            quantity->value = kn_saturate(number * units[i].numerator / units[i].denominator);
            quantity->unit = units[i].unit;
            return at;
        }
    }
    return NULL;
}

bool kn_scan_quantity(kn_scanner *s, kn_quantity *quantity) {
    double number = 0;
    const char *at = kn_read_decimal(s->at, &number);
    if (!at)
        return false;
    if (starts_identifier(at))
        return accept(s, read_unit(at, number, quantity));
    *quantity = (kn_quantity){number, *at == '%' ? KN_UNIT_PERCENT : KN_UNIT_NONE};
    return accept(s, at + (*at == '%'));
}

// A quantity in one unit, or if `takes_zero` a bare 0.
static bool scan_in_unit(kn_scanner *s, kn_unit unit, bool takes_zero, double *value) {
    kn_scanner ahead = *s;
    kn_quantity quantity;
    if (!kn_scan_quantity(&ahead, &quantity))
        return false;
    if (quantity.unit != unit && !(takes_zero && quantity.unit == KN_UNIT_NONE && quantity.value == 0))
        return false;
    *s = ahead;
    *value = quantity.value;
    return true;
}

bool kn_scan_number(kn_scanner *s, double *value) {
    return scan_in_unit(s, KN_UNIT_NONE, false, value);
}

bool kn_scan_percentage(kn_scanner *s, double *fraction) {
    if (!scan_in_unit(s, KN_UNIT_PERCENT, false, fraction))
        return false;
    *fraction /= 100;
    return true;
}

bool kn_scan_length(kn_scanner *s, double em, double *pixels) {
    if (!scan_in_unit(s, KN_UNIT_EM, false, pixels))
        return scan_in_unit(s, KN_UNIT_PIXELS, true, pixels);
    *pixels = kn_saturate(*pixels * em);
    return true;
}

bool kn_scan_angle(kn_scanner *s, double *degrees) {
    return scan_in_unit(s, KN_UNIT_DEGREES, true, degrees);
}
