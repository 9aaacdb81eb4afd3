// The angle of a point: mirror it into the first octant, then add a short series to a tabulated angle.
#include <kineo/elementary.h>

#include "math/elementary/wide.h"

#include <math.h>
#include <stdbool.h>

#define STEPS 16

// atan(i / STEPS)
static const kn_wide step_angles[STEPS + 1] = {
    {0, 0},
    {0x1.ff55bb72cfdeap-5, -0x1.c934d86d23f1dp-60},
    {0x1.fd5ba9aac2f6ep-4, -0x1.cd37686760c17p-59},
    {0x1.7b97b4bce5b02p-3, 0x1.347b0b4f881cap-58},
    {0x1.f5b75f92c80ddp-3, 0x1.8ab6e3cf7afbdp-57},
    {0x1.362773707ebccp-2, -0x1.963a544b672d8p-57},
    {0x1.6f61941e4def1p-2, -0x1.c63aae6f6e918p-56},
    {0x1.a64eec3cc23fdp-2, -0x1.24dec1b50b7ffp-56},
    {0x1.dac670561bb4fp-2, 0x1.a2b7f222f65e2p-56},
    {0x1.0657e94db30d0p-1, -0x1.d5b495f6349e6p-56},
    {0x1.1e00babdefeb4p-1, -0x1.928df287a668fp-58},
    {0x1.345f01cce37bbp-1, 0x1.1021137c71102p-55},
    {0x1.4978fa3269ee1p-1, 0x1.2419a87f2a458p-56},
    {0x1.5d58987169b18p-1, 0x1.0028e4bc5e7cap-57},
    {0x1.700a7c5784634p-1, -0x1.8c34d25aadef6p-56},
    {0x1.819d0b7158a4dp-1, -0x1.bf76229d3b917p-56},
    {0x1.921fb54442d18p-1, 0x1.1a62633145c07p-55},
};

// The arc tangent of a slope from 0 to 1. Its tail may be as large as its head.
static kn_wide arc_tangent(double slope) {
    int step = (int)(slope * STEPS);
    double below = (double)step / STEPS;
    double t = (slope - below) / (1 + slope * below); // the tangent of what lies beyond the step; under 1 / STEPS
    double t2 = t * t;
    double t4 = t2 * t2;
    double series =
        (-1.0 / 3 + t2 * (1.0 / 5)) + t4 * ((-1.0 / 7 + t2 * (1.0 / 9)) + t4 * (-1.0 / 11 + t2 * (1.0 / 13)));
    return (kn_wide){step_angles[step].head, t + (step_angles[step].tail + t * t2 * series)};
}

double kn_atan2(double y, double x) {
    if (isnan(x) || isnan(y))
        return NAN;
    double across = fabs(x);
    double down = fabs(y);
    double slope = (down < across ? down : across) / (down > across ? down : across);
    if (isnan(slope)) // two zeros lie on the axis, and two infinities on the diagonal
        slope = down == 0 ? 0 : 1;
    kn_wide angle = arc_tangent(slope);

    // Each octant measures the angle from its nearest axis, forward or back.
    static const struct octant { double quarters, direction; } octants[2][2] = {{{0, 1}, {1, -1}}, {{2, -1}, {1, 1}}};
    bool left = signbit(x);
    struct octant octant = octants[left][down > across];
    kn_wide sum = kn_wide_sum(octant.quarters * KN_WIDE_HALF_PI.head, octant.direction * angle.head);
    double rest = (sum.tail + octant.quarters * KN_WIDE_HALF_PI.tail) + octant.direction * angle.tail;
    return copysign(sum.head + rest, y);
}
