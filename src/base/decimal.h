// Numbers to and from decimal text, with a point whatever the locale. Exported for Kineo's other libraries.
#ifndef KN_BASE_DECIMAL_H
#define KN_BASE_DECIMAL_H

#include <kineo/api.h>

#include <float.h>

// Room for any formatted number and its terminator.
#define KN_DECIMAL_SIZE 32

// An infinity becomes the largest finite number of its sign.
static inline double kn_saturate(double value) {
    return value > DBL_MAX ? DBL_MAX : value < -DBL_MAX ? -DBL_MAX : value;
}

// Reads a number such as 12, -.5 or +1.5e-3 and returns its end, or NULL if `text` starts with none. A point or an "e"
// with no digit after it is not part of the number. The value saturates, and is correctly rounded from the first 40
// significant digits.
KN_API const char *kn_read_decimal(const char *text, double *value);

// Writes a number rounded to from 1 to 17 significant digits, as JavaScript would show the result: no trailing zeros,
// no "-0", and an exponent only below 1e-6 and from 1e21. Infinities saturate, and NaN is 0. Returns the length.
KN_API int kn_format_decimal(double value, int digits, char text[KN_DECIMAL_SIZE]);

#endif
