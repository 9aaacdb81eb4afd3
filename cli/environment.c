#include "environment.h"

#include "base/fail.h"
#include "installation.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

const char *kn_environment_or(const char *name, const char *otherwise) {
    const char *value = getenv(name);
    return value && value[strspn(value, " ")] ? value : otherwise;
}

kn_status kn_make_temporary_folder(char folder[PATH_MAX]) {
    const char *temporaries = kn_environment_or("TMPDIR", "/tmp");
    kn_status status = kn_join_path(folder, temporaries, "kineo-XXXXXX", "");
    if (status == KN_OK && !mkdtemp(folder))
        return kn_fail(KN_ERROR_IO, "cannot make a folder in '%s': %s", temporaries, strerror(errno));
    return status;
}
