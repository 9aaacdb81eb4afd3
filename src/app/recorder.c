#include "app/recorder.h"

#include "app/sketch.h"
#include "base/fail.h"

#include <errno.h>
#include <math.h>
#include <string.h>

static kn_status fail_to_write(const kn_recorder *self) {
    return kn_fail(KN_ERROR_IO, "cannot write '%s': %s", self->path, strerror(errno));
}

static kn_status begin(kn_recorder *self, kn_viewport viewport) {
    kn_options *settings = &self->file.settings;
    settings->scale = viewport.density;
    int width = kn_length_in_pixels(viewport.width, 1 / viewport.density);
    int height = kn_length_in_pixels(viewport.height, 1 / viewport.density);
    self->viewport = (kn_viewport){kn_length_in_pixels(width, settings->scale),
                                   kn_length_in_pixels(height, settings->scale), settings->scale};
    if (!self->source.keeps_size) {
        settings->width = width;
        settings->height = height;
    }
    self->stream = fopen(self->path, "we");
    if (!self->stream)
        return fail_to_write(self);
    kn_input_file_write_settings(self->stream, settings);
    return KN_OK;
}

static kn_status next_frame(kn_source *source, kn_viewport viewport, kn_frame_desc input, kn_frame *frame) {
    kn_recorder *self = (kn_recorder *)source;
    kn_status status = self->stream ? KN_OK : begin(self, viewport);
    if (self->replay.next_event == self->file.events.count)
        self->replay.next_event = self->file.events.count = 0;
    for (int i = 0; i < input.event_count && status == KN_OK; i++) {
        kn_event event = input.events[i];
        event.timestamp = kn_frame_time(self->file.settings.fps, self->replay.ticks);
        char line[KN_INPUT_LINE_SIZE];
        if (kn_input_file_format_event(&event, line)) {
            (void)fprintf(self->stream, "%s\n", line);
            status = kn_input_file_add_line(&self->file, line);
        }
    }
    if (status == KN_OK && (fflush(self->stream) != 0 || ferror(self->stream)))
        status = fail_to_write(self);
    kn_source *replay = &self->replay.filter.source;
    return status == KN_OK ? replay->next_frame(replay, self->viewport, input, frame) : status;
}

void kn_recorder_open(kn_recorder *recorder, kn_source *inner, const kn_options *options) {
    kn_rate rate = options->fps;
    if (!rate.numerator)
        rate = (kn_rate){inner->max_fps > 0 ? (int)fmin(ceil(inner->max_fps), KN_DEFAULT_FPS) : KN_DEFAULT_FPS, 1};
    *recorder = (kn_recorder){*inner, .file.settings = {.seed = inner->seed, .fps = rate}, .path = options->record};
    recorder->file.settings.width = options->width;
    recorder->file.settings.height = options->height;
    recorder->source.next_frame = next_frame;
    recorder->source.revise = NULL; // a recording is of one version
    recorder->source.adaptive_fps = false;
    recorder->source.max_fps = 1 / kn_frame_time(rate, 1);
    kn_replay_open(&recorder->replay, inner, (kn_replay_desc){&recorder->file, rate, .ends = false});
}

kn_status kn_recorder_close(kn_recorder *recorder) {
    kn_status status = KN_OK;
    if (recorder->stream) {
        if (recorder->replay.ticks)
            kn_input_file_write_end(recorder->stream,
                                    kn_frame_time(recorder->file.settings.fps, recorder->replay.ticks - 1));
        if (fclose(recorder->stream) != 0)
            status = fail_to_write(recorder);
    }
    kn_input_file_free(&recorder->file);
    return status;
}
