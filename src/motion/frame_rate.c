#include <kineo/frame_rate.h>

#include <kineo/clock.h>

#include <math.h>

#define MOST_STEPS 0x1p62 // keeps the count within its type

#define HIGHEST_FPS 60
#define LOWEST_FPS 30
#define FPS_STEP 5
#define JUDGING_TIME 0.5 // seconds
// Parts of a frame's time that its work may take. The gap between the two keeps the rate from going to and fro.
#define TOO_BUSY 0.9
#define AT_EASE 0.75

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

double kn_adaptive_rate_fps(const kn_adaptive_rate *rate) {
    return fmin(HIGHEST_FPS - FPS_STEP * rate->internal.steps_down, rate->max_fps > 0 ? rate->max_fps : INFINITY);
}

void kn_adaptive_rate_note(kn_adaptive_rate *rate, double work) {
    double target = HIGHEST_FPS - FPS_STEP * rate->internal.steps_down;
    // One stall, however long, must not pass for a slow spell.
    rate->internal.work += fmin(fmax(work, 0), 2 / target);
    if (++rate->internal.frames < JUDGING_TIME * kn_adaptive_rate_fps(rate))
        return;
    double mean = rate->internal.work / rate->internal.frames;
    if (mean * target > TOO_BUSY && target > LOWEST_FPS)
        rate->internal.steps_down++;
    else if (mean * (target + FPS_STEP) < AT_EASE && target < HIGHEST_FPS)
        rate->internal.steps_down--;
    rate->internal.frames = 0;
    rate->internal.work = 0;
}
