// Frames as bare RGBA on standard output.
#include "host/export/sink.h"

#include "base/fail.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <unistd.h>

typedef struct raw_sink {
    kn_sink sink;
    int output; // what was standard output; 0 until then
} raw_sink;

static kn_status fail_with(int error) {
    return kn_fail(KN_ERROR_IO, "cannot write to standard output: %s", strerror(error));
}

static kn_status open_raw(kn_sink *sink) {
    raw_sink *self = (raw_sink *)sink;
    if (isatty(STDOUT_FILENO))
        return kn_fail(KN_ERROR_ARGUMENT, "raw frames would garble the terminal; send them to a pipe or a file");
    // Whatever the sketch prints would land among the pixels, so it goes to standard error. That lasts beyond the
    // export, as `stop` and exit handlers print too.
    self->output = fcntl(STDOUT_FILENO, F_DUPFD_CLOEXEC, STDERR_FILENO + 1);
    if (self->output < 0 || dup2(STDERR_FILENO, STDOUT_FILENO) < 0)
        return fail_with(errno);
    kn_widen_pipe(self->output);
    return KN_OK;
}

static kn_status encode_raw(kn_sink *sink, const kn_packed_frame *frame) {
    int error = kn_packed_frame_send(frame, ((raw_sink *)sink)->output);
    return error ? fail_with(error) : KN_OK;
}

static void close_raw(kn_sink *sink) {
    raw_sink *self = (raw_sink *)sink;
    if (self->output > 0)
        close(self->output);
}

const kn_sink_type kn_raw_sink = {sizeof(raw_sink), open_raw, NULL, encode_raw, NULL, close_raw};
