#include "raster/edges.h"

#include <stdlib.h>
#include <string.h>

#define TILE_SHIFT (KN_TILE_SHIFT + KN_SUBPIXEL_SHIFT)
#define TILE_SPAN (1 << TILE_SHIFT) // in subpixels

#define LONGEST_EDGE (KN_LONGEST_EDGE * KN_SUBPIXELS)
#define MOST_CUTS 12
_Static_assert(MOST_CUTS >= 2 * KN_TILE_SIZE / KN_LONGEST_EDGE, "enough for a tile's diagonal");

void kn_edges_begin(kn_edge_builder *builder, kn_box pixels) {
    kn_box tiles = kn_box_tiles(pixels);
    kn_box covered = kn_box_union(kn_tile_box(tiles.x0, tiles.y0), kn_tile_box(tiles.x1 - 1, tiles.y1 - 1));
    builder->grid = kn_box_grown(tiles, 1);
    builder->guard = kn_box_bounds(kn_box_grown(covered, KN_TILE_SIZE - 1));
    builder->tiles.count = builder->runs.count = builder->points.count = 0;
    builder->failed = !KN_RESERVE(builder->allocator, &builder->tiles, kn_box_count(builder->grid));
    if (builder->failed)
        return;
    builder->tiles.count = kn_box_count(builder->grid);
    memset(builder->tiles.items, 0, builder->tiles.count * sizeof(kn_edge_tile));
}

static kn_edge_tile *tile_at(const kn_edge_builder *b, int32_t column, int32_t row) {
    return &b->tiles.items[(size_t)row * (size_t)(b->grid.x1 - b->grid.x0) + (size_t)column];
}

static inline uint32_t packed(int32_t x, int32_t y) {
    return (uint32_t)x | (uint32_t)y << 16;
}

// Adds the points that cut a long edge into equal pieces. Its ends are within the tile.
static uint32_t *add_cuts(uint32_t *points, int32_t x, int32_t y, int32_t dx, int32_t dy) {
    typedef uint32_t four __attribute__((vector_size(16)));
    int32_t count = (abs(dx) + abs(dy)) / LONGEST_EDGE + 1;
    const int32_t one = 1 << 15; // the fraction that keeps a step exact enough, and the sums within 32 bits
    uint32_t step_x = (uint32_t)(dx * (one / count)), step_y = (uint32_t)(dy * (one / count));
    four at_x = (uint32_t)(x * one + one / 2) + (four){step_x, 2 * step_x, 3 * step_x, 4 * step_x};
    four at_y = (uint32_t)(y * one + one / 2) + (four){step_y, 2 * step_y, 3 * step_y, 4 * step_y};
    // Always as many, which is quicker than a loop that ends by surprise.
    for (int i = 0; i < MOST_CUTS; i += 4, at_x += 4 * step_x, at_y += 4 * step_y) {
        four cuts = at_x / (uint32_t)one | at_y / (uint32_t)one << 16;
        memcpy(points + i, &cuts, sizeof cuts);
    }
    return points + count - 1;
}

// Continues the run to a point in its tile.
static inline void add_point(kn_edge_builder *b, int32_t x, int32_t y) {
    if (!KN_RESERVE(b->allocator, &b->points, MOST_CUTS + 2)) { // one more for the run that may follow
        b->failed = true;
        return;
    }
    x -= b->column * TILE_SPAN;
    y -= b->row * TILE_SPAN;
    uint32_t *next = b->points.items + b->points.count;
    int32_t last_x = (int32_t)(next[-1] & 0xffff), last_y = (int32_t)(next[-1] >> 16);
    if (abs(x - last_x) + abs(y - last_y) > LONGEST_EDGE)
        next = add_cuts(next, last_x, last_y, x - last_x, y - last_y);
    *next = packed(x, y);
    b->points.count = (size_t)(next + 1 - b->points.items);
}

// There must be room for the point.
static void begin_run(kn_edge_builder *b, int32_t x, int32_t y, bool enters_left) {
    b->run = (kn_edge_run){.first = (uint32_t)b->points.count, .enters_left = enters_left};
    b->points.items[b->points.count++] = packed(x - b->column * TILE_SPAN, y - b->row * TILE_SPAN);
}

static inline void end_run(kn_edge_builder *b, bool leaves_left) {
    bool in_ring = b->column == 0 || b->row == 0 || b->grid.x0 + b->column == b->grid.x1 - 1 ||
                   b->grid.y0 + b->row == b->grid.y1 - 1;
    if (in_ring) {
        b->points.count = b->run.first;
    } else if (b->points.count < UINT32_MAX && KN_RESERVE(b->allocator, &b->runs, 1)) {
        kn_edge_tile *tile = tile_at(b, b->column, b->row);
        b->run.count = (uint32_t)b->points.count - b->run.first;
        b->run.leaves_left = leaves_left;
        b->run.next = tile->run;
        b->runs.items[b->runs.count++] = b->run;
        tile->run = (uint32_t)b->runs.count;
    } else {
        b->failed = true;
    }
}

// Where a line that starts at (u, v) and runs by (du, dv) reaches `side`, kept within the tile whose v starts at `low`.
static int32_t crossing(int32_t u, int32_t v, int64_t du, int64_t dv, int32_t side, int32_t low) {
    int32_t exact = (int32_t)(v + (double)((side - u) * dv) / (double)du + 0.5);
    return kn_imin(kn_imax(exact, low), low + TILE_SPAN);
}

// Walks from the pen toward (x, y), one neighbouring tile at a time, so the windings agree however crossings round.
static void cross_tiles(kn_edge_builder *b, int32_t x, int32_t y) {
    int64_t dx = x - b->x, dy = y - b->y;
    int32_t step_x = dx > 0 ? 1 : -1, step_y = dy > 0 ? 1 : -1;
    while (b->column != x >> TILE_SHIFT || b->row != y >> TILE_SHIFT) {
        int32_t at_x = (b->column + (dx > 0)) * TILE_SPAN, at_y = (b->row + (dy > 0)) * TILE_SPAN;
        bool sideways = b->row == y >> TILE_SHIFT ||
                        (b->column != x >> TILE_SHIFT && llabs((at_x - b->x) * dy) < llabs((at_y - b->y) * dx));
        if (sideways)
            at_y = crossing(b->x, b->y, dx, dy, at_x, b->row * TILE_SPAN);
        else
            at_x = crossing(b->y, b->x, dy, dx, at_y, b->column * TILE_SPAN);
        add_point(b, at_x, at_y);
        if (b->failed)
            return;
        end_run(b, sideways && dx < 0);
        if (sideways) {
            b->column += step_x;
        } else {
            tile_at(b, b->column, b->row + (dy > 0))->winding += step_y; // a change, until kn_edges_finish sums the row
            b->row += step_y;
        }
        begin_run(b, at_x, at_y, sideways && dx > 0);
    }
}

static int32_t to_subpixels(double value, int32_t first_tile) {
    return (int32_t)((value - first_tile * KN_TILE_SIZE) * KN_SUBPIXELS + 0.5);
}

// The point must lie within the guard.
static inline void line_to(kn_edge_builder *b, kn_point to) {
    int32_t x = to_subpixels(to.x, b->grid.x0), y = to_subpixels(to.y, b->grid.y0);
    if (x == b->x && y == b->y)
        return;
    if (((x ^ b->x) | (y ^ b->y)) >> TILE_SHIFT)
        cross_tiles(b, x, y);
    if (!b->failed)
        add_point(b, x, y);
    b->x = x;
    b->y = y;
}

static kn_point transposed(kn_point p) {
    return (kn_point){p.y, p.x};
}

// The point of a segment whose x is nearest to the given one. It is measured from the nearer end, as the other may be
// so far off that it has no fraction left.
static kn_point point_at_x(kn_point a, kn_point b, double x) {
    kn_point near = fabs(a.x - x) < fabs(b.x - x) ? a : b;
    if (!(x > kn_min(a.x, b.x) && x < kn_max(a.x, b.x)))
        return near;
    return (kn_point){x, near.y + (x - near.x) / (b.x - a.x) * (b.y - a.y)};
}

// Cuts a segment down to where x lies from low to high. If it never does, one point is left.
static void trim(kn_point ends[2], double low, double high) {
    kn_point a = ends[0], b = ends[1];
    if (a.x < low || a.x > high)
        ends[0] = point_at_x(a, b, kn_clamp(a.x, low, high));
    if (b.x < low || b.x > high)
        ends[1] = point_at_x(a, b, kn_clamp(b.x, low, high));
}

// Follows a line that leaves the guard. Its outside parts are pressed onto the guard's sides, which winds the same.
static void far_line(kn_edge_builder *b, kn_point from, kn_point to) {
    kn_point rows[] = {transposed(from), transposed(to)};
    trim(rows, b->guard.min.y, b->guard.max.y);
    kn_point inside[] = {transposed(rows[0]), transposed(rows[1])};
    trim(inside, b->guard.min.x, b->guard.max.x);
    kn_point stops[] = {transposed(rows[0]), inside[0], inside[1], transposed(rows[1]), to};
    for (int i = 0; i < 5; i++)
        line_to(b, kn_bounds_clamp(b->guard, stops[i]));
}

// Follows points for as long as each is a short step within the tile, as most are, and returns the first that is not.
// The pen must be where the point before them put it, within the guard.
static const kn_point *add_short_steps(kn_edge_builder *b, const kn_point *point, const kn_point *end) {
    const kn_bounds guard = b->guard;
    const kn_box grid = b->grid;
    const int32_t left = b->column * TILE_SPAN, top = b->row * TILE_SPAN;
    int32_t last_x = b->x - left, last_y = b->y - top;
    uint32_t *next = b->points.items + b->points.count;
    size_t room = b->points.capacity - b->points.count;
    for (end = (size_t)(end - point) > room ? point + room : end; point < end && kn_bounds_hold(guard, *point);
         point++) {
        int32_t x = to_subpixels(point->x, grid.x0) - left, y = to_subpixels(point->y, grid.y0) - top;
        int32_t length = abs(x - last_x) + abs(y - last_y);
        if ((uint32_t)(x | y) >= TILE_SPAN || length > LONGEST_EDGE)
            break;
        *next = packed(x, y);
        next += length > 0;
        last_x = x;
        last_y = y;
    }
    b->points.count = (size_t)(next - b->points.items);
    b->x = last_x + left;
    b->y = last_y + top;
    return point;
}

void kn_edges_add(kn_edge_builder *builder, const kn_point *points, size_t count) {
    kn_edge_builder *b = builder;
    b->failed = b->failed || !KN_RESERVE(b->allocator, &b->points, 1);
    if (count < 3 || b->failed)
        return;
    kn_point from = points[count - 1], start = kn_bounds_clamp(b->guard, from);
    b->x = to_subpixels(start.x, b->grid.x0);
    b->y = to_subpixels(start.y, b->grid.y0);
    b->column = b->x >> TILE_SHIFT;
    b->row = b->y >> TILE_SHIFT;
    begin_run(b, b->x, b->y, false);
    for (const kn_point *to = points, *end = points + count; to < end && !b->failed; to++) {
        from = to == points ? end[-1] : to[-1];
        if (kn_bounds_hold(b->guard, from) && kn_bounds_hold(b->guard, *to)) {
            line_to(b, *to);
            if (fabs(to->x - from.x) + fabs(to->y - from.y) <= KN_LONGEST_EDGE) // then the next is likely short too
                to = add_short_steps(b, to + 1, end) - 1;
        } else {
            far_line(b, from, *to);
        }
    }
    end_run(b, false);
}

size_t kn_edges_size(const kn_edge_builder *builder) {
    return builder->tiles.count * sizeof(kn_edge_tile) + builder->runs.count * sizeof(kn_edge_run) +
           (builder->points.count + KN_EDGE_PADDING) * sizeof(uint32_t);
}

kn_edges kn_edges_finish(const kn_edge_builder *builder, void *memory) {
    kn_edge_tile *tiles = memory;
    kn_edge_run *runs = (kn_edge_run *)(tiles + builder->tiles.count);
    uint32_t *points = (uint32_t *)(runs + builder->runs.count);

    // A closed polygon crosses the top of a row as often up as down, so the sum is back at 0 when the next row starts.
    int32_t winding = 0;
    for (size_t i = 0; i < builder->tiles.count; i++) {
        tiles[i] = (kn_edge_tile){winding, builder->tiles.items[i].run};
        winding += builder->tiles.items[i].winding;
    }
    if (builder->runs.count) {
        memcpy(runs, builder->runs.items, builder->runs.count * sizeof *runs);
        memcpy(points, builder->points.items, builder->points.count * sizeof *points);
    }
    memset(points + builder->points.count, 0, KN_EDGE_PADDING * sizeof *points);
    return (kn_edges){builder->grid, tiles, runs, points};
}
