// Reading text piece by piece, by the rules of CSS, whatever the locale.
// A kn_scan call that succeeds moves past its piece and the space after it. One that fails leaves the scanner where it
// was, so alternatives can be tried in turn; to back out of several pieces, keep a copy of the scanner.
// A number that is not found is not written. All is exported for Kineo's other libraries.
#ifndef KN_BASE_SCANNER_H
#define KN_BASE_SCANNER_H

#include <kineo/api.h>

#include <stdbool.h>
#include <stddef.h>

// Room for any keyword and its terminator.
#define KN_WORD_SIZE 32

typedef struct kn_scanner {
    const char *at; // the next piece, in UTF-8 text with a terminator
    bool is_css;    // /* comments */ count as space
} kn_scanner;

// An identifier in lower case.
typedef struct kn_word {
    char text[KN_WORD_SIZE]; // filled up with zeros
    bool is_function;        // a "(" followed at once, and was read with it
} kn_word;

typedef enum kn_unit {
    KN_UNIT_NONE,
    KN_UNIT_PERCENT, // 50% has the value 50
    KN_UNIT_PIXELS,  // from px, in, cm, mm, q, pt, pc, and rem at 16 pixels
    KN_UNIT_EM,      // from em and ic, and ex and ch at half an em
    KN_UNIT_DEGREES, // from deg, grad, rad and turn
} kn_unit;

typedef struct kn_quantity {
    double value; // finite
    kn_unit unit;
} kn_quantity;

static inline bool kn_is_space(char c) {
    return c == ' ' || c == '\t' || c == '\n' || c == '\r' || c == '\f';
}

static inline bool kn_is_digit(char c) {
    return c >= '0' && c <= '9';
}

static inline char kn_lower_case(char c) {
    return c >= 'A' && c <= 'Z' ? (char)(c - 'A' + 'a') : c;
}

// Any byte beyond ASCII counts as a letter.
static inline bool kn_is_letter(char c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '_' || (unsigned char)c >= 0x80;
}

static inline bool kn_continues_identifier(char c) {
    return kn_is_letter(c) || kn_is_digit(c) || c == '-';
}

// The value of a hexadecimal digit, or -1.
static inline int kn_hex_value(char c) {
    c = kn_lower_case(c);
    return kn_is_digit(c) ? c - '0' : c >= 'a' && c <= 'f' ? c - 'a' + 10 : -1;
}

// Returns the end of the comments and space at `at`.
KN_API const char *kn_skip_comments(const char *at);

// Moves to `at`, and on past any space there.
static inline void kn_scanner_move(kn_scanner *s, const char *at) {
    while (kn_is_space(*at))
        at++;
    s->at = *at == '/' && s->is_css ? kn_skip_comments(at) : at;
}

// A scanner at the first piece of CSS text.
static inline kn_scanner kn_css_scanner(const char *text) {
    kn_scanner s = {.is_css = true};
    kn_scanner_move(&s, text);
    return s;
}

// The same for text that has no comments.
static inline kn_scanner kn_plain_scanner(const char *text) {
    kn_scanner s = {.is_css = false};
    kn_scanner_move(&s, text);
    return s;
}

static inline bool kn_scan_end(const kn_scanner *s) {
    return *s->at == '\0';
}

// One given character, not the terminator.
static inline bool kn_scan_char(kn_scanner *s, char c) {
    if (*s->at != c)
        return false;
    kn_scanner_move(s, s->at + 1);
    return true;
}

// The end of a function's arguments: ")", or the end of the text, which in CSS closes whatever is open.
static inline bool kn_scan_close(kn_scanner *s) {
    return kn_scan_char(s, ')') || kn_scan_end(s);
}

// An identifier with its case kept and its escapes decoded. Fails if it and its terminator need more than `size` bytes.
KN_API bool kn_scan_identifier(kn_scanner *s, char *text, size_t size);

// A string in single or double quotes, likewise.
KN_API bool kn_scan_string(kn_scanner *s, char *text, size_t size);

// A keyword, or the start of a function.
KN_API bool kn_scan_word(kn_scanner *s, kn_word *word);

// One keyword, given in lower case and written in any.
KN_API bool kn_scan_keyword(kn_scanner *s, const char *keyword);

// One of several keywords. Returns its index, or -1. NULL entries match nothing.
KN_API int kn_scan_choice(kn_scanner *s, const char *const *keywords, int count);

// A function's name, given in lower case, and its "(".
KN_API bool kn_scan_function(kn_scanner *s, const char *name);

// A number as kn_read_decimal reads it, whatever follows: "1.5.5x" gives 1.5, then 0.5.
KN_API bool kn_scan_decimal(kn_scanner *s, double *value);

// A number with its unit, if it has one. Fails on a unit that kn_unit does not list.
KN_API bool kn_scan_quantity(kn_scanner *s, kn_quantity *quantity);

// A number with no unit.
KN_API bool kn_scan_number(kn_scanner *s, double *value);

// A percentage, as a fraction: 50% gives 0.5.
KN_API bool kn_scan_percentage(kn_scanner *s, double *fraction);

// A length, or a bare 0, where an em is `em` pixels.
KN_API bool kn_scan_length(kn_scanner *s, double em, double *pixels);

// An angle, or a bare 0.
KN_API bool kn_scan_angle(kn_scanner *s, double *degrees);

#endif
