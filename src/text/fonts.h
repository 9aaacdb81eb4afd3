// The inside of what kn_fonts_create returns.
#ifndef KN_TEXT_FONTS_H
#define KN_TEXT_FONTS_H

#include "text/pairs.h"

#include <pthread.h>

typedef struct kn_font_files {
    kn_fonts source; // first, so that one pointer serves for both
    kn_allocator allocator;
    pthread_mutex_t lock; // guards all below
    kn_library library;
    kn_shaper shaper;
    kn_memo selections; // by the hash of a style
    kn_glyph_pairs pairs;
    kn_memo runs; // of the texts that pairs do not explain, by the hash of text and style
} kn_font_files;

#endif
