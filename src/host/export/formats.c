#include "host/export/sink.h"

#include "base/fail.h"

#include <math.h>
#include <string.h>
#include <strings.h>

// Browsers slow down any GIF frame shorter than 20 ms.
#define GIF_MAX_FPS 50

static void add_mp4_options(kn_process *ffmpeg, const kn_export_plan *plan) {
    (void)plan;
    kn_process_add_words(ffmpeg, "-c:v libx264 -preset veryfast -crf 18 -movflags +faststart -f mp4");
}

static void add_gif_options(kn_process *ffmpeg, const kn_export_plan *plan) {
    // One palette for the whole animation, so that still parts do not flicker.
    kn_process_add_words(ffmpeg, "-filter_complex split[a][b];[a]palettegen[p];[b][p]paletteuse=diff_mode=rectangle");
    // Each frame starts on the nearest hundredth of a second. Left alone, the last would copy its neighbour's delay.
    int count = plan->end_frame - plan->first_frame;
    double last_delay = round(100 * kn_frame_time(plan->fps, count)) - round(100 * kn_frame_time(plan->fps, count - 1));
    kn_process_add_words(ffmpeg, "-f gif -final_delay");
    kn_process_add(ffmpeg, "%.0f", last_delay);
}

static const kn_output_format file_formats[] = {
    {".mp4", &kn_ffmpeg_sink, .packing = KN_PACKING_YUV420, .add_options = add_mp4_options},
    {".gif", &kn_ffmpeg_sink, .max_fps = GIF_MAX_FPS, .packing = KN_PACKING_RGBA, .add_options = add_gif_options},
    {".png", .sink = &kn_png_sink},
};
enum {
    FORMAT_COUNT = sizeof file_formats / sizeof *file_formats
};

static const kn_output_format standard_output = {.sink = &kn_raw_sink};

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
