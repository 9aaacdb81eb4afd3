// The CSS font shorthand, read and written.
#ifndef KN_CANVAS_TEXT_FONT_H
#define KN_CANVAS_TEXT_FONT_H

#include <kineo/text_source.h>

// What an em, or 100%, is within a font: the size of the default one.
#define KN_DEFAULT_FONT_SIZE 10

// Significant digits of a number in serialised CSS, as browsers have it.
#define KN_CSS_DIGITS 6

// Plain bytes, to copy as far as kn_font_bytes says. Members are as in kn_text_style.
typedef struct kn_font {
    uint64_t hash; // of the families, weight and style
    uint64_t generic_families;
    double size;
    int weight, family_count;
    kn_font_style style;
    kn_font_stretch stretch;
    kn_font_variant_caps caps;
    uint32_t family_bytes;
    char families[];
} kn_font;

// Room for a font whose families take up to so many bytes.
#define KN_FONT_ROOM(family_bytes)                                                                                     \
    union {                                                                                                            \
        kn_font font;                                                                                                  \
        char bytes[sizeof(kn_font) + (family_bytes)];                                                                  \
    }

typedef KN_FONT_ROOM(KN_MAX_FONT_BYTES) kn_font_room;

static inline size_t kn_font_bytes(const kn_font *font) {
    return sizeof *font + font->family_bytes;
}

extern const kn_font kn_default_font;

// False if the text is no font.
bool kn_font_parse(const char *css, kn_font_room *room);

// Room enough for the font's text and its terminator.
size_t kn_font_text_size(const kn_font *font);

// Writes the font as CSS, with this stretch and these caps in place of its own.
void kn_font_serialise(const kn_font *font, kn_font_stretch stretch, kn_font_variant_caps caps, char *text);

#endif
