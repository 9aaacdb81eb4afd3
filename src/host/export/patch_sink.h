// What the sinks for animated PNG and WebP share. In both formats a frame is a still image that replaces a rectangle of
// the one before, so only what changed is encoded, and it goes straight to the file. ffmpeg's encoders for them compare
// whole frames, and the one for WebP keeps the whole file in memory.
#ifndef KN_HOST_EXPORT_PATCH_SINK_H
#define KN_HOST_EXPORT_PATCH_SINK_H

#include "host/export/sink.h"
#include "host/output_file.h"

typedef struct kn_patch_sink {
    kn_sink sink;
    kn_output_file file;
} kn_patch_sink;

kn_status kn_patch_sink_open(kn_sink *sink);
void kn_patch_sink_close(kn_sink *sink);

// The rectangle to encode: all of the first frame, and at least one pixel of any other. It starts at even coordinates.
kn_irect kn_patch_of(const kn_packed_frame *frame);

// Fails if any write to the file has failed.
kn_status kn_patch_sink_check(const kn_patch_sink *self);

// Goes back in the file, to write what only its end could tell. Fails likewise.
kn_status kn_patch_sink_seek(kn_patch_sink *self, long offset);

#endif
