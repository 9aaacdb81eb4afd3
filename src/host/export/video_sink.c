// Frames through a pipe to ffmpeg, which encodes them, with any sound, into a staged file.
#include "base/fail.h"
#include "host/export/ffmpeg.h"
#include "host/output_file.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

typedef struct video_sink {
    kn_sink sink;
    kn_output_file file;
    kn_ffmpeg ffmpeg;
} video_sink;

// The sound is that of the frames' own stretch of time, cut or filled up with silence to their length.
static void add_audio(kn_ffmpeg *ffmpeg, const kn_export_plan *plan) {
    kn_process_add(&ffmpeg->process, "-i");
    kn_ffmpeg_add_file(ffmpeg, plan->audio);
    // -shortest is for a source that ends early.
    kn_process_add_words(&ffmpeg->process, "-map 0:v -map 1:a:0 -map_metadata -1 -map_chapters -1 -shortest -af");
    kn_process_add(&ffmpeg->process, "asetpts=N/SR/TB,apad,atrim=start=%lldus:end=%lldus,asetpts=N/SR/TB",
                   llround(1e6 * kn_frame_time(plan->fps, plan->first_frame)),
                   llround(1e6 * kn_frame_time(plan->fps, plan->end_frame)));
    kn_process_add_words(&ffmpeg->process, plan->format->audio_options);
}

static kn_status open_video(kn_sink *sink) {
    const char *audio = sink->plan->audio;
    if (audio && access(audio, R_OK) != 0)
        return kn_fail(KN_ERROR_IO, "cannot read '%s': %s", audio, strerror(errno));
    return kn_output_file_open(&((video_sink *)sink)->file, sink->plan->name);
}

static kn_status prepare_video(kn_sink *sink, const kn_packed_frame *frame) {
    video_sink *self = (video_sink *)sink;
    const kn_export_plan *plan = sink->plan;
    if (frame->number > plan->first_frame)
        return self->ffmpeg.send_error ? kn_ffmpeg_finish(&self->ffmpeg) : KN_OK;
    kn_ffmpeg_open(&self->ffmpeg, plan, frame);
    if (plan->audio)
        add_audio(&self->ffmpeg, plan);
    kn_ffmpeg_add_color_tags(&self->ffmpeg);
    plan->format->add_options(&self->ffmpeg.process, plan->quality);
    kn_ffmpeg_add_file(&self->ffmpeg, kn_staged_file_path(&self->file.staged));
    return kn_ffmpeg_start(&self->ffmpeg);
}

static kn_status encode_video(kn_sink *sink, const kn_packed_frame *frame) {
    kn_ffmpeg_send(&((video_sink *)sink)->ffmpeg, frame);
    return KN_OK;
}

static kn_status finish_video(kn_sink *sink, const kn_packed_frame *last) {
    (void)last;
    video_sink *self = (video_sink *)sink;
    kn_status status = kn_ffmpeg_finish(&self->ffmpeg);
    return status == KN_OK ? kn_staged_file_commit(&self->file.staged) : status;
}

static void close_video(kn_sink *sink) {
    video_sink *self = (video_sink *)sink;
    kn_ffmpeg_close(&self->ffmpeg);
    kn_output_file_close(&self->file);
}

const kn_sink_type kn_video_sink = {sizeof(video_sink), open_video,   prepare_video,
                                    encode_video,       finish_video, close_video};
