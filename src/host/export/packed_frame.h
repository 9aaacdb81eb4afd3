// A copy of the latest frame, laid out as a pipe carries it. Only what each frame changes is converted.
#ifndef KN_HOST_EXPORT_PACKED_FRAME_H
#define KN_HOST_EXPORT_PACKED_FRAME_H

#include "app/source.h"

typedef enum kn_packing {
    KN_PACKING_RGBA,   // straight alpha
    KN_PACKING_YUV420, // as yuv.h describes
} kn_packing;

// Zeroed but for `packing`, it is empty. Release `bytes` with free.
typedef struct kn_packed_frame {
    kn_packing packing;
    int width, height; // the frame's, padded if the packing needs that
    uint8_t *bytes;
    size_t size;
} kn_packed_frame;

// Takes in the next frame: all of the first, and the damage of the others.
kn_status kn_packed_frame_update(kn_packed_frame *packed, const kn_frame *frame);

// Writes all the bytes to a descriptor. Returns 0, or the errno value.
int kn_packed_frame_send(const kn_packed_frame *packed, int descriptor);

// Lets a pipe hold more, so that writer and reader wait for each other less. Any other descriptor is fine.
void kn_widen_pipe(int descriptor);

#endif
