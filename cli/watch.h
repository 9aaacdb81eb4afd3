// Files, and whether any has been saved. Asking the file system works with every editor's way of saving, and on every
// system and mount.
#ifndef KN_CLI_WATCH_H
#define KN_CLI_WATCH_H

#include "base/memory.h"

#include <stdint.h>
#include <stdio.h>

// What changes when a file does. All zero for one that is missing.
typedef struct kn_file_stamp {
    int64_t node, size, seconds, nanoseconds;
} kn_file_stamp;

typedef struct kn_watched_file {
    char *path;
    kn_file_stamp stamp;
} kn_watched_file;

// Zeroed, it watches nothing.
typedef struct kn_watch {
    KN_ARRAY(kn_watched_file) files;
} kn_watch;

// Watches a file from now on, if it is not watched yet. It need not exist.
kn_status kn_watch_add(kn_watch *watch, const char *path);

// Adds what the rules for make in a stream depend on. One that is missing is looked for in `folder` too.
kn_status kn_watch_add_rules(kn_watch *watch, FILE *rules, const char *folder);

// Whether any file has changed since the previous call, or since it was added.
bool kn_watch_poll(kn_watch *watch);

void kn_watch_free(kn_watch *watch);

#endif
