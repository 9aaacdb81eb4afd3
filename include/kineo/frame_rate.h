// Steady rates within a loop whose frames come unevenly: a fixed step, a cap on frames, and a rate that adapts.
#ifndef KINEO_FRAME_RATE_H
#define KINEO_FRAME_RATE_H

#include <kineo/api.h>

#include <stdbool.h>
#include <stdint.h>

KN_BEGIN_DECLS

// Cuts time into equal steps. Start with (kn_stepper){.interval = 1.0 / 60}; with no positive interval it never steps.
typedef struct kn_stepper {
    double interval;  // seconds
    double remainder; // seconds that no step has used yet
} kn_stepper;

// Adds a frame's delta and returns how many steps to take now. Frames that last a whole number of steps, give or take
// a millisecond of jitter, each get that number; the jitter is carried along, so no time is lost.
KN_API int64_t kn_stepper_advance(kn_stepper *stepper, double delta);

// How far time is from the latest step to the next, from 0 to 1. Draw that far from the previous state to the latest.
KN_API double kn_stepper_blend(const kn_stepper *stepper);

// Lets frames through at an average rate. Start with (kn_frame_cap){.interval = 1.0 / 30}; zeroed, it caps nothing.
typedef struct kn_frame_cap {
    double interval; // seconds
    double due;      // the timestamp of the next frame, once there has been one
    bool started;
} kn_frame_cap;

// Seconds from `timestamp` until a frame is due; 0 if one is.
KN_API double kn_frame_cap_wait(const kn_frame_cap *cap, double timestamp);

// Whether to draw a frame at `timestamp`. If so, the cap counts it.
KN_API bool kn_frame_cap_take(kn_frame_cap *cap, double timestamp);

// Finds a frame rate that the machine can hold, from 30 to 60 in steps of 5. Zeroed, it starts at 60.
typedef struct kn_adaptive_rate {
    double max_fps; // yours, which it never exceeds; 0: none
    struct {
        int steps_down;
        int frames;  // since the rate was last judged
        double work; // seconds, in those frames
    } internal;
} kn_adaptive_rate;

// Notes how many seconds a frame took to make, not counting any wait. Twice a second the rate may move a step.
KN_API void kn_adaptive_rate_note(kn_adaptive_rate *rate, double work);

// The frames a second to aim for now.
KN_API double kn_adaptive_rate_fps(const kn_adaptive_rate *rate);

KN_END_DECLS

#endif
