// Where the time of each frame goes.
#ifndef KN_APP_PROFILE_H
#define KN_APP_PROFILE_H

#include "app/source.h"

#include <stdio.h>

#define KN_PROFILE_HISTORY 120 // frames

typedef enum kn_phase {
    KN_PHASE_UPDATE,  // events, steps, animations and `update`
    KN_PHASE_RECORD,  // `draw`
    KN_PHASE_PAINT,   // the flush
    KN_PHASE_PRESENT, // from the canvas's pixels to the display or the encoder, with any wait for it
    KN_PHASE_COUNT,
} kn_phase;

extern const char *const kn_phase_names[KN_PHASE_COUNT];

typedef struct kn_frame_cost {
    double start;                   // on kn_seconds_now's clock
    double seconds[KN_PHASE_COUNT]; // summed, if a phase came several times
    int tiles, all_tiles;           // repainted, and in the frame
} kn_frame_cost;

// Zeroed, it has seen no frame.
typedef struct kn_profile {
    int64_t frames;                            // that have ended
    kn_frame_cost history[KN_PROFILE_HISTORY]; // frame n is at n modulo the size
    double total[KN_PHASE_COUNT], longest[KN_PHASE_COUNT];
    double tiles, all_tiles; // summed over the frames
    double start, end;       // of the first frame, and of the latest

    FILE *trace; // if set, takes each phase and frame as an event in Chrome's trace format, with a comma before it

    kn_frame_cost current;
    kn_phase phase;
    double phase_start;
} kn_profile;

// Seconds on a clock that never goes back.
KN_API double kn_seconds_now(void);

// The three below take NULL for no profile.

// Starts a frame, in its first phase.
void kn_profile_begin_frame(kn_profile *profile);

// Ends the phase under way, and starts this one.
void kn_profile_enter(kn_profile *profile, kn_phase phase);

// `frame` is NULL if it was not seen.
void kn_profile_end_frame(kn_profile *profile, const kn_frame *frame);

// The frame that ended `age` frames before the latest, which must be within the history.
static inline const kn_frame_cost *kn_profile_recent(const kn_profile *profile, int age) {
    return &profile->history[(profile->frames - 1 - age) % KN_PROFILE_HISTORY];
}

// Prints a table of the whole run.
void kn_profile_summarise(const kn_profile *profile, FILE *stream);

#endif
