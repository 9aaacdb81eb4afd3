// A set of a frame's tiles: what a copy of the frame still has to take in.
#ifndef KN_APP_TILE_SET_H
#define KN_APP_TILE_SET_H

#include "raster/box.h"

#include <kineo/canvas.h>

// Zeroed, it fits no frame.
typedef struct kn_tile_set {
    kn_box area;     // the frame, in pixels
    kn_box grid;     // and in tiles
    bool *marks;     // for each tile, at its kn_box_index in the grid
    kn_irect *rects; // what kn_tile_set_take gave last
} kn_tile_set;

static inline kn_box kn_box_of_rect(kn_irect rect) {
    return (kn_box){rect.x, rect.y, rect.x + rect.width, rect.y + rect.height};
}

// Makes it the set of all the tiles of a frame of this size.
kn_status kn_tile_set_fill(kn_tile_set *set, int width, int height);

// Adds the tiles that the damage touches.
void kn_tile_set_add(kn_tile_set *set, kn_damage damage);

// Empties the set, and gives what it held. The rectangles are valid until the next call.
kn_damage kn_tile_set_take(kn_tile_set *set);

void kn_tile_set_free(kn_tile_set *set);

#endif
