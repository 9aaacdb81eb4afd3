// The chores with files that building a page takes.
#ifndef KN_CLI_WEB_FILES_H
#define KN_CLI_WEB_FILES_H

#include <kineo/status.h>

#include <limits.h>
#include <stddef.h>

// A file's contents, with a NUL after them. Free `bytes`, after a failure too.
typedef struct kn_contents {
    char *bytes;
    size_t size;
} kn_contents;

// Reads folder/name, or just `name` if the folder is NULL.
kn_status kn_read_contents(const char *folder, const char *name, kn_contents *contents);

// Makes a folder and those above it, unless they exist.
kn_status kn_make_folders(const char *path);

#endif
