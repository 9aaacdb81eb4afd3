// A sketch's sources, compiled as a module and loaded into this process.
#ifndef KN_CLI_MODULE_H
#define KN_CLI_MODULE_H

#include <kineo/app.h>

typedef struct kn_module_desc {
    const char *const *sources;
    int source_count;
    char *const *flags; // for the compiler, after Kineo's own
    int flag_count;
} kn_module_desc;

// Compiles with $CC, or cc, which prints its own messages, and gives what the module's kn_main returns.
// The module stays loaded, as threads and exit handlers of its own may still run its code. No file is left behind.
kn_status kn_load_sketch(kn_module_desc desc, kn_sketch *sketch);

#endif
