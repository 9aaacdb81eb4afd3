// Pixel buffers and rectangles within them.
#ifndef KINEO_PIXELS_H
#define KINEO_PIXELS_H

#include <kineo/api.h>

#include <stddef.h>
#include <stdint.h>

KN_BEGIN_DECLS

typedef enum kn_format {
    KN_FORMAT_RGBA,   // bytes in that order, alpha premultiplied
    KN_FORMAT_BGRA,   // likewise; what Cairo, SDL and Linux framebuffers call ARGB32 or ARGB8888
    KN_FORMAT_RGB565, // 16-bit words in the machine's byte order, red on top; opaque, as if over black
} kn_format;

typedef struct kn_irect {
    int x, y, width, height;
} kn_irect;

// A view of pixels that something else owns.
typedef struct kn_pixels {
    void *data; // the top left pixel; any alignment
    int width, height;
    ptrdiff_t stride; // bytes from a row to the one below; negative for a bottom-up buffer
    kn_format format;
} kn_pixels;

// Copies a rectangle, which must lie within the pixels, as RGBA with straight alpha. `rgba` takes its top left pixel.
KN_API void kn_pixels_read(kn_pixels from, kn_irect rect, uint8_t *rgba, ptrdiff_t rgba_stride);

KN_END_DECLS

#endif
