#define LANES 16
#include "motion/kernels/lanes.h"

int kn_move_lanes_avx512(const kn_lane_job *job, uint8_t *lapsed) {
    return move_lanes(job, lapsed);
}
