#include "host/export/patch_sink.h"

#include <errno.h>

kn_status kn_patch_sink_open(kn_sink *sink) {
    kn_patch_sink *self = (kn_patch_sink *)sink;
    kn_status status = kn_output_file_open(&self->file, sink->plan->name);
    return status == KN_OK ? kn_patch_sink_seek(self, 0) : status; // so that a pipe fails at once
}

void kn_patch_sink_close(kn_sink *sink) {
    kn_output_file_close(&((kn_patch_sink *)sink)->file);
}

kn_irect kn_patch_of(const kn_packed_frame *frame) {
    kn_irect rect = frame->changed;
    if (rect.width == 0)
        return (kn_irect){0, 0, 1, 1};
    return (kn_irect){rect.x - rect.x % 2, rect.y - rect.y % 2, rect.width + rect.x % 2, rect.height + rect.y % 2};
}

kn_status kn_patch_sink_check(const kn_patch_sink *self) {
    return ferror(self->file.staged.stream) ? kn_fail_to_write(self->sink.plan->name, errno) : KN_OK;
}

kn_status kn_patch_sink_seek(kn_patch_sink *self, long offset) {
    return fseek(self->file.staged.stream, offset, SEEK_SET) == 0 ? kn_patch_sink_check(self)
                                                                  : kn_fail_to_write(self->sink.plan->name, errno);
}
