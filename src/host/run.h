// From a command line to an exit code: the parts of kn_run, which the `kineo` command uses too.
// `program` is the name that messages begin with.
#ifndef KN_HOST_RUN_H
#define KN_HOST_RUN_H

#include "app/sketch_source.h"

enum {
    KN_EXIT_SUCCESS,
    KN_EXIT_FAILURE,
    KN_EXIT_USAGE,
    KN_KEEP_GOING = -1,
};

// Reads the options, and answers --help and --version. `usage` is what the help says after "usage: " and
// the program's name. Returns KN_KEEP_GOING, or the code to exit with.
KN_API int kn_read_command_line(kn_options *options, int argc, char **argv, const char *program, const char *usage);

// Fails if the options do not suit the host that they ask for, which is a usage error.
KN_API kn_status kn_check_host_options(const kn_options *options);

// The same, and if they do not suit a C sketch.
KN_API kn_status kn_check_run_options(const kn_options *options);

// Gives the sketch to the host that the options ask for, and returns the code to exit with. With a supplier,
// a window plays each new version and has the keys for working on one.
KN_API int kn_run_with_options(kn_sketch sketch, kn_sketch_supplier *supplier, const kn_options *options,
                               const char *program);

// Prints kn_last_error, and returns `exit_code`.
KN_API int kn_report_failure(const char *program, int exit_code);

#endif
