// The quadtree sorts boxes by their centres, so each lies in one leaf whatever its size and whatever borders it
// crosses. A node keeps the bounds of its boxes, and queries go by those. Squares with one occupied quarter are
// skipped.
#include "physics/broad_phase/answers.h"

#include <float.h>

// Testing this many boxes against each other is quicker than splitting them.
#define LEAF_SIZE 16

// Bounds the stack. Only boxes whose spacing halves this many times over reach it.
#define MOST_DEPTH 64

typedef struct item {
    kn_aabb box;
    kn_vec2 center;
    int index;
} item;

typedef struct square {
    kn_point center;
    double half;
} square;

typedef struct node {
    kn_aabb bounds, cell;
    int first_item, item_count;
    int first_child, child_count;
} node;

struct kn_quadtree {
    kn_answers answers;
    KN_ARRAY(item) items; // those of a node are together
    KN_ARRAY(node) nodes; // the root first
};

kn_quadtree *kn_quadtree_create(const kn_allocator *allocator) {
    return kn_answers_create(allocator, sizeof(kn_quadtree));
}

void kn_quadtree_destroy(kn_quadtree *tree) {
    if (!tree)
        return;
    kn_release(&tree->answers.allocator, tree->items.items);
    kn_release(&tree->answers.allocator, tree->nodes.items);
    kn_answers_destroy(&tree->answers);
}

int kn_quadtree_cell_count(const kn_quadtree *tree) {
    return (int)tree->nodes.count;
}

kn_aabb kn_quadtree_cell(const kn_quadtree *tree, int index) {
    return (size_t)index < tree->nodes.count ? tree->nodes.items[index].cell : KN_NO_BOX;
}

// ---- Building ----

// Quarters are numbered 1 for right, plus 2 for below.
static int quarter_at(square cell, kn_vec2 p) {
    return (p.x >= cell.center.x) + 2 * (p.y >= cell.center.y);
}

static square quarter_of(square cell, int quarter) {
    double half = cell.half / 2;
    return (square){kn_point_add(cell.center, (kn_point){quarter & 1 ? half : -half, quarter & 2 ? half : -half}),
                    half};
}

static kn_aabb box_of(square cell) {
    kn_bounds bounds = kn_bounds_around(cell.center, (kn_point){cell.half, cell.half});
    return (kn_aabb){kn_narrow(bounds.min), kn_narrow(bounds.max)};
}

// Narrows a square down to the one that divides some items. False if all have one centre.
static bool close_in(square *cell, const item *items, int count) {
    kn_aabb centers = KN_NO_BOX;
    for (int i = 0; i < count; i++)
        centers = kn_boxes_union(centers, (kn_aabb){items[i].center, items[i].center});
    if (centers.min.x == centers.max.x && centers.min.y == centers.max.y)
        return false;
    while (quarter_at(*cell, centers.min) == quarter_at(*cell, centers.max) && cell->half >= FLT_TRUE_MIN)
        *cell = quarter_of(*cell, quarter_at(*cell, centers.min));
    return true;
}

// Puts the items that come before a line first, and returns how many they are. It swaps always, so as not to branch.
static inline int partition(item *items, int count, bool by_y, double line) {
    int before = 0;
    for (int i = 0; i < count; i++) {
        item moved = items[i];
        items[i] = items[before];
        items[before] = moved;
        before += (by_y ? moved.center.y : moved.center.x) < line;
    }
    return before;
}

// Sorts items by quarter, writes where each quarter starts, and returns how many are occupied.
static int sort_by_quarter(item *items, int count, square cell, int starts[5]) {
    starts[0] = 0;
    starts[2] = partition(items, count, true, cell.center.y);
    starts[1] = partition(items, starts[2], false, cell.center.x);
    starts[3] = starts[2] + partition(items + starts[2], count - starts[2], false, cell.center.x);
    starts[4] = count;
    return (starts[1] > 0) + (starts[2] > starts[1]) + (starts[3] > starts[2]) + (count > starts[3]);
}

// Fills in a node, and all below it. False if memory ran out.
static bool build(kn_quadtree *tree, int index, int first, int count, square cell, int depth) {
    item *items = tree->items.items + first;
    node built = {.bounds = KN_NO_BOX, .first_item = first, .item_count = count, .first_child = (int)tree->nodes.count};
    int starts[5], occupied = 1;
    if (count > LEAF_SIZE && depth < MOST_DEPTH) {
        occupied = sort_by_quarter(items, count, cell, starts);
        if (occupied == 1 && close_in(&cell, items, count))
            occupied = sort_by_quarter(items, count, cell, starts);
    }
    built.cell = box_of(cell);

    if (occupied == 1) {
        for (int i = 0; i < count; i++)
            built.bounds = kn_boxes_union(built.bounds, items[i].box);
    } else {
        if (!KN_RESERVE(&tree->answers.allocator, &tree->nodes, occupied))
            return false;
        tree->nodes.count += (size_t)occupied;
        for (int quarter = 0; quarter < 4; quarter++) {
            int size = starts[quarter + 1] - starts[quarter], child = built.first_child + built.child_count;
            if (!size)
                continue;
            if (!build(tree, child, first + starts[quarter], size, quarter_of(cell, quarter), depth + 1))
                return false;
            built.bounds = kn_boxes_union(built.bounds, tree->nodes.items[child].bounds);
            built.child_count++;
        }
    }
    tree->nodes.items[index] = built;
    return true;
}

static float middle_of(float min, float max) {
    return (float)((kn_clamp(min, -FLT_MAX, FLT_MAX) + kn_clamp(max, -FLT_MAX, FLT_MAX)) / 2);
}

static bool fill(kn_quadtree *tree, const kn_aabb *boxes, int box_count) {
    const kn_allocator *allocator = &tree->answers.allocator;
    if (!KN_RESERVE(allocator, &tree->items, box_count) || !KN_RESERVE(allocator, &tree->nodes, box_count / 4 + 1))
        return false;
    int count = 0;
    double farthest = 1;
    for (int i = 0; i < box_count; i++) {
        kn_aabb box = boxes[i];
        if (kn_aabb_is_empty(box))
            continue;
        kn_vec2 center = {middle_of(box.min.x, box.max.x), middle_of(box.min.y, box.max.y)};
        tree->items.items[count++] = (item){box, center, i};
        farthest = kn_max(farthest, kn_max(fabsf(center.x), fabsf(center.y)));
    }
    if (!count)
        return true;
    // About the origin and a power of two in size, so that squares stay put as the boxes move.
    int exponent = 0;
    (void)frexp(farthest, &exponent);
    tree->nodes.count = 1;
    return build(tree, 0, 0, count, (square){{0, 0}, ldexp(1, exponent)}, 0);
}

kn_status kn_quadtree_update(kn_quadtree *tree, const kn_aabb *boxes, int count) {
    tree->nodes.count = 0;
    kn_status status = kn_answers_prepare(&tree->answers, boxes, count);
    if (status != KN_OK || fill(tree, boxes, count))
        return status;
    tree->nodes.count = 0;
    return kn_fail_for_boxes(count);
}

// ---- Pairs ----

static const item *items_of(const kn_quadtree *tree, const node *parent) {
    return tree->items.items + parent->first_item;
}

static const node *children_of(const kn_quadtree *tree, const node *parent) {
    return tree->nodes.items + parent->first_child;
}

static void pair_item(kn_answers *answers, item one, const item *others, int count) {
    if (!kn_answers_reserve_pairs(answers, (size_t)count))
        return;
    size_t total = answers->pairs.count;
    for (int i = 0; i < count; i++) {
        answers->pairs.items[total] = kn_pair_of(one.index, others[i].index);
        total += kn_boxes_meet(one.box, others[i].box);
    }
    answers->pairs.count = total;
}

// For two nodes whose bounds meet.
static void pair_across(kn_quadtree *tree, const node *a, const node *b) {
    if (a->child_count || b->child_count) {
        bool opens_a = a->child_count && (!b->child_count || a->item_count > b->item_count);
        const node *opened = opens_a ? a : b, *other = opens_a ? b : a, *children = children_of(tree, opened);
        for (int i = 0; i < opened->child_count && tree->answers.pairs_status == KN_OK; i++) {
            if (kn_boxes_meet(children[i].bounds, other->bounds))
                pair_across(tree, &children[i], other);
        }
        return;
    }
    const item *items = items_of(tree, a);
    for (int i = 0; i < a->item_count; i++) {
        if (kn_boxes_meet(items[i].box, b->bounds))
            pair_item(&tree->answers, items[i], items_of(tree, b), b->item_count);
    }
}

static void pair_within(kn_quadtree *tree, const node *parent) {
    const item *items = items_of(tree, parent);
    for (int i = 1; !parent->child_count && i < parent->item_count; i++)
        pair_item(&tree->answers, items[i], items, i);
    const node *children = children_of(tree, parent);
    for (int i = 0; i < parent->child_count; i++) {
        pair_within(tree, &children[i]);
        for (int j = 0; j < i; j++) {
            if (kn_boxes_meet(children[i].bounds, children[j].bounds))
                pair_across(tree, &children[i], &children[j]);
        }
    }
}

kn_pairs kn_quadtree_pairs(kn_quadtree *tree, const kn_aabb *boxes, int count) {
    tree->answers.pairs.count = 0;
    tree->answers.pairs_status = kn_quadtree_update(tree, boxes, count);
    if (tree->nodes.count)
        pair_within(tree, tree->nodes.items);
    return kn_answers_pairs(&tree->answers);
}

// ---- Regions and rays ----

static void find_in_region(kn_quadtree *tree, const node *parent, kn_aabb region) {
    if (!kn_boxes_meet(parent->bounds, region))
        return;
    for (int i = 0; i < parent->child_count; i++)
        find_in_region(tree, &children_of(tree, parent)[i], region);
    const item *items = items_of(tree, parent);
    for (int i = 0; !parent->child_count && i < parent->item_count; i++) {
        if (kn_boxes_meet(items[i].box, region))
            tree->answers.region.items[tree->answers.region.count++] = (kn_match){items[i].index, 0};
    }
}

kn_matches kn_quadtree_region(kn_quadtree *tree, kn_aabb region) {
    tree->answers.region.count = 0;
    if (tree->nodes.count && !kn_aabb_is_empty(region))
        find_in_region(tree, tree->nodes.items, region);
    return (kn_matches){tree->answers.region.items, (int)tree->answers.region.count};
}

static void find_on_ray(kn_quadtree *tree, const node *parent, kn_ray ray) {
    if (!kn_ray_clip(&ray, parent->bounds))
        return;
    for (int i = 0; i < parent->child_count; i++)
        find_on_ray(tree, &children_of(tree, parent)[i], ray);
    const item *items = items_of(tree, parent);
    for (int i = 0; !parent->child_count && i < parent->item_count; i++) {
        kn_ray within = ray;
        if (kn_ray_clip(&within, items[i].box))
            tree->answers.ray.items[tree->answers.ray.count++] = (kn_match){items[i].index, (float)within.start};
    }
}

kn_matches kn_quadtree_ray(kn_quadtree *tree, kn_vec2 origin, kn_vec2 direction, float reach) {
    tree->answers.ray.count = 0;
    kn_ray ray;
    if (tree->nodes.count && kn_ray_make(origin, direction, reach, &ray))
        find_on_ray(tree, tree->nodes.items, ray);
    return kn_answers_along_ray(&tree->answers);
}
