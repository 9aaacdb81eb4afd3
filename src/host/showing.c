#include "host/showing.h"

#include "app/backdrop.h"
#include "app/motion_blur.h"
#include "app/recorder.h"
#include "app/sketch.h"
#include "base/fail.h"
#include "host/export/export.h"
#include "host/trace.h"
#include "host/window/window.h"

// From the source outward. Those that the options do not ask for stay zeroed.
typedef struct filter_stack {
    kn_replay replay;
    kn_recorder recorder;
    kn_motion_blur blur;
    kn_backdrop backdrop;
} filter_stack;

static void adopt_settings(kn_options *options, const kn_options *settings) {
    if (!options->has_seed) {
        options->has_seed = settings->has_seed;
        options->seed = settings->seed;
    }
    if (!options->width) {
        options->width = settings->width;
        options->height = settings->height;
    }
    if (options->scale == 0)
        options->scale = settings->scale;
    if (!options->fps.numerator)
        options->fps = settings->fps;
}

kn_status kn_showing_open(kn_showing *showing, const kn_options *options) {
    *showing = (kn_showing){.options = *options};
    kn_status status = options->input ? kn_input_file_load(&showing->input, options->input) : KN_OK;
    adopt_settings(&showing->options, &showing->input.settings);
    if (status == KN_OK && options->trace)
        status = kn_trace_begin(&showing->profile, options->trace);
    return status;
}

// Replaces the source with the outermost filter.
static kn_status open_filters(filter_stack *filters, const kn_showing *showing, kn_source **source) {
    const kn_options *options = &showing->options;
    bool is_blurred = options->motion_blur > 1;
    if (options->input) {
        // Blur needs frames between the recorded ones.
        kn_replay_desc desc = {&showing->input, is_blurred ? (kn_rate){0} : showing->input.settings.fps,
                               .ends = showing->input.has_end && options->duration == 0};
        kn_replay_open(&filters->replay, *source, desc);
        *source = &filters->replay.filter.source;
    }
    if (options->record) {
        kn_recorder_open(&filters->recorder, *source, options);
        *source = &filters->recorder.source;
    }
    if (is_blurred) {
        kn_motion_blur_open(&filters->blur, *source, options->motion_blur);
        *source = &filters->blur.filter.source;
    }
    if (options->background.a == 0)
        return KN_OK;
    kn_source *inner = *source;
    *source = &filters->backdrop.filter.source;
    return kn_backdrop_open(&filters->backdrop, inner, options->background);
}

static kn_status host(kn_showing *showing, kn_source *source, bool has_controls) {
    const kn_options *options = &showing->options;
    double scale = options->scale > 0 ? options->scale : 1;
    bool is_sized = options->width && !source->keeps_size;
    kn_viewport viewport = {kn_length_in_pixels(is_sized ? options->width : source->width, scale),
                            kn_length_in_pixels(is_sized ? options->height : source->height, scale), scale};
    if (viewport.width > KN_MAX_CANVAS_SIZE || viewport.height > KN_MAX_CANVAS_SIZE)
        return kn_fail(KN_ERROR_LIMIT, "--scale %g makes the canvas %dx%d, and the limit is %d pixels a side", scale,
                       viewport.width, viewport.height, KN_MAX_CANVAS_SIZE);
    if (options->output)
        return kn_export(source, viewport, options, &showing->profile);
    kn_status status = kn_play_in_window(source, (kn_window_desc){viewport, options, &showing->profile, has_controls});
    return status == KN_ERROR_UNSUPPORTED ? kn_fail(status, "%s; render to a file with -o instead", kn_last_error())
                                          : status;
}

kn_status kn_showing_host(kn_showing *showing, kn_source *source, bool has_controls) {
    const kn_options *options = &showing->options;
    filter_stack filters = {0};
    kn_status status = open_filters(&filters, showing, &source);
    if (status == KN_OK)
        status = host(showing, source, has_controls);
    kn_status recording = kn_recorder_close(&filters.recorder);
    kn_motion_blur_close(&filters.blur);
    kn_backdrop_close(&filters.backdrop);

    status = status == KN_OK ? recording : status;
    if (status == KN_OK && options->stats)
        kn_profile_summarise(&showing->profile, stderr);
    if (status == KN_OK && options->trace)
        status = kn_trace_save(&showing->profile, options->trace, source->title);
    return status;
}

void kn_showing_close(kn_showing *showing) {
    if (showing->profile.trace)
        (void)fclose(showing->profile.trace);
    kn_input_file_free(&showing->input);
}
