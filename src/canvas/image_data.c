// Reading a canvas's pixels.
#include "canvas/canvas.h"

#include <string.h>

// The part of [start, start + size) that lies within [0, limit). A negative size reaches backward, as in the standard.
typedef struct extent {
    int64_t start, size;
    int32_t first, end;
} extent;

static extent extent_of(int64_t start, int64_t size, int32_t limit) {
    if (size < 0) {
        start += size;
        size = -size;
    }
    return (extent){start, size, (int32_t)kn_clamp((double)start, 0, limit),
                    (int32_t)kn_clamp((double)(start + size), 0, limit)};
}

kn_status kn_get_image_data(kn_canvas *c, int x, int y, int width, int height, uint8_t *rgba) {
    extent across = extent_of(x, width, c->renderer.target.width),
           down = extent_of(y, height, c->renderer.target.height);
    if (!rgba)
        return kn_fail(KN_ERROR_ARGUMENT, "kn_get_image_data: the buffer is NULL");
    if (width == 0 || height == 0 || across.size * down.size > PTRDIFF_MAX / 4)
        return kn_fail(KN_ERROR_ARGUMENT, "kn_get_image_data: cannot read a width and height of %dx%d", width, height);
    if (c->renderer.list.layers.count)
        return kn_fail(KN_ERROR_STATE, "kn_get_image_data: a layer is open");

    kn_box box = {across.first, down.first, across.end, down.end};
    ptrdiff_t stride = (ptrdiff_t)across.size * 4;
    if (box.x1 - box.x0 != across.size || box.y1 - box.y0 != down.size)
        memset(rgba, 0, (size_t)(stride * down.size));
    if (kn_box_is_empty(box))
        return KN_OK;
    if (!kn_renderer_read(&c->renderer, box, rgba + (box.y0 - down.start) * stride + (box.x0 - across.start) * 4,
                          stride))
        return kn_fail(KN_ERROR_MEMORY, "kn_get_image_data: out of memory while painting");
    return KN_OK;
}
