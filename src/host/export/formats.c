#include "host/export/sink.h"

#include "base/fail.h"

#include <string.h>
#include <strings.h>

// Browsers slow down any GIF frame shorter than 20 ms.
#define GIF_MAX_FPS 50

// Where the video encoders give a picture that is hard to tell from the source.
#define VIDEO_QUALITY 75

// Adds an encoder's own measure, which runs from `worst` at quality 1 to `best` at 100.
static void add_level(kn_process *ffmpeg, int quality, int worst, int best) {
    kn_process_add(ffmpeg, "%ld", lround(worst + (best - worst) * (quality - 1) / 99.0));
}

// The best level stops short of lossless, which few players take.
static void add_mp4_options(kn_process *ffmpeg, int quality) {
    kn_process_add_words(ffmpeg, "-f mp4 -movflags +faststart -c:v libx264 -preset veryfast -crf");
    add_level(ffmpeg, quality, 48, 8);
}

static void add_webm_options(kn_process *ffmpeg, int quality) {
    kn_process_add_words(ffmpeg, "-f webm -c:v libvpx-vp9 -deadline realtime -cpu-used 5 -row-mt 1 -b:v 0 -crf");
    add_level(ffmpeg, quality, 63, 4);
}

// A fixed quantiser spares the encoder its search for a bit rate.
static void add_mov_options(kn_process *ffmpeg, int quality) {
    // Each frame has colour tags of its own, which decoders believe over the file's.
    kn_process_add_words(ffmpeg, "-vf scale=out_color_matrix=bt709:out_range=tv,format=yuva444p10le,"
                                 "setparams=colorspace=bt709:color_primaries=bt709:color_trc=bt709 "
                                 "-f mov -c:v prores_ks -profile:v 4444 -qscale:v");
    add_level(ffmpeg, quality, 16, 1);
}

static const kn_output_format file_formats[] = {
    {".mp4", &kn_video_sink, KN_PACKING_YUV420, VIDEO_QUALITY, .add_options = add_mp4_options,
     .audio_options = "-c:a aac -b:a 192k"},
    {".webm", &kn_video_sink, KN_PACKING_YUVA420, VIDEO_QUALITY, .add_options = add_webm_options,
     .audio_options = "-c:a libopus -b:a 160k"},
    {".mov", &kn_video_sink, KN_PACKING_RGBA, VIDEO_QUALITY, .add_options = add_mov_options,
     .audio_options = "-c:a pcm_s24le"},
    {".gif", &kn_gif_sink, KN_PACKING_RGBA, .quality = 100, .max_fps = GIF_MAX_FPS},
    {".apng", &kn_apng_sink, .packing = KN_PACKING_PIXELS},
    {".webp", &kn_webp_sink, KN_PACKING_RGBA, .quality = 100},
    {".png", &kn_png_sink, .packing = KN_PACKING_PIXELS},
};
enum {
    FORMAT_COUNT = sizeof file_formats / sizeof *file_formats
};

static const kn_output_format standard_output = {.sink = &kn_raw_sink, .packing = KN_PACKING_RGBA};

const kn_output_format *kn_output_format_of(const char *name) {
    if (strcmp(name, "-") == 0)
        return &standard_output;
    const char *extension = strrchr(name, '.');
    for (int i = 0; extension && i < FORMAT_COUNT; i++)
        if (strcasecmp(extension, file_formats[i].extension) == 0)
            return &file_formats[i];

    kn_fail(KN_ERROR_ARGUMENT, "cannot tell the format of '%s': use", name);
    for (int i = 0; i < FORMAT_COUNT; i++)
        kn_fail(KN_ERROR_ARGUMENT, "%s %s,", kn_last_error(), file_formats[i].extension);
    kn_fail(KN_ERROR_ARGUMENT, "%s or - for raw RGBA", kn_last_error());
    return NULL;
}
