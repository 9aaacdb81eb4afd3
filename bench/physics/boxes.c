// The grid and the quadtree, among moving boxes.
#include "peer.h"
#include "require.h"
#include "table.h"

#include <kineo/broad_phase.h>
#include <kineo/random.h>

#define QUERIES 1000

typedef struct layout {
    const char *name;
    double smallest, largest; // sides, spread evenly over the octaves between
    double spacing;           // the side of the square that each box has to itself, on average
    bool is_awkward;          // half are 1e7 away, and one covers the rest
} layout;

typedef struct scene {
    kn_aabb *boxes;
    kn_vec2 *velocities;
    int count;
    double side;
    kn_random random;
    kn_grid *grid;
    kn_quadtree *tree;
    peer_index *index;
} scene;

static kn_vec2 random_place(scene *s) {
    double x = kn_random_between(&s->random, 0, s->side);
    return kn_vec2_make(x, kn_random_between(&s->random, 0, s->side));
}

static scene make_scene(layout plan, int count, uint64_t seed) {
    scene s = {.count = count, .side = plan.spacing * sqrt(count), .random = {seed}};
    s.boxes = require_memory((size_t)count, sizeof *s.boxes);
    s.velocities = require_memory((size_t)count, sizeof *s.velocities);
    s.grid = kn_grid_create(NULL);
    s.tree = kn_quadtree_create(NULL);
    require(s.grid && s.tree, plan.name, kn_last_error());
    for (int i = 0; i < count; i++) {
        double size = plan.smallest * kn_pow(plan.largest / plan.smallest, kn_random_between(&s.random, 0, 1));
        double aspect = kn_random_between(&s.random, 0.7, 1.4), away = plan.is_awkward && i % 2 ? 1e7 : 0;
        kn_vec2 corner = random_place(&s);
        s.boxes[i] = kn_aabb_make(corner.x + away, corner.y + away, size * aspect, size / aspect);
        s.velocities[i] = kn_random_in_disc(&s.random, 3);
    }
    if (plan.is_awkward)
        s.boxes[0] = kn_aabb_make(0, 0, s.side, s.side);
    return s;
}

static void free_scene(scene *s) {
    kn_grid_destroy(s->grid);
    kn_quadtree_destroy(s->tree);
    free(s->boxes);
    free(s->velocities);
}

static int64_t move_boxes(void *state) {
    scene *s = state;
    for (int i = 0; i < s->count; i++)
        s->boxes[i] =
            (kn_aabb){kn_vec2_add(s->boxes[i].min, s->velocities[i]), kn_vec2_add(s->boxes[i].max, s->velocities[i])};
    return s->count;
}

static int64_t grid_pairs(void *state) {
    scene *s = state;
    return kn_grid_pairs(s->grid, s->boxes, s->count).count;
}

static int64_t tree_pairs(void *state) {
    scene *s = state;
    return kn_quadtree_pairs(s->tree, s->boxes, s->count).count;
}

static int64_t peer_pairs(void *state) {
    return peer.count_pairs(((scene *)state)->index);
}

// The peer must be told a cell size, so it gets the quickest of several.
static double best_cell_size(const scene *s, double spacing) {
    double best = 0, least = INFINITY;
    for (int step = 0; step < 6; step++) {
        double size = spacing * kn_pow(1.5, step - 1);
        peer_index *index = peer.create_index(s->boxes, s->count, size);
        for (int run = 0; run < 3; run++) {
            double start = processor_time();
            peer.count_pairs(index);
            double time = processor_time() - start;
            best = time < least ? size : best;
            least = fmin(time, least);
        }
        peer.destroy_index(index);
    }
    return best;
}

static void time_pairs(scene *s, layout plan, bool in_grid) {
    char name[64];
    (void)snprintf(name, sizeof name, "%s pairs, %s", in_grid ? "grid" : "quadtree", plan.name);
    // The peer takes minutes over a million boxes, and its tree over a huge one.
    if (peer.create_index && s->count <= 100000 && (in_grid || !plan.is_awkward))
        s->index = peer.create_index(s->boxes, s->count, in_grid ? best_cell_size(s, plan.spacing) : 0);
    run_trial(
        (trial){name, s->count, move_boxes, in_grid ? grid_pairs : tree_pairs, s->index ? peer_pairs : NULL, 0, s});
    if (s->index)
        peer.destroy_index(s->index);
    s->index = NULL;
}

typedef struct queries {
    scene *among;
    bool in_grid, are_rays;
} queries;

static int64_t ask(void *state) {
    const queries *q = state;
    scene *s = q->among;
    int64_t found = 0;
    for (int i = 0; i < QUERIES; i++) {
        kn_vec2 place = random_place(s), way = s->velocities[i % s->count];
        kn_aabb region = kn_aabb_around(place, 50);
        if (q->are_rays)
            found +=
                (q->in_grid ? kn_grid_ray(s->grid, place, way, 500) : kn_quadtree_ray(s->tree, place, way, 500)).count;
        else
            found += (q->in_grid ? kn_grid_region(s->grid, region) : kn_quadtree_region(s->tree, region)).count;
    }
    return found;
}

static void time_queries(scene *s) {
    for (int i = 0; i < 4; i++) {
        queries q = {s, i % 2 == 0, i >= 2};
        char name[64];
        (void)snprintf(name, sizeof name, "%s %s among %d", q.in_grid ? "grid" : "quadtree",
                       q.are_rays ? "rays" : "regions", s->count);
        run_trial((trial){.name = name, .count = QUERIES, .ours = ask, .state = &q});
    }
}

void time_boxes(uint64_t seed) {
    const layout mixed = {"sides 2 to 64", 2, 64, 30, false};
    for (int count = 100; count <= 1000000; count *= 10) {
        scene s = make_scene(mixed, count, seed);
        time_pairs(&s, mixed, true);
        time_pairs(&s, mixed, false);
        if (count == 1000 || count == 100000)
            time_queries(&s);
        free_scene(&s);
    }
    const layout others[] = {
        {"sides 4 to 12", 4, 12, 14, false},
        {"sides 1 to 512", 1, 512, 150, false},
        {"huge and far", 4, 12, 14, true},
    };
    for (size_t i = 0; i < sizeof others / sizeof *others; i++) {
        scene s = make_scene(others[i], 100000, seed);
        time_pairs(&s, others[i], true);
        time_pairs(&s, others[i], false);
        free_scene(&s);
    }
}
