// Landlock limits which files can be opened, and seccomp which system calls can be made at all.
#include "host/page/sandbox.h"

#include "base/fail.h"

#include <errno.h>

#if KN_SANDBOX

#include <fcntl.h>
#include <limits.h>
#include <linux/landlock.h>
#include <sched.h>
#include <seccomp.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/prctl.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

#define COUNT(array) (sizeof(array) / sizeof *(array))

// ---- Files ----

// The rights of Landlock's first version. Those that came later are for calls that the filter below refuses.
#define EVERY_RIGHT ((LANDLOCK_ACCESS_FS_MAKE_SYM << 1) - 1)
#define READ LANDLOCK_ACCESS_FS_READ_FILE
#define RUN (READ | LANDLOCK_ACCESS_FS_EXECUTE) // which the dynamic loader needs too

static const char *const libraries[] = {"/lib", "/lib64", "/usr/lib", "/usr/lib64"};
static const char *const system_data[] = {
    "/etc/ld.so.cache",      "/usr/share/nodejs", "/usr/share/icu",         "/etc/fonts",
    "/usr/share/fontconfig", "/usr/share/fonts",  "/usr/local/share/fonts", "/var/cache/fontconfig",
};
static const char *const home_fonts[] = {".fonts", ".local/share/fonts", ".config/fontconfig", ".cache/fontconfig"};

// A path that cannot be allowed, most often for not being there, just stays forbidden.
static void allow(int rules, int folder, const char *path, uint64_t rights) {
    struct landlock_path_beneath_attr rule = {rights, openat(folder, path, O_PATH | O_CLOEXEC)};
    struct stat facts;
    if (rule.parent_fd < 0)
        return;
    if (fstat(rule.parent_fd, &facts) == 0 && S_ISDIR(facts.st_mode))
        rule.allowed_access |= LANDLOCK_ACCESS_FS_READ_DIR;
    (void)syscall(SYS_landlock_add_rule, rules, LANDLOCK_RULE_PATH_BENEATH, &rule, 0);
    close(rule.parent_fd);
}

static void allow_each(int rules, const char *folder, const char *const *paths, size_t count, uint64_t rights) {
    int base = folder ? open(folder, O_PATH | O_CLOEXEC) : -1;
    if (base < 0)
        return;
    for (size_t i = 0; i < count; i++)
        allow(rules, base, paths[i], rights);
    close(base);
}

// A Node with a prefix of its own may keep its shared libraries there.
static void allow_node(int rules, const char *node) {
    allow(rules, AT_FDCWD, node, RUN);
    char path[PATH_MAX];
    int folder_length = (int)(strrchr(node, '/') - node);
    (void)snprintf(path, sizeof path, "%.*s/../include/node", folder_length, node);
    if (access(path, F_OK) == 0)
        allow_each(rules, path, (const char *[]){"../../lib"}, 1, RUN);
}

kn_status kn_sandbox_prepare(const char *node, const char *package, int *rules) {
    struct landlock_ruleset_attr handled = {.handled_access_fs = EVERY_RIGHT};
    *rules = (int)syscall(SYS_landlock_create_ruleset, &handled, sizeof handled, 0);
    if (*rules < 0)
        return kn_fail(KN_ERROR_UNSUPPORTED, "this kernel offers no Landlock (%s)", strerror(errno));
    allow_node(*rules, node);
    allow_each(*rules, "/", libraries, COUNT(libraries), RUN);
    allow_each(*rules, "/", system_data, COUNT(system_data), READ);
    allow_each(*rules, getenv("HOME"), home_fonts, COUNT(home_fonts), READ);
    allow_each(*rules, package, (const char *[]){".", "page/node_modules"}, 2, READ); // a link, in a build tree
    return KN_OK;
}

// ---- System calls ----

// None of these makes a socket or a process, changes a file or reaches another process. A name that this processor
// lacks is passed over.
static const char harmless_calls[] =
    "read readv pread64 preadv write writev lseek close dup dup2 dup3 pipe pipe2 "
    "access faccessat faccessat2 stat lstat fstat newfstatat statx fstatfs readlink readlinkat getdents64 getcwd "
    "fadvise64 brk mmap munmap mremap mprotect madvise membarrier pkey_alloc pkey_free pkey_mprotect "
    "futex set_robust_list set_tid_address rseq arch_prctl sched_yield sched_getaffinity sched_getparam "
    "sched_getscheduler sched_get_priority_min sched_get_priority_max getcpu "
    "epoll_create1 epoll_ctl epoll_wait epoll_pwait eventfd2 poll ppoll "
    "rt_sigaction rt_sigprocmask rt_sigreturn sigaltstack restart_syscall "
    "clock_gettime clock_getres clock_nanosleep nanosleep gettimeofday time getrusage getrandom sysinfo uname "
    "getpid getppid gettid getuid geteuid getgid getegid capget exit exit_group "
    "execve"; // to become Node. Landlock keeps it from other programs, and whatever it runs stays confined

static int add_rules(scmp_filter_ctx filter) {
    int error = 0;
    char names[sizeof harmless_calls], *rest = memcpy(names, harmless_calls, sizeof names);
    for (const char *name; !error && (name = strsep(&rest, " "));) {
        int call = seccomp_syscall_resolve_name(name);
        error = call < 0 ? 0 : seccomp_rule_add(filter, SCMP_ACT_ALLOW, call, 0);
    }

    const scmp_datum_t changing = O_ACCMODE | O_CREAT | O_TRUNC, self = (scmp_datum_t)getpid();
    const struct {
        int call;
        struct scmp_arg_cmp condition;
    } limited[] = {
        {SCMP_SYS(open), {1, SCMP_CMP_MASKED_EQ, changing, O_RDONLY}},
        {SCMP_SYS(openat), {2, SCMP_CMP_MASKED_EQ, changing, O_RDONLY}},
        {SCMP_SYS(clone), {0, SCMP_CMP_MASKED_EQ, CLONE_THREAD, CLONE_THREAD}},
        {SCMP_SYS(tgkill), {0, SCMP_CMP_EQ, self, 0}},
        {SCMP_SYS(prlimit64), {2, SCMP_CMP_EQ, 0, 0}}, // to read limits, not to set them
        {SCMP_SYS(ioctl), {1, SCMP_CMP_EQ, FIONBIO, 0}},
        {SCMP_SYS(ioctl), {1, SCMP_CMP_EQ, FIOCLEX, 0}},
        {SCMP_SYS(fcntl), {1, SCMP_CMP_LE, F_SETFL, 0}}, // flags; no locks, leases or signals
        {SCMP_SYS(fcntl), {1, SCMP_CMP_EQ, F_DUPFD_CLOEXEC, 0}},
    };
    for (size_t i = 0; i < COUNT(limited) && !error; i++)
        error = seccomp_rule_add(filter, SCMP_ACT_ALLOW, limited[i].call, 1, limited[i].condition);
    // A filter cannot see this call's flags. Told that there is no such call, the C library uses clone.
    return error ? error : seccomp_rule_add(filter, SCMP_ACT_ERRNO(ENOSYS), SCMP_SYS(clone3), 0);
}

bool kn_sandbox_enter(int rules) {
    if (prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) != 0 || syscall(SYS_landlock_restrict_self, rules, 0) != 0)
        return false;
    scmp_filter_ctx filter = seccomp_init(SCMP_ACT_ERRNO(EPERM));
    int error = filter ? add_rules(filter) : -ENOMEM;
    errno = -(error ? error : seccomp_load(filter));
    return errno == 0;
}

#else

kn_status kn_sandbox_prepare(const char *node, const char *package, int *rules) {
    (void)node, (void)package;
    *rules = -1;
    return kn_fail(KN_ERROR_UNSUPPORTED, "this build has no sandbox, which needs Linux and libseccomp");
}

bool kn_sandbox_enter(int rules) {
    (void)rules;
    errno = ENOSYS;
    return false;
}

#endif
