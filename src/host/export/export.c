#include "host/export/export.h"

#include "base/fail.h"
#include "host/export/sink.h"

#include <limits.h>
#include <math.h>
#include <signal.h>
#include <stdlib.h>
#include <unistd.h>

#define DEFAULT_FPS 60

// How many frames show a time before `seconds`: at least one.
static double frames_in(double seconds, kn_rate fps) {
    return fmax(ceil((seconds - KN_TIME_EPSILON) * fps.numerator / fps.denominator), 1);
}

static kn_status make_plan(const kn_options *options, double source_duration, kn_export_plan *plan) {
    *plan = (kn_export_plan){
        .name = options->output,
        .format = kn_output_format_of(options->output),
        .fps = options->fps.numerator ? options->fps : (kn_rate){DEFAULT_FPS, 1},
        .first_frame = options->first_frame,
    };
    if (!plan->format)
        return KN_ERROR_ARGUMENT;
    int max_fps = plan->format->max_fps;
    if (max_fps && plan->fps.numerator > (double)max_fps * plan->fps.denominator)
        plan->fps = (kn_rate){max_fps, 1};

    double end = options->end_frame ? options->end_frame : INFINITY;
    if (options->duration > 0)
        end = fmin(end, frames_in(options->duration, plan->fps));
    else if (!options->end_frame)
        end = frames_in(source_duration, plan->fps);
    if (end > INT_MAX)
        return kn_fail(KN_ERROR_LIMIT, "the duration comes to %.3g frames, and the limit is %d", end, INT_MAX);
    plan->end_frame = (int)end;
    if (plan->first_frame >= plan->end_frame)
        return kn_fail(KN_ERROR_ARGUMENT, "--frames starts at %d, but --duration has only %d frames", plan->first_frame,
                       plan->end_frame);
    return KN_OK;
}

kn_status kn_export_check(const kn_options *options) {
    kn_export_plan plan;
    return make_plan(options, 0, &plan);
}

static void show_progress(const kn_export_plan *plan, int number) {
    int64_t percent = 100 * (int64_t)number / plan->end_frame;
    if (number == 0 || percent != 100 * (int64_t)(number - 1) / plan->end_frame)
        (void)fprintf(stderr, "\rframe %d of %d (%d%%)\r", number, plan->end_frame, (int)percent);
}

static kn_status pump_frames(kn_source *source, kn_viewport viewport, kn_sink *sink, bool with_progress) {
    const kn_export_plan *plan = sink->plan;
    // Frames before the first one asked for still run, since a sketch may have state or trails.
    for (int number = 0;; number++) {
        if (with_progress)
            show_progress(plan, number);
        kn_frame_desc input = {.timestamp = kn_frame_time(plan->fps, number), .wait = kn_frame_time(plan->fps, 1)};
        kn_frame frame;
        kn_status status = source->next_frame(source, viewport, input, &frame);
        if (status != KN_OK)
            return kn_fail(status, "frame %d: %s", number, kn_last_error());

        bool last = frame.last || number + 1 == plan->end_frame;
        if (number >= plan->first_frame)
            status = plan->format->sink->write(sink, &frame, number, last);
        else if (last)
            status = kn_fail(KN_ERROR_ARGUMENT, "the sketch quit in frame %d, before frame %d, the first one asked for",
                             number, plan->first_frame);
        if (status != KN_OK || last)
            return status;
    }
}

static kn_status export_as_planned(kn_source *source, kn_viewport viewport, const kn_export_plan *plan) {
    const kn_sink_type *type = plan->format->sink;
    kn_sink *sink = calloc(1, type->size);
    if (!sink)
        return kn_fail(KN_ERROR_MEMORY, "out of memory for an export");
    sink->plan = plan;
    bool with_progress = isatty(STDERR_FILENO);
    kn_status status = type->open(sink);
    if (status == KN_OK)
        status = pump_frames(source, viewport, sink, with_progress);
    if (with_progress)
        (void)fputs("\033[K", stderr); // erases the line
    type->close(sink);
    free(sink);
    return status;
}

kn_status kn_export(kn_source *source, kn_viewport viewport, const kn_options *options) {
    kn_export_plan plan;
    kn_status status = make_plan(options, source->duration, &plan);
    if (status != KN_OK)
        return status;

    // A closed pipe or a limit on file size then fails the write, instead of ending the process without a word.
    const struct sigaction ignore = {.sa_handler = SIG_IGN};
    struct sigaction on_closed_pipe, on_size_limit;
    sigaction(SIGPIPE, &ignore, &on_closed_pipe);
    sigaction(SIGXFSZ, &ignore, &on_size_limit);
    status = export_as_planned(source, viewport, &plan);
    sigaction(SIGPIPE, &on_closed_pipe, NULL);
    sigaction(SIGXFSZ, &on_size_limit, NULL);
    return status;
}
