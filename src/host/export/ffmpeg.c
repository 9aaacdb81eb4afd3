#include "host/export/ffmpeg.h"

#include "base/fail.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <string.h>
#include <unistd.h>

static const char *const pixel_formats[] = {
    [KN_PACKING_RGBA] = "rgba", [KN_PACKING_YUV420] = "yuv420p", [KN_PACKING_YUVA420] = "yuva420p"};

void kn_ffmpeg_add_color_tags(kn_ffmpeg *ffmpeg) {
    kn_process_add_words(&ffmpeg->process, "-color_range tv -colorspace bt709 -color_primaries bt709 -color_trc bt709 "
                                           "-chroma_sample_location center");
}

void kn_ffmpeg_open(kn_ffmpeg *ffmpeg, const kn_export_plan *plan, const kn_packed_frame *like) {
    *ffmpeg = (kn_ffmpeg){.plan = plan};
    kn_process *process = &ffmpeg->process;
    // Without -xerror, it reports success after failing to write the end of a file.
    kn_process_add_words(process, "ffmpeg -nostdin -loglevel error -xerror -y");
    if (!like)
        return;
    if (like->packing != KN_PACKING_RGBA) // tagged as its output is, so that it converts nothing
        kn_ffmpeg_add_color_tags(ffmpeg);
    kn_process_add_words(process, "-f rawvideo -pixel_format");
    kn_process_add_words(process, pixel_formats[like->packing]);
    kn_process_add(process, "-video_size");
    kn_process_add(process, "%dx%d", like->width, like->height);
    kn_process_add(process, "-framerate");
    kn_process_add(process, "%d/%d", plan->fps.numerator, plan->fps.denominator);
    kn_process_add_words(process, "-i pipe:0");
}

void kn_ffmpeg_add_file(kn_ffmpeg *ffmpeg, const char *path) {
    kn_process_add(&ffmpeg->process, "file:%s", path);
}

kn_status kn_ffmpeg_start(kn_ffmpeg *ffmpeg) {
    int ends[2];
    ffmpeg->log = tmpfile();
    if (!ffmpeg->log || pipe(ends) != 0)
        return kn_fail(KN_ERROR_IO, "cannot make a pipe and a temporary file for ffmpeg: %s", strerror(errno));
    ffmpeg->pipe = ends[1];
    (void)fcntl(ffmpeg->pipe, F_SETFD, FD_CLOEXEC); // or ffmpeg would hold its own input open
    kn_widen_pipe(ffmpeg->pipe);

    kn_status status = kn_process_start(&ffmpeg->process, ends[0], fileno(ffmpeg->log), SIGKILL);
    close(ends[0]);
    if (status == KN_ERROR_UNSUPPORTED)
        kn_fail(status, "%s; install it to write %s files", kn_last_error(), ffmpeg->plan->format->extension);
    return status;
}

void kn_ffmpeg_send(kn_ffmpeg *ffmpeg, const kn_packed_frame *frame) {
    ffmpeg->send_error = kn_packed_frame_send(frame, ffmpeg->pipe);
}

static void close_pipe(kn_ffmpeg *ffmpeg) {
    if (ffmpeg->pipe)
        close(ffmpeg->pipe);
    ffmpeg->pipe = 0;
}

kn_status kn_ffmpeg_finish(kn_ffmpeg *ffmpeg) {
    const char *name = ffmpeg->plan->name;
    close_pipe(ffmpeg);
    if (kn_process_wait(&ffmpeg->process) == KN_OK)
        return ffmpeg->send_error ? kn_fail(KN_ERROR_IO, "cannot write '%s': ffmpeg stopped reading frames", name)
                                  : KN_OK;

    char log[KN_MESSAGE_SIZE / 2];
    ssize_t length = pread(fileno(ffmpeg->log), log, sizeof log, 0);
    while (length > 0 && log[length - 1] == '\n')
        length--;
    return length > 0 ? kn_fail(KN_ERROR_IO, "cannot write '%s': ffmpeg says: %.*s", name, (int)length, log)
                      : kn_fail(KN_ERROR_IO, "cannot write '%s': %s", name, kn_last_error());
}

void kn_ffmpeg_close(kn_ffmpeg *ffmpeg) {
    kn_process_close(&ffmpeg->process);
    close_pipe(ffmpeg);
    if (ffmpeg->log)
        (void)fclose(ffmpeg->log);
    *ffmpeg = (kn_ffmpeg){0};
}
