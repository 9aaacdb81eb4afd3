// Adds a path's edges to a tile's cells, one for each pixel that an edge crosses.
// A cell's cover is the signed height of the edges within it, which counts toward every pixel from there rightward. Its
// area is the part of that which lies left of the edges, and so does not count in the pixel itself. Sums are integers,
// so their order does not matter.
#ifndef KN_KERNELS_CELLS_H
#define KN_KERNELS_CELLS_H

#include "raster/kernels/blocks.h"

// A wholly covered pixel is 1 << WINDING_SHIFT, which leaves room for windings of over 100,000.
#define WINDING_SHIFT 14
#define COVER_PER_SUBPIXEL (1 << (WINDING_SHIFT - KN_SUBPIXEL_SHIFT))

// Edges and cells wait in queues, so that the vector loop that finds cells and the scalar one that adds them run long.
#define QUEUED_EDGES 64
#define QUEUED_CELLS 256
#define MOST_EDGE_CELLS (KN_LONGEST_EDGE + 4)

typedef struct edge_queue {
    uint32_t from[QUEUED_EDGES + 2 * LANES], to[QUEUED_EDGES + 2 * LANES];
    int count;
} edge_queue;

typedef struct cell_queue {
    uint32_t index[QUEUED_CELLS + MOST_EDGE_CELLS * LANES];
    uint32_t cover[QUEUED_CELLS + MOST_EDGE_CELLS * LANES];
    uint32_t area[QUEUED_CELLS + MOST_EDGE_CELLS * LANES];
    int count;
} cell_queue;

// How edges run along one axis. Lengths are in subpixels.
typedef struct edge_axis {
    i32v cell, step; // the first pixel, and 1 or -1
    i32v length;
    i32v gap;        // from the start to the first pixel's far side
    i32v crossings;  // of pixels' sides
    f32v per_length; // 1 over the length, or very large for none
} edge_axis;

KN_INLINE edge_axis axis_of(i32v from, i32v to) {
    const int32_t span_end = KN_TILE_SIZE * KN_SUBPIXELS;
    // Edges are mirrored to run forward. The tile's far side belongs to no pixel, so one that starts there is too.
    i32v is_mirrored = (to < from) | (from == span_end);
    from = choose_int(is_mirrored, span_end - from, from);
    to = choose_int(is_mirrored, span_end - to, to);
    i32v first = from >> KN_SUBPIXEL_SHIFT, last = (to + (to > from)) >> KN_SUBPIXEL_SHIFT; // true is -1
    return (edge_axis){
        .cell = first ^ (is_mirrored & (KN_TILE_SIZE - 1)),
        .step = is_mirrored | 1,
        .length = to - from,
        .gap = KN_SUBPIXELS - (from & (KN_SUBPIXELS - 1)),
        .crossings = last - first,
        .per_length = 1 / max(to_float(to - from), splat(1e-9f)),
    };
}

// Where a pixel comes in the tile's arrays, given where it comes row by row.
KN_INLINE i32v block_order(i32v index) {
    return (index & 0xf03) | (index << 2 & 0xf0) | (index >> 4 & 0xc);
}

// Walks up to LANES edges side by side, a cell at a time. The lanes of shorter ones then rest, and add nothing.
KN_INLINE void find_cells(cell_queue *cells, u32v from, u32v to, int edge_count) {
    edge_axis x = axis_of((i32v)(from & 0xffff), (i32v)(to & 0xffff)),
              y = axis_of((i32v)(from >> 16), (i32v)(to >> 16));
    i32v remaining = (x.crossings + y.crossings + 1) & (lane_index() < edge_count);
    i32v index = y.cell * KN_TILE_SIZE + x.cell;
    // Exactly which side comes next: a vertical one while this is negative.
    i32v lead = x.gap * y.length - y.gap * x.length;
    // As shares of the way along the edge: where it enters the cell, and where it meets the next side of each kind.
    f32v enter = {0}, next_x = to_float(x.gap) * x.per_length, next_y = to_float(y.gap) * y.per_length;
    f32v sign_x = to_float(x.step), half_dx = to_float(x.length) * sign_x * (0.5f / KN_SUBPIXELS);
    f32v start_x = 0.5f + sign_x * (0.5f - to_float(x.gap) * (1.0f / KN_SUBPIXELS)); // from the cell's left side
    f32v dy = to_float(y.length) * to_float(y.step), enter_y = splat(ROUNDER);

    int count = cells->count;
    uint32_t active = ~zero_bits((u32v)remaining) & ALL_LANES;
    do {
        f32v leave = min(min(next_x, next_y), splat(1));
        // Rounding to subpixels makes the cells of a row add up to exactly the edge's height in that row.
        f32v leave_y = leave * dy + ROUNDER, cover = (leave_y - enter_y) * COVER_PER_SUBPIXEL;
        f32v middle = start_x + (enter + leave) * half_dx;
        store(cells->index + count, squeeze((u32v)block_order(index), active));
        store(cells->cover + count, squeeze((u32v)to_int(cover), active));
        store(cells->area + count, squeeze((u32v)round_to_int(cover * middle), active));
        count += squeezed_count(active);

        i32v is_sideways = lead<0, goes_on = remaining> 1;
        index += choose_int(is_sideways, x.step, y.step * KN_TILE_SIZE) & goes_on;
        lead += choose_int(is_sideways, y.length, -x.length) * KN_SUBPIXELS;
        next_x = choose(is_sideways, next_x + x.per_length * KN_SUBPIXELS, next_x);
        next_y = choose(is_sideways, next_y, next_y + y.per_length * KN_SUBPIXELS);
        start_x = choose(is_sideways, start_x - sign_x, start_x);
        enter = leave;
        enter_y = leave_y;
        active = true_bits(goes_on);
        remaining -= 1;
    } while (active);
    cells->count = count;
}

KN_INLINE void drain_cells(cell_queue *cells, kn_tile_memory *memory) {
    int count = cells->count;
    for (int i = 0; i < count; i++) {
        size_t index = cells->index[i];
        memory->covers[index] += cells->cover[i];
        memory->areas[index] += cells->area[i];
        memory->marks[index / KN_BLOCK_PIXELS] = 0xff;
    }
    cells->count = 0;
}

static void drain_edges(edge_queue *edges, kn_tile_memory *memory) {
    // Spare lanes get an edge of no length, in a cell that is marked anyway.
    store(edges->from + edges->count, edges->from[0] + (u32v){0});
    store(edges->to + edges->count, edges->from[0] + (u32v){0});
    cell_queue cells;
    cells.count = 0;
    for (int first = 0; first < edges->count; first += LANES) {
        find_cells(&cells, load(edges->from + first), load(edges->to + first), edges->count - first);
        if (cells.count >= QUEUED_CELLS || first + LANES >= edges->count)
            drain_cells(&cells, memory);
    }
    edges->count = 0;
}

// The winding so far in each row of the tile, laid out as a column of blocks.
typedef struct row_windings {
    _Alignas(KN_CACHE_LINE) uint32_t at[KN_TILE_STRIPS * KN_BLOCK_PIXELS];
} row_windings;

// Where the path crosses the tile's left side, the winding changes for all rows below.
KN_INLINE void step_windings(uint32_t rows[KN_TILE_SIZE], uint32_t point, float change) {
    f32v y = splat((float)(point >> 16) * (1.0f / KN_SUBPIXELS));
    KN_UNROLL
    for (int row = 0; row < KN_TILE_SIZE; row += LANES) {
        f32v below = clamp(to_float(lane_index() + row + 1) - y, 0, 1);
        store(rows + row, load(rows + row) + (u32v)to_int(below * (change * (1 << WINDING_SHIFT))));
    }
}

// Adds the cells of a tile's runs, marks their blocks, and works out the windings at the tile's left side.
static void add_cells(kn_tile_memory *memory, const kn_edges *edges, kn_edge_tile cut, row_windings *windings) {
    _Alignas(KN_CACHE_LINE) uint32_t rows[KN_TILE_SIZE];
    for (int row = 0; row < KN_TILE_SIZE; row += LANES)
        store(rows + row, ((uint32_t)cut.winding << WINDING_SHIFT) + (u32v){0});
    edge_queue queue;
    queue.count = 0;
    for (uint32_t next = cut.run; next;) {
        const kn_edge_run *run = &edges->runs[next - 1];
        const uint32_t *points = edges->points + run->first, *last = points + run->count - 1;
        next = run->next;
        step_windings(rows, *points, run->enters_left ? -1 : 0);
        step_windings(rows, *last, run->leaves_left ? 1 : 0);
        for (; points < last; points += LANES) {
            store(queue.from + queue.count, load(points));
            store(queue.to + queue.count, load(points + 1));
            queue.count += last - points < LANES ? (int)(last - points) : LANES;
            if (queue.count >= QUEUED_EDGES)
                drain_edges(&queue, memory);
        }
    }
    if (queue.count)
        drain_edges(&queue, memory);
    KN_UNROLL
    for (int row = 0; row < KN_TILE_SIZE; row += LANES / KN_BLOCK_SIZE)
        store(windings->at + row * KN_BLOCK_SIZE, spread_to_quads(rows + row));
}

#endif
