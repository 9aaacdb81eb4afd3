// Exponential, logarithm and power. A power magnifies the error of its logarithm up to 745 times, so the logarithm is
// computed, and the exponential takes its argument, as a wide number.
#include <kineo/elementary.h>

#include "math/elementary/wide.h"

#include <math.h>
#include <stdbool.h>

// Beyond this in either direction, e^x overflows or rounds to zero.
#define EXP_LIMIT 746

// Logarithms are tabulated at the multiples of 1 / LOG_STEPS from 3/4 to 3/2.
#define LOG_STEPS 32
#define FIRST_LOG_STEP (LOG_STEPS * 3 / 4)

// The head has 42 bits, so its product with any binary exponent is exact.
static const kn_wide log_of_two = {0x1.62e42fefa3800p-1, 0x1.ef35793c76730p-45};

static const kn_wide step_logs[] = {
    {-0x1.269621134db92p-2, -0x1.e0efadd9db02bp-56},
    {-0x1.f991c6cb3b379p-3, -0x1.f665066f980a2p-57},
    {-0x1.a93ed3c8ad9e3p-3, -0x1.bcafa9de97203p-57},
    {-0x1.5bf406b543db2p-3, 0x1.1f5b44c0df7e7p-61},
    {-0x1.1178e8227e47cp-3, 0x1.0e63a5f01c691p-58},
    {-0x1.9335e5d594989p-4, 0x1.478a85704ccb7p-58},
    {-0x1.08598b59e3a07p-4, 0x1.dd7009902bf32p-58},
    {-0x1.0415d89e74444p-5, -0x1.c05cf1d753622p-59},
    {0, 0},
    {0x1.f829b0e783300p-6, 0x1.33e3f04f1ef23p-60},
    {0x1.f0a30c01162a6p-5, 0x1.85f325c5bbacdp-59},
    {0x1.6f0d28ae56b4cp-4, -0x1.906d99184b992p-58},
    {0x1.e27076e2af2e6p-4, -0x1.61578001e0162p-60},
    {0x1.29552f81ff523p-3, 0x1.301771c407dbfp-57},
    {0x1.5ff3070a793d4p-3, -0x1.bc60efafc6f6ep-58},
    {0x1.9525a9cf456b4p-3, 0x1.d904c1d4e2e26p-57},
    {0x1.c8ff7c79a9a22p-3, -0x1.4f689f8434012p-57},
    {0x1.fb9186d5e3e2bp-3, -0x1.caaae64f21acbp-57},
    {0x1.1675cababa60ep-2, 0x1.ce63eab883717p-61},
    {0x1.2e8e2bae11d31p-2, -0x1.8f4cdb95ebdf9p-56},
    {0x1.4618bc21c5ec2p-2, 0x1.f42decdeccf1dp-56},
    {0x1.5d1bdbf5809cap-2, 0x1.4236383dc7fe1p-56},
    {0x1.739d7f6bbd007p-2, -0x1.8c76ceb014b04p-56},
    {0x1.89a3386c1425bp-2, -0x1.29639dfbbf0fbp-56},
    {0x1.9f323ecbf984cp-2, -0x1.a92e513217f5cp-59},
};

static double power_of_two(int exponent) {
    return kn_double_from_bits((uint64_t)(exponent + KN_EXPONENT_BIAS) << KN_FRACTION_BITS);
}

// e^x, for x within about EXP_LIMIT.
static inline double wide_exp(kn_wide x) {
    // The polynomial that matches (e^r - 1 - r) / r^2 at the eleven Chebyshev nodes of [-log(2) / 2, log(2) / 2],
    // constant term first.
    static const double terms[] = {
        0x1.0000000000000p-1,  0x1.5555555555557p-3,  0x1.5555555555556p-5,  0x1.11111111100dfp-7,
        0x1.6c16c16c162d6p-10, 0x1.a01a01abe62ddp-13, 0x1.a01a01a6d7808p-16, 0x1.71de02375656cp-19,
        0x1.27e4db67b4303p-22, 0x1.af4ddd84882fep-26, 0x1.1f72fc730b4ffp-29,
    };
    const double log2_of_e = 0x1.71547652b82fep+0;

    double doublings = (x.head * log2_of_e + KN_ROUNDING_SHIFT) - KN_ROUNDING_SHIFT;
    kn_wide rest = kn_wide_sum(x.head - doublings * log_of_two.head, x.tail - doublings * log_of_two.tail);
    double r = rest.head;
    double r2 = r * r;
    double r4 = r2 * r2;
    double low = (terms[0] + terms[1] * r) + (terms[2] + terms[3] * r) * r2;
    double middle = (terms[4] + terms[5] * r) + (terms[6] + terms[7] * r) * r2;
    double high = (terms[8] + terms[9] * r) + terms[10] * r2;
    kn_wide line = kn_wide_sum(1, r);
    double scaled = line.head + ((line.tail + rest.tail * line.head) + r2 * (low + (middle + high * r4) * r4));

    // In two steps, since the whole factor may lie outside the range of a double when the result does not.
    int half = (int)doublings / 2;
    return scaled * power_of_two(half) * power_of_two((int)doublings - half);
}

// log x to about 66 bits, for finite x above zero.
static inline kn_wide wide_log(double x) {
    int exponent = -KN_EXPONENT_BIAS;
    if (x < DBL_MIN) {
        x *= power_of_two(KN_FRACTION_BITS);
        exponent -= KN_FRACTION_BITS;
    }
    // x = 2^exponent * m, with m from 3/4 to 3/2 so that nothing cancels when x is near 1.
    uint64_t bits = kn_double_bits(x);
    uint64_t biased = (bits + (UINT64_C(1) << (KN_FRACTION_BITS - 1))) >> KN_FRACTION_BITS;
    double m = kn_double_from_bits(bits - ((biased - KN_EXPONENT_BIAS) << KN_FRACTION_BITS));
    exponent += (int)biased;

    // log m = log c + 2 atanh s, where c is the nearest step and s = (m - c) / (m + c).
    double step = (m * LOG_STEPS + KN_ROUNDING_SHIFT) - KN_ROUNDING_SHIFT;
    double c = step / LOG_STEPS;
    kn_wide divisor = kn_wide_sum(2 * c, m - c);
    double s = (m - c) / divisor.head;
    kn_wide check = kn_wide_product(s, divisor.head);
    double s_tail = (((m - c) - check.head) - check.tail - s * divisor.tail) / divisor.head;
    double s2 = s * s;
    double series = s * s2 * ((2.0 / 3 + s2 * (2.0 / 5)) + s2 * s2 * (2.0 / 7 + s2 * (2.0 / 9)));

    kn_wide step_log = step_logs[(int)step - FIRST_LOG_STEP];
    kn_wide coarse = kn_wide_sum(exponent * log_of_two.head, step_log.head);
    kn_wide fine = kn_wide_sum(coarse.head, 2 * s);
    double tails = (exponent * log_of_two.tail + step_log.tail) + (coarse.tail + fine.tail) + 2 * s_tail;
    return kn_wide_sum(fine.head, tails + series);
}

double kn_exp(double x) {
    if (fabs(x) < EXP_LIMIT)
        return wide_exp((kn_wide){x, 0});
    if (isnan(x))
        return NAN;
    return x > 0 ? INFINITY : 0;
}

double kn_log(double x) {
    if (x > 0)
        return isinf(x) ? x : wide_log(x).head;
    return x == 0 ? -INFINITY : NAN;
}

// base^exponent for a base of zero or more; neither is NaN, and the exponent is not zero.
static double positive_power(double base, double exponent) {
    if (base == 1)
        return 1;
    if (base > 0 && isfinite(base)) {
        kn_wide logarithm = wide_log(base);
        if (fabs(exponent * logarithm.head) < EXP_LIMIT) {
            kn_wide product = kn_wide_product(exponent, logarithm.head);
            return wide_exp((kn_wide){product.head, product.tail + exponent * logarithm.tail});
        }
    }
    return (base > 1) == (exponent > 0) ? INFINITY : 0;
}

double kn_pow(double base, double exponent) {
    if (exponent == 0 || base == 1)
        return 1;
    if (isnan(base) || isnan(exponent))
        return NAN;
    double magnitude = positive_power(fabs(base), exponent);
    if (!signbit(base))
        return magnitude;
    if (floor(exponent) != exponent)
        return base == 0 || isinf(base) ? magnitude : NAN;
    bool odd = floor(exponent / 2) != exponent / 2;
    return odd ? -magnitude : magnitude;
}
