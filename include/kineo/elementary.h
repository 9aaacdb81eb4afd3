// Elementary functions that give the same bits on every processor, which the C library's do not.
// Each treats zeros, infinities and NaN as its namesake in <math.h> does.
#ifndef KINEO_ELEMENTARY_H
#define KINEO_ELEMENTARY_H

#include <kineo/api.h>

KN_BEGIN_DECLS

#define KN_PI 3.14159265358979323846
#define KN_TAU 6.28318530717958647692 // a whole turn, in radians

typedef struct kn_sin_cos {
    double sin, cos;
} kn_sin_cos;

// The sine of an angle in radians.
KN_API double kn_sin(double angle);

// The cosine of an angle in radians.
KN_API double kn_cos(double angle);

// Both, for little more than the price of one.
KN_API kn_sin_cos kn_sincos(double angle);

// The angle from the x axis to the point (x, y), from -pi to pi.
KN_API double kn_atan2(double y, double x);

// e to the power x.
KN_API double kn_exp(double x);

// The natural logarithm.
KN_API double kn_log(double x);

// base to the power exponent.
KN_API double kn_pow(double base, double exponent);

KN_END_DECLS

#endif
