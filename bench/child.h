// Another program, with pipes to its standard input and output.
#ifndef KN_BENCH_CHILD_H
#define KN_BENCH_CHILD_H

#include <stdbool.h>
#include <stdio.h>
#include <sys/types.h>

typedef struct child {
    pid_t process;
    FILE *input, *output;
} child;

// `arguments` end with NULL, and the first is sought on the PATH. False if there is no such program.
bool child_start(child *started, char *const arguments[]);

// Closes the pipes and waits. True if it succeeded.
bool child_finish(child *finished);

#endif
