// Timing a piece of work beside its peer, and printing the result as a row.
#ifndef KN_BENCH_PHYSICS_TABLE_H
#define KN_BENCH_PHYSICS_TABLE_H

#include <stdint.h>

// Does a frame's work, and returns a count that shows what it found.
typedef int64_t (*work)(void *state);

typedef struct trial {
    const char *name;
    int count;    // of things worked on in a frame
    work prepare; // untimed, before each frame; optional
    work ours;
    work theirs; // optional; its count must be ours, give or take `tolerance`
    double tolerance;
    void *state;
} trial;

// Seconds of this process's processor time.
double processor_time(void);

void print_heading(const char *peer);

// Alternates the two, frame by frame, and prints their median times.
void run_trial(trial t);

// The rows, by topic.
void time_boxes(uint64_t seed);
void time_contacts(uint64_t seed);
void time_masks(uint64_t seed);
void time_motion(uint64_t seed);

#endif
