// A clock for animation. It reads no time itself: you feed it timestamps, real or made up.
#ifndef KINEO_CLOCK_H
#define KINEO_CLOCK_H

#include <kineo/status.h>

#include <stdbool.h>
#include <stdint.h>

KN_BEGIN_DECLS

#define KN_MAX_LATENESS 0.05 // seconds of a stall that a clock counts, unless it catches up
#define KN_TIME_EPSILON 1e-6 // seconds; a boundary this near counts as reached
#define KN_MAX_SECONDS 1e9   // 31 years: the longest duration, delay or run

typedef struct kn_clock_desc {
    bool catch_up; // count a stall in full, so that time keeps to the timestamps
} kn_clock_desc;

// Read the fields freely; change them through the functions.
typedef struct kn_clock {
    double time;       // seconds since the first tick, less pauses and stalls, times the scale
    double delta;      // how far the latest tick moved `time`
    double real_delta; // the same without pause or scale
    double fps;        // ticks a second over the latest whole second; in the first second, over what there is
    uint64_t frames;   // ticks so far, paused ones included
    double scale;
    bool paused;

    struct {
        bool catch_up;
        double timestamp;                     // of the latest tick
        double anchor_timestamp, anchor_time; // time is measured from here, not summed, so that it never drifts
        double window_timestamp;              // where the second that fps is measured over began
        uint64_t window_frames;               // `frames` at that moment
    } internal;
} kn_clock;

// A running clock at scale 1. Its first tick has time 0 and delta 0.
KN_API kn_clock kn_clock_make(kn_clock_desc desc);

// Starts a frame. `timestamp` is in seconds from any origin; one that is earlier than the last counts as no time.
// `wait` is how long you meant to leave between the two ticks: the frame interval, or the length of a sleep. Of any
// lateness beyond it only KN_MAX_LATENESS counts. Fails, changing nothing, on NaN, an infinite timestamp or wait < 0.
KN_API kn_status kn_clock_tick(kn_clock *clock, double timestamp, double wait);

// Holds `time` where the latest tick left it. Pausing twice is pausing once.
KN_API void kn_clock_pause(kn_clock *clock);

// Lets `time` run on from the latest tick.
KN_API void kn_clock_resume(kn_clock *clock);

// Sets the speed of `time` from the latest tick on: 0.5 is slow motion. Fails unless it is finite and at least 0.
KN_API kn_status kn_clock_set_scale(kn_clock *clock, double scale);

// Makes the next tick a first one. Scale and pause stay.
KN_API void kn_clock_reset(kn_clock *clock);

KN_END_DECLS

#endif
