// The grid cuts the plane into rows of one height. A box has an entry in each row that it spans, and a row's entries
// are in order of their left sides. That order does the work of columns, with no width to choose and nothing stored for
// empty space. There are only a few times sqrt(count) lists, which the rows of the plane take in turn, so neither a
// huge box nor a far one costs more than that.
#ifndef KN_PHYSICS_BROAD_PHASE_GRID_H
#define KN_PHYSICS_BROAD_PHASE_GRID_H

#include "physics/broad_phase/answers.h"

#include <stdint.h>

// Entries are tested this many at a time. As many follow each list, with a NaN for a left side, to end every scan.
#define KN_GRID_LANES 4

// An entry's tag is twice the index of its box, plus 1 in the list of the box's top row.
#define KN_TAG_IS_HOME 1

// Rows from `first` on, but no more than would take each list once.
typedef struct kn_rows {
    int32_t first;
    uint32_t count;
} kn_rows;

struct kn_grid {
    kn_answers answers;
    double row_height, rows_per_pixel;
    uint32_t list_count;       // a power of two, or 0 with no boxes
    KN_ARRAY(uint32_t) starts; // of each list among the entries, and then their total
    size_t box_count;

    // Room to work in while the lists are filled.
    KN_ARRAY(uint32_t) cursors; // the next free entry of each list
    KN_ARRAY(kn_match) sorted;  // the boxes by their left sides
    KN_ARRAY(kn_rows) rows;     // of each box

    // The entries.
    KN_ARRAY(uint32_t) tags;
    KN_ARRAY(float) left, right, top, bottom;

    // Only regions and rays need these, so the first of them after an update fills them.
    bool is_indexed;
    kn_aabb bounds;
    KN_ARRAY(int32_t) wider; // for each entry, the nearest before it in its list that reaches farther right, or -1
    KN_ARRAY(bool) seen;     // for each box; all false between queries
};

// Rows are numbered from this far above y = 0, so that dropping a fraction rounds down. The first and last stand for
// all beyond them.
#define KN_ROW_AT_ZERO 0x1p30

// Adding that can round a place into the next row, by less than this part of a row.
#define KN_ROW_ROUNDING 0x1p-20

static inline int32_t kn_grid_row_at(const kn_grid *grid, double y) {
    return (int32_t)kn_clamp(y * grid->rows_per_pixel + KN_ROW_AT_ZERO, 0, INT32_MAX);
}

static inline kn_rows kn_grid_rows(const kn_grid *grid, double top, double bottom) {
    int32_t first = kn_grid_row_at(grid, top);
    uint32_t count = (uint32_t)(kn_grid_row_at(grid, bottom) - first) + 1;
    return (kn_rows){first, count < grid->list_count ? count : grid->list_count};
}

static inline uint32_t kn_grid_list_of(const kn_grid *grid, kn_rows rows, uint32_t nth) {
    return ((uint32_t)rows.first + nth) & (grid->list_count - 1);
}

// One past the last entry of a list.
static inline uint32_t kn_grid_list_end(const kn_grid *grid, uint32_t list) {
    return grid->starts.items[list + 1] - KN_GRID_LANES;
}

static inline kn_aabb kn_grid_box(const kn_grid *grid, uint32_t entry) {
    return (kn_aabb){{grid->left.items[entry], grid->top.items[entry]},
                     {grid->right.items[entry], grid->bottom.items[entry]}};
}

#endif
