// A copy of a frame, laid out as an encoder takes it. Only what has changed since it was last brought up to date is
// converted.
#ifndef KN_HOST_EXPORT_PACKED_FRAME_H
#define KN_HOST_EXPORT_PACKED_FRAME_H

#include "app/source.h"
#include "app/tile_set.h"

typedef enum kn_packing {
    KN_PACKING_RGBA,    // straight alpha
    KN_PACKING_PIXELS,  // as the frame has them
    KN_PACKING_YUV420,  // as yuv.h describes
    KN_PACKING_YUVA420, // likewise
} kn_packing;

// Zeroed but for `packing`, it is empty.
typedef struct kn_packed_frame {
    kn_packing packing;
    int width, height; // the frame's, padded if the packing needs that
    uint8_t *bytes;
    size_t size;
    kn_tile_set stale;

    int number;       // of the frame
    kn_irect changed; // holds all that differs from the frame that was sent before, so all of the first; may be empty
} kn_packed_frame;

// Notes that a frame has gone by.
void kn_packed_frame_miss(kn_packed_frame *packed, const kn_frame *frame);

// Takes in a frame, having had or missed each one since its first.
kn_status kn_packed_frame_update(kn_packed_frame *packed, const kn_frame *frame);

// A part of a frame that has four bytes a pixel.
static inline kn_pixels kn_packed_frame_part(const kn_packed_frame *packed, kn_irect rect) {
    ptrdiff_t stride = (ptrdiff_t)packed->width * 4;
    uint8_t *corner = packed->bytes + rect.y * stride + (ptrdiff_t)rect.x * 4;
    return (kn_pixels){corner, rect.width, rect.height, stride, KN_FORMAT_RGBA};
}

// Writes all the bytes to a descriptor. Returns 0, or the errno value.
int kn_packed_frame_send(const kn_packed_frame *packed, int descriptor);

void kn_packed_frame_free(kn_packed_frame *packed);

// Lets a pipe hold more, so that writer and reader wait for each other less. Any other descriptor is fine.
void kn_widen_pipe(int descriptor);

#endif
