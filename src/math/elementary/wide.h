// Numbers of about 106 bits, each the sum of two doubles, and the bit patterns of doubles.
// The elementary functions rest on these and on the operations that IEEE 754 defines exactly, so every processor
// gives the same bits.
#ifndef KN_MATH_ELEMENTARY_WIDE_H
#define KN_MATH_ELEMENTARY_WIDE_H

#include <float.h>
#include <stdint.h>
#include <string.h>

_Static_assert(FLT_EVAL_METHOD != 2, "doubles must round as doubles: on 32-bit x86, use -msse2 -mfpmath=sse");

#define KN_FRACTION_BITS 52
#define KN_EXPONENT_BIAS 1023

// Adding this to a number under 2^51 rounds it to an integer, which the low bits of the sum then hold.
#define KN_ROUNDING_SHIFT 0x1.8p52

// The value is head + tail, and the tail is much the smaller.
typedef struct kn_wide {
    double head, tail;
} kn_wide;

#define KN_WIDE_HALF_PI ((kn_wide){0x1.921fb54442d18p+0, 0x1.1a62633145c07p-54})

static inline uint64_t kn_double_bits(double value) {
    uint64_t bits = 0;
    memcpy(&bits, &value, sizeof bits);
    return bits;
}

static inline double kn_double_from_bits(uint64_t bits) {
    double value = 0;
    memcpy(&value, &bits, sizeof value);
    return value;
}

// The exact sum, provided that `large` is no smaller in magnitude than `small`, or that a double holds the sum.
static inline kn_wide kn_wide_sum(double large, double small) {
    double head = large + small;
    return (kn_wide){head, (large - head) + small};
}

// Two halves of 26 bits each, whose products are therefore exact.
static inline kn_wide kn_wide_split(double value) {
    double spread = value * (0x1p27 + 1);
    double head = spread - (spread - value);
    return (kn_wide){head, value - head};
}

// The exact product, by Dekker's method, for factors well clear of overflow.
static inline kn_wide kn_wide_product(double left, double right) {
    kn_wide a = kn_wide_split(left);
    kn_wide b = kn_wide_split(right);
    double head = left * right;
    return (kn_wide){head, ((a.head * b.head - head) + a.head * b.tail + a.tail * b.head) + a.tail * b.tail};
}

#endif
