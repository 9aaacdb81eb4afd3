#ifndef KN_IMAGE_PNG_WARNINGS_H
#define KN_IMAGE_PNG_WARNINGS_H

#include <png.h>

// libpng would print it, and follows any that matters with an error.
static inline void kn_ignore_png_warning(png_structp png, png_const_charp message) {
    (void)png;
    (void)message;
}

#endif
