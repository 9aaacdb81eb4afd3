// A staged file that is removed even if the process is interrupted.
#ifndef KN_HOST_OUTPUT_FILE_H
#define KN_HOST_OUTPUT_FILE_H

#include "host/leftovers.h"
#include "image/staged_file.h"

typedef struct kn_output_file {
    kn_staged_file staged;
    kn_leftover leftover;
} kn_output_file;

// Opens `staged`. Close the file afterwards even if this fails.
static inline kn_status kn_output_file_open(kn_output_file *file, const char *name) {
    kn_status status = kn_staged_file_prepare(&file->staged, name);
    if (status != KN_OK)
        return status;
    file->leftover = (kn_leftover){.path = file->staged.temporary};
    kn_leftover_track(&file->leftover);
    return kn_staged_file_open(&file->staged);
}

// Discards `staged` unless it was committed. A zeroed or closed file is fine.
static inline void kn_output_file_close(kn_output_file *file) {
    kn_staged_file_discard(&file->staged);
    kn_leftover_forget(&file->leftover);
}

// Writes the rest of one stream to another. False, with errno set, if either has failed.
static inline bool kn_copy_stream(FILE *from, FILE *to) {
    char bytes[BUFSIZ];
    while (!feof(from) && !ferror(from))
        (void)fwrite(bytes, 1, fread(bytes, 1, sizeof bytes, from), to);
    return !ferror(from) && !ferror(to);
}

#endif
