// A polygon's edges, cut up by tile so that each tile can be painted alone.
#ifndef KN_RASTER_EDGES_H
#define KN_RASTER_EDGES_H

#include "base/memory.h"
#include "raster/box.h"

// Edges are placed to 1/512 of a pixel, so a coordinate within a tile, its far side included, fits 16 bits.
#define KN_SUBPIXEL_SHIFT 9
#define KN_SUBPIXELS (1 << KN_SUBPIXEL_SHIFT)

// Edges are cut so that their width and height add up to no more than this many pixels. Kernels walk several side by
// side, and each then takes about as long.
#define KN_LONGEST_EDGE 14

// Kernels read points by the vector, so this many spare ones follow the last.
#define KN_EDGE_PADDING 16

// Consecutive edges within one tile.
typedef struct kn_edge_run {
    uint32_t first, count; // its points
    uint32_t next;         // the tile's next run, counted from 1; 0 ends the chain
    bool enters_left, leaves_left;
} kn_edge_run;

typedef struct kn_edge_tile {
    int32_t winding; // at the top left corner; an edge going down adds 1 to all on its right
    uint32_t run;    // counted from 1; with none, the winding holds for the whole tile
} kn_edge_tile;

typedef struct kn_edges {
    kn_box grid; // the tiles wanted, and a ring around them that takes whatever lies outside
    const kn_edge_tile *tiles;
    const kn_edge_run *runs;
    const uint32_t *points; // x in the low half, y in the high, from the tile's corner
} kn_edges;

// Zeroed but for its allocator, it is ready. Its arrays are kept from one use to the next.
typedef struct kn_edge_builder {
    const kn_allocator *allocator;
    KN_ARRAY(kn_edge_tile) tiles;
    KN_ARRAY(kn_edge_run) runs;
    KN_ARRAY(uint32_t) points;
    kn_box grid;
    kn_bounds guard; // points are moved into this, which ends within the ring
    int32_t x, y;    // the pen, in subpixels from the grid's corner
    int32_t column, row;
    kn_edge_run run; // the one being added to
    bool failed;
} kn_edge_builder;

// Starts afresh, for the tiles that hold these pixels.
void kn_edges_begin(kn_edge_builder *builder, kn_box pixels);

// Adds a polygon, which closes by itself.
void kn_edges_add(kn_edge_builder *builder, const kn_point *points, size_t count);

// The bytes that kn_edges_finish needs.
size_t kn_edges_size(const kn_edge_builder *builder);

// Writes the finished edges into `memory`.
kn_edges kn_edges_finish(const kn_edge_builder *builder, void *memory);

#endif
