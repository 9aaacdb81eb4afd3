// What the grid and the quadtree share: their memory, the lists that they answer with, and the test of a ray.
#ifndef KN_PHYSICS_BROAD_PHASE_ANSWERS_H
#define KN_PHYSICS_BROAD_PHASE_ANSWERS_H

#include "base/memory.h"
#include "physics/vectors.h"

#include <kineo/broad_phase.h>

typedef struct kn_answers {
    kn_allocator allocator;
    KN_ARRAY(kn_pair) pairs;
    kn_status pairs_status;
    KN_ARRAY(kn_match) region, ray, spare; // each has room for every box, so that no query can fail
} kn_answers;

// Zeroed room for a structure that begins with a kn_answers, or NULL with the cause in kn_last_error.
void *kn_answers_create(const kn_allocator *allocator, size_t size);

// Frees the lists, and the structure that they begin.
void kn_answers_destroy(kn_answers *answers);

// Checks the boxes that a user gave, and makes room to answer queries about them.
kn_status kn_answers_prepare(kn_answers *answers, const kn_aabb *boxes, int count);

// Reports that memory ran out.
kn_status kn_fail_for_boxes(int count);

// The slow half of kn_answers_reserve_pairs.
bool kn_answers_grow_pairs(kn_answers *answers, size_t extra);

// Makes room for more pairs. False, with the cause in `pairs_status`, if there is none.
static inline bool kn_answers_reserve_pairs(kn_answers *answers, size_t extra) {
    return answers->pairs.capacity - answers->pairs.count >= extra || kn_answers_grow_pairs(answers, extra);
}

static inline kn_pair kn_pair_of(int a, int b) {
    return (kn_pair){a < b ? a : b, a < b ? b : a};
}

// The pairs that were found, or none if that failed.
kn_pairs kn_answers_pairs(kn_answers *answers);

// What was found on a ray, nearest first.
kn_matches kn_answers_along_ray(kn_answers *answers);

// For boxes that are not empty. It has no branch to mispredict.
static inline bool kn_boxes_meet(kn_aabb a, kn_aabb b) {
    return (a.min.x <= b.max.x) & (b.min.x <= a.max.x) & (a.min.y <= b.max.y) & (b.min.y <= a.max.y);
}

static inline kn_aabb kn_boxes_union(kn_aabb a, kn_aabb b) {
    return (kn_aabb){{a.min.x < b.min.x ? a.min.x : b.min.x, a.min.y < b.min.y ? a.min.y : b.min.y},
                     {a.max.x > b.max.x ? a.max.x : b.max.x, a.max.y > b.max.y ? a.max.y : b.max.y}};
}

#define KN_NO_BOX ((kn_aabb){{INFINITY, INFINITY}, {-INFINITY, -INFINITY}})

// The part of a line from `start` to `end`, which are finite distances from its origin.
typedef struct kn_ray {
    kn_point origin, direction;
    double start, end;
} kn_ray;

// False if the numbers make no ray. One with no direction is its origin alone.
bool kn_ray_make(kn_vec2 origin, kn_vec2 direction, float reach, kn_ray *ray);

// Cuts a ray down to what lies between two values of one coordinate. False if nothing does.
static inline bool kn_ray_clip_axis(kn_ray *ray, double origin, double direction, double min, double max) {
    if (direction == 0)
        return origin >= min && origin <= max;
    double at_min = (min - origin) / direction, at_max = (max - origin) / direction;
    ray->start = kn_max(ray->start, kn_min(at_min, at_max));
    ray->end = kn_min(ray->end, kn_max(at_min, at_max));
    return ray->start <= ray->end;
}

// The same for what lies in a box that is not empty.
static inline bool kn_ray_clip(kn_ray *ray, kn_aabb box) {
    return kn_ray_clip_axis(ray, ray->origin.x, ray->direction.x, box.min.x, box.max.x) &&
           kn_ray_clip_axis(ray, ray->origin.y, ray->direction.y, box.min.y, box.max.y);
}

#endif
