// kn_move_lanes, for the file of a SIMD level to include once it has defined LANES.
#ifndef KN_MOTION_KERNELS_LANES_H
#define KN_MOTION_KERNELS_LANES_H

#include "base/memory.h"
#include "base/vector/lane_bits.h"
#include "motion/kernels.h"
#include "motion/kernels/curves.h"
#include "motion/kernels/springs.h"

// Progress that is 1 but for the rounding of floats.
#define NEARLY_ONE (1 - 0x1p-21f)

KN_INLINE f32v load_floats(const float *from) {
    return (f32v)load(from);
}

// With no curve, the lanes are springs.
KN_INLINE int move_lanes_by(const family_curve *curve, bool rings, const kn_lane_job *job, uint8_t *lapsed) {
    const kn_lane_block *block = job->block;
    const size_t lane_size = kn_block_size(!curve) / KN_BLOCK_LANES;
    const int count = job->count;
    _Alignas(sizeof(f32v)) float values[KN_BLOCK_LANES];
    int lapsed_count = 0;
    for (int i = 0; i < count; i += LANES) {
        for (size_t byte = 0; byte < lane_size * LANES; byte += KN_CACHE_LINE)
            __builtin_prefetch((const char *)job->next + (size_t)i * lane_size + byte);
        f64v ticks;
        memcpy(&ticks, &block->origin[i], sizeof ticks);
        ticks = job->now - ticks;
        f32v rate = load_floats(&block->rate[i]), progress = __builtin_convertvector(ticks, f32v) * rate;
        f32v from = load_floats(&block->from[i]), to = load_floats(&block->to[i]);
        if (curve) {
            store(&values[i], (u32v)(from + (to - from) * ease_lanes(curve, progress)));
        } else {
            f64v pace;
            memcpy(&pace, &block->pace[i], sizeof pace);
            f32v decay = load_floats(&block->decay[i]), drift = load_floats(&block->drift[i]);
            store(&values[i], (u32v)spring_values(rings, &ticks, &pace, decay, from, to, drift));
        }

        f32v soon = progress + rate * (float)KN_TICK_EPSILON;
        uint32_t ended = at_most_bits(splat(NEARLY_ONE), soon) | at_most_bits(soon, splat(0));
        for (; ended && i + __builtin_ctz(ended) < count; ended &= ended - 1)
            lapsed[lapsed_count++] = (uint8_t)(i + __builtin_ctz(ended));
    }
    KN_UNROLL
    for (int i = 0; i < count; i++)
        *block->target[i] = values[i]; // NOLINT(clang-analyzer-core.uninitialized.Assign): the loop above covers count
    return lapsed_count;
}

KN_INLINE int move_lanes(const kn_lane_job *job, uint8_t *lapsed) {
    if (job->group >= KN_NAMED_CURVE_COUNT)
        return move_lanes_by(NULL, job->group == KN_GROUP_RINGING, job, lapsed);
    family_curve curve = prepare_curve(&kn_named_curves[job->group]);
    return move_lanes_by(&curve, false, job, lapsed);
}

#endif
