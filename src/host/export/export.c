#include "host/export/export.h"

#include "base/fail.h"
#include "host/export/progress.h"
#include "host/export/relay.h"

#include <limits.h>
#include <math.h>
#include <signal.h>
#include <stdlib.h>

// How many frames show a time before `seconds`: at least one.
static double frames_in(double seconds, kn_rate fps) {
    return fmax(ceil((seconds - KN_TIME_EPSILON) * fps.numerator / fps.denominator), 1);
}

static kn_status make_plan(const kn_options *options, double source_duration, kn_export_plan *plan) {
    *plan = (kn_export_plan){
        .name = options->output,
        .format = kn_output_format_of(options->output),
        .fps = options->fps.numerator ? options->fps : (kn_rate){KN_DEFAULT_FPS, 1},
        .first_frame = options->first_frame,
        .audio = options->audio,
    };
    if (!plan->format)
        return KN_ERROR_ARGUMENT;
    if (plan->audio && !plan->format->audio_options)
        return kn_fail(KN_ERROR_ARGUMENT, "'%s' cannot hold --audio; use .mp4, .webm or .mov", plan->name);
    plan->quality = options->quality ? options->quality : plan->format->quality;
    plan->packing = plan->format->packing;
    if (plan->packing == KN_PACKING_YUVA420 && options->background.a == 1) // which spares the encoder a second stream
        plan->packing = KN_PACKING_YUV420;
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

// The frames of a render, on their way from the source to the relay.
typedef struct pump {
    kn_source *source;
    kn_viewport viewport;
    kn_profile *profile;
    kn_progress progress;
    kn_relay relay;
} pump;

// Frames that are not wanted still run, since a sketch may have state or trails.
static kn_status pump_frame(pump *self, int number, bool *last) {
    const kn_sink *sink = self->relay.sink;
    const kn_export_plan *plan = sink->plan;
    int first_wanted = sink->wants_only_last ? plan->end_frame - 1 : plan->first_frame;
    kn_frame_desc input = {kn_frame_time(plan->fps, number), kn_frame_time(plan->fps, 1),
                           .unseen = number < first_wanted};
    kn_frame frame;
    kn_profile_begin_frame(self->profile);
    kn_status status = self->source->next_frame(self->source, self->viewport, input, &frame);
    if (status != KN_OK)
        return kn_fail(status, "frame %d: %s", number, kn_last_error());

    *last = frame.last || number + 1 == plan->end_frame;
    if (*last && number < plan->first_frame)
        return kn_fail(KN_ERROR_ARGUMENT, "the sketch quit in frame %d, before frame %d, the first one asked for",
                       number, plan->first_frame);
    if (*last)
        kn_progress_show_finishing(&self->progress);
    bool is_seen = !input.unseen || *last;
    kn_profile_enter(self->profile, KN_PHASE_PRESENT);
    if (is_seen)
        status = kn_relay_send(&self->relay, &frame, number, *last);
    kn_profile_end_frame(self->profile, is_seen ? &frame : NULL);
    return status;
}

static kn_status pump_frames(pump *self, kn_sink *sink) {
    kn_status status = kn_relay_open(&self->relay, sink);
    if (status != KN_OK)
        return status;
    self->progress = kn_progress_make(sink->plan->first_frame, sink->plan->end_frame);
    bool last = false;
    for (int number = 0; status == KN_OK && !last; number++) {
        kn_progress_show(&self->progress, number);
        status = pump_frame(self, number, &last);
    }
    kn_progress_erase(&self->progress);
    kn_relay_close(&self->relay);
    return status;
}

static kn_status export_as_planned(pump *self, const kn_export_plan *plan) {
    const kn_sink_type *type = plan->format->sink;
    kn_sink *sink = calloc(1, type->size);
    if (!sink)
        return kn_fail(KN_ERROR_MEMORY, "out of memory for an export");
    sink->plan = plan;
    kn_status status = type->open(sink);
    if (status == KN_OK)
        status = pump_frames(self, sink);
    type->close(sink);
    free(sink);
    return status;
}

kn_status kn_export(kn_source *source, kn_viewport viewport, const kn_options *options, kn_profile *profile) {
    kn_export_plan plan;
    kn_status status = make_plan(options, source->duration, &plan);
    if (status != KN_OK)
        return status;

    // A closed pipe or a limit on file size then fails the write, instead of ending the process without a word.
    const struct sigaction ignore = {.sa_handler = SIG_IGN};
    struct sigaction on_closed_pipe, on_size_limit;
    sigaction(SIGPIPE, &ignore, &on_closed_pipe);
    sigaction(SIGXFSZ, &ignore, &on_size_limit);
    status = export_as_planned(&(pump){source, viewport, .profile = profile}, &plan);
    sigaction(SIGPIPE, &on_closed_pipe, NULL);
    sigaction(SIGXFSZ, &on_size_limit, NULL);
    return status;
}
