#include "host/export/packed_frame.h"

#include "app/frame_copy.h"
#include "base/fail.h"
#include "host/export/yuv.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define PIPE_SIZE (1 << 20) // the most that Linux grants any user

static void pack(kn_packed_frame *packed, kn_pixels pixels, kn_irect rect) {
    if (packed->packing == KN_PACKING_YUV420) {
        kn_yuv_convert(pixels, rect, packed->bytes);
    } else if (packed->packing == KN_PACKING_YUVA420) {
        kn_yuva_convert(pixels, rect, packed->bytes);
    } else {
        kn_pixels part = kn_packed_frame_part(packed, rect);
        if (packed->packing == KN_PACKING_RGBA)
            kn_pixels_read(pixels, rect, part.data, part.stride);
        else
            for (int y = 0; y < rect.height; y++)
                memcpy(kn_pixel_at(part, 0, y), kn_pixel_at(pixels, rect.x, rect.y + y), (size_t)rect.width * 4);
    }
}

static kn_status make_room(kn_packed_frame *packed, kn_pixels pixels) {
    bool has_planes = packed->packing == KN_PACKING_YUV420 || packed->packing == KN_PACKING_YUVA420;
    packed->width = has_planes ? kn_yuv_padded(pixels.width) : pixels.width;
    packed->height = has_planes ? kn_yuv_padded(pixels.height) : pixels.height;
    size_t area = (size_t)packed->width * packed->height;
    packed->size = !has_planes ? area * 4 : area + area / 2 + (packed->packing == KN_PACKING_YUVA420 ? area : 0);
    packed->bytes = malloc(packed->size);
    if (!packed->bytes)
        return kn_fail(KN_ERROR_MEMORY, "out of memory for a frame of %dx%d", pixels.width, pixels.height);
    return kn_tile_set_fill(&packed->stale, pixels.width, pixels.height);
}

void kn_packed_frame_miss(kn_packed_frame *packed, const kn_frame *frame) {
    if (packed->bytes)
        kn_tile_set_add(&packed->stale, frame->damage);
}

kn_status kn_packed_frame_update(kn_packed_frame *packed, const kn_frame *frame) {
    kn_status status = packed->bytes ? KN_OK : make_room(packed, frame->pixels);
    if (status != KN_OK)
        return status;
    kn_tile_set_add(&packed->stale, frame->damage);
    kn_damage stale = kn_tile_set_take(&packed->stale);
    for (int i = 0; i < stale.count; i++)
        pack(packed, frame->pixels, stale.rects[i]);

    kn_box changed = {0};
    for (int i = 0; i < frame->damage.count; i++)
        changed = kn_box_union(changed, kn_box_of_rect(frame->damage.rects[i]));
    packed->changed = (kn_irect){changed.x0, changed.y0, changed.x1 - changed.x0, changed.y1 - changed.y0};
    return KN_OK;
}

void kn_packed_frame_free(kn_packed_frame *packed) {
    free(packed->bytes);
    kn_tile_set_free(&packed->stale);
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
