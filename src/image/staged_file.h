// A file that is written under a temporary name beside its own, and renamed once it is whole.
#ifndef KN_IMAGE_STAGED_FILE_H
#define KN_IMAGE_STAGED_FILE_H

#include <kineo/status.h>

#include <limits.h>
#include <stdbool.h>
#include <stdio.h>
#include <sys/types.h>

typedef struct kn_staged_file {
    FILE *stream;             // NULL unless open
    const char *name;         // as the user gave it, for messages; borrowed
    char target[PATH_MAX];    // the same with links followed
    char temporary[PATH_MAX]; // empty if the target is a device or a pipe, which is written directly
    bool replaces;            // a file has the name already
    mode_t mode;              // that file's permissions
} kn_staged_file;

// Chooses the paths and creates nothing, so that a caller can arrange for their removal first.
KN_API kn_status kn_staged_file_prepare(kn_staged_file *file, const char *name);

// Opens `stream`, changing nothing under the name. The new file has the permissions of the one that it replaces.
KN_API kn_status kn_staged_file_open(kn_staged_file *file);

// The path that `stream` writes to, for another program to write to instead.
KN_API const char *kn_staged_file_path(const kn_staged_file *file);

// Closes the file and gives it its name. A failure discards it.
KN_API kn_status kn_staged_file_commit(kn_staged_file *file);

// Closes and removes the file, if it is still open.
KN_API void kn_staged_file_discard(kn_staged_file *file);

// Records the errno value `error` as the reason that `name` cannot be written.
KN_API kn_status kn_fail_to_write(const char *name, int error);

#endif
