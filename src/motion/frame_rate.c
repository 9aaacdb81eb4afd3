#include <kineo/frame_rate.h>

#include <kineo/clock.h>

#include <math.h>

#define MOST_STEPS 0x1p62 // keeps the count within its type

// How far from a boundary a timestamp may fall through jitter alone. Timers are good to about a millisecond; the
// fraction keeps short intervals apart from each other.
static double jitter_allowance(double interval) {
    return fmin(0.001, interval / 8);
}

int64_t kn_stepper_advance(kn_stepper *stepper, double delta) {
    double interval = stepper->interval;
    if (!(interval > 0 && delta > 0 && isfinite(interval + delta)))
        return 0;

    double available = stepper->remainder + delta;
    double allowance = jitter_allowance(interval);
    double steps = round(delta / interval);
    double left = available - steps * interval;
    bool in_rhythm = steps >= 1 && fabs(delta - steps * interval) <= allowance;
    if (!in_rhythm || left < -allowance || left > interval + allowance)
        steps = fmax(floor((available + fmin(KN_TIME_EPSILON, allowance)) / interval), 0);
    stepper->remainder = available - steps * interval;
    return (int64_t)fmin(steps, MOST_STEPS);
}

double kn_stepper_blend(const kn_stepper *stepper) {
    return stepper->interval > 0 ? fmin(fmax(stepper->remainder / stepper->interval, 0), 1) : 0;
}

double kn_frame_cap_wait(const kn_frame_cap *cap, double timestamp) {
    if (!cap->started || !(cap->interval > 0))
        return 0;
    return fmax(cap->due - jitter_allowance(cap->interval) - timestamp, 0);
}

bool kn_frame_cap_take(kn_frame_cap *cap, double timestamp) {
    if (kn_frame_cap_wait(cap, timestamp) > 0)
        return false;
    // A late frame leaves the beat where it was, which makes the average exact. A stall is not made up for.
    if (!cap->started || timestamp - cap->due > cap->interval)
        cap->due = timestamp;
    cap->due += cap->interval;
    cap->started = true;
    return true;
}
