// Frames through a pipe to the ffmpeg program, which encodes them into a staged file.
#include "host/export/sink.h"

#include "base/fail.h"
#include "host/export/output_file.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

typedef struct ffmpeg_sink {
    kn_sink sink;
    kn_output_file file;
    kn_packed_frame packed;
    kn_process ffmpeg;
    int pipe;  // our end, or -1
    FILE *log; // what ffmpeg prints; NULL until it starts
} ffmpeg_sink;

// What ffmpeg is told of each packing. The tags go on the input and the output alike, so that it converts nothing.
static const struct {
    const char *pixel_format, *tags;
} packings[] = {
    [KN_PACKING_RGBA] = {"rgba", ""},
    [KN_PACKING_YUV420] = {"yuv420p", "-color_range tv -colorspace bt709 -color_primaries bt709 -color_trc bt709 "
                                      "-chroma_sample_location center"},
};

static void add_arguments(ffmpeg_sink *self) {
    const kn_export_plan *plan = self->sink.plan;
    kn_process *ffmpeg = &self->ffmpeg;
    // Without -xerror, it reports success after failing to write the end of a file.
    kn_process_add_words(ffmpeg, "ffmpeg -nostdin -loglevel error -xerror -y -f rawvideo -pixel_format");
    kn_process_add_words(ffmpeg, packings[self->packed.packing].pixel_format);
    kn_process_add_words(ffmpeg, packings[self->packed.packing].tags);
    kn_process_add(ffmpeg, "-video_size");
    kn_process_add(ffmpeg, "%dx%d", self->packed.width, self->packed.height);
    kn_process_add(ffmpeg, "-framerate");
    kn_process_add(ffmpeg, "%d/%d", plan->fps.numerator, plan->fps.denominator);
    kn_process_add_words(ffmpeg, "-i pipe:0");
    kn_process_add_words(ffmpeg, packings[self->packed.packing].tags);
    plan->format->add_options(ffmpeg, plan);
    // The prefix keeps a name with a dash or a colon from being an option or a protocol.
    kn_process_add(ffmpeg, "file:%s", kn_staged_file_path(&self->file.staged));
}

static kn_status start_ffmpeg(ffmpeg_sink *self) {
    int ends[2];
    self->log = tmpfile();
    if (!self->log || pipe(ends) != 0)
        return kn_fail(KN_ERROR_IO, "cannot make a pipe and a temporary file for ffmpeg: %s", strerror(errno));
    self->pipe = ends[1];
    (void)fcntl(self->pipe, F_SETFD, FD_CLOEXEC); // or ffmpeg would hold its own input open
    kn_widen_pipe(self->pipe);

    add_arguments(self);
    kn_status status = kn_process_start(&self->ffmpeg, ends[0], fileno(self->log), SIGKILL);
    close(ends[0]);
    if (status == KN_ERROR_UNSUPPORTED)
        kn_fail(status, "%s; install it to write %s files", kn_last_error(), self->sink.plan->format->extension);
    return status;
}

// `send_error` is the errno value with which the pipe failed, or 0 after the last frame.
static kn_status finish(ffmpeg_sink *self, int send_error) {
    const char *name = self->sink.plan->name;
    close(self->pipe);
    self->pipe = -1;
    if (kn_process_wait(&self->ffmpeg) == KN_OK)
        return send_error ? kn_fail(KN_ERROR_IO, "cannot write '%s': ffmpeg stopped reading frames", name)
                          : kn_staged_file_commit(&self->file.staged);

    char log[KN_MESSAGE_SIZE / 2];
    ssize_t length = pread(fileno(self->log), log, sizeof log, 0);
    while (length > 0 && log[length - 1] == '\n')
        length--;
    return length > 0 ? kn_fail(KN_ERROR_IO, "cannot write '%s': ffmpeg says: %.*s", name, (int)length, log)
                      : kn_fail(KN_ERROR_IO, "cannot write '%s': %s", name, kn_last_error());
}

static kn_status open_ffmpeg(kn_sink *sink) {
    ffmpeg_sink *self = (ffmpeg_sink *)sink;
    self->pipe = -1;
    self->packed.packing = sink->plan->format->packing;
    return kn_output_file_open(&self->file, sink->plan->name);
}

static kn_status write_ffmpeg(kn_sink *sink, const kn_frame *frame, int number, bool last) {
    ffmpeg_sink *self = (ffmpeg_sink *)sink;
    kn_status status = kn_packed_frame_update(&self->packed, frame);
    if (status == KN_OK && number == sink->plan->first_frame) // only now is the size known
        status = start_ffmpeg(self);
    if (status != KN_OK)
        return status;
    int error = kn_packed_frame_send(&self->packed, self->pipe);
    return error || last ? finish(self, error) : KN_OK;
}

static void close_ffmpeg(kn_sink *sink) {
    ffmpeg_sink *self = (ffmpeg_sink *)sink;
    kn_process_close(&self->ffmpeg); // first, or it might create the file again
    kn_output_file_close(&self->file);
    if (self->pipe >= 0)
        close(self->pipe);
    if (self->log)
        (void)fclose(self->log);
    free(self->packed.bytes);
}

const kn_sink_type kn_ffmpeg_sink = {sizeof(ffmpeg_sink), open_ffmpeg, write_ffmpeg, close_ffmpeg};
