// The faces that a kn_fonts has opened, by family, and the cuts made of them. None is closed before the library is.
#ifndef KN_TEXT_LIBRARY_H
#define KN_TEXT_LIBRARY_H

#include "base/table.h"
#include "text/face.h"

#include <kineo/fonts.h>

typedef struct kn_family {
    KN_ARRAY(kn_face *) faces; // oldest first; a system family has none if none of its files can be used
    KN_ARRAY(kn_cut *) cuts;
} kn_family;

// Zeroed but for its allocator, it is empty.
typedef struct kn_library {
    const kn_allocator *allocator;
    FT_Library freetype;
    kn_table families;           // of kn_family, by kn_family_key
    KN_ARRAY(kn_family *) added; // in order
    KN_ARRAY(kn_cut *) cuts;     // by number
    KN_ARRAY(void *) files;      // the bytes of the added fonts
    bool wants_system;           // and has not yet looked for it
    struct kn_system *system;
} kn_library;

void kn_library_free(kn_library *library);

// Adds all the fonts in some bytes, or none. It takes the bytes, which are from kn_allocate. Errors call them `name`.
kn_status kn_library_add(kn_library *library, void *bytes, size_t size, kn_face_desc desc, const char *name);

// The family that a CSS name stands for, an added one before the system's, or NULL.
kn_family *kn_library_family(kn_library *library, const char *name, bool is_generic, const char *lang);

// Steps through the families that may have a character: all added ones, then the system's. The cursor starts at 0.
kn_family *kn_library_next_fallback(kn_library *library, uint32_t character, const char *lang, bool only_colored,
                                    int *cursor);

// The cut of a face that a style calls for. NULL if memory ran out.
const kn_cut *kn_library_cut(kn_library *library, const kn_face *face, const kn_text_style *style, bool is_small);

#endif
