// Sine and cosine: take whole quarter turns off the angle, then evaluate both polynomials in one vector.
#include <kineo/elementary.h>

#include "math/elementary/wide.h"

#include <math.h>

// Below this an angle has under 2^20 quarter turns, whose product with a 33-bit number is exact.
#define HUGE_ANGLE 0x1p20

// Words of 2 / pi that multiply a huge angle. No double is nearer than 2^-61 to a multiple of pi / 2, so these leave
// over 70 right bits after the angle's own 53 and that cancellation.
#define WINDOW_WORDS 6

typedef double sin_cos_lanes __attribute__((vector_size(2 * sizeof(double))));

// An angle as quarters * pi / 2 + rest, with the rest within pi / 4. Only the low two bits of `quarters` count.
typedef struct reduced_angle {
    uint64_t quarters;
    kn_wide rest;
} reduced_angle;

// Cody and Waite's reduction, for 0 <= angle < HUGE_ANGLE.
static inline reduced_angle reduce_ordinary(double angle) {
    // They add up to pi / 2, and all but the last have 33 bits.
    static const double pieces[] = {0x1.921fb54400000p+0, 0x1.0b4611a600000p-34, 0x1.3198a2e000000p-69,
                                    0x1.b839a252049c1p-104};
    const double two_over_pi = 0x1.45f306dc9c883p-1;

    double shifted = angle * two_over_pi + KN_ROUNDING_SHIFT;
    double quarters = shifted - KN_ROUNDING_SHIFT;
    kn_wide coarse = kn_wide_sum(angle - quarters * pieces[0], quarters * -pieces[1]);
    kn_wide fine = kn_wide_sum(coarse.head, quarters * -pieces[2]);
    return (reduced_angle){kn_double_bits(shifted), {fine.head, fine.tail + (coarse.tail - quarters * pieces[3])}};
}

// The 32 bits of 2 / pi that start with the one worth 2^-position, for -63 <= position <= 1130.
static uint32_t two_over_pi_word(int position) {
    static const uint32_t words[] = {0,          0,          0xa2f9836e, 0x4e441529, 0xfc2757d1, 0xf534ddc0, 0xdb629599,
                                     0x3c439041, 0xfe5163ab, 0xdebbc561, 0xb7246e3a, 0x424dd2e0, 0x06492eea, 0x09d1921c,
                                     0xfe1deb1c, 0xb129a73e, 0xe88235f5, 0x2ebb4484, 0xe99c7026, 0xb45f7e41, 0x3991d639,
                                     0x835339f4, 0x9c845f8b, 0xbdf9283b, 0x1ff897ff, 0xde05980f, 0xef2f118b, 0x5a0a6d1f,
                                     0x6d367ecf, 0x27cb09b7, 0x4f463f66, 0x9e5fea2d, 0x7527bac7, 0xebe5f17b, 0x3d0739f7,
                                     0x8a5292ea, 0x6bfb5fb1, 0x1f8d5d08, 0x56033046};
    int index = (position + 63) / 32;
    int offset = (position + 63) % 32;
    return (uint32_t)(((uint64_t)words[index] << 32 | words[index + 1]) >> (32 - offset));
}

// Payne and Hanek's reduction, for finite angles from HUGE_ANGLE up. It multiplies by just that stretch of 2 / pi
// which matters: earlier bits give whole turns, and later ones too little to see.
static reduced_angle reduce_huge(double angle) {
    const uint64_t leading_one = UINT64_C(1) << KN_FRACTION_BITS;
    uint64_t bits = kn_double_bits(angle);
    uint64_t significand = bits % leading_one + leading_one;
    int exponent = (int)(bits >> KN_FRACTION_BITS) - KN_EXPONENT_BIAS - KN_FRACTION_BITS;

    // Quarter turns modulo 4 in fixed point, most significant word first, with two bits before the point.
    uint32_t product[WINDOW_WORDS];
    uint64_t carry = 0;
    for (int i = WINDOW_WORDS - 1; i >= 0; i--) {
        uint64_t word = two_over_pi_word(exponent - 1 + 32 * i);
        uint64_t low = word * (uint32_t)significand + (uint32_t)carry;
        product[i] = (uint32_t)low;
        carry = (carry >> 32) + (low >> 32) + word * (significand >> 32);
    }

    double weight = 0x1p-30;
    uint64_t quarters = ((uint64_t)product[0] + (1U << 29)) >> 30;
    kn_wide fraction = {product[0] * weight - (double)quarters, 0};
    for (int i = 1; i < WINDOW_WORDS; i++) {
        weight *= 0x1p-32;
        kn_wide sum = kn_wide_sum(fraction.head, product[i] * weight);
        fraction = (kn_wide){sum.head, fraction.tail + sum.tail};
    }
    kn_wide rest = kn_wide_product(fraction.head, KN_WIDE_HALF_PI.head);
    rest.tail += fraction.head * KN_WIDE_HALF_PI.tail + fraction.tail * KN_WIDE_HALF_PI.head;
    return (reduced_angle){quarters, rest};
}

// The sine and cosine of an angle within pi / 4.
static inline sin_cos_lanes evaluate(kn_wide angle) {
    // Polynomials in x^2 that match (sin x - x) / x^3 and (cos x - 1 + x^2 / 2) / x^4 at the six Chebyshev nodes of
    // [0, (pi / 4)^2], constant term first.
    static const sin_cos_lanes terms[] = {
        {-0x1.5555555555555p-3, 0x1.5555555555555p-5},   {0x1.1111111110bb2p-7, -0x1.6c16c16c16967p-10},
        {-0x1.a01a019e83aaep-13, 0x1.a01a019f4eb01p-16}, {0x1.71de37968a100p-19, -0x1.27e4fa17da09ep-22},
        {-0x1.ae600b02b6262p-26, 0x1.1eeb68e93b64cp-29}, {0x1.5e0b19f8b1451p-33, -0x1.907da367a37cbp-37},
    };

    double x = angle.head;
    double x2 = x * x;
    double x4 = x2 * x2;
    sin_cos_lanes series =
        (terms[0] + terms[1] * x2) + (terms[2] + terms[3] * x2) * x4 + (terms[4] + terms[5] * x2) * (x4 * x4);

    // The tail enters through the derivatives, and the leading terms come last so that they round only once.
    kn_wide parabola = kn_wide_sum(1, -0.5 * x2);
    sin_cos_lanes correction = {angle.tail * parabola.head, parabola.tail - angle.tail * x};
    return (sin_cos_lanes){x, parabola.head} + (series * (sin_cos_lanes){x * x2, x4} + correction);
}

// Negates the value if the lowest bit of `flag` is set.
static inline double negate_if(uint64_t flag, double value) {
    return kn_double_from_bits(kn_double_bits(value) ^ flag << 63);
}

// Restores the quarter turns and the sign of `angle`. It has no branch, as angles come in no predictable order.
static inline kn_sin_cos unfold(double angle, reduced_angle reduced) {
    sin_cos_lanes values = evaluate(reduced.rest);
    uint64_t odd = reduced.quarters & 1;
    uint64_t negative = kn_double_bits(angle) >> 63;
    return (kn_sin_cos){negate_if((reduced.quarters >> 1) ^ negative, values[odd]),
                        negate_if((reduced.quarters + 1) >> 1, values[odd ^ 1])};
}

// Out of line, so that ordinary angles pay nothing for it.
__attribute__((noinline)) static kn_sin_cos sincos_of_huge(double angle) {
    return isfinite(angle) ? unfold(angle, reduce_huge(fabs(angle))) : (kn_sin_cos){NAN, NAN};
}

kn_sin_cos kn_sincos(double angle) {
    return fabs(angle) < HUGE_ANGLE ? unfold(angle, reduce_ordinary(fabs(angle))) : sincos_of_huge(angle);
}

double kn_sin(double angle) {
    return kn_sincos(angle).sin;
}

double kn_cos(double angle) {
    return kn_sincos(angle).cos;
}
