// Time as a whole number of ticks, in which sums are exact and two events are either at one moment or not.
#ifndef KN_MOTION_TICKS_H
#define KN_MOTION_TICKS_H

#include "base/fail.h"
#include "math/geometry.h"

#include <kineo/clock.h>

typedef int64_t kn_ticks;

// It divides evenly into frames at 24, 25, 30, 50, 60, 90, 120 and 144 Hz, and into seconds with five decimals.
#define KN_TICKS_PER_SECOND 705600000.0

#define KN_TICK_EPSILON ((kn_ticks)(KN_TIME_EPSILON * KN_TICKS_PER_SECOND + 0.5))

// A century, which stands for no end. Three of them add up with no overflow.
#define KN_NEVER ((kn_ticks)1 << 61)

static inline kn_ticks kn_ticks_clamp(kn_ticks ticks, kn_ticks low, kn_ticks high) {
    return ticks < low ? low : ticks > high ? high : ticks;
}

// To the nearest tick, no farther than KN_NEVER either way.
static inline kn_ticks kn_ticks_round(double ticks) {
    return (kn_ticks)kn_clamp(ticks + copysign(0.5, ticks), -(double)KN_NEVER, (double)KN_NEVER);
}

static inline kn_ticks kn_to_ticks(double seconds) {
    return kn_ticks_round(seconds * KN_TICKS_PER_SECOND);
}

static inline double kn_to_seconds(kn_ticks ticks) {
    return ticks >= KN_NEVER ? INFINITY : (double)ticks / KN_TICKS_PER_SECOND;
}

// Fails, naming what they are, unless these are a usable number of seconds.
static inline kn_status kn_check_seconds(double seconds, const char *what) {
    if (seconds >= 0 && seconds <= KN_MAX_SECONDS)
        return KN_OK;
    return kn_fail(KN_ERROR_ARGUMENT, "%s must be from 0 to %g seconds, not %g", what, KN_MAX_SECONDS, seconds);
}

// Adds up deltas with no drift. Zeroed, it is at 0.
typedef struct kn_stopwatch {
    kn_ticks ticks;
    double fraction; // of a tick, which rounding has left over
} kn_stopwatch;

static inline void kn_stopwatch_add(kn_stopwatch *watch, double seconds) {
    double exact = seconds * KN_TICKS_PER_SECOND + watch->fraction;
    kn_ticks whole = kn_ticks_round(kn_max(exact, 0));
    watch->fraction = exact - (double)whole;
    watch->ticks = kn_ticks_clamp(watch->ticks + whole, 0, KN_NEVER / 2);
}

#endif
