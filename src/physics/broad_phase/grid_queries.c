// Regions and rays in the grid.
#include "physics/broad_phase/grid.h"

#include <string.h>

static void index_entries(kn_grid *grid) {
    if (grid->is_indexed)
        return;
    grid->is_indexed = true;
    grid->bounds = KN_NO_BOX;
    memset(grid->seen.items, 0, grid->box_count * sizeof(bool));
    const float *right = grid->right.items;
    for (uint32_t list = 0; list < grid->list_count; list++) {
        int32_t before = -1;
        for (uint32_t entry = grid->starts.items[list]; entry < kn_grid_list_end(grid, list); entry++) {
            while (before >= 0 && right[before] <= right[entry])
                before = grid->wider.items[before];
            grid->wider.items[entry] = before;
            before = (int32_t)entry;
            grid->bounds = kn_boxes_union(grid->bounds, kn_grid_box(grid, entry));
        }
    }
}

// A walk from right to left over the entries of a list that overlap a span of x.
typedef struct walk {
    int32_t entry, first;
    double left;
} walk;

static walk walk_list(const kn_grid *grid, uint32_t list, double left, double right) {
    uint32_t first = grid->starts.items[list], beyond = first;
    for (uint32_t span = kn_grid_list_end(grid, list) - first; span > 0; span /= 2) {
        uint32_t middle = beyond + span / 2;
        beyond += grid->left.items[middle] <= right ? span - span / 2 : 0;
    }
    return (walk){(int32_t)beyond, (int32_t)first, left};
}

static bool step(const kn_grid *grid, walk *w) {
    w->entry--;
    while (w->entry >= w->first && grid->right.items[w->entry] < w->left)
        w->entry = grid->wider.items[w->entry];
    return w->entry >= w->first;
}

// Adds an entry's box to a list, unless it is there already, and returns the new count.
static size_t add_once(kn_grid *grid, kn_match *matches, size_t count, int32_t entry, double distance) {
    int index = (int)(grid->tags.items[entry] / 2);
    if (grid->seen.items[index])
        return count;
    grid->seen.items[index] = true;
    matches[count] = (kn_match){index, (float)distance};
    return count + 1;
}

static kn_matches forget_seen(kn_grid *grid, kn_matches matches) {
    for (int i = 0; i < matches.count; i++)
        grid->seen.items[matches.items[i].index] = false;
    return matches;
}

kn_matches kn_grid_region(kn_grid *grid, kn_aabb region) {
    if (!grid->list_count || kn_aabb_is_empty(region))
        return (kn_matches){0};
    index_entries(grid);
    kn_match *matches = grid->answers.region.items;
    size_t count = 0;
    kn_rows rows = kn_grid_rows(grid, region.min.y, region.max.y);
    for (uint32_t nth = 0; nth < rows.count; nth++) {
        for (walk w = walk_list(grid, kn_grid_list_of(grid, rows, nth), region.min.x, region.max.x); step(grid, &w);) {
            if (kn_boxes_meet(kn_grid_box(grid, (uint32_t)w.entry), region))
                count = add_once(grid, matches, count, w.entry, 0);
        }
    }
    return forget_seen(grid, (kn_matches){matches, (int)count});
}

// The bounds of a ray, with room for rounding.
static kn_bounds bounds_of(const kn_ray *ray) {
    kn_point start = kn_point_step(ray->origin, ray->direction, ray->start);
    kn_point end = kn_point_step(ray->origin, ray->direction, ray->end);
    double scale = fabs(ray->origin.x) + fabs(ray->origin.y) + ray->end;
    return kn_bounds_grown(kn_bounds_with((kn_bounds){start, start}, end), 0x1p-40 * scale);
}

kn_matches kn_grid_ray(kn_grid *grid, kn_vec2 origin, kn_vec2 direction, float reach) {
    kn_ray ray;
    if (!grid->list_count || !kn_ray_make(origin, direction, reach, &ray))
        return (kn_matches){0};
    index_entries(grid);
    kn_ray inside = ray;
    if (!kn_ray_clip(&inside, grid->bounds))
        return (kn_matches){0};

    kn_answers *answers = &grid->answers;
    answers->ray.count = 0;
    kn_bounds whole = bounds_of(&inside);
    kn_rows rows = kn_grid_rows(grid, whole.min.y, whole.max.y);
    // A list may stand for several rows that the ray crosses. Then it is searched over all the ray's width.
    bool comes_round = kn_grid_row_at(grid, whole.max.y) - rows.first >= (int32_t)rows.count;
    for (uint32_t nth = 0; nth < rows.count; nth++) {
        double row = rows.first - KN_ROW_AT_ZERO + nth;
        double top = nth ? (row - KN_ROW_ROUNDING) * grid->row_height : -INFINITY;
        double bottom = nth + 1 < rows.count ? (row + 1) * grid->row_height : INFINITY;
        kn_ray part = inside;
        if (!comes_round && !kn_ray_clip_axis(&part, ray.origin.y, ray.direction.y, top, bottom))
            continue;
        kn_bounds span = bounds_of(&part);
        for (walk w = walk_list(grid, kn_grid_list_of(grid, rows, nth), span.min.x, span.max.x); step(grid, &w);) {
            kn_ray within = ray;
            if (kn_ray_clip(&within, kn_grid_box(grid, (uint32_t)w.entry)))
                answers->ray.count = add_once(grid, answers->ray.items, answers->ray.count, w.entry, within.start);
        }
    }
    return forget_seen(grid, kn_answers_along_ray(answers));
}
