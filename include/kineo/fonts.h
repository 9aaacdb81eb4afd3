// Font files, the system's and your own, as a canvas's source of text. In the library `kineo-media`.
// Any number of canvases, on any threads, may share one kn_fonts. kn_fonts_destroy frees it.
#ifndef KINEO_FONTS_H
#define KINEO_FONTS_H

#include <kineo/text_source.h>

KN_BEGIN_DECLS

typedef struct kn_fonts_desc {
    bool no_system_fonts; // use only those that you add, so that text is the same on every machine
} kn_fonts_desc;

// What a font answers to in kn_set_font. Whatever is left zero is read from the font.
typedef struct kn_face_desc {
    const char *family; // may be a generic one, such as "sans-serif"
    int weight;         // from 1 to 1000
    const char *style;  // "normal", "italic" or "oblique"
} kn_face_desc;

// Reads nothing until text is first drawn or measured. NULL, with the cause in kn_last_error, if memory ran out.
KN_API kn_fonts *kn_fonts_create(kn_fonts_desc desc);

// Adds a TrueType, OpenType or WOFF font, or each font of a collection. Its family hides a system family of that name.
// The file is read whole, and not needed afterwards.
KN_API kn_status kn_fonts_add_file(kn_fonts *fonts, const char *path, kn_face_desc desc);

// The same from the bytes of such a file, which are copied.
KN_API kn_status kn_fonts_add_memory(kn_fonts *fonts, const void *bytes, size_t size, kn_face_desc desc);

KN_END_DECLS

#endif
