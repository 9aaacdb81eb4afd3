// What the operating system lets a page's process do: read some folders, compute, and use the descriptors that it is
// given. A page can leave its JavaScript context, so nothing in that process is trusted.
#ifndef KN_HOST_PAGE_SANDBOX_H
#define KN_HOST_PAGE_SANDBOX_H

#include <kineo/status.h>

#include <stdbool.h>

// Prepares the rules for running the program `node` on the runtime in the folder `package`, as a descriptor for the
// caller to close. Fails with KN_ERROR_UNSUPPORTED where they cannot be enforced.
kn_status kn_sandbox_prepare(const char *node, const char *package, int *rules);

// Binds this process by the rules, for good. For a child between fork and exec. Sets errno if it fails.
bool kn_sandbox_enter(int rules);

#endif
