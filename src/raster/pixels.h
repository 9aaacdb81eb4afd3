// Moving rectangles of pixels between users' buffers and ours.
#ifndef KN_RASTER_PIXELS_H
#define KN_RASTER_PIXELS_H

#include <kineo/pixels.h>
#include <kineo/status.h>

#include <stdbool.h>

// Pixels that stand for a box of the canvas. The first of them is the box's top left.
typedef struct kn_view {
    uint8_t *data;
    ptrdiff_t stride;
    kn_format format;
} kn_view;

// RGBA pixels to write, likewise.
typedef struct kn_readout {
    uint8_t *rgba;
    ptrdiff_t stride;
    bool is_premultiplied;
    bool has_alpha; // set when a pixel that is written is not opaque
} kn_readout;

static inline int kn_format_size(kn_format format) {
    return format == KN_FORMAT_RGB565 ? 2 : 4;
}

static inline kn_view kn_view_at(kn_view view, int32_t x, int32_t y) {
    view.data += y * view.stride + (ptrdiff_t)x * kn_format_size(view.format);
    return view;
}

// Fails unless a user's stride is 0 or has room for a row.
kn_status kn_check_stride(ptrdiff_t stride, int width, kn_format format);

// Copies the view's first pixels to the rectangle `to` of the readout.
void kn_view_read(kn_view from, kn_readout *readout, kn_irect to);

// Copies RGBA with straight alpha to premultiplied rows with no gaps. Returns whether every pixel is opaque.
bool kn_premultiply(const uint8_t *rgba, ptrdiff_t stride, int32_t width, int32_t height, uint32_t *pixels);

#endif
