#include "image/staged_file.h"

#include "base/fail.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/random.h>
#include <sys/stat.h>
#include <unistd.h>

kn_status kn_fail_to_write(const char *name, int error) {
    return kn_fail(KN_ERROR_IO, "cannot write '%s': %s", name, strerror(error));
}

kn_status kn_staged_file_prepare(kn_staged_file *file, const char *name) {
    *file = (kn_staged_file){.name = name};
    struct stat existing = {0};
    file->replaces = stat(name, &existing) == 0;
    file->mode = existing.st_mode & ACCESSPERMS;
    if (file->replaces ? access(name, W_OK) != 0 : errno != ENOENT)
        return kn_fail_to_write(name, errno);
    if (file->replaces && !S_ISREG(existing.st_mode))
        return KN_OK;

    if (!realpath(name, file->target))
        (void)snprintf(file->target, PATH_MAX, "%s", name); // it fits, or stat would have said so
    const char *slash = strrchr(file->target, '/');
    int folder_length = slash ? (int)(slash + 1 - file->target) : 0;
    // Not mkstemp, whose files ignore the umask.
    unsigned long long unique = 0;
    if (getentropy(&unique, sizeof unique) != 0)
        return kn_fail_to_write(name, errno);
    if (snprintf(file->temporary, PATH_MAX, "%.*s.kineo-%016llx.part", folder_length, file->target, unique) >= PATH_MAX)
        return kn_fail_to_write(name, ENAMETOOLONG);
    return KN_OK;
}

kn_status kn_staged_file_open(kn_staged_file *file) {
    bool staged = *file->temporary;
    file->stream = fopen(kn_staged_file_path(file), staged ? "wbxe" : "wbe");
    if (!file->stream)
        return kn_fail_to_write(file->name, errno);
    if (staged && file->replaces)
        (void)fchmod(fileno(file->stream), file->mode); // some file systems have no permissions
    return KN_OK;
}

const char *kn_staged_file_path(const kn_staged_file *file) {
    return *file->temporary ? file->temporary : file->name;
}

kn_status kn_staged_file_commit(kn_staged_file *file) {
    bool staged = *file->temporary;
    int error = 0;
    // Without the sync, a power cut just after the rename could lose both the old contents and the new.
    if (fflush(file->stream) != 0 || (staged && file->replaces && fsync(fileno(file->stream)) != 0))
        error = errno;
    if (fclose(file->stream) != 0 && !error)
        error = errno;
    file->stream = NULL;
    if (!error && staged && rename(file->temporary, file->target) != 0)
        error = errno;
    if (error && staged)
        unlink(file->temporary);
    return error ? kn_fail_to_write(file->name, error) : KN_OK;
}

void kn_staged_file_discard(kn_staged_file *file) {
    if (!file->stream)
        return;
    (void)fclose(file->stream);
    file->stream = NULL;
    if (*file->temporary)
        unlink(file->temporary);
}
