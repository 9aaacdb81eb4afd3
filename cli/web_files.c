#include "web_files.h"

#include "base/fail.h"
#include "installation.h"

#include <errno.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

static bool read_stream(FILE *stream, kn_contents *contents) {
    struct stat facts;
    if (fstat(fileno(stream), &facts) != 0 || !(contents->bytes = malloc((size_t)facts.st_size + 1)))
        return false;
    contents->size = fread(contents->bytes, 1, (size_t)facts.st_size, stream);
    contents->bytes[contents->size] = '\0';
    return !ferror(stream);
}

kn_status kn_read_contents(const char *folder, const char *name, kn_contents *contents) {
    *contents = (kn_contents){0};
    char joined[PATH_MAX];
    kn_status status = folder ? kn_join_path(joined, folder, name, "") : KN_OK;
    if (status != KN_OK)
        return status;
    const char *path = folder ? joined : name;
    FILE *stream = fopen(path, "rbe");
    if (!stream || !read_stream(stream, contents))
        status = kn_fail(KN_ERROR_IO, "cannot read '%s': %s", path, strerror(errno));
    if (stream)
        (void)fclose(stream);
    return status;
}

kn_status kn_make_folders(const char *path) {
    char folder[PATH_MAX];
    kn_status status = kn_join_path(folder, path, "", "");
    for (char *slash = folder; status == KN_OK && (slash = strchr(slash + 1, '/')); *slash = '/') {
        *slash = '\0';
        if (mkdir(folder, ACCESSPERMS) != 0 && errno != EEXIST)
            status = kn_fail(KN_ERROR_IO, "cannot make the folder '%s': %s", folder, strerror(errno));
    }
    return status;
}
