// Builds a sketch again whenever one of its files is saved, without holding up the version that plays.
#ifndef KN_CLI_RELOADER_H
#define KN_CLI_RELOADER_H

#include "app/sketch_source.h"
#include "module.h"
#include "watch.h"

// Listing comes before compiling, so that every file is watched from before the compiler reads it.
typedef enum kn_reload_stage {
    KN_RELOAD_WATCHING,
    KN_RELOAD_LISTING,
    KN_RELOAD_COMPILING,
} kn_reload_stage;

// It must not move while it is open.
typedef struct kn_reloader {
    kn_sketch_supplier supplier;
    kn_module_desc module;
    const char *folder; // of the first source

    kn_watch watch;
    double look_time; // when to look at the files next
    bool is_stale;    // a file was saved after the latest build began

    kn_reload_stage stage;
    kn_process lister;
    kn_build build;
    FILE *output;       // of whichever of those two runs
    char problem[8192]; // the start of the compiler's messages, if the latest build failed
} kn_reloader;

// Builds the first version, and waits for it. Close the reloader afterwards even if this fails.
kn_status kn_reloader_open(kn_reloader *reloader, kn_module_desc module, const char *folder, kn_sketch *sketch);

void kn_reloader_close(kn_reloader *reloader);

#endif
