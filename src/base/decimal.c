// The C library does the hard rounding. Its locale affects only the point, so it is given none and its own is skipped.
#include "base/decimal.h"

#include "base/scanner.h"

#include <math.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define KEPT_DIGITS 40
#define INTEGER_DIGITS 19           // a uint64_t holds any number with this many
#define EXACT_POWER 22              // a double holds the powers of ten up to this one
#define LARGEST_EXPONENT 1000000000 // reading stops here, short of overflow and far beyond any double

// The digits from `at` to `end`, less any point among them, times ten to the `exponent`.
__attribute__((noinline)) static double round_long_number(const char *at, const char *end, int64_t exponent) {
    char text[KEPT_DIGITS + sizeof "e-99999"] = "0";
    int length = 0;
    for (; at < end; at++) {
        if (*at == '.' || (*at == '0' && length == 0))
            continue;
        if (length < KEPT_DIGITS)
            text[length++] = *at;
        else
            exponent++;
    }
    length += length == 0;
    exponent = exponent < -99999 ? -99999 : exponent > 99999 ? 99999 : exponent;
    (void)snprintf(text + length, sizeof text - (size_t)length, "e%d", (int)exponent);
    return kn_saturate(strtod(text, NULL));
}

// Appends digits to an integer, which wraps if there are too many.
static inline const char *read_digits(const char *at, uint64_t *integer) {
    for (; kn_is_digit(*at); at++)
        *integer = *integer * 10 + (uint64_t)(*at - '0');
    return at;
}

// Adds the exponent at `at`, if there is one.
static inline const char *read_exponent(const char *at, int64_t *exponent) {
    if (*at != 'e' && *at != 'E')
        return at;
    const char *digit = at + 1 + (at[1] == '+' || at[1] == '-');
    if (!kn_is_digit(*digit))
        return at;
    int64_t size = 0;
    for (; kn_is_digit(*digit); digit++)
        size = size < LARGEST_EXPONENT ? size * 10 + (*digit - '0') : size;
    *exponent += at[1] == '-' ? -size : size;
    return digit;
}

const char *kn_read_decimal(const char *text, double *value) {
    static const double powers[EXACT_POWER + 1] = {1e0,  1e1,  1e2,  1e3,  1e4,  1e5,  1e6,  1e7,
                                                   1e8,  1e9,  1e10, 1e11, 1e12, 1e13, 1e14, 1e15,
                                                   1e16, 1e17, 1e18, 1e19, 1e20, 1e21, 1e22};
    uint64_t integer = 0;
    int64_t exponent = 0;
    const char *first = text + (*text == '+' || *text == '-');
    const char *point = read_digits(first, &integer), *last = point;
    if (point[0] == '.' && kn_is_digit(point[1])) {
        last = read_digits(point + 1, &integer);
        exponent = point + 1 - last;
    }
    if (last == first)
        return NULL;
    const char *end = read_exponent(last, &exponent);

    // With both operands exact, the one operation rounds correctly.
    double size = (double)(int64_t)integer;
    if (last - first > INTEGER_DIGITS || integer >> DBL_MANT_DIG || exponent < -EXACT_POWER || exponent > EXACT_POWER)
        size = round_long_number(first, last, exponent);
    else if (exponent != 0)
        size = exponent < 0 ? size / powers[-exponent] : size * powers[exponent];
    *value = *text == '-' ? -size : size;
    return end;
}

// Writes the significant digits of a number's size, without trailing zeros. Returns the power of ten of the first.
static int round_to_digits(double value, int count, char digits[DBL_DECIMAL_DIG + 1]) {
    char printed[2 * KN_DECIMAL_SIZE];
    (void)snprintf(printed, sizeof printed, "%.*e", count - 1, fabs(value));
    const char *exponent = strrchr(printed, 'e');
    digits[0] = printed[0];
    memcpy(digits + 1, exponent - (count - 1), (size_t)count - 1);
    while (count > 1 && digits[count - 1] == '0')
        count--;
    digits[count] = '\0';
    return (int)strtol(exponent + 1, NULL, 10);
}

int kn_format_decimal(double value, int digits, char text[KN_DECIMAL_SIZE]) {
    static const char zeros[] = "00000000000000000000";
    char figures[DBL_DECIMAL_DIG + 1];
    int power = round_to_digits(isnan(value) ? 0 : kn_saturate(value), digits, figures);
    int count = (int)strlen(figures);
    const char *sign = value < 0 ? "-" : "";
    if (power < -6 || power > 20)
        return snprintf(text, KN_DECIMAL_SIZE, "%s%c%s%se%+d", sign, *figures, count > 1 ? "." : "", figures + 1,
                        power);
    if (power < 0)
        return snprintf(text, KN_DECIMAL_SIZE, "%s0.%.*s%s", sign, -power - 1, zeros, figures);
    if (count <= power + 1)
        return snprintf(text, KN_DECIMAL_SIZE, "%s%s%.*s", sign, figures, power + 1 - count, zeros);
    return snprintf(text, KN_DECIMAL_SIZE, "%s%.*s.%s", sign, power + 1, figures, figures + power + 1);
}
