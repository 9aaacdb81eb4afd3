#include "raster/stamp.h"

#include "base/hash.h"
#include "raster/painter.h"

#include <string.h>

static size_t coverage_size(const kn_stamp *stamp) {
    return (size_t)kn_stamp_stride(stamp) * (size_t)stamp->height;
}

kn_stamp *kn_stamp_create(kn_arena *arena, int32_t left, int32_t top, int32_t width, int32_t height) {
    kn_stamp header = {.left = left, .top = top, .width = width, .height = height};
    kn_stamp *stamp = kn_arena_push(arena, sizeof header + coverage_size(&header));
    if (stamp) {
        *stamp = header;
        memset(stamp->coverage, 0, coverage_size(stamp));
    }
    return stamp;
}

void kn_stamp_finish(kn_stamp *stamp) {
    int32_t box[] = {stamp->left, stamp->top, stamp->width, stamp->height};
    stamp->hash = kn_hash_fold(kn_hash(stamp->coverage, coverage_size(stamp), 0), kn_hash(box, sizeof box, 0));
}

kn_stamp *kn_stamp_from_path(kn_painter *painter, kn_arena *arena, kn_path_view path) {
    const kn_box limit = {-KN_MAX_CANVAS_SIZE, -KN_MAX_CANVAS_SIZE, KN_MAX_CANVAS_SIZE, KN_MAX_CANVAS_SIZE};
    kn_bounds hull;
    kn_box box = kn_path_bounds(path, &hull) ? kn_box_touched(hull, limit) : (kn_box){0};
    if (kn_box_is_empty(box))
        box = (kn_box){0};
    kn_stamp *stamp = kn_stamp_create(arena, box.x0, box.y0, box.x1 - box.x0, box.y1 - box.y0);
    if (!stamp || (stamp->width && !kn_painter_fill_stamp(painter, path, stamp)))
        return NULL;
    kn_stamp_finish(stamp);
    return stamp;
}
