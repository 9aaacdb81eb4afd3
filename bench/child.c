#include "child.h"

#include "require.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <spawn.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

extern char **environ;

// Neither end passes to a child but as one of its standard streams.
static void open_pipe(FILE **reading, FILE **writing) {
    int ends[2];
    bool opened = pipe(ends) == 0 && fcntl(ends[0], F_SETFD, FD_CLOEXEC) == 0 &&
                  fcntl(ends[1], F_SETFD, FD_CLOEXEC) == 0 && (*reading = fdopen(ends[0], "r")) &&
                  (*writing = fdopen(ends[1], "w"));
    require(opened, "pipe", strerror(errno));
}

bool child_start(child *started, char *const arguments[]) {
    (void)signal(SIGPIPE, SIG_IGN); // so that a child's death shows as a failed write
    FILE *its_input = NULL;
    FILE *its_output = NULL;
    open_pipe(&its_input, &started->input);
    open_pipe(&started->output, &its_output);

    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, fileno(its_input), STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&actions, fileno(its_output), STDOUT_FILENO);
    bool running = posix_spawnp(&started->process, arguments[0], &actions, NULL, arguments, environ) == 0;
    posix_spawn_file_actions_destroy(&actions);
    (void)fclose(its_input);
    (void)fclose(its_output);
    if (!running) {
        (void)fclose(started->input);
        (void)fclose(started->output);
    }
    return running;
}

bool child_finish(child *finished) {
    (void)fclose(finished->input);
    (void)fclose(finished->output);
    int status = 0;
    return waitpid(finished->process, &status, 0) > 0 && WIFEXITED(status) && WEXITSTATUS(status) == 0;
}
