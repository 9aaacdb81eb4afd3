// Stamps: small pictures of coverage that are made once and placed many times, as glyphs are.
#ifndef KN_RASTER_STAMP_H
#define KN_RASTER_STAMP_H

#include "base/arena.h"
#include "math/path.h"
#include "raster/box.h"

// Rows are padded with zeros to a multiple of this many bytes.
#define KN_STAMP_ALIGNMENT 16

typedef struct kn_stamp {
    uint64_t hash;     // of all below; kn_stamp_finish sets it
    int32_t left, top; // of its first pixel, from the point where it is placed
    int32_t width, height;
    _Alignas(KN_STAMP_ALIGNMENT) uint8_t coverage[]; // from 0 to 255, row by row
} kn_stamp;

// The stamp must last until the display list restarts.
typedef struct kn_placed_stamp {
    const kn_stamp *stamp;
    int32_t x, y; // in pixels, within 2^24 of the origin
} kn_placed_stamp;

static inline ptrdiff_t kn_stamp_stride(const kn_stamp *stamp) {
    return (stamp->width + KN_STAMP_ALIGNMENT - 1) & -KN_STAMP_ALIGNMENT;
}

static inline kn_box kn_placed_stamp_box(const kn_placed_stamp *placed) {
    const kn_stamp *stamp = placed->stamp;
    return kn_box_moved((kn_box){0, 0, stamp->width, stamp->height}, placed->x + stamp->left, placed->y + stamp->top);
}

// A stamp with no coverage yet, to fill in and then finish. NULL if memory ran out.
kn_stamp *kn_stamp_create(kn_arena *arena, int32_t left, int32_t top, int32_t width, int32_t height);

void kn_stamp_finish(kn_stamp *stamp);

struct kn_painter;

// The finished stamp of a path, in pixels from the point where it will be placed, under the nonzero rule. The path must
// lie within a few hundred pixels of that point; an empty one gives a stamp of no size. NULL if memory ran out.
kn_stamp *kn_stamp_from_path(struct kn_painter *painter, kn_arena *arena, kn_path_view path);

#endif
