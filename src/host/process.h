// Running another program from an argument vector. No shell is involved, so a name is never more than a name.
#ifndef KN_HOST_PROCESS_H
#define KN_HOST_PROCESS_H

#include "base/memory.h"
#include "host/leftovers.h"

#include <kineo/status.h>

// Zeroed, it has no arguments and is not running. It must not move while it runs.
typedef struct kn_process {
    KN_ARRAY(char *) arguments; // the first names the program, which is looked for in PATH
    bool out_of_memory;         // an argument was lost; starting fails
    bool drops_errors;          // what it prints to standard error goes nowhere
    kn_leftover child;
} kn_process;

// Adds one argument, printf style.
KN_API __attribute__((format(printf, 2, 3))) void kn_process_add(kn_process *process, const char *format, ...);

// Adds each of the space-separated words as an argument.
KN_API void kn_process_add_words(kn_process *process, const char *words);

// Starts the program reading the descriptor `input` and printing, errors too, to `output`. `stop_signal` is what will
// end it if it must be ended. Fails with KN_ERROR_UNSUPPORTED if there is no such program.
KN_API kn_status kn_process_start(kn_process *process, int input, int output, int stop_signal);

// Whether kn_process_wait would return at once.
KN_API bool kn_process_has_ended(const kn_process *process);

// Waits for it to end, and fails unless it succeeded.
KN_API kn_status kn_process_wait(kn_process *process);

// Ends it if it still runs, and frees the arguments.
KN_API void kn_process_close(kn_process *process);

#endif
