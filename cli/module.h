// A sketch's sources, compiled as a module and loaded into this process.
#ifndef KN_CLI_MODULE_H
#define KN_CLI_MODULE_H

#include "host/process.h"
#include "host/scratch.h"

#include <kineo/app.h>

typedef struct kn_module_desc {
    const char *const *sources;
    int source_count;
    char *const *flags; // for the compiler, after Kineo's own
    int flag_count;
} kn_module_desc;

// Adds the sources, and then the flags, to a compiler's arguments.
void kn_add_sources(kn_process *compiler, kn_module_desc desc);

// A run of $CC, or cc, that makes a module. Zeroed, it is closed. It must not move while it is open.
typedef struct kn_build {
    const char *source; // the first, for messages
    kn_scratch scratch;
    kn_process compiler;
} kn_build;

// Starts the compiler, which prints its messages to a descriptor. Close the build afterwards even if this fails.
kn_status kn_build_start(kn_build *build, kn_module_desc desc, int messages);

// Waits for the compiler, loads the module, and gives what its kn_main returns.
// The module stays loaded, as threads and exit handlers of its own may still run its code.
kn_status kn_build_finish(kn_build *build, kn_sketch *sketch);

// Ends the compiler if it still runs. No file is left behind.
void kn_build_close(kn_build *build);

// All three in turn, with the messages on standard error.
kn_status kn_load_sketch(kn_module_desc desc, kn_sketch *sketch);

// Starts the compiler on printing, as rules for make, the files that the sources include, but for the system's.
kn_status kn_start_listing_includes(kn_process *compiler, kn_module_desc desc, int output);

#endif
