// What must not outlive this process if Ctrl-C, a crash or a sketch's call of exit ends it early.
// Signals belong to the whole process, so this is the hosts' one piece of global state. Use it from one thread.
#ifndef KN_HOST_LEFTOVERS_H
#define KN_HOST_LEFTOVERS_H

#include <kineo/api.h>

#include <sys/types.h>

typedef struct kn_leftover {
    const char *path; // a file or empty folder to remove, or NULL
    pid_t process;    // a child to end and wait for, or 0
    int signal;       // what ends it
    struct kn_leftover *volatile next;
} kn_leftover;

// Tracks a leftover, which must stay where it is until forgotten. They are cleared newest first.
// While any is tracked, Kineo handles those fatal signals that the program neither handles nor ignores.
KN_API void kn_leftover_track(kn_leftover *leftover);

// Stops tracking it. One that is not tracked is fine.
KN_API void kn_leftover_forget(kn_leftover *leftover);

// Ends the child and removes the path now, and stops tracking.
KN_API void kn_leftover_clear(kn_leftover *leftover);

#endif
