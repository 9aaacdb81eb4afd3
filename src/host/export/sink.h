// Where exported frames go, and the table of formats that says which sink takes which file.
#ifndef KN_HOST_EXPORT_SINK_H
#define KN_HOST_EXPORT_SINK_H

#include "app/options.h"
#include "host/export/packed_frame.h"
#include "host/process.h"

#include <math.h>

typedef struct kn_output_format kn_output_format;

// What an export is to make, with every default settled.
typedef struct kn_export_plan {
    const char *name;
    const kn_output_format *format;
    kn_packing packing;
    kn_rate fps;
    int first_frame, end_frame; // up to but not including the second; the source may end sooner
    int quality;                // from 1 to 100
    const char *audio;          // or NULL
} kn_export_plan;

// Each kind of sink begins with this struct.
typedef struct kn_sink {
    const kn_export_plan *plan;
    bool wants_only_last; // `open` may set it
} kn_sink;

// A sink takes consecutive frames of one size. No two of its functions run at once.
typedef struct kn_sink_type {
    size_t size; // of the kind's struct, which starts out zeroed

    // Runs before the source makes any frame, so that a bad name costs no time.
    kn_status (*open)(kn_sink *sink);
    // Makes the files and processes that `encode` needs for this frame. May be NULL.
    kn_status (*prepare)(kn_sink *sink, const kn_packed_frame *frame);
    // Runs on a thread of its own while the next frame is drawn, so it must leave leftovers alone.
    kn_status (*encode)(kn_sink *sink, const kn_packed_frame *frame);
    // Completes the output after its last frame. May be NULL.
    kn_status (*finish)(kn_sink *sink, const kn_packed_frame *last);
    // Frees what it holds and removes what is not whole, whichever of the others ran or failed.
    void (*close)(kn_sink *sink);
} kn_sink_type;

extern const kn_sink_type kn_raw_sink, kn_png_sink, kn_apng_sink, kn_webp_sink, kn_video_sink, kn_gif_sink;

struct kn_output_format {
    const char *extension;
    const kn_sink_type *sink;
    kn_packing packing;
    int quality; // the default
    int max_fps; // 0: any

    // For kn_video_sink: ffmpeg's options for the picture and the container, and those for sound.
    void (*add_options)(kn_process *ffmpeg, int quality);
    const char *audio_options;
};

// The format that an output's name asks for. NULL, with those that exist in kn_last_error, if there is none.
const kn_output_format *kn_output_format_of(const char *name);

// How long a frame lasts in a format that counts whole units. Each starts on the nearest one, so that no error adds up.
static inline uint32_t kn_frame_length(const kn_export_plan *plan, int number, double units_per_second) {
    int index = number - plan->first_frame;
    return (uint32_t)(round(units_per_second * kn_frame_time(plan->fps, index + 1)) -
                      round(units_per_second * kn_frame_time(plan->fps, index)));
}

#endif
