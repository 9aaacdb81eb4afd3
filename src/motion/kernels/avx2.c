#define LANES 8
#include "motion/kernels/lanes.h"

int kn_move_lanes_avx2(const kn_lane_block *block, int count, int group, double now, uint8_t *lapsed) {
    return move_lanes(block, count, group, now, lapsed);
}
