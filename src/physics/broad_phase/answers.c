#include "physics/broad_phase/answers.h"

#include "base/fail.h"
#include "physics/broad_phase/sort.h"

#include <float.h>
#include <string.h>

void *kn_answers_create(const kn_allocator *allocator, size_t size) {
    if (kn_check_allocator(allocator) != KN_OK)
        return NULL;
    kn_allocator chosen = kn_allocator_or_default(allocator);
    kn_answers *answers = kn_allocate_zeroed(&chosen, 1, size);
    if (answers)
        answers->allocator = chosen;
    else
        kn_fail_for_boxes(0);
    return answers;
}

void kn_answers_destroy(kn_answers *answers) {
    kn_allocator allocator = answers->allocator;
    kn_release(&allocator, answers->pairs.items);
    kn_release(&allocator, answers->region.items);
    kn_release(&allocator, answers->ray.items);
    kn_release(&allocator, answers->spare.items);
    kn_release(&allocator, answers);
}

kn_status kn_fail_for_boxes(int count) {
    return kn_fail(KN_ERROR_MEMORY, "out of memory for a grid or quadtree of %d boxes", count);
}

kn_status kn_answers_prepare(kn_answers *answers, const kn_aabb *boxes, int count) {
    if (count < 0 || (count > 0 && !boxes))
        return kn_fail(KN_ERROR_ARGUMENT, "cannot take %d boxes%s", count, boxes ? "" : " from NULL");
    if (count > KN_MAX_BOXES)
        return kn_fail(KN_ERROR_LIMIT, "%d boxes are more than the limit of %d", count, KN_MAX_BOXES);
    answers->region.count = answers->ray.count = 0;
    const kn_allocator *allocator = &answers->allocator;
    bool has_room = KN_RESERVE(allocator, &answers->region, count) && KN_RESERVE(allocator, &answers->ray, count) &&
                    KN_RESERVE(allocator, &answers->spare, count);
    return has_room ? KN_OK : kn_fail_for_boxes(count);
}

static bool is_within_limit(kn_answers *answers) {
    if (answers->pairs.count > KN_MAX_PAIRS)
        answers->pairs_status = kn_fail(KN_ERROR_LIMIT, "more than %d pairs of boxes overlap", KN_MAX_PAIRS);
    return answers->pairs_status == KN_OK;
}

bool kn_answers_grow_pairs(kn_answers *answers, size_t extra) {
    if (!is_within_limit(answers))
        return false;
    size_t capacity = 2 * (answers->pairs.count + extra);
    if (capacity > KN_MAX_PAIRS)
        capacity = KN_MAX_PAIRS + extra;
    if (!kn_array_grow(&answers->allocator, &answers->pairs, capacity, sizeof(kn_pair)))
        answers->pairs_status =
            kn_fail(KN_ERROR_MEMORY, "out of memory after %zu pairs of boxes", answers->pairs.count);
    return answers->pairs_status == KN_OK;
}

kn_pairs kn_answers_pairs(kn_answers *answers) {
    int count = is_within_limit(answers) ? (int)answers->pairs.count : 0;
    return (kn_pairs){answers->pairs.items, count, answers->pairs_status};
}

kn_matches kn_answers_along_ray(kn_answers *answers) {
    kn_match *found = answers->ray.items, *sorted = kn_sort_matches(found, answers->spare.items, answers->ray.count);
    if (sorted != found)
        memcpy(found, sorted, answers->ray.count * sizeof *found);
    return (kn_matches){found, (int)answers->ray.count};
}

bool kn_ray_make(kn_vec2 origin, kn_vec2 direction, float reach, kn_ray *ray) {
    *ray = (kn_ray){kn_widen(origin), kn_widen(direction), 0, kn_min(reach, FLT_MAX)};
    if (!kn_point_normalize(&ray->direction))
        ray->end = 0;
    return kn_vec2_is_finite(origin) && kn_vec2_is_finite(direction) && reach >= 0;
}
