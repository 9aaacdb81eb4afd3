// The vector code that moves many values at once, and the layout that it reads. A lane is one float on its way.
#ifndef KN_MOTION_KERNELS_H
#define KN_MOTION_KERNELS_H

#include "motion/ticks.h"

#include <kineo/easing.h>

#include <stddef.h>

// Long enough runs for the prefetcher, and 4 kB for a block of tweens.
#define KN_BLOCK_LANES 128

// A group of lanes has one formula: each named curve is one, and springs have two.
enum {
    KN_GROUP_RINGING = KN_NAMED_CURVE_COUNT, // under-damped
    KN_GROUP_CREEPING,                       // critically damped or over-damped
    KN_GROUP_COUNT,
};

// A lane knows only a stretch of time in which its progress is (now - origin) * rate.
typedef struct kn_lane_block {
    double origin[KN_BLOCK_LANES]; // ticks
    float rate[KN_BLOCK_LANES];
    float from[KN_BLOCK_LANES], to[KN_BLOCK_LANES];
    uint32_t node[KN_BLOCK_LANES];
    float *target[KN_BLOCK_LANES];

    // The blocks of tweens end before these. They are explained with spring_lanes.
    double pace[KN_BLOCK_LANES];
    float decay[KN_BLOCK_LANES], drift[KN_BLOCK_LANES];
} kn_lane_block;

static inline size_t kn_block_size(bool is_of_springs) {
    return is_of_springs ? sizeof(kn_lane_block) : offsetof(kn_lane_block, pace);
}

// A block to move.
typedef struct kn_lane_job {
    const kn_lane_block *block, *next; // the second is only fetched into the cache
    int count, group;
    double now;
} kn_lane_job;

// Writes the targets of the first `count` lanes. Those at or past the end of their stretch get nonsense: it lists them
// in `lapsed`, in order, and returns how many they are.
typedef int kn_move_lanes(const kn_lane_job *job, uint8_t *lapsed);

kn_move_lanes kn_move_lanes_baseline, kn_move_lanes_avx2, kn_move_lanes_avx512;

#endif
