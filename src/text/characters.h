// What Unicode says of characters, as far as choosing their font and script needs.
#ifndef KN_TEXT_CHARACTERS_H
#define KN_TEXT_CHARACTERS_H

#include <hb.h>

#include <stdbool.h>
#include <stddef.h>

typedef enum kn_presentation {
    KN_PRESENT_EITHER,
    KN_PRESENT_TEXT,          // a variation selector asks for it
    KN_PRESENT_EMOJI,         // likewise, or it is a sequence that only an emoji font knows
    KN_PRESENT_EMOJI_USUALLY, // the character's default
} kn_presentation;

// Characters that must come from one font: a letter with its marks, or an emoji sequence.
typedef struct kn_cluster {
    const uint32_t *characters;
    size_t length;
    kn_presentation presentation;
} kn_cluster;

// The first cluster of a text that is not empty.
kn_cluster kn_first_cluster(const uint32_t *characters, size_t length);

// Whether a font needs no glyph for it, as for a joiner.
bool kn_is_invisible(uint32_t character);

// Whether it is a whole cluster wherever it stands among its like, runs left to right, and is shaped by nothing but
// the font's lookups. All such characters are below 0x10000.
bool kn_is_plain(uint32_t character);

// The character's script, or `before` if it goes with any.
hb_script_t kn_script_after(hb_script_t before, uint32_t character);

// The script that a text begins in: that of its first character that has one.
hb_script_t kn_first_script(const uint32_t *characters, size_t length);

// Whether its letters join, so that they cannot be spaced.
bool kn_is_cursive(hb_script_t script);

static inline bool kn_is_word_separator(uint32_t character) {
    return character == ' ' || character == 0xa0;
}

#endif
