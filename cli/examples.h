// The sketches that come with Kineo.
#ifndef KN_CLI_EXAMPLES_H
#define KN_CLI_EXAMPLES_H

#include <kineo/status.h>

#include <limits.h>

// Prints a line for each: its name, and the comment that its source opens with.
kn_status kn_list_examples(void);

// The path of the source of the example with this name. Fails if there is none.
kn_status kn_find_example(const char *name, char path[PATH_MAX]);

#endif
