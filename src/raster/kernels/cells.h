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

// Cells wait in a queue, so that the vector loop that finds them and the scalar one that adds them each run long.
#define QUEUED_CELLS 256
#define QUEUE_SIZE (QUEUED_CELLS + 2 * KN_TILE_SIZE + LANES)

typedef struct cell_queue {
    int32_t index[QUEUE_SIZE], cover[QUEUE_SIZE], area[QUEUE_SIZE];
    int count;
} cell_queue;

// A vector of edges, each mirrored so that it runs right and down. Lengths are in pixels from its first cell's corner.
typedef struct edge_batch {
    f32v x, y, dx, dy;
    f32v per_x, per_y;   // of the way along, for each pixel across or down
    f32v x_share;        // dx / (dx + dy)
    f32v columns, rows;  // crossed
    f32v column, row;    // of the first cell, in the tile
    f32v step_x, step_y; // 1, or -1 if mirrored
    i32v cell_count;
} edge_batch;

typedef struct edge_axis {
    f32v start, length, per_length, crossings, first_cell, step;
} edge_axis;

KN_INLINE edge_axis axis_of(i32v from, i32v to) {
    const int32_t span_end = KN_TILE_SIZE * KN_SUBPIXELS;
    // The tile's far side belongs to no cell of its own, so an edge that starts there is mirrored too.
    i32v is_mirrored = (to < from) | (from == span_end);
    from = choose_int(is_mirrored, span_end - from, from);
    to = choose_int(is_mirrored, span_end - to, to);
    i32v first = from >> KN_SUBPIXEL_SHIFT, last = (to + (to > from)) >> KN_SUBPIXEL_SHIFT; // true is -1
    f32v length = to_float(to - from) * (1.0f / KN_SUBPIXELS);
    return (edge_axis){
        .start = to_float(from & (KN_SUBPIXELS - 1)) * (1.0f / KN_SUBPIXELS),
        .length = length,
        .per_length = 1 / max(length, splat(1e-9f)),
        .crossings = to_float(last - first),
        .first_cell = to_float(choose_int(is_mirrored, KN_TILE_SIZE - 1 - first, first)),
        .step = to_float(is_mirrored | 1),
    };
}

// The edges from each of LANES points to the next.
KN_INLINE void prepare_edges(edge_batch *batch, const uint32_t *points) {
    u32v from = load(points), to = load(points + 1);
    edge_axis x = axis_of((i32v)(from & 0xffff), (i32v)(to & 0xffff)),
              y = axis_of((i32v)(from >> 16), (i32v)(to >> 16));
    *batch = (edge_batch){
        .x = x.start,
        .y = y.start,
        .dx = x.length,
        .dy = y.length,
        .per_x = x.per_length,
        .per_y = y.per_length,
        .x_share = x.length / max(x.length + y.length, splat(1e-9f)),
        .columns = x.crossings,
        .rows = y.crossings,
        .column = x.first_cell,
        .row = y.first_cell,
        .step_x = x.step,
        .step_y = y.step,
        .cell_count = to_int(x.crossings + y.crossings) + 1,
    };
}

// Where a pixel of the tile comes in its arrays.
KN_INLINE i32v pixel_index(i32v x, i32v y) {
    i32v in_block = (x & 3) | (y & 3) << 2;
    return in_block | (x & ~3) << 2 | (y & ~3) << 6;
}

// Queues cells `first` to first + LANES of edge e, whether or not it has that many.
// Cell n lies on the diagonal column + row = n, so each is found alone: it is where the edge meets x + y = n + 1.
KN_INLINE void queue_cells(cell_queue *queue, const edge_batch *b, int e, int first) {
    f32v n = to_float(lane_index() + first);
    // Measuring from the first crossing keeps the precision that a nearly upright edge needs.
    f32v travel = ((n + 1) - (splat(b->x[e]) + b->y[e])) * b->x_share[e];
    f32v past_crossing = travel - (1 - splat(b->x[e]));
    f32v column = to_float(to_int(past_crossing) - (past_crossing >= 0));
    column = min(max(column, max(n - b->rows[e], splat(0))), min(n, splat(b->columns[e])));
    f32v row = n - column;

    f32v left = column - b->x[e], top = row - b->y[e];
    f32v enter = max(max(left * b->per_x[e], top * b->per_y[e]), splat(0));
    f32v leave = min(min((left + 1) * b->per_x[e], (top + 1) * b->per_y[e]), splat(1));
    // Both ends round to subpixels, so the cells of a row add up to exactly the edge's height in that row.
    f32v subpixels = splat(b->dy[e]) * KN_SUBPIXELS;
    f32v height = (leave * subpixels + ROUNDER) - (enter * subpixels + ROUNDER);
    f32v cover = height * (splat(b->step_y[e]) * COVER_PER_SUBPIXEL);
    f32v middle = 0.5f + ((enter + leave) * b->dx[e] - (left + left + 1)) * (splat(b->step_x[e]) * 0.5f);

    int at = queue->count + first;
    i32v x = to_int(b->column[e] + column * b->step_x[e]), y = to_int(b->row[e] + row * b->step_y[e]);
    store(queue->index + at, (u32v)pixel_index(x, y));
    store(queue->cover + at, (u32v)round_to_int(cover));
    store(queue->area + at, (u32v)round_to_int(cover * middle));
}

KN_INLINE void drain_cells(cell_queue *queue, kn_tile_memory *memory) {
    int count = queue->count;
    for (int i = 0; i < count; i++) {
        size_t index = (uint32_t)queue->index[i];
        memory->covers[index] += (uint32_t)queue->cover[i];
        memory->areas[index] += (uint32_t)queue->area[i];
        memory->marks[index / KN_BLOCK_PIXELS] = 0xff;
    }
    queue->count = 0;
}

// What edges left of the tile add to each of its rows. The spare values let a vector start at any row.
typedef struct backdrop {
    uint32_t rows[KN_TILE_SIZE + LANES];
} backdrop;

// Where the path crosses the tile's left side, the winding changes for all below.
KN_INLINE void step_backdrop(backdrop *b, uint32_t point, float change) {
    f32v y = splat((float)(point >> 16) * (1.0f / KN_SUBPIXELS));
    for (int row = 0; row < KN_TILE_SIZE; row += LANES) {
        f32v below = clamp(to_float(lane_index() + row + 1) - y, 0, 1);
        store(b->rows + row, load(b->rows + row) + (u32v)to_int(below * (change * (1 << WINDING_SHIFT))));
    }
}

// Adds the cells of a tile's runs, marks their blocks, and works out the backdrop.
static void add_cells(kn_tile_memory *memory, const kn_edges *edges, kn_edge_tile cut, backdrop *b) {
    for (int row = 0; row < KN_TILE_SIZE + LANES; row += LANES)
        store(b->rows + row, ((uint32_t)cut.winding << WINDING_SHIFT) + (u32v){0});
    cell_queue queue;
    queue.count = 0;
    for (uint32_t next = cut.run; next;) {
        const kn_edge_run *run = &edges->runs[next - 1];
        const uint32_t *points = edges->points + run->first, *last = points + run->count - 1;
        next = run->next;
        if (run->enters_left)
            step_backdrop(b, *points, -1);
        if (run->leaves_left)
            step_backdrop(b, *last, 1);
        for (; points < last; points += LANES) {
            edge_batch batch;
            prepare_edges(&batch, points);
            for (int e = 0; e < LANES && e < last - points; e++) {
                for (int first = 0; first < batch.cell_count[e]; first += LANES)
                    queue_cells(&queue, &batch, e, first);
                queue.count += batch.cell_count[e];
                if (queue.count >= QUEUED_CELLS)
                    drain_cells(&queue, memory);
            }
        }
    }
    drain_cells(&queue, memory);
}

#endif
