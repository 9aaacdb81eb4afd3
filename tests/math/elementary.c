// The elementary functions against the C library's long double ones, and its special values.
#include <kineo/elementary.h>

#include "support/check.h"
#include "support/random.h"

#include <float.h>

#ifndef SAMPLES
#define SAMPLES 100000
#endif

// Where long double is no wider than double, the reference has an error of its own.
#define REFERENCE_ULPS (LDBL_MANT_DIG > DBL_MANT_DIG ? 0 : 1)

static const double special_values[] = {
    0,      DBL_TRUE_MIN, DBL_MIN, 1e-200,   0.5,   1 - 0x1p-53, 1,    1 + 0x1p-52, 1.5,    2,
    3,      709.78,       709.79,  745.1,    745.2, 1023,        1024, 1075,        0x1p20, 0x1p52 + 1,
    0x1p53, 1e200,        DBL_MAX, INFINITY, NAN,
};

// Zeros, infinities and NaN must be just that, with the right sign.
static bool is_within(double ulps, double actual, long double exact) {
    double rounded = (double)exact;
    if (isnan(rounded))
        return isnan(actual);
    if (!signbit(actual) != !signbit(rounded))
        return false;
    if (rounded == 0 || isinf(rounded))
        return actual == rounded;
    double ulp = fmax(ldexp(1, ilogbl(exact) - (DBL_MANT_DIG - 1)), DBL_TRUE_MIN);
    return fabsl(actual - exact) <= (long double)ulp * (ulps + REFERENCE_ULPS);
}

static void check(const char *name, double x, double actual, long double exact) {
    if (!is_within(1, actual, exact))
        fail_msg("%s(%a) is %a, not %La", name, x, actual, exact);
}

static void check_sincos(double angle) {
    kn_sin_cos both = kn_sincos(angle);
    check("sincos.sin", angle, both.sin, sinl(angle));
    check("sincos.cos", angle, both.cos, cosl(angle));
    kn_sin_cos apart = {kn_sin(angle), kn_cos(angle)};
    assert_memory_equal(&apart, &both, sizeof both);
}

static void check_atan2(double y, double x) {
    if (!is_within(2, kn_atan2(y, x), atan2l(y, x)))
        fail_msg("atan2(%a, %a) is %a, not %La", y, x, kn_atan2(y, x), atan2l(y, x));
}

static void check_pow(double base, double exponent) {
    if (!is_within(1, kn_pow(base, exponent), powl(base, exponent)))
        fail_msg("pow(%a, %a) is %a, not %La", base, exponent, kn_pow(base, exponent), powl(base, exponent));
}

// Of either sign, with a binary exponent spread evenly from `lowest` to `highest`.
static double any_magnitude(generator *random, int lowest, int highest) {
    double significand = random_between(random, 1, 2);
    double value = ldexp(significand, lowest + random_below(random, highest - lowest + 1));
    return random_chance(random, 0.5) ? value : -value;
}

TEST(sine_and_cosine_are_within_an_ulp_at_any_size) {
    generator random = {1};
    for (int i = 0; i < SAMPLES; i++) {
        check_sincos(random_between(&random, -10, 10));
        check_sincos(any_magnitude(&random, -30, 30));
        check_sincos(any_magnitude(&random, -1074, 1023));
    }
}

TEST(sine_and_cosine_keep_their_precision_beside_their_zeros) {
    const long double half_pi = acosl(0);
    for (int quarters = 1; quarters < 700000; quarters++) // past the change of method at 2^20
        check_sincos((double)(quarters * half_pi));
    check_sincos(ldexp(6381956970095103, 797)); // of all doubles, the nearest to a multiple of pi / 2
}

TEST(atan2_is_within_two_ulps_in_every_octant) {
    generator random = {2};
    for (int i = 0; i < SAMPLES; i++) {
        double y = any_magnitude(&random, -4, 4);
        check_atan2(y, any_magnitude(&random, -4, 4));
        y = any_magnitude(&random, -1074, 1023);
        check_atan2(y, any_magnitude(&random, -1074, 1023));
    }
}

TEST(exp_is_within_an_ulp_from_underflow_to_overflow) {
    generator random = {3};
    for (int i = 0; i < SAMPLES; i++) {
        double x = i % 2 ? random_between(&random, -750, 715) : any_magnitude(&random, -60, 4);
        check("exp", x, kn_exp(x), expl(x));
    }
}

TEST(log_is_within_an_ulp_near_one_and_far_from_it) {
    generator random = {4};
    for (int i = 0; i < SAMPLES; i++) {
        double x = i % 2 ? fabs(any_magnitude(&random, -1074, 1023)) : 1 + any_magnitude(&random, -53, -1);
        check("log", x, kn_log(x), logl(x));
    }
}

TEST(pow_is_within_an_ulp_from_underflow_to_overflow) {
    generator random = {5};
    for (int i = 0; i < SAMPLES; i++) {
        double base = i % 2 ? fabs(any_magnitude(&random, -1074, 1023)) : 1 + any_magnitude(&random, -52, -1);
        check_pow(base, random_between(&random, -750, 715) / log(base));
        base = any_magnitude(&random, -4, 4);
        check_pow(base, random_below(&random, 61) - 30);
    }
}

TEST(whole_powers_that_a_double_holds_are_exact) {
    for (int base = -30; base <= 30; base++) {
        double power = 1;
        for (int exponent = 0; exponent <= 10; exponent++) {
            assert_near(kn_pow(base, exponent), power, 0);
            power *= base;
        }
    }
    for (int exponent = -1074; exponent <= 1023; exponent++)
        assert_near(kn_pow(2, exponent), ldexp(1, exponent), 0);
}

TEST(axes_and_diagonals_give_round_answers) {
    assert_near(kn_cos(0), 1, 0);
    assert_near(kn_sin(KN_PI / 2), 1, 0);
    assert_near(kn_cos(KN_PI), -1, 0);
    assert_near(kn_cos(KN_TAU), 1, 0);
    assert_near(kn_atan2(7, 7), KN_PI / 4, 0);
    assert_near(kn_atan2(7, 0), KN_PI / 2, 0);
    assert_near(kn_atan2(0, -7), KN_PI, 0);
    assert_near(kn_exp(0), 1, 0);
}

static double signed_special_value(int index) {
    return index % 2 ? -special_values[index / 2] : special_values[index / 2];
}

TEST(special_values_behave_as_in_the_c_library) {
    for (int i = 0; i < 2 * COUNT(special_values); i++) {
        double x = signed_special_value(i);
        check_sincos(x);
        check("exp", x, kn_exp(x), expl(x));
        check("log", x, kn_log(x), logl(x));
        for (int j = 0; j < 2 * COUNT(special_values); j++) {
            check_atan2(x, signed_special_value(j));
            check_pow(x, signed_special_value(j));
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sine_and_cosine_are_within_an_ulp_at_any_size),
        cmocka_unit_test(sine_and_cosine_keep_their_precision_beside_their_zeros),
        cmocka_unit_test(atan2_is_within_two_ulps_in_every_octant),
        cmocka_unit_test(exp_is_within_an_ulp_from_underflow_to_overflow),
        cmocka_unit_test(log_is_within_an_ulp_near_one_and_far_from_it),
        cmocka_unit_test(pow_is_within_an_ulp_from_underflow_to_overflow),
        cmocka_unit_test(whole_powers_that_a_double_holds_are_exact),
        cmocka_unit_test(axes_and_diagonals_give_round_answers),
        cmocka_unit_test(special_values_behave_as_in_the_c_library),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
