#include "host/process.h"

#include "base/fail.h"

#include <errno.h>
#include <fcntl.h>
#include <spawn.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

extern char **environ; // NOLINT(readability-redundant-declaration): only some C libraries declare it

void kn_process_add(kn_process *process, const char *format, ...) {
    kn_allocator allocator = kn_allocator_or_default(NULL);
    char *argument = NULL;
    va_list values;
    va_start(values, format);
    if (KN_RESERVE(&allocator, &process->arguments, 2) && vasprintf(&argument, format, values) >= 0) {
        process->arguments.items[process->arguments.count++] = argument;
        process->arguments.items[process->arguments.count] = NULL;
    } else {
        process->out_of_memory = true;
    }
    va_end(values);
}

void kn_process_add_words(kn_process *process, const char *words) {
    while (*(words += strspn(words, " "))) {
        int length = (int)strcspn(words, " ");
        kn_process_add(process, "%.*s", length, words);
        words += length;
    }
}

// Returns an errno value.
static int spawn(kn_process *process, int input, int output) {
    posix_spawn_file_actions_t actions;
    int error = posix_spawn_file_actions_init(&actions);
    if (error)
        return error;
    const int streams[] = {[STDIN_FILENO] = input, [STDOUT_FILENO] = output, [STDERR_FILENO] = output};
    for (int stream = STDIN_FILENO; stream <= STDERR_FILENO && !error; stream++)
        error = posix_spawn_file_actions_adddup2(&actions, streams[stream], stream);
    if (!error && process->drops_errors)
        error = posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, "/dev/null", O_WRONLY, 0);
    char **arguments = process->arguments.items;
    if (!error)
        error = posix_spawnp(&process->child.process, arguments[0], &actions, NULL, arguments, environ);
    posix_spawn_file_actions_destroy(&actions);
    return error;
}

kn_status kn_process_start(kn_process *process, int input, int output, int stop_signal) {
    if (process->out_of_memory)
        return kn_fail(KN_ERROR_MEMORY, "out of memory for a program's arguments");
    process->child = (kn_leftover){.signal = stop_signal};
    kn_leftover_track(&process->child);
    int error = spawn(process, input, output);
    if (!error)
        return KN_OK;
    process->child.process = 0;
    const char *program = process->arguments.items[0];
    if (error == ENOENT)
        return kn_fail(KN_ERROR_UNSUPPORTED, "the program '%s' was not found", program);
    return kn_fail(KN_ERROR_IO, "cannot start '%s': %s", program, strerror(error));
}

bool kn_process_has_ended(const kn_process *process) {
    siginfo_t outcome = {0};
    return waitid(P_PID, (id_t)process->child.process, &outcome, WEXITED | WNOHANG | WNOWAIT) != 0 || outcome.si_pid;
}

kn_status kn_process_wait(kn_process *process) {
    const char *program = process->arguments.items[0];
    int outcome = 0;
    int error = 0;
    do
        error = waitpid(process->child.process, &outcome, 0) < 0 ? errno : 0;
    while (error == EINTR);
    process->child.process = 0;
    if (error)
        return kn_fail(KN_ERROR_IO, "cannot wait for %s: %s", program, strerror(error));
    if (WIFSIGNALED(outcome))
        return kn_fail(KN_ERROR_IO, "%s ended on a signal: %s", program, strsignal(WTERMSIG(outcome)));
    if (WEXITSTATUS(outcome) != 0)
        return kn_fail(KN_ERROR_IO, "%s ended with status %d", program, WEXITSTATUS(outcome));
    return KN_OK;
}

void kn_process_close(kn_process *process) {
    kn_leftover_clear(&process->child);
    for (size_t i = 0; i < process->arguments.count; i++)
        free(process->arguments.items[i]);
    kn_allocator allocator = kn_allocator_or_default(NULL);
    kn_release(&allocator, process->arguments.items);
    *process = (kn_process){0};
}
