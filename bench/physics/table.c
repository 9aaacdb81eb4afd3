#include "table.h"

#include "require.h"

#include <inttypes.h>
#include <time.h>

#define FRAMES 15

// Small jobs are repeated up to this many things a frame, so that reading the clock is no part of their time.
#define LEAST_COUNT 5000

double processor_time(void) {
    struct timespec time;
    clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &time);
    return (double)time.tv_sec + (double)time.tv_nsec * 1e-9;
}

static int compare_times(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static double median(double *times) {
    qsort(times, FRAMES, sizeof *times, compare_times);
    return times[FRAMES / 2];
}

static double time_work(work job, const trial *t, int64_t *found) {
    int repeats = (LEAST_COUNT + t->count - 1) / t->count;
    double start = processor_time();
    for (int i = 0; i < repeats; i++)
        *found = job(t->state);
    return (processor_time() - start) / repeats;
}

void print_heading(const char *peer) {
    printf("Median processor time for a frame, on one thread. Peer: %s.\n\n", peer);
    printf("%-36s %9s %9s %10s %9s %10s %7s\n", "work", "count", "found", "ms", "ns each", "peer ms", "ratio");
}

void run_trial(trial t) {
    double ours[FRAMES], theirs[FRAMES] = {0};
    int64_t found = 0, peer_found = 0;
    for (int frame = 0; frame < FRAMES; frame++) {
        if (t.prepare)
            t.prepare(t.state);
        ours[frame] = time_work(t.ours, &t, &found);
        if (t.theirs) {
            theirs[frame] = time_work(t.theirs, &t, &peer_found);
            require((double)llabs(found - peer_found) <= t.tolerance * (double)found, t.name, "the peer disagrees");
        }
    }
    double time = median(ours), peer_time = median(theirs);
    printf("%-36s %9d %9" PRId64 " %10.4f %9.1f", t.name, t.count, found, time * 1e3, time * 1e9 / t.count);
    if (t.theirs)
        printf(" %10.4f %6.1fx", peer_time * 1e3, peer_time / time);
    printf("\n");
    (void)fflush(stdout);
}
