// Every test runs on the grid and on the quadtree.
#include "support/check.h"
#include "support/metered_allocator.h"
#include "support/random.h"

#include <kineo/broad_phase.h>

#include <float.h>

#define MANY 100000

static bool uses_grid;
static kn_grid *grid;
static kn_quadtree *tree;
static meter memory;
static kn_aabb boxes[MANY + 2];

#define EITHER(call, ...) (uses_grid ? kn_grid_##call(grid, __VA_ARGS__) : kn_quadtree_##call(tree, __VA_ARGS__))

static void destroy(void) {
    kn_grid_destroy(grid);
    kn_quadtree_destroy(tree);
    assert_int_equal(memory.bytes, 0);
}

static bool create(size_t refuse_from) {
    destroy();
    memory = (meter){.refuse_from = refuse_from};
    kn_allocator allocator = metered_allocator(&memory);
    grid = uses_grid ? kn_grid_create(&allocator) : NULL;
    tree = uses_grid ? NULL : kn_quadtree_create(&allocator);
    return grid || tree;
}

static kn_aabb random_box(generator *random, double spread, double size) {
    double x = random_between(random, -spread, spread), y = random_between(random, -spread, spread);
    double width = random_between(random, 0, size), height = random_between(random, 0, size);
    return kn_aabb_make(x, y, width, height);
}

static int compare_pairs(const void *a, const void *b) {
    const kn_pair *first = a, *second = b;
    return first->a != second->a ? first->a - second->a : first->b - second->b;
}

// Checks that each pair overlaps and comes once, and returns how many there are.
static int count_true_pairs(int count) {
    kn_pairs pairs = EITHER(pairs, boxes, count);
    assert_int_equal(pairs.status, KN_OK);
    kn_pair *sorted = test_calloc((size_t)pairs.count + 1, sizeof *sorted);
    for (int i = 0; i < pairs.count; i++)
        sorted[i] = pairs.items[i];
    qsort(sorted, (size_t)pairs.count, sizeof *sorted, compare_pairs);
    for (int i = 0; i < pairs.count; i++) {
        assert_true(sorted[i].a < sorted[i].b && kn_aabb_overlap(boxes[sorted[i].a], boxes[sorted[i].b]));
        assert_true(i == 0 || compare_pairs(&sorted[i - 1], &sorted[i]) < 0);
    }
    test_free(sorted);
    return pairs.count;
}

static int count_by_brute_force(const kn_aabb *all, int count) {
    int pairs = 0;
    for (int i = 0; i < count; i++) {
        for (int j = 0; j < i; j++)
            pairs += kn_aabb_overlap(all[i], all[j]);
    }
    return pairs;
}

// Where a ray enters a box, by bisection on whether its first part overlaps the box; infinite if it never does.
static double entry_distance(kn_vec2 origin, kn_vec2 direction, double reach, kn_aabb box) {
    double length = hypot((double)direction.x, direction.y), dx = direction.x / length, dy = direction.y / length;
    bool left = false, right = false;
    for (int corner = 0; corner < 4; corner++) {
        double x = fmin(fmax(corner & 1 ? box.max.x : box.min.x, -1e200), 1e200) - origin.x;
        double y = fmin(fmax(corner & 2 ? box.max.y : box.min.y, -1e200), 1e200) - origin.y;
        left |= direction.x * y <= direction.y * x;
        right |= direction.x * y >= direction.y * x;
    }
    double low = 0, high = fmin(reach, FLT_MAX);
    for (int i = 0; i < 160 && left && right && !kn_aabb_is_empty(box); i++) {
        double middle = i ? (low + high) / 2 : high;
        double x = origin.x + dx * middle, y = origin.y + dy * middle;
        bool overlaps = fmin(origin.x, x) <= box.max.x && fmax(origin.x, x) >= box.min.x &&
                        fmin(origin.y, y) <= box.max.y && fmax(origin.y, y) >= box.min.y;
        if (!overlaps && i == 0)
            break;
        *(overlaps ? &high : &low) = middle;
        if (i == 159)
            return high;
    }
    return INFINITY;
}

// `expected` is each box's distance, or infinite for one that must not be there. It is used up.
static void check_matches(kn_matches matches, double *expected, int count) {
    for (int i = 0; i < matches.count; i++) {
        kn_match match = matches.items[i];
        assert_near(match.distance, expected[match.index], 1e-6 * (1 + match.distance));
        assert_true(i == 0 || matches.items[i - 1].distance <= match.distance);
        expected[match.index] = INFINITY;
    }
    for (int i = 0; i < count; i++)
        assert_true(isinf(expected[i]));
}

static void check_queries(generator *random, int count, int queries) {
    static double expected[COUNT(boxes)];
    for (int query = 0; query < queries; query++) {
        kn_aabb region = query % 3 || !count ? random_box(random, 300, 400) : boxes[random_below(random, count)];
        for (int i = 0; i < count; i++)
            expected[i] = kn_aabb_overlap(boxes[i], region) ? 0 : INFINITY;
        check_matches(EITHER(region, region), expected, count);

        kn_vec2 origin = random_box(random, 400, 0).min, direction = random_box(random, 1, 0).min;
        if (query % 4 == 0) { // along a border
            origin = (kn_vec2){16 * roundf(origin.x / 16), 16 * roundf(origin.y / 16)};
            *(query % 8 ? &direction.x : &direction.y) = 0;
        }
        float reach = random_chance(random, 0.5) ? INFINITY : (float)random_between(random, 0, 500);
        for (int i = 0; i < count; i++)
            expected[i] = entry_distance(origin, direction, reach, boxes[i]);
        check_matches(EITHER(ray, origin, direction, reach), expected, count);
    }
}

static kn_aabb box_in_scene(generator *random, int scene) {
    kn_aabb box = random_box(random, 300, scene == 1 ? exp(random_between(random, -2, 6)) : 20);
    if (scene == 2) // all on borders, and some of no size
        box = kn_aabb_make(16 * roundf(box.min.x / 16), 16 * roundf(box.min.y / 16), 16 * random_below(random, 2), 0);
    if (scene == 3)
        *(random_chance(random, 0.5) ? &box.max.x : &box.max.y) += 400;
    if (scene == 4 && random_chance(random, 0.5))
        box = kn_aabb_make(box.min.x + 1e7, box.min.y - 1e7, 20, 20);
    if (scene == 5 && random_chance(random, 0.2)) {
        const float odd[] = {NAN, INFINITY, -INFINITY, FLT_MAX, -FLT_MAX, 0, -0.0f, FLT_TRUE_MIN};
        float *sides[] = {&box.min.x, &box.min.y, &box.max.x, &box.max.y};
        for (int i = 0; i < COUNT(sides); i++)
            *sides[i] = random_chance(random, 0.5) ? odd[random_below(random, COUNT(odd))] : *sides[i];
    }
    return box;
}

TEST(random_scenes_agree_with_brute_force) {
    assert_true(create(0));
    generator random = {1};
    const int counts[] = {700, 0, 1, 2, 17, 49, 150};
    for (int trial = 0; trial < 3 * 6 * COUNT(counts); trial++) {
        int count = counts[trial % COUNT(counts)];
        for (int i = 0; i < count; i++)
            boxes[i] = box_in_scene(&random, trial % 6);
        assert_int_equal(count_true_pairs(count), count_by_brute_force(boxes, count));
        check_queries(&random, count, 16);
    }
}

TEST(items_at_one_point_are_each_reported_once) {
    assert_true(create(0));
    for (int count = 5; count <= 500; count *= 10) {
        for (int i = 0; i < count; i++)
            boxes[i] = kn_aabb_make(64, -64, 0, 0);
        assert_int_equal(count_true_pairs(count), count * (count - 1) / 2);
        assert_int_equal(EITHER(region, kn_aabb_make(0, -64, 64, 64)).count, count);
        assert_int_equal(EITHER(ray, (kn_vec2){0, -64}, (kn_vec2){1, 0}, 64).count, count);
    }
}

// Blocks of 100 boxes that overlap only within the block, so that brute force is quick. Returns the number of pairs.
static int lay_out_many(double gap_between_halves) {
    generator random = {2};
    int pairs = 0;
    for (int block = 0; block < MANY / 100; block++) {
        int column = block / 2 % 25, row = block / 50;
        double shift = block % 2 * gap_between_halves;
        for (int i = 0; i < 100; i++) {
            kn_aabb box = random_box(&random, 90, 15);
            boxes[block * 100 + i] = kn_aabb_make(box.min.x + column * 200 + shift, box.min.y + row * 200 + shift,
                                                  box.max.x - box.min.x, box.max.y - box.min.y);
        }
        pairs += count_by_brute_force(&boxes[block * 100], 100);
    }
    return pairs;
}

TEST(huge_far_and_nan_boxes_among_many_cost_no_more_memory) {
    generator random = {3};
    assert_true(create(0));
    int pairs = lay_out_many(5000);
    assert_int_equal(count_true_pairs(MANY), pairs);
    size_t usual = memory.peak_bytes;
    assert_true(usual < 200 * (size_t)MANY);

    assert_true(create(0));
    pairs = lay_out_many(1e7);
    boxes[MANY] = kn_aabb_make(-1e9, -1e9, 2e9, 2e9);
    boxes[MANY + 1] = kn_aabb_make(NAN, 0, 10, 10);
    assert_int_equal(count_true_pairs(MANY + 2), pairs + MANY);
    check_queries(&random, MANY + 2, 4);
    assert_true(memory.peak_bytes < usual * 3 / 2);
    if (uses_grid)
        assert_true(kn_grid_cell_size(grid) <= 64);
}

TEST(steady_frames_allocate_nothing) {
    assert_true(create(0));
    generator random = {4};
    for (int frame = 0; frame < 50; frame++) {
        for (int i = 0; i < 2000; i++)
            boxes[i] = random_box(&random, 500, 20);
        assert_int_equal(EITHER(pairs, boxes, 2000).status, KN_OK);
        if (frame == 2)
            memory.refuse_from = 1;
        if (frame > 2)
            assert_int_equal(EITHER(region, kn_aabb_make(-1e3, -1e3, 2e3, 2e3)).count, 2000);
    }
}

TEST(each_failed_allocation_is_reported_and_survived) {
    generator random = {5};
    for (int i = 0; i < 300; i++)
        boxes[i] = random_box(&random, 100, 40);
    kn_pairs pairs = {.status = KN_ERROR_MEMORY};
    for (size_t failing = 1; pairs.status != KN_OK; failing++) {
        if (!create(failing))
            continue;
        pairs = EITHER(pairs, boxes, 300);
        assert_true(pairs.status == KN_OK || (pairs.status == KN_ERROR_MEMORY && pairs.count == 0));
        int found = EITHER(region, kn_aabb_make(-200, -200, 400, 400)).count;
        assert_true(found == 0 || found == 300);
        memory.refuse_from = 0;
        assert_int_equal(count_true_pairs(300), count_by_brute_force(boxes, 300));
    }
}

TEST(bad_arguments_are_refused) {
    assert_true(create(0));
    assert_int_equal(EITHER(region, kn_aabb_make(0, 0, 1, 1)).count, 0);
    assert_int_equal(EITHER(pairs, NULL, 0).status, KN_OK);
    assert_int_equal(EITHER(pairs, NULL, 3).status, KN_ERROR_ARGUMENT);
    assert_int_equal(EITHER(pairs, boxes, -1).status, KN_ERROR_ARGUMENT);
    assert_int_equal(EITHER(update, boxes, KN_MAX_BOXES + 1), KN_ERROR_LIMIT);
    boxes[0] = kn_aabb_make(0, 0, 10, 10);
    assert_int_equal(EITHER(update, boxes, 1), KN_OK);
    assert_int_equal(EITHER(region, kn_aabb_make(NAN, 0, 1, 1)).count, 0);
    assert_int_equal(EITHER(ray, (kn_vec2){5, 5}, (kn_vec2){NAN, 0}, 9).count, 0);
    assert_int_equal(EITHER(ray, (kn_vec2){5, 5}, (kn_vec2){0, 0}, 9).count, 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_scenes_agree_with_brute_force),
        cmocka_unit_test(items_at_one_point_are_each_reported_once),
        cmocka_unit_test(huge_far_and_nan_boxes_among_many_cost_no_more_memory),
        cmocka_unit_test(steady_frames_allocate_nothing),
        cmocka_unit_test(each_failed_allocation_is_reported_and_survived),
        cmocka_unit_test(bad_arguments_are_refused),
    };
    int failures = cmocka_run_group_tests_name("quadtree", tests, NULL, NULL);
    uses_grid = true;
    failures += cmocka_run_group_tests_name("grid", tests, NULL, NULL);
    destroy();
    return failures;
}
