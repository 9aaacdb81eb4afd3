#include <kineo/clock.h>

#include "base/fail.h"

#include <math.h>

#define FPS_WINDOW 1.0 // seconds

// From the latest tick on, time follows a new rule; what went before stands.
static void move_anchor(kn_clock *clock) {
    clock->internal.anchor_timestamp = clock->internal.timestamp;
    clock->internal.anchor_time = clock->time;
}

static void open_fps_window(kn_clock *clock) {
    clock->internal.window_timestamp = clock->internal.timestamp;
    clock->internal.window_frames = clock->frames;
}

static void measure_fps(kn_clock *clock) {
    double span = clock->internal.timestamp - clock->internal.window_timestamp;
    bool whole = span >= FPS_WINDOW - KN_TIME_EPSILON;
    bool first = clock->internal.window_frames == 1;
    if (whole || (first && span > 0))
        clock->fps = (double)(clock->frames - clock->internal.window_frames) / span;
    if (whole || span < 0)
        open_fps_window(clock);
}

kn_clock kn_clock_make(kn_clock_desc desc) {
    return (kn_clock){.scale = 1, .internal.catch_up = desc.catch_up};
}

kn_status kn_clock_tick(kn_clock *clock, double timestamp, double wait) {
    if (!isfinite(timestamp) || !(wait >= 0))
        return kn_fail(KN_ERROR_ARGUMENT, "a clock needs a finite timestamp and a wait of at least 0, not %g and %g",
                       timestamp, wait);

    double elapsed = timestamp - clock->internal.timestamp;
    clock->internal.timestamp = timestamp;
    if (clock->frames++ == 0) {
        move_anchor(clock);
        open_fps_window(clock);
        return KN_OK;
    }

    double before = clock->time;
    double longest = clock->internal.catch_up ? INFINITY : wait + KN_MAX_LATENESS;
    double scale = clock->paused ? 0 : clock->scale;
    clock->real_delta = fmin(fmax(elapsed, 0), longest);
    if (clock->real_delta == elapsed && !clock->paused) {
        clock->time = clock->internal.anchor_time + (timestamp - clock->internal.anchor_timestamp) * scale;
    } else {
        clock->time += clock->real_delta * scale;
        move_anchor(clock);
    }
    clock->delta = clock->time - before;
    measure_fps(clock);
    return KN_OK;
}

void kn_clock_pause(kn_clock *clock) {
    clock->paused = true;
}

void kn_clock_resume(kn_clock *clock) {
    clock->paused = false;
}

kn_status kn_clock_set_scale(kn_clock *clock, double scale) {
    if (!isfinite(scale) || scale < 0)
        return kn_fail(KN_ERROR_ARGUMENT, "a time scale must be finite and at least 0, not %g", scale);
    if (scale != clock->scale)
        move_anchor(clock);
    clock->scale = scale;
    return KN_OK;
}

void kn_clock_reset(kn_clock *clock) {
    *clock = (kn_clock){.scale = clock->scale, .paused = clock->paused, .internal.catch_up = clock->internal.catch_up};
}
