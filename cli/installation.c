#include "installation.h"

#include "base/fail.h"
#include "host/folders.h"

#include <stdio.h>
#include <stdlib.h>

kn_status kn_join_path(char path[PATH_MAX], const char *folder, const char *name, const char *suffix) {
    if (snprintf(path, PATH_MAX, "%s/%s%s", folder, name, suffix) >= PATH_MAX)
        return kn_fail(KN_ERROR_LIMIT, "a path is too long: '%s/%s%s'", folder, name, suffix);
    return KN_OK;
}

static kn_status find_beside_program(const char *relative_path, char folder[PATH_MAX]) {
    char path[PATH_MAX];
    kn_status status = kn_program_folder(folder);
    if (status == KN_OK)
        status = kn_join_path(path, folder, relative_path, "");
    if (status == KN_OK && !realpath(path, folder))
        return kn_fail(KN_ERROR_IO, "the installation is incomplete: '%s' is missing", path);
    return status;
}

kn_status kn_find_headers(char folder[PATH_MAX]) {
    return find_beside_program(KN_PATH_TO_HEADERS, folder);
}

kn_status kn_find_starter(char folder[PATH_MAX]) {
    return find_beside_program(KN_PATH_TO_STARTER, folder);
}

kn_status kn_find_examples(char folder[PATH_MAX]) {
    return find_beside_program(KN_PATH_TO_EXAMPLES, folder);
}

kn_status kn_find_web_sources(char folder[PATH_MAX]) {
    return find_beside_program(KN_PATH_TO_WEB, folder);
}

kn_status kn_find_page_runtime(char folder[PATH_MAX]) {
    if (find_beside_program(KN_PATH_TO_PAGE_RUNTIME, folder) == KN_OK)
        return KN_OK;
    return kn_fail(KN_ERROR_UNSUPPORTED, "this kineo cannot run pages: build it with Node.js 20.19 or later and npm");
}
