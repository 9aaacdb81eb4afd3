// The sketches that come with Kineo.
#ifndef KN_CLI_EXAMPLES_H
#define KN_CLI_EXAMPLES_H

#include <kineo/status.h>

#include <limits.h>

typedef struct kn_example {
    const char *name, *path;
    const char *summary; // the comment that its source opens with
} kn_example;

typedef kn_status kn_example_visitor(const kn_example *example, void *context);

// Visits each in the order of their names, until a visit fails.
kn_status kn_visit_examples(kn_example_visitor *visit, void *context);

// Prints a line for each: its name and its summary.
kn_status kn_list_examples(void);

// The path of the source of the example with this name. Fails if there is none.
kn_status kn_find_example(const char *name, char path[PATH_MAX]);

#endif
