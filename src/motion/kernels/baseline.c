#define LANES 4
#include "motion/kernels/lanes.h"

int kn_move_lanes_baseline(const kn_lane_job *job, uint8_t *lapsed) {
    return move_lanes(job, lapsed);
}
