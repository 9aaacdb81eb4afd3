// A GIF has one palette, so that still parts do not flicker, and only the last frame settles it. ffmpeg therefore runs
// twice. The first run counts colours and puts the frames on disk, run-length coded against the frame before.
#include "app/frame_copy.h"
#include "host/export/ffmpeg.h"
#include "host/export/gif_disposal.h"
#include "host/output_file.h"
#include "host/scratch.h"

#include <errno.h>

#define PLACE_FOR_LARGE_FILES "/var/tmp" // as /tmp may be memory
#define FEWEST_COLORS 8
#define MOST_COLORS 256
#define TRANSPARENT_INDEX 255  // in palettegen's palette
#define LEAST_OPAQUE_ALPHA 128 // as ffmpeg rounds it

enum {
    FRAMES,
    PALETTE,
    ENCODED,
    FILE_COUNT
};
static const char *const file_names[FILE_COUNT] = {"frames.mov", "palette.nut", "encoded.gif"};

typedef struct gif_sink {
    kn_sink sink;
    kn_output_file file;
    kn_scratch scratch;
    kn_ffmpeg ffmpeg;
    bool has_holes; // some frame has a transparent pixel
} gif_sink;

static kn_status open_gif(kn_sink *sink) {
    gif_sink *self = (gif_sink *)sink;
    kn_status status = kn_output_file_open(&self->file, sink->plan->name);
    return status == KN_OK ? kn_scratch_open(&self->scratch, PLACE_FOR_LARGE_FILES, file_names, FILE_COUNT) : status;
}

static kn_status prepare_gif(kn_sink *sink, const kn_packed_frame *frame) {
    gif_sink *self = (gif_sink *)sink;
    kn_process *process = &self->ffmpeg.process;
    if (frame->number > sink->plan->first_frame)
        return self->ffmpeg.send_error ? kn_ffmpeg_finish(&self->ffmpeg) : KN_OK;
    kn_ffmpeg_open(&self->ffmpeg, sink->plan, frame);
    kn_process_add_words(process, "-c:v qtrle -g 100000");
    kn_ffmpeg_add_file(&self->ffmpeg, self->scratch.files[FRAMES]);
    kn_process_add(process, "-vf");
    kn_process_add(process, "palettegen=max_colors=%d",
                   FEWEST_COLORS + (MOST_COLORS - FEWEST_COLORS) * (sink->plan->quality - 1) / 99);
    kn_process_add_words(process, "-c:v rawvideo");
    kn_ffmpeg_add_file(&self->ffmpeg, self->scratch.files[PALETTE]);
    return kn_ffmpeg_start(&self->ffmpeg);
}

static bool has_holes(kn_pixels pixels) {
    for (int y = 0; y < pixels.height; y++)
        for (int x = 0; x < pixels.width; x++)
            if (kn_pixel_at(pixels, x, y)[3] < LEAST_OPAQUE_ALPHA)
                return true;
    return false;
}

static kn_status encode_gif(kn_sink *sink, const kn_packed_frame *frame) {
    gif_sink *self = (gif_sink *)sink;
    self->has_holes = self->has_holes || has_holes(kn_packed_frame_part(frame, frame->changed));
    kn_ffmpeg_send(&self->ffmpeg, frame);
    return KN_OK;
}

static kn_status apply_palette(gif_sink *self, int last_number) {
    kn_process *process = &self->ffmpeg.process;
    kn_ffmpeg_close(&self->ffmpeg);
    kn_ffmpeg_open(&self->ffmpeg, self->sink.plan, NULL);
    for (int file = FRAMES; file <= PALETTE; file++) {
        kn_process_add_words(process, "-i");
        kn_ffmpeg_add_file(&self->ffmpeg, self->scratch.files[file]);
    }
    // ffmpeg keeps an opaque frame under the next, even if that has holes. So then each is whole, and cleared after.
    if (self->has_holes)
        kn_process_add_words(process, "-gifflags 0");
    // Left alone, the last frame would copy its neighbour's delay.
    kn_process_add_words(process, "-filter_complex paletteuse=diff_mode=rectangle -final_delay");
    kn_process_add(process, "%u", kn_frame_length(self->sink.plan, last_number, 100));
    kn_ffmpeg_add_file(&self->ffmpeg, self->scratch.files[ENCODED]);
    kn_status status = kn_ffmpeg_start(&self->ffmpeg);
    return status == KN_OK ? kn_ffmpeg_finish(&self->ffmpeg) : status;
}

static kn_status deliver(gif_sink *self) {
    FILE *gif = fopen(self->scratch.files[ENCODED], "r+be");
    bool ok = gif && (!self->has_holes || kn_gif_clear_after_each_frame(gif, TRANSPARENT_INDEX)) &&
              fseek(gif, 0, SEEK_SET) == 0 && kn_copy_stream(gif, self->file.staged.stream);
    kn_status status = ok ? kn_staged_file_commit(&self->file.staged) : kn_fail_to_write(self->sink.plan->name, errno);
    if (gif)
        (void)fclose(gif);
    return status;
}

static kn_status finish_gif(kn_sink *sink, const kn_packed_frame *last) {
    gif_sink *self = (gif_sink *)sink;
    kn_status status = kn_ffmpeg_finish(&self->ffmpeg);
    if (status == KN_OK)
        status = apply_palette(self, last->number);
    return status == KN_OK ? deliver(self) : status;
}

static void close_gif(kn_sink *sink) {
    gif_sink *self = (gif_sink *)sink;
    kn_ffmpeg_close(&self->ffmpeg);
    kn_scratch_close(&self->scratch);
    kn_output_file_close(&self->file);
}

const kn_sink_type kn_gif_sink = {sizeof(gif_sink), open_gif, prepare_gif, encode_gif, finish_gif, close_gif};
