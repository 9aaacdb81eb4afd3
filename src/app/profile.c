#include "app/profile.h"

#include "app/tile_set.h"

#include <math.h>
#include <time.h>

// Apart, since a frame is written after its phases, and a viewer may not nest spans that start at the same time.
enum {
    FRAME_TRACK = 1,
    PHASE_TRACK,
};

const char *const kn_phase_names[] = {"update", "record", "paint", "present"};

double kn_seconds_now(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + 1e-9 * (double)now.tv_nsec;
}

// Whole, so that the locale has no say and spans that meet do not overlap.
static long long microseconds(const kn_profile *profile, double time) {
    return llround(1e6 * (time - profile->start));
}

// Leaves the event open for its arguments.
static void trace_span(const kn_profile *profile, int track, const char *name, double start, double end) {
    (void)fprintf(profile->trace, ",\n{\"name\":\"%s\",\"ph\":\"X\",\"pid\":1,\"tid\":%d,\"ts\":%lld,\"dur\":%lld",
                  name, track, microseconds(profile, start), microseconds(profile, end) - microseconds(profile, start));
}

static void trace_frame(const kn_profile *profile) {
    trace_span(profile, FRAME_TRACK, "frame", profile->current.start, profile->end);
    (void)fprintf(profile->trace,
                  ",\"args\":{\"number\":%lld}},\n"
                  "{\"name\":\"repainted\",\"ph\":\"C\",\"pid\":1,\"ts\":%lld,\"args\":{\"tiles\":%d}}",
                  (long long)profile->frames, microseconds(profile, profile->current.start), profile->current.tiles);
}

static void end_phase(kn_profile *profile) {
    double now = kn_seconds_now();
    profile->current.seconds[profile->phase] += now - profile->phase_start;
    if (profile->trace) {
        trace_span(profile, PHASE_TRACK, kn_phase_names[profile->phase], profile->phase_start, now);
        (void)fputc('}', profile->trace);
    }
    profile->phase_start = now;
}

void kn_profile_begin_frame(kn_profile *profile) {
    if (!profile)
        return;
    profile->phase = KN_PHASE_UPDATE;
    profile->phase_start = kn_seconds_now();
    profile->current = (kn_frame_cost){.start = profile->phase_start};
    if (profile->frames == 0)
        profile->start = profile->phase_start;
}

void kn_profile_enter(kn_profile *profile, kn_phase phase) {
    if (!profile || profile->phase == phase)
        return;
    end_phase(profile);
    profile->phase = phase;
}

static int tiles_in(kn_irect rect) {
    return (int)kn_box_count(kn_box_tiles(kn_box_of_rect(rect)));
}

void kn_profile_end_frame(kn_profile *profile, const kn_frame *frame) {
    if (!profile)
        return;
    end_phase(profile);
    profile->end = profile->phase_start;
    kn_frame_cost *cost = &profile->current;
    if (frame) {
        cost->all_tiles = tiles_in((kn_irect){0, 0, frame->pixels.width, frame->pixels.height});
        for (int i = 0; i < frame->damage.count; i++)
            cost->tiles += tiles_in(frame->damage.rects[i]);
    }
    for (int phase = 0; phase < KN_PHASE_COUNT; phase++) {
        profile->total[phase] += cost->seconds[phase];
        profile->longest[phase] = fmax(profile->longest[phase], cost->seconds[phase]);
    }
    profile->tiles += cost->tiles;
    profile->all_tiles += cost->all_tiles;
    if (profile->trace)
        trace_frame(profile);
    profile->history[profile->frames++ % KN_PROFILE_HISTORY] = *cost;
}

void kn_profile_summarise(const kn_profile *profile, FILE *stream) {
    if (profile->frames == 0)
        return;
    double frames = (double)profile->frames, seconds = profile->end - profile->start;
    (void)fprintf(stream, "%.0f frames in %.2f s: %.1f fps\n", frames, seconds, frames / seconds);
    (void)fprintf(stream, "%-8s %10s %10s\n", "", "mean ms", "worst ms");
    for (int phase = 0; phase < KN_PHASE_COUNT; phase++)
        (void)fprintf(stream, "%-8s %10.3f %10.3f\n", kn_phase_names[phase], 1000 * profile->total[phase] / frames,
                      1000 * profile->longest[phase]);
    (void)fprintf(stream, "repainted %.0f of %.0f tiles (%.1f%%)\n", profile->tiles, profile->all_tiles,
                  100 * profile->tiles / fmax(profile->all_tiles, 1));
}
