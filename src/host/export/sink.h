// Where exported frames go, and the table of formats that says which sink takes which file.
#ifndef KN_HOST_EXPORT_SINK_H
#define KN_HOST_EXPORT_SINK_H

#include "app/options.h"
#include "app/source.h"
#include "host/export/packed_frame.h"
#include "host/process.h"

typedef struct kn_output_format kn_output_format;

// What an export is to make, with every default settled.
typedef struct kn_export_plan {
    const char *name;
    const kn_output_format *format;
    kn_rate fps;
    int first_frame, end_frame; // up to but not including the second; the source may end sooner
} kn_export_plan;

// Each kind of sink begins with this struct.
typedef struct kn_sink {
    const kn_export_plan *plan;
} kn_sink;

typedef struct kn_sink_type {
    size_t size; // of the kind's struct, which starts out zeroed

    // Runs before the source makes any frame, so that a bad name costs no time.
    kn_status (*open)(kn_sink *sink);
    // Takes consecutive frames of one size. The first one's damage need not cover it. `last` completes the output.
    kn_status (*write)(kn_sink *sink, const kn_frame *frame, int number, bool last);
    // Frees what it holds and removes what is not whole, whichever of the others ran or failed.
    void (*close)(kn_sink *sink);
} kn_sink_type;

extern const kn_sink_type kn_png_sink, kn_raw_sink, kn_ffmpeg_sink;

struct kn_output_format {
    const char *extension;
    const kn_sink_type *sink;
    int max_fps; // 0: any

    // For kn_ffmpeg_sink: how frames cross the pipe, and the options that go between the input and the file's name.
    kn_packing packing;
    void (*add_options)(kn_process *ffmpeg, const kn_export_plan *plan);
};

// The format that an output's name asks for. NULL, with those that exist in kn_last_error, if there is none.
const kn_output_format *kn_output_format_of(const char *name);

// Seconds from frame 0 to frame `number`.
static inline double kn_frame_time(kn_rate fps, int number) {
    return (double)number * fps.denominator / fps.numerator;
}

#endif
