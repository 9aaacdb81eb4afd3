// Making the grid, and filling it.
#include "physics/broad_phase/grid.h"

#include "physics/broad_phase/sort.h"

#include <string.h>

#define EXPONENTS 256 // that a float can have
#define EXPONENT_BIAS 127

// How many tops are sampled to tell how thinly the boxes are spread.
#define SAMPLES 17

// Rows are tall enough that at most this many more entries than boxes are expected, for each box. Taller rows have
// fewer entries, but more near misses.
#define EXTRA_ENTRIES 0.5

kn_grid *kn_grid_create(const kn_allocator *allocator) {
    kn_grid *grid = kn_answers_create(allocator, sizeof *grid);
    if (grid)
        grid->row_height = grid->rows_per_pixel = 1;
    return grid;
}

void kn_grid_destroy(kn_grid *grid) {
    if (!grid)
        return;
    void *arrays[] = {grid->starts.items, grid->cursors.items, grid->sorted.items, grid->tags.items,
                      grid->left.items,   grid->right.items,   grid->top.items,    grid->bottom.items,
                      grid->wider.items,  grid->seen.items,    grid->rows.items};
    for (size_t i = 0; i < sizeof arrays / sizeof *arrays; i++)
        kn_release(&grid->answers.allocator, arrays[i]);
    kn_answers_destroy(&grid->answers);
}

double kn_grid_cell_size(const kn_grid *grid) {
    return grid->row_height;
}

// ---- Choosing the rows ----

// How many boxes have a height with each exponent.
typedef struct heights {
    uint32_t counts[EXPONENTS];
    int least, greatest; // exponents that occur
} heights;

static int exponent_of(float value) {
    uint32_t bits = 0;
    memcpy(&bits, &value, sizeof bits);
    return (int)(bits >> 23 & (EXPONENTS - 1));
}

// Lists the boxes that are not empty, each with its left side for a distance, and returns how many there are.
static size_t survey(const kn_aabb *boxes, int count, kn_match *kept, heights *found) {
    size_t kept_count = 0;
    int least = EXPONENTS - 1, greatest = 0;
    for (int i = 0; i < count; i++) {
        if (kn_aabb_is_empty(boxes[i]))
            continue;
        kept[kept_count++] = (kn_match){i, boxes[i].min.x};
        int exponent = exponent_of(boxes[i].max.y - boxes[i].min.y);
        found->counts[exponent]++;
        least = exponent < least ? exponent : least;
        greatest = exponent > greatest ? exponent : greatest;
    }
    found->least = least;
    found->greatest = greatest;
    return kept_count;
}

// About how much height the boxes take up. Going by the median gap in a sample leaves out the void between clusters.
static float occupied_height(const kn_aabb *boxes, const kn_match *kept, size_t count) {
    kn_match tops[SAMPLES], gaps[SAMPLES - 1];
    for (uint32_t i = 0; i < SAMPLES; i++) {
        uint64_t fraction = (uint32_t)(i * 0x9e3779b9); // steps of the golden ratio follow no period in the boxes
        tops[i] = (kn_match){0, boxes[kept[fraction * count >> 32].index].min.y};
    }
    kn_sort_matches(tops, NULL, SAMPLES);
    for (int i = 0; i < SAMPLES - 1; i++)
        gaps[i] = (kn_match){0, (float)kn_max(tops[i + 1].distance - tops[i].distance, 0)};
    return kn_sort_matches(gaps, NULL, SAMPLES - 1)[SAMPLES / 2].distance * SAMPLES;
}

// How many entries, beyond one for each box, to expect with rows whose height has this exponent.
static double extra_entries(const heights *boxes, int row_exponent, uint32_t list_count) {
    double total = 0, rows = ldexp(1.5, boxes->least - row_exponent);
    for (int exponent = boxes->least; exponent <= boxes->greatest; exponent++) {
        total += boxes->counts[exponent] * kn_min(rows, list_count - 1);
        rows *= 2;
    }
    return total;
}

static void choose_rows(kn_grid *grid, const heights *boxes, size_t count, float occupied) {
    grid->list_count = 1;
    while ((size_t)grid->list_count * grid->list_count < count)
        grid->list_count *= 2;
    // Thinner rows than it takes to use every list would only make regions and rays cross more of them.
    int low = exponent_of(occupied / (float)grid->list_count), high = EXPONENTS + 1;
    while (low < high) {
        int middle = (low + high) / 2;
        if (extra_entries(boxes, middle, grid->list_count) <= EXTRA_ENTRIES * (double)count)
            high = middle;
        else
            low = middle + 1;
    }
    grid->row_height = ldexp(1, (low ? low : EXPONENT_BIAS) - EXPONENT_BIAS);
    grid->rows_per_pixel = 1 / grid->row_height;
}

// ---- Filling the lists ----

// Sets where each list starts, and returns the total of the entries.
static size_t lay_out_lists(kn_grid *grid, const kn_aabb *boxes, const kn_match *kept, size_t count, kn_rows *rows) {
    // A box adds 1 to a run of lists, so note only where runs begin and end. Those that wrap end in the second half.
    uint32_t *steps = grid->cursors.items, lists = grid->list_count;
    memset(steps, 0, 2 * lists * sizeof *steps);
    for (size_t i = 0; i < count; i++) {
        int index = kept[i].index;
        kn_rows spanned = rows[index] = kn_grid_rows(grid, boxes[index].min.y, boxes[index].max.y);
        uint32_t first = kn_grid_list_of(grid, spanned, 0);
        steps[first]++;
        steps[first + spanned.count]--;
    }
    for (uint32_t i = 1; i < 2 * lists; i++)
        steps[i] += steps[i - 1];
    uint32_t total = 0;
    for (uint32_t list = 0; list < lists; list++) {
        uint32_t size = steps[list] + steps[lists + list];
        grid->starts.items[list] = grid->cursors.items[list] = total;
        total += size + KN_GRID_LANES;
    }
    return grid->starts.items[lists] = total;
}

static void deal_tags(kn_grid *grid, const kn_match *sorted, size_t count, const kn_rows *rows) {
    uint32_t *restrict tags = grid->tags.items, *restrict cursors = grid->cursors.items;
    for (size_t i = 0; i < count; i++) {
        uint32_t tag = 2 * (uint32_t)sorted[i].index;
        kn_rows spanned = rows[sorted[i].index];
        tags[cursors[kn_grid_list_of(grid, spanned, 0)]++] = tag + KN_TAG_IS_HOME;
        // Whether a box reaches a second row is a toss-up, too dear to branch on. A tag too many is overwritten, or
        // lies among the entries that end the list.
        uint32_t *second = &cursors[kn_grid_list_of(grid, spanned, 1)];
        tags[*second] = tag;
        *second += spanned.count > 1;
        for (uint32_t nth = 2; nth < spanned.count; nth++)
            tags[cursors[kn_grid_list_of(grid, spanned, nth)]++] = tag;
    }
}

static void copy_sides(kn_grid *grid, const kn_aabb *boxes) {
    float *left = grid->left.items, *right = grid->right.items, *top = grid->top.items, *bottom = grid->bottom.items;
    for (uint32_t list = 0; list < grid->list_count; list++) {
        uint32_t entry = grid->starts.items[list], end = kn_grid_list_end(grid, list);
        for (; entry < end; entry++) {
            kn_aabb box = boxes[grid->tags.items[entry] / 2];
            left[entry] = box.min.x;
            right[entry] = box.max.x;
            top[entry] = box.min.y;
            bottom[entry] = box.max.y;
        }
        for (; entry < end + KN_GRID_LANES; entry++)
            left[entry] = top[entry] = bottom[entry] = NAN;
    }
}

static bool reserve_entries(kn_grid *grid, size_t count) {
    const kn_allocator *allocator = &grid->answers.allocator;
    return KN_RESERVE(allocator, &grid->tags, count) && KN_RESERVE(allocator, &grid->left, count) &&
           KN_RESERVE(allocator, &grid->right, count) && KN_RESERVE(allocator, &grid->top, count) &&
           KN_RESERVE(allocator, &grid->bottom, count) && KN_RESERVE(allocator, &grid->wider, count);
}

static bool fill(kn_grid *grid, const kn_aabb *boxes, int box_count) {
    const kn_allocator *allocator = &grid->answers.allocator;
    if (!KN_RESERVE(allocator, &grid->sorted, box_count) || !KN_RESERVE(allocator, &grid->rows, box_count) ||
        !KN_RESERVE(allocator, &grid->seen, box_count))
        return false;
    grid->box_count = (size_t)box_count;
    kn_match *kept = grid->sorted.items;
    heights found = {0};
    size_t count = survey(boxes, box_count, kept, &found);
    if (!count)
        return true;
    choose_rows(grid, &found, count, occupied_height(boxes, kept, count));
    if (!KN_RESERVE(allocator, &grid->starts, grid->list_count + 1) ||
        !KN_RESERVE(allocator, &grid->cursors, 2 * grid->list_count) ||
        !reserve_entries(grid, lay_out_lists(grid, boxes, kept, count, grid->rows.items)))
        return false;
    deal_tags(grid, kn_sort_matches(kept, grid->answers.spare.items, count), count, grid->rows.items);
    copy_sides(grid, boxes);
    return true;
}

kn_status kn_grid_update(kn_grid *grid, const kn_aabb *boxes, int count) {
    grid->list_count = 0;
    grid->is_indexed = false;
    kn_status status = kn_answers_prepare(&grid->answers, boxes, count);
    if (status != KN_OK || fill(grid, boxes, count))
        return status;
    grid->list_count = 0;
    return kn_fail_for_boxes(count);
}
