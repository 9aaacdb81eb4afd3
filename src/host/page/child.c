#include "host/page/child.h"

#include "base/fail.h"
#include "host/page/sandbox.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <math.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <unistd.h>

#ifdef __linux__
#include <sys/prctl.h>
#endif

#define NODE_NEEDED "pages need Node.js 20.19 or later"

enum {
    CHANNEL = 3,
    MEMORY,
    RULES,
    DESCRIPTOR_COUNT
}; // in the child

static kn_status fail_to_start(void) {
    return kn_fail(KN_ERROR_IO, "cannot start the page's process: %s", strerror(errno));
}

// Node is asked where it is, since what PATH leads to may be a version manager's script.
static kn_status find_node(char path[PATH_MAX]) {
    int ends[2];
    if (pipe(ends) != 0)
        return fail_to_start();
    kn_process process = {.drops_errors = true};
    kn_process_add_words(&process, "node -p process.features.require_module?process.execPath:''");
    kn_status status = kn_process_start(&process, ends[0], ends[1], SIGKILL);
    close(ends[1]);
    if (status == KN_OK)
        status = kn_process_wait(&process);
    ssize_t length = status == KN_OK ? read(ends[0], path, PATH_MAX) : 0;
    close(ends[0]);
    kn_process_close(&process);
    if (status != KN_OK)
        return kn_fail(status, NODE_NEEDED ", and %s", kn_last_error());
    if (length < 2 || *path != '/')
        return kn_fail(KN_ERROR_UNSUPPORTED, NODE_NEEDED ", and the 'node' in PATH is older");
    path[length - 1] = '\0'; // the newline
    return KN_OK;
}

static void add_each(kn_process *process, const char *name, const char *const *values, int count) {
    for (int i = 0; i < count; i++)
        kn_process_add(process, "--%s=%s", name, values[i]);
}

// A browser's window is white beneath a page. That is kept where the output cannot be translucent.
static bool needs_paper(const kn_options *options) {
    const char *ending = options->output ? strrchr(options->output, '.') : NULL;
    return !options->output || (ending && (strcasecmp(ending, ".mp4") == 0 || strcasecmp(ending, ".gif") == 0));
}

// node/page/settings.ts reads these.
static void add_settings(kn_process *process, const kn_page_files *files) {
    const kn_options *options = files->options;
    double fps = options->fps.numerator ? 1 / kn_frame_time(options->fps, 1) : 0;
    kn_process_add(process, "--page=%s", files->page);
    kn_process_add(process, "--root=%s", files->root);
    kn_process_add(process, "--width=%d", options->width);
    kn_process_add(process, "--height=%d", options->height);
    kn_process_add(process, "--scale=%.17g", options->scale > 0 ? options->scale : 1);
    kn_process_add(process, "--tick=%.17g", options->tick > 0 ? options->tick : fmax(fps, KN_DEFAULT_FPS));
    kn_process_add(process, "--seed=%" PRIu64, options->seed);
    kn_process_add(process, "--threads=%d", options->threads);
    kn_process_add(process, "--backdrop=%s", options->has_background ? "none" : needs_paper(options) ? "paper" : "css");
    if (!options->output)
        kn_process_add(process, "--live");
    if (!options->output && !options->input && !options->record)
        kn_process_add(process, "--jittery");
    const char *home = getenv("HOME");
    add_each(process, "home", &home, home != NULL);
    add_each(process, "canvas", &options->canvas, options->canvas != NULL);
    add_each(process, "font", options->fonts, options->font_count);
    add_each(process, "script", options->scripts, options->script_count);
    add_each(process, "map", options->maps, options->map_count);
}

static int create_memory(void) {
#ifdef __linux__
    int memory = memfd_create("kineo-frame", MFD_CLOEXEC | MFD_ALLOW_SEALING);
    (void)fcntl(memory, F_ADD_SEALS, F_SEAL_SHRINK);
#else
    FILE *file = tmpfile();
    int memory = file ? fcntl(fileno(file), F_DUPFD_CLOEXEC, 0) : -1;
    if (file)
        (void)fclose(file);
#endif
    return memory;
}

// Makes given[i] descriptor i, and closes every other: one that we inherited could be a way out.
static bool keep_only(int given[DESCRIPTOR_COUNT]) {
    for (int i = 0; i < DESCRIPTOR_COUNT; i++)
        if ((given[i] = fcntl(given[i], F_DUPFD, DESCRIPTOR_COUNT)) < 0)
            return false;
    for (int i = 0; i < DESCRIPTOR_COUNT; i++)
        if (dup2(given[i], i) < 0)
            return false;
#ifdef __linux__
    closefrom(DESCRIPTOR_COUNT);
#endif
    return true;
}

static _Noreturn void become_node(char **arguments, int channel, int memory, int console, int rules) {
    int nothing = open("/dev/null", O_RDONLY);
    setsid(); // away from the terminal and its signals
    setrlimit(RLIMIT_CORE, &(struct rlimit){0});
#ifdef __linux__
    prctl(PR_SET_PDEATHSIG, SIGKILL);
#endif
    if (keep_only((int[]){nothing, console, console, channel, memory, rules < 0 ? nothing : rules}) &&
        (rules < 0 || kn_sandbox_enter(RULES)) && close(RULES) == 0)
        execve(arguments[0], arguments, (char *[]){NULL});
    perror("cannot run Node in a sandbox (--trust does without one)");
    _exit(EXIT_FAILURE);
}

static kn_status spawn(kn_page_child *child, int rules) {
    int channel[2], console[2];
    if ((child->memory = create_memory()) < 0 || socketpair(AF_UNIX, SOCK_STREAM, 0, channel) != 0)
        return fail_to_start();
    child->channel = channel[0];
    kn_status status = pipe(console) == 0 ? KN_OK : fail_to_start();
    if (status == KN_OK) {
        child->console = console[0];
        (void)fcntl(child->channel, F_SETFD, FD_CLOEXEC);
        (void)fcntl(child->console, F_SETFD, FD_CLOEXEC);
        (void)fcntl(child->channel, F_SETFL, O_NONBLOCK);
        (void)fcntl(child->console, F_SETFL, O_NONBLOCK);
        pid_t process = fork();
        if (process == 0)
            become_node(child->process.arguments.items, channel[1], child->memory, console[1], rules);
        status = process < 0 ? fail_to_start() : KN_OK;
        child->process.child = (kn_leftover){.process = process < 0 ? 0 : process, .signal = SIGKILL};
        kn_leftover_track(&child->process.child);
        close(console[1]);
    }
    close(channel[1]);
    return status;
}

kn_status kn_page_child_start(kn_page_child *child, const char *package, const kn_page_files *files) {
    char node[PATH_MAX];
    kn_status status = find_node(node);
    if (status != KN_OK)
        return status;
    kn_process *process = &child->process;
    kn_process_add(process, "%s", node);
    // Node will not start if OpenSSL's configuration is there but unreadable, so it is given one that is not there.
    kn_process_add_words(process, "--no-warnings --experimental-vm-modules --openssl-config=/nonexistent");
    kn_process_add(process, "%s/page/main.js", package);
    add_settings(process, files);
    if (process->out_of_memory)
        return kn_fail(KN_ERROR_MEMORY, "out of memory for a page's settings");

    int rules = -1;
    if (!files->options->trust && kn_sandbox_prepare(node, package, &rules) != KN_OK)
        return kn_fail(KN_ERROR_UNSUPPORTED, "cannot confine the page: %s. --trust runs it with all of your rights",
                       kn_last_error());
    status = spawn(child, rules);
    if (rules >= 0)
        close(rules);
    return status;
}

void kn_page_child_stop(kn_page_child *child) {
    kn_process_close(&child->process);
    const int descriptors[] = {child->channel, child->memory, child->console};
    for (size_t i = 0; i < sizeof descriptors / sizeof *descriptors; i++)
        if (descriptors[i] > 0)
            close(descriptors[i]);
    *child = (kn_page_child){0};
}
