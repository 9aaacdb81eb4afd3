// Keeps a buffer up to date with a display list, painting only the tiles that change.
#ifndef KN_RASTER_RENDERER_H
#define KN_RASTER_RENDERER_H

#include "raster/painter.h"

// What is known of a tile's pixels.
typedef struct kn_tile {
    uint64_t hash;
    uint8_t *page;          // the buffer that holds them; NULL if none does, and then they are transparent
    uint64_t changed_frame; // when they last changed
} kn_tile;

// It must not move.
typedef struct kn_renderer {
    kn_list list;
    kn_painter painter;
    kn_pixels target;
    uint64_t frame; // counts flushes
    kn_tile *tiles;
    bool *damaged; // for each tile: written since the last flush
    kn_irect *damage;
    uint8_t *preview; // one tile of the target's format, if that is RGB565
} kn_renderer;

// The renderer borrows the allocator and the target. False if memory ran out; kn_renderer_free is still due.
bool kn_renderer_init(kn_renderer *renderer, const kn_allocator *allocator, kn_pixels target, kn_simd_level level,
                      int thread_count, bool tracks_changes);

void kn_renderer_free(kn_renderer *renderer);

// Paints the whole list and restarts it. False if memory ran out; then the list is lost and the pixels are as they
// were.
bool kn_renderer_paint(kn_renderer *renderer);

// Ends the frame, after kn_renderer_paint. Returns how many rectangles in renderer->damage it wrote.
int kn_renderer_end_frame(kn_renderer *renderer);

// As kn_canvas_set_buffer.
void kn_renderer_set_page(kn_renderer *renderer, void *pixels, int age);

// Whether storing pixels rounds them, so that painting early would change the frame.
static inline bool kn_renderer_rounds(const kn_renderer *renderer) {
    return renderer->target.format == KN_FORMAT_RGB565;
}

// Reads part of the canvas, with all that the list holds so far. False if memory ran out.
bool kn_renderer_read(kn_renderer *renderer, kn_box box, kn_readout *readout);

// The hash of what a read of a tile would give, if the list is hashed and binned.
uint64_t kn_renderer_tile_hash(const kn_renderer *renderer, size_t index);

#endif
