// The last frame as a PNG, or every frame when the name has a place for its number.
#include "host/export/sink.h"

#include "host/output_file.h"
#include "image/save.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

typedef struct png_sink {
    kn_sink sink;
    char name[PATH_MAX];
    kn_output_file file; // for the next frame to be saved
} png_sink;

// The length of the %d or %0Nd that the text begins with, or 0.
static size_t placeholder_length(const char *text) {
    if (text[0] != '%')
        return 0;
    size_t digits = text[1] == '0' ? strspn(text + 1, "0123456789") : 0;
    return text[1 + digits] == 'd' ? digits + 2 : 0;
}

static kn_status open_file_for(png_sink *self, int number) {
    const char *pattern = self->sink.plan->name;
    size_t length = 0;
    for (const char *at = pattern; *at;) {
        size_t placeholder = placeholder_length(at);
        if (placeholder) {
            long width = strtol(at + 1, NULL, 10);
            length += (size_t)snprintf(self->name + length, PATH_MAX - length, "%0*d",
                                       width < PATH_MAX ? (int)width : PATH_MAX, number);
            at += placeholder;
            self->sink.wants_only_last = false;
        } else {
            self->name[length++] = *at++;
        }
        if (length >= PATH_MAX)
            return kn_fail_to_write(pattern, ENAMETOOLONG);
    }
    self->name[length] = '\0';
    return kn_output_file_open(&self->file, self->name);
}

static kn_status open_png(kn_sink *sink) {
    sink->wants_only_last = true; // unless the name has a place for a number
    return open_file_for((png_sink *)sink, sink->plan->first_frame);
}

static kn_status encode_png(kn_sink *sink, const kn_packed_frame *frame) {
    kn_pixels pixels = kn_packed_frame_part(frame, (kn_irect){0, 0, frame->width, frame->height});
    return kn_write_png(pixels, &((png_sink *)sink)->file.staged);
}

static kn_status finish_png(kn_sink *sink, const kn_packed_frame *last) {
    (void)last;
    return kn_staged_file_commit(&((png_sink *)sink)->file.staged);
}

static void close_png(kn_sink *sink) {
    kn_output_file_close(&((png_sink *)sink)->file);
}

static kn_status prepare_png(kn_sink *sink, const kn_packed_frame *frame) {
    if (sink->wants_only_last || frame->number == sink->plan->first_frame)
        return KN_OK;
    kn_status status = finish_png(sink, NULL);
    close_png(sink);
    return status == KN_OK ? open_file_for((png_sink *)sink, frame->number) : status;
}

const kn_sink_type kn_png_sink = {sizeof(png_sink), open_png, prepare_png, encode_png, finish_png, close_png};
