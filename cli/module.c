#include "module.h"

#include "base/fail.h"
#include "environment.h"
#include "installation.h"

#include <dlfcn.h>
#include <signal.h>
#include <string.h>
#include <unistd.h>

// Hidden visibility keeps a sketch's own `step` or `random` from binding to the C library's, and an undeclared
// function would be called with the wrong types. Kineo's functions resolve to the libraries that are loaded already.
#define MODULE_FLAGS                                                                                                   \
    "-shared -fPIC -O2 -g -ffp-contract=off -fvisibility=hidden -Wall -Werror=implicit-function-declaration"

void kn_add_sources(kn_process *compiler, kn_module_desc desc) {
    for (int i = 0; i < desc.source_count; i++) // a compiler reads @name as a file of flags
        kn_process_add(compiler, "%s%s", desc.sources[i][0] == '@' ? "./" : "", desc.sources[i]);
    for (int i = 0; i < desc.flag_count; i++)
        kn_process_add(compiler, "%s", desc.flags[i]);
}

// `purpose` is flags that say what to do with the sources, and `path` goes with the last of them.
static kn_status start_compiler(kn_process *compiler, kn_module_desc desc, const char *purpose, const char *path,
                                int output) {
    char headers[PATH_MAX];
    kn_status status = kn_find_headers(headers);
    if (status != KN_OK)
        return status;

    kn_process_add_words(compiler, kn_environment_or("CC", "cc"));
    kn_process_add_words(compiler, MODULE_FLAGS);
#ifdef __APPLE__
    kn_process_add_words(compiler, "-undefined dynamic_lookup");
#endif
    kn_process_add(compiler, "-I%s", headers);
    kn_process_add_words(compiler, purpose);
    kn_process_add(compiler, "%s", path);
    kn_add_sources(compiler, desc);
    kn_process_add(compiler, "-lm");

    status = kn_process_start(compiler, STDIN_FILENO, output, SIGTERM);
    if (status == KN_ERROR_UNSUPPORTED)
        kn_fail(status, "%s; install a C compiler, or name one in CC", kn_last_error());
    return status;
}

kn_status kn_start_listing_includes(kn_process *compiler, kn_module_desc desc, int output) {
    compiler->drops_errors = true;
    return start_compiler(compiler, desc, "-w -MM -MG -MT", "sketch", output); // a missing file is listed too
}

static kn_status fail_to_compile(const kn_build *build, kn_status status) {
    return kn_fail(status, "cannot compile '%s': %s", build->source, kn_last_error());
}

kn_status kn_build_start(kn_build *build, kn_module_desc desc, int messages) {
    *build = (kn_build){.source = desc.sources[0]};
    kn_status status = kn_scratch_open(&build->scratch, "/tmp", (const char *[]){"sketch.so"}, 1);
    if (status == KN_OK)
        status = start_compiler(&build->compiler, desc, "-o", build->scratch.files[0], messages);
    return status == KN_OK ? KN_OK : fail_to_compile(build, status);
}

static kn_status load(const char *module, const char *source, kn_sketch (**entry)(void)) {
    void *handle = dlopen(module, RTLD_NOW | RTLD_LOCAL);
    if (!handle) {
        // The reason may begin with the module's path, which means nothing to the user.
        const char *reason = dlerror();
        if (strncmp(reason, module, strlen(module)) == 0)
            reason += strlen(module) + strspn(reason + strlen(module), ": ");
        return kn_fail(KN_ERROR_IO, "cannot load '%s': %s", source, reason);
    }
    *entry = (kn_sketch(*)(void))dlsym(handle, "kn_main");
    return *entry ? KN_OK : kn_fail(KN_ERROR_ARGUMENT, "'%s' does not define kn_sketch kn_main(void)", source);
}

kn_status kn_build_finish(kn_build *build, kn_sketch *sketch) {
    kn_status status = kn_process_wait(&build->compiler);
    if (status != KN_OK)
        return fail_to_compile(build, status);
    kn_sketch (*entry)(void) = NULL;
    status = load(build->scratch.files[0], build->source, &entry);
    kn_build_close(build); // first, as kn_main may not return
    if (entry)
        *sketch = entry();
    return status;
}

void kn_build_close(kn_build *build) {
    kn_process_close(&build->compiler);
    kn_scratch_close(&build->scratch);
}

kn_status kn_load_sketch(kn_module_desc desc, kn_sketch *sketch) {
    kn_build build;
    kn_status status = kn_build_start(&build, desc, STDERR_FILENO);
    if (status == KN_OK)
        status = kn_build_finish(&build, sketch);
    kn_build_close(&build);
    return status;
}
