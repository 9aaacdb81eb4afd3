#include "web_toolchain.h"

#include "base/fail.h"
#include "base/hash.h"
#include "environment.h"
#include "host/output_file.h"
#include "installation.h"
#include "web_files.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

#define COMMON_FLAGS "-O2 -msimd128 -mbulk-memory -mnontrapping-fptoint -msign-ext -ffp-contract=off"
#define LIBRARY_FLAGS "-r -fno-math-errno -fno-slp-vectorize -DKN_THREADS=0 -DKN_X86_LEVELS=0"

// Debian's Emscripten needs Debian's Node modules, which a Node from elsewhere does not look for.
#define DEBIAN_NODE_MODULES "/usr/share/nodejs"

static const char *compiler_name(void) {
    return kn_environment_or("EMCC", "emcc");
}

void kn_web_compiler(const kn_web_toolchain *toolchain, kn_process *compiler) {
    kn_process_add_words(compiler, compiler_name());
    kn_process_add_words(compiler, COMMON_FLAGS);
    kn_process_add(compiler, "-I%s", toolchain->headers);
}

kn_status kn_web_compile(kn_process *compiler) {
    kn_status status = kn_process_start(compiler, STDIN_FILENO, STDERR_FILENO, SIGTERM);
    if (status == KN_OK)
        status = kn_process_wait(compiler);
    kn_process_close(compiler);
    return status;
}

// ---- The hash that names the library ----

static kn_status hash_compiler(uint64_t *hash) {
    FILE *reply = tmpfile();
    if (!reply)
        return kn_fail(KN_ERROR_IO, "cannot make a temporary file: %s", strerror(errno));
    kn_process compiler = {0};
    kn_process_add_words(&compiler, compiler_name());
    kn_process_add(&compiler, "--version");
    kn_status status = kn_process_start(&compiler, STDIN_FILENO, fileno(reply), SIGTERM);
    if (status == KN_ERROR_UNSUPPORTED)
        kn_fail(status, "%s; pages need Emscripten: install it (the package is 'emscripten'), or name its emcc in EMCC",
                kn_last_error());
    if (status == KN_OK)
        status = kn_process_wait(&compiler);
    kn_process_close(&compiler);

    char version[BUFSIZ];
    ssize_t size = pread(fileno(reply), version, sizeof version, 0);
    (void)fclose(reply);
    *hash = kn_hash(version, size > 0 ? (size_t)size : 0, *hash);
    if (status == KN_ERROR_IO && size > 0)
        (void)fwrite(version, 1, (size_t)size, stderr);
    return status;
}

static kn_status hash_file(const char *folder, const char *name, uint64_t *hash) {
    kn_contents contents;
    kn_status status = kn_read_contents(folder, name, &contents);
    if (status == KN_OK)
        *hash = kn_hash(contents.bytes, contents.size, *hash);
    free(contents.bytes);
    return status;
}

static const char *next_name(const char *name) {
    return name + strlen(name) + 1;
}

// Reads the names of the library's files, each ended by a NUL and the last by two.
static kn_status read_names(const kn_web_toolchain *toolchain, kn_contents *names) {
    kn_status status = kn_read_contents(toolchain->sources, "files.txt", names);
    for (size_t i = 0; status == KN_OK && i < names->size; i++)
        if (names->bytes[i] == '\n')
            names->bytes[i] = '\0';
    return status;
}

static kn_status hash_library(const kn_web_toolchain *toolchain, const char *names, uint64_t *hash) {
    *hash = kn_hash(COMMON_FLAGS LIBRARY_FLAGS, sizeof COMMON_FLAGS LIBRARY_FLAGS, KN_WEB_PARTS);
    kn_status status = hash_compiler(hash);
    for (const char *name = names; *name && status == KN_OK; name = next_name(name))
        status = hash_file(strncmp(name, "kineo/", strlen("kineo/")) == 0 ? toolchain->headers : toolchain->sources,
                           name, hash);
    return status;
}

// ---- Building it ----

typedef struct part {
    kn_output_file object;
    kn_process compiler;
} part;

static kn_status start_part(const kn_web_toolchain *toolchain, const char *names, int index, part *started) {
    kn_status status = kn_output_file_open(&started->object, toolchain->parts[index]);
    if (status != KN_OK)
        return status;
    kn_process *compiler = &started->compiler;
    kn_web_compiler(toolchain, compiler);
    kn_process_add_words(compiler, LIBRARY_FLAGS);
    kn_process_add(compiler, "-I%s/src", toolchain->sources);
    kn_process_add(compiler, "-I%s/vendor", toolchain->sources);
    kn_process_add(compiler, "-o%s", kn_staged_file_path(&started->object.staged));
    int count = 0;
    for (const char *name = names; *name; name = next_name(name))
        if (name[strlen(name) - 1] == 'c' && count++ % KN_WEB_PARTS == index)
            kn_process_add(compiler, "%s/%s", toolchain->sources, name);
    return kn_process_start(compiler, STDIN_FILENO, STDERR_FILENO, SIGTERM);
}

// Each part appears only when it is whole.
static kn_status build_library(const kn_web_toolchain *toolchain, const char *names) {
    (void)fputs("Compiling Kineo for the web, this once\n", stderr);
    part parts[KN_WEB_PARTS] = {0};
    kn_status status = KN_OK;
    for (int i = 0; i < KN_WEB_PARTS && status == KN_OK; i++)
        status = start_part(toolchain, names, i, &parts[i]);
    for (int i = 0; i < KN_WEB_PARTS; i++) {
        if (status == KN_OK)
            status = kn_process_wait(&parts[i].compiler);
        if (status == KN_OK)
            status = kn_staged_file_commit(&parts[i].object.staged);
        kn_process_close(&parts[i].compiler);
        kn_output_file_close(&parts[i].object);
    }
    return status == KN_OK ? KN_OK : kn_fail(status, "cannot compile Kineo for the web: %s", kn_last_error());
}

static kn_status find_cache(char folder[PATH_MAX]) {
    const char *caches = kn_environment_or("XDG_CACHE_HOME", NULL), *home = kn_environment_or("HOME", NULL);
    if (!caches && !home)
        return kn_fail(KN_ERROR_IO, "there is no folder to keep the compiled library in; set XDG_CACHE_HOME");
    return kn_join_path(folder, caches ? caches : home, caches ? "kineo" : ".cache/kineo", "");
}

static kn_status find_library(kn_web_toolchain *toolchain, const char *names) {
    uint64_t hash = 0;
    char cache[PATH_MAX];
    kn_status status = hash_library(toolchain, names, &hash);
    if (status == KN_OK)
        status = find_cache(cache);
    if (status == KN_OK)
        status = kn_make_folders(cache);
    if (status != KN_OK)
        return status;

    // Commands that start together take turns, so that one builds for all. With no lock they only do more work.
    int lock = open(cache, O_RDONLY | O_CLOEXEC);
    (void)flock(lock, LOCK_EX);
    bool is_built = true;
    for (int i = 0; i < KN_WEB_PARTS && status == KN_OK; i++) {
        char name[NAME_MAX];
        (void)snprintf(name, sizeof name, "web-%016" PRIx64 "-%d", hash, i);
        status = kn_join_path(toolchain->parts[i], cache, name, ".o");
        is_built &= access(toolchain->parts[i], R_OK) == 0;
    }
    if (status == KN_OK && !is_built)
        status = build_library(toolchain, names);
    (void)close(lock);
    return status;
}

static void add_debian_node_modules(void) {
    char folders[PATH_MAX];
    const char *given = kn_environment_or("NODE_PATH", DEBIAN_NODE_MODULES);
    if (snprintf(folders, sizeof folders, "%s:" DEBIAN_NODE_MODULES, given) < PATH_MAX)
        (void)setenv("NODE_PATH", folders, true);
}

kn_status kn_web_toolchain_prepare(kn_web_toolchain *toolchain) {
    add_debian_node_modules();
    kn_contents names = {0};
    kn_status status = kn_find_headers(toolchain->headers);
    if (status == KN_OK)
        status = kn_find_web_sources(toolchain->sources);
    if (status == KN_OK)
        status = read_names(toolchain, &names);
    if (status == KN_OK)
        status = find_library(toolchain, names.bytes);
    free(names.bytes);
    return status;
}
