// The last frame as a PNG, or every frame when the name has a place for its number.
#include "host/export/sink.h"

#include "host/export/output_file.h"
#include "image/save.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

typedef struct png_sink {
    kn_sink sink;
    bool sequence;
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
            self->sequence = true;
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
    return open_file_for((png_sink *)sink, sink->plan->first_frame);
}

static kn_status write_png(kn_sink *sink, const kn_frame *frame, int number, bool last) {
    png_sink *self = (png_sink *)sink;
    if (!self->sequence && !last)
        return KN_OK;
    kn_status status = kn_write_png(frame->pixels, &self->file.staged);
    if (status == KN_OK)
        status = kn_staged_file_commit(&self->file.staged);
    kn_output_file_close(&self->file);
    return status == KN_OK && !last ? open_file_for(self, number + 1) : status;
}

static void close_png(kn_sink *sink) {
    kn_output_file_close(&((png_sink *)sink)->file);
}

const kn_sink_type kn_png_sink = {sizeof(png_sink), open_png, write_png, close_png};
