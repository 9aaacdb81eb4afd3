// Pairs from the grid. Each entry is tested against those after it in its list, until one starts beyond its right side.
#include "physics/broad_phase/grid.h"

#include <string.h>

typedef float floats __attribute__((vector_size(KN_GRID_LANES * sizeof(float))));
typedef int32_t ints __attribute__((vector_size(KN_GRID_LANES * sizeof(int32_t))));

static inline floats load(const float *from) {
    floats loaded;
    memcpy(&loaded, from, sizeof loaded);
    return loaded;
}

// One bit for each lane of a comparison.
static inline unsigned bits_of(ints lanes) {
#ifdef __SSE__
    return (unsigned)__builtin_ia32_movmskps((floats)lanes);
#else
    ints bits = lanes & (ints){1, 2, 4, 8};
    return (unsigned)(bits[0] | bits[1] | bits[2] | bits[3]);
#endif
}

// For each set of lanes, those lanes in order, and how many they are.
static const ints lanes_in[] = {{0}, {0},    {1},    {0, 1},    {2},    {0, 2},    {1, 2},    {0, 1, 2},
                                {3}, {0, 3}, {1, 3}, {0, 1, 3}, {2, 3}, {0, 2, 3}, {1, 2, 3}, {0, 1, 2, 3}};
static const uint8_t lane_counts[] = {0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4};

// Entries that overlap. They gather here so that the scan has no branch on whether it found any.
#define BATCH 256
typedef struct batch {
    uint32_t first[BATCH + KN_GRID_LANES], second[BATCH + KN_GRID_LANES];
} batch;

// Two boxes may share many lists. The one that counts is the home of whichever starts lower.
static bool report(kn_grid *grid, const batch *found, size_t count) {
    kn_answers *answers = &grid->answers;
    if (!kn_answers_reserve_pairs(answers, count))
        return false;
    const uint32_t *tags = grid->tags.items;
    const float *top = grid->top.items;
    size_t total = answers->pairs.count;
    for (size_t i = 0; i < count; i++) {
        uint32_t a = found->first[i], b = found->second[i], a_is_lower = top[a] > top[b];
        uint32_t a_tag = tags[a], b_tag = tags[b];
        answers->pairs.items[total] = kn_pair_of((int)(a_tag / 2), (int)(b_tag / 2));
        total += ((a_tag & a_is_lower) | (b_tag & ~a_is_lower)) & KN_TAG_IS_HOME;
    }
    answers->pairs.count = total;
    return true;
}

static void scan(kn_grid *grid) {
    const float *left = grid->left.items, *right = grid->right.items, *top = grid->top.items,
                *bottom = grid->bottom.items;
    batch found;
    size_t count = 0;
    for (uint32_t list = 0; list < grid->list_count; list++) {
        for (size_t entry = grid->starts.items[list], end = kn_grid_list_end(grid, list); entry < end; entry++) {
            size_t next = entry + 1;
            do {
                unsigned meeting = bits_of((load(left + next) <= right[entry]) & (load(top + next) <= bottom[entry]) &
                                           (load(bottom + next) >= top[entry]));
                ints first = (ints){0} + (int32_t)entry, second = lanes_in[meeting] + (int32_t)next;
                memcpy(found.first + count, &first, sizeof first);
                memcpy(found.second + count, &second, sizeof second);
                count += lane_counts[meeting];
                if (count >= BATCH) {
                    if (!report(grid, &found, count))
                        return;
                    count = 0;
                }
                next += KN_GRID_LANES;
            } while (left[next - 1] <= right[entry]);
        }
    }
    report(grid, &found, count);
}

kn_pairs kn_grid_pairs(kn_grid *grid, const kn_aabb *boxes, int count) {
    grid->answers.pairs.count = 0;
    grid->answers.pairs_status = kn_grid_update(grid, boxes, count);
    scan(grid);
    return kn_answers_pairs(&grid->answers);
}
