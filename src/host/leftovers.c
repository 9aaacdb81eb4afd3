#include "host/leftovers.h"

#include <errno.h>
#include <signal.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

static const int fatal_signals[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGABRT, SIGSEGV, SIGBUS, SIGFPE, SIGILL};

// Each change to the list is one store, so a signal handler always finds it whole.
static kn_leftover *volatile newest;

// Calls only what is safe in a signal handler.
static void dispose_of(const kn_leftover *leftover) {
    pid_t process = leftover->process; // read once, as the handler may be on another thread than the owner
    if (process > 0 && kill(process, leftover->signal) == 0)
        while (waitpid(process, NULL, 0) < 0 && errno == EINTR) {
        }
    if (leftover->path && unlink(leftover->path) != 0)
        rmdir(leftover->path);
}

static void dispose_of_all(void) {
    for (; newest; newest = newest->next)
        dispose_of(newest);
}

// The signal still ends the process, so that a shell or a debugger sees the true cause.
static void on_fatal_signal(int number) {
    dispose_of_all();
    (void)signal(number, SIG_DFL);
    (void)raise(number);
}

static void on_early_exit(void) {
    if (!newest)
        return;
    dispose_of_all();
    (void)fputs("the sketch called exit before its output was whole; end it with kn_app_quit\n", stderr);
    (void)fflush(NULL);
    _exit(EXIT_FAILURE);
}

static void replace_handlers(void (*from)(int), void (*to)(int)) {
    struct sigaction replacement = {.sa_handler = to};
    sigfillset(&replacement.sa_mask);
    for (size_t i = 0; i < sizeof fatal_signals / sizeof *fatal_signals; i++) {
        struct sigaction current;
        if (sigaction(fatal_signals[i], NULL, &current) == 0 && current.sa_handler == from)
            sigaction(fatal_signals[i], &replacement, NULL);
    }
}

void kn_leftover_track(kn_leftover *leftover) {
    static bool watching_exit;
    if (!watching_exit)
        watching_exit = atexit(on_early_exit) == 0;
    if (!newest)
        replace_handlers(SIG_DFL, on_fatal_signal);
    leftover->next = newest;
    newest = leftover;
}

void kn_leftover_forget(kn_leftover *leftover) {
    kn_leftover *volatile *link = &newest;
    while (*link && *link != leftover)
        link = &(*link)->next;
    if (!*link)
        return;
    *link = leftover->next;
    if (!newest)
        replace_handlers(on_fatal_signal, SIG_DFL);
}

void kn_leftover_clear(kn_leftover *leftover) {
    dispose_of(leftover);
    leftover->process = 0;
    kn_leftover_forget(leftover);
}
