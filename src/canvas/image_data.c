// Reading and replacing a canvas's pixels.
#include "canvas/drawing.h"
#include "raster/paints.h"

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
    if (c->layer_depth)
        return kn_fail(KN_ERROR_STATE, "kn_get_image_data: a layer is open");

    kn_box box = {across.first, down.first, across.end, down.end};
    ptrdiff_t stride = (ptrdiff_t)across.size * 4;
    if (box.x1 - box.x0 != across.size || box.y1 - box.y0 != down.size)
        memset(rgba, 0, (size_t)(stride * down.size));
    if (kn_box_is_empty(box))
        return KN_OK;
    kn_readout readout = {rgba + (box.y0 - down.start) * stride + (box.x0 - across.start) * 4, .stride = stride};
    if (!kn_renderer_read(&c->renderer, box, &readout))
        return kn_fail(KN_ERROR_MEMORY, "kn_get_image_data: out of memory while painting");
    return KN_OK;
}

kn_status kn_put_image_data_part(kn_canvas *c, const uint8_t *rgba, int width, int height, int x, int y,
                                 kn_irect part) {
    if (!rgba)
        return kn_fail(KN_ERROR_ARGUMENT, "kn_put_image_data: the pixels are NULL");
    if (width < 1 || height < 1)
        return kn_fail(KN_ERROR_ARGUMENT, "kn_put_image_data: cannot put a width and height of %dx%d", width, height);
    if (c->layer_depth)
        return kn_fail(KN_ERROR_STATE, "kn_put_image_data: a layer is open");

    extent across = extent_of(part.x, part.width, width), down = extent_of(part.y, part.height, height);
    across = extent_of((int64_t)x + across.first, across.end - across.first, c->renderer.target.width);
    down = extent_of((int64_t)y + down.first, down.end - down.first, c->renderer.target.height);
    kn_box box = {across.first, down.first, across.end, down.end};
    if (kn_box_is_empty(box))
        return KN_OK;

    // Each tile's pixels are a command of their own, so a tile whose pixels are the same again is not painted.
    kn_list *list = &c->renderer.list;
    kn_box tiles = kn_box_tiles(box);
    ptrdiff_t stride = (ptrdiff_t)4 * width;
    for (int32_t row = tiles.y0; row < tiles.y1; row++) {
        kn_canvas_make_room(c);
        for (int32_t column = tiles.x0; column < tiles.x1; column++) {
            kn_box piece = kn_box_intersection(kn_tile_box(column, row), box);
            const uint8_t *first = rgba + (piece.y0 - y) * stride + (ptrdiff_t)4 * (piece.x0 - x);
            kn_ink ink = {0, KN_FULL_WEIGHT, {NULL, kn_pixels_paint(list, first, stride, piece), KN_COPY}};
            if (!ink.style.paint)
                return kn_fail(KN_ERROR_MEMORY, "kn_put_image_data: out of memory");
            kn_outline outline = kn_box_outline(piece);
            kn_list_draw(list, &outline, &ink);
        }
    }
    return KN_OK;
}

kn_status kn_put_image_data(kn_canvas *c, const uint8_t *rgba, int width, int height, int x, int y) {
    return kn_put_image_data_part(c, rgba, width, height, x, y, (kn_irect){0, 0, width, height});
}
