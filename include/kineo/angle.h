// Angles, which are in radians everywhere else.
#ifndef KINEO_ANGLE_H
#define KINEO_ANGLE_H

#include <kineo/elementary.h>

#include <math.h>

// From degrees.
static inline double kn_radians(double degrees) {
    return degrees / 180 * KN_PI;
}

// From radians.
static inline double kn_degrees(double radians) {
    return radians / KN_PI * 180;
}

// The same direction, from -pi to pi.
static inline double kn_angle_wrap(double angle) {
    return remainder(angle, KN_TAU); // which is exact, and so the same everywhere
}

// The shortest turn from one direction to another, from -pi to pi.
static inline double kn_angle_between(double from, double to) {
    return kn_angle_wrap(to - from);
}

#endif
