// The ffmpeg program, as the sinks that need it run it.
#ifndef KN_HOST_EXPORT_FFMPEG_H
#define KN_HOST_EXPORT_FFMPEG_H

#include "host/export/sink.h"

// Zeroed, it is closed. Its arguments are added to `process`.
typedef struct kn_ffmpeg {
    const kn_export_plan *plan;
    kn_process process;
    FILE *log;      // what it prints; NULL until it starts
    int pipe;       // our end of its input, or 0
    int send_error; // the errno value with which the pipe failed, or 0
} kn_ffmpeg;

// Begins the arguments. With a frame, its first input is frames like that one, which kn_ffmpeg_send gives it.
void kn_ffmpeg_open(kn_ffmpeg *ffmpeg, const kn_export_plan *plan, const kn_packed_frame *like);

// Adds the options that call the next input or output BT.709.
void kn_ffmpeg_add_color_tags(kn_ffmpeg *ffmpeg);

// Adds a file's name, which then stays a name whatever dashes or colons it has.
void kn_ffmpeg_add_file(kn_ffmpeg *ffmpeg, const char *path);

kn_status kn_ffmpeg_start(kn_ffmpeg *ffmpeg);

// A failure sets `send_error`, and kn_ffmpeg_finish then tells its cause.
void kn_ffmpeg_send(kn_ffmpeg *ffmpeg, const kn_packed_frame *frame);

// Ends its input, and waits for it to finish. A failure quotes what it printed.
kn_status kn_ffmpeg_finish(kn_ffmpeg *ffmpeg);

// Ends it if it still runs. Do this before removing its files, or it might create them again.
void kn_ffmpeg_close(kn_ffmpeg *ffmpeg);

#endif
