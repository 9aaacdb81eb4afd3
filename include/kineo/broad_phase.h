// Finding which of many boxes overlap. The grid and the quadtree give the same answers, each in an order of its own
// that is the same on every machine. The grid is the faster. Neither has anything to tune.
//
// Both take all the boxes afresh each frame, copy them, and name them by index. Boxes that touch overlap; empty ones
// overlap nothing. An answer lasts until the next call of the same function. After a failure, its count is 0.
#ifndef KINEO_BROAD_PHASE_H
#define KINEO_BROAD_PHASE_H

#include <kineo/aabb.h>
#include <kineo/allocator.h>
#include <kineo/status.h>

KN_BEGIN_DECLS

#define KN_MAX_BOXES (1 << 26)
#define KN_MAX_PAIRS (1 << 26)

typedef struct kn_pair {
    int a, b; // a < b
} kn_pair;

typedef struct kn_pairs {
    const kn_pair *items;
    int count;
    kn_status status;
} kn_pairs;

typedef struct kn_match {
    int index;
    float distance; // along a ray to where it enters the box; 0 for a region
} kn_match;

typedef struct kn_matches {
    const kn_match *items;
    int count;
} kn_matches;

// ---- The grid: rows of one height, each in order from left to right ----

typedef struct kn_grid kn_grid;

// An empty grid, or NULL with the cause in kn_last_error. A NULL allocator is the C library's.
KN_API kn_grid *kn_grid_create(const kn_allocator *allocator);

// NULL is fine.
KN_API void kn_grid_destroy(kn_grid *grid);

// Replaces the grid's boxes, for regions and rays. A failure leaves it empty.
KN_API kn_status kn_grid_update(kn_grid *grid, const kn_aabb *boxes, int count);

// Does the same, and gives each overlapping pair once.
KN_API kn_pairs kn_grid_pairs(kn_grid *grid, const kn_aabb *boxes, int count);

// Each box that overlaps a region, once.
KN_API kn_matches kn_grid_region(kn_grid *grid, kn_aabb region);

// Each box that a ray meets, nearest first. The ray is as for kn_ray_cast.
KN_API kn_matches kn_grid_ray(kn_grid *grid, kn_vec2 origin, kn_vec2 direction, float reach);

// The height of the rows that it chose for its latest boxes: a power of two. One row starts at y = 0.
KN_API double kn_grid_cell_size(const kn_grid *grid);

// ---- The quadtree, with the same calls ----

typedef struct kn_quadtree kn_quadtree;

KN_API kn_quadtree *kn_quadtree_create(const kn_allocator *allocator);
KN_API void kn_quadtree_destroy(kn_quadtree *tree);
KN_API kn_status kn_quadtree_update(kn_quadtree *tree, const kn_aabb *boxes, int count);
KN_API kn_pairs kn_quadtree_pairs(kn_quadtree *tree, const kn_aabb *boxes, int count);
KN_API kn_matches kn_quadtree_region(kn_quadtree *tree, kn_aabb region);
KN_API kn_matches kn_quadtree_ray(kn_quadtree *tree, kn_vec2 origin, kn_vec2 direction, float reach);

// Its squares, of every size, to draw. Each holds the centres of its boxes. An index out of range gives an empty box.
KN_API int kn_quadtree_cell_count(const kn_quadtree *tree);
KN_API kn_aabb kn_quadtree_cell(const kn_quadtree *tree, int index);

KN_END_DECLS

#endif
