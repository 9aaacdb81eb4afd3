// Starting the Node process that runs a page.
#ifndef KN_HOST_PAGE_CHILD_H
#define KN_HOST_PAGE_CHILD_H

#include "host/page/files.h"
#include "host/process.h"

// Zeroed, it is not running. It must not move while it runs.
typedef struct kn_page_child {
    kn_process process;
    // Descriptors, each 0 until it is open.
    int channel; // a socket for messages; the child's descriptor 3
    int memory;  // where the child leaves a frame's pixels; its descriptor 4. It can grow, but never shrink
    int console; // a pipe of what the child prints
} kn_page_child;

// Runs the page with the runtime in the folder `package`. Stop it afterwards even if this fails.
kn_status kn_page_child_start(kn_page_child *child, const char *package, const kn_page_files *files);

void kn_page_child_stop(kn_page_child *child);

#endif
