#include "module.h"

#include "base/fail.h"
#include "environment.h"
#include "host/process.h"
#include "installation.h"

#include <dlfcn.h>
#include <signal.h>
#include <string.h>
#include <unistd.h>

// Hidden visibility keeps a sketch's own `step` or `random` from binding to the C library's, and an undeclared
// function would be called with the wrong types. Kineo's functions resolve to the libraries that are loaded already.
#define MODULE_FLAGS                                                                                                   \
    "-shared -fPIC -O2 -g -ffp-contract=off -fvisibility=hidden -Wall -Werror=implicit-function-declaration"

static kn_status compile(kn_module_desc desc, const char *module) {
    char headers[PATH_MAX];
    kn_status status = kn_find_headers(headers);
    if (status != KN_OK)
        return status;

    kn_process compiler = {0};
    kn_process_add_words(&compiler, kn_environment_or("CC", "cc"));
    kn_process_add_words(&compiler, MODULE_FLAGS);
#ifdef __APPLE__
    kn_process_add_words(&compiler, "-undefined dynamic_lookup");
#endif
    kn_process_add(&compiler, "-I%s", headers);
    kn_process_add(&compiler, "-o%s", module);
    for (int i = 0; i < desc.source_count; i++) // a compiler reads @name as a file of flags
        kn_process_add(&compiler, "%s%s", desc.sources[i][0] == '@' ? "./" : "", desc.sources[i]);
    for (int i = 0; i < desc.flag_count; i++)
        kn_process_add(&compiler, "%s", desc.flags[i]);
    kn_process_add(&compiler, "-lm");

    status = kn_process_start(&compiler, STDIN_FILENO, STDERR_FILENO, SIGTERM);
    if (status == KN_ERROR_UNSUPPORTED)
        kn_fail(status, "%s; install a C compiler, or name one in CC", kn_last_error());
    if (status == KN_OK)
        status = kn_process_wait(&compiler);
    kn_process_close(&compiler);
    return status == KN_OK ? KN_OK : kn_fail(status, "cannot compile '%s': %s", desc.sources[0], kn_last_error());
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

kn_status kn_load_sketch(kn_module_desc desc, kn_sketch *sketch) {
    char folder[PATH_MAX];
    char module[PATH_MAX];
    kn_status status = kn_make_temporary_folder(folder);
    if (status != KN_OK)
        return status;
    kn_leftover folder_leftover = {.path = folder};
    kn_leftover_track(&folder_leftover);

    kn_sketch (*entry)(void) = NULL;
    status = kn_join_path(module, folder, "sketch.so", "");
    if (status == KN_OK) {
        kn_leftover module_leftover = {.path = module};
        kn_leftover_track(&module_leftover);
        status = compile(desc, module);
        if (status == KN_OK)
            status = load(module, desc.sources[0], &entry);
        kn_leftover_clear(&module_leftover);
    }
    kn_leftover_clear(&folder_leftover);
    if (entry)
        *sketch = entry();
    return status;
}
