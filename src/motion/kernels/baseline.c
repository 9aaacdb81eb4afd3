#define LANES 4
#include "motion/kernels/lanes.h"

int kn_move_lanes_baseline(const kn_lane_block *block, int count, int group, double now, uint8_t *lapsed) {
    return move_lanes(block, count, group, now, lapsed);
}
