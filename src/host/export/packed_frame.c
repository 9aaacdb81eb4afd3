#include "host/export/packed_frame.h"

#include "base/fail.h"
#include "host/export/yuv.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <unistd.h>

#define PIPE_SIZE (1 << 20) // the most that Linux grants any user

static void pack(kn_packed_frame *packed, kn_pixels pixels, kn_irect rect) {
    ptrdiff_t stride = (ptrdiff_t)packed->width * 4;
    if (packed->packing == KN_PACKING_YUV420)
        kn_yuv_convert(pixels, rect, packed->bytes);
    else
        kn_pixels_read(pixels, rect, packed->bytes + rect.y * stride + (ptrdiff_t)rect.x * 4, stride);
}

static kn_status pack_first(kn_packed_frame *packed, kn_pixels pixels) {
    bool yuv = packed->packing == KN_PACKING_YUV420;
    packed->width = yuv ? kn_yuv_padded(pixels.width) : pixels.width;
    packed->height = yuv ? kn_yuv_padded(pixels.height) : pixels.height;
    size_t area = (size_t)packed->width * packed->height;
    packed->size = yuv ? area + area / 2 : area * 4;
    packed->bytes = malloc(packed->size);
    if (!packed->bytes)
        return kn_fail(KN_ERROR_MEMORY, "out of memory for a frame of %dx%d", pixels.width, pixels.height);
    pack(packed, pixels, (kn_irect){0, 0, pixels.width, pixels.height});
    return KN_OK;
}

kn_status kn_packed_frame_update(kn_packed_frame *packed, const kn_frame *frame) {
    if (!packed->bytes)
        return pack_first(packed, frame->pixels);
    for (int i = 0; i < frame->damage.count; i++)
        pack(packed, frame->pixels, frame->damage.rects[i]);
    return KN_OK;
}

int kn_packed_frame_send(const kn_packed_frame *packed, int descriptor) {
    for (size_t sent = 0; sent < packed->size;) {
        ssize_t count = write(descriptor, packed->bytes + sent, packed->size - sent);
        if (count >= 0)
            sent += (size_t)count;
        else if (errno != EINTR)
            return errno;
    }
    return 0;
}

void kn_widen_pipe(int descriptor) {
#ifdef F_SETPIPE_SZ
    (void)fcntl(descriptor, F_SETPIPE_SZ, PIPE_SIZE);
#else
    (void)descriptor;
#endif
}
