#include "host/folders.h"

#include "base/fail.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#ifdef __APPLE__
#include <mach-o/dyld.h>
#endif

kn_status kn_folder_of(const char *file, char folder[PATH_MAX]) {
    if (!realpath(file, folder))
        return kn_fail(KN_ERROR_IO, "cannot find '%s': %s", file, strerror(errno));
    char *slash = strrchr(folder, '/');
    slash[slash == folder] = '\0'; // the root keeps its slash
    return KN_OK;
}

kn_status kn_program_folder(char folder[PATH_MAX]) {
#ifdef __APPLE__
    char program[PATH_MAX] = "";
    _NSGetExecutablePath(program, &(uint32_t){sizeof program});
#else
    const char *program = "/proc/self/exe";
#endif
    return kn_folder_of(program, folder);
}
