#include "host/page/files.h"

#include "base/fail.h"
#include "host/folders.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#define LARGEST_FILE (1 << 30)

// The part of an absolute path that follows a folder, from its slash on; NULL if it is not below that folder.
static const char *part_below(const char *folder, const char *path) {
    size_t length = strcmp(folder, "/") == 0 ? 0 : strlen(folder);
    return strncmp(path, folder, length) == 0 && path[length] == '/' ? path + length : NULL;
}

static kn_status check_place(const char *root, const char *path) {
    const char *part = part_below(root, path);
    if (!part)
        return kn_fail(KN_ERROR_ARGUMENT, "a page reads only below '%s'; run kineo from a folder that holds both",
                       root);
    return strstr(part, "/.") ? kn_fail(KN_ERROR_ARGUMENT, "a page may not read dot files") : KN_OK;
}

// The files that the options name, one for each index from 0, then NULL. A --map may name none, which is "".
static const char *named_file(const kn_options *options, int index) {
    if (index < options->font_count)
        return options->fonts[index];
    index -= options->font_count;
    if (index < options->script_count)
        return options->scripts[index];
    index -= options->script_count;
    return index < options->map_count ? strrchr(options->maps[index], '=') + 1 : NULL;
}

static bool is_named(const kn_page_files *files, const char *real_path) {
    char path[PATH_MAX];
    const char *name = NULL;
    for (int i = 0; (name = named_file(files->options, i)); i++)
        if (realpath(name, path) && strcmp(path, real_path) == 0)
            return true;
    return strcmp(files->page, real_path) == 0;
}

kn_status kn_page_files_open(kn_page_files *files, const char *page, const kn_options *options) {
    files->options = options;
    const char *name = page;
    bool is_found = realpath(page, files->page);
    for (int i = 0; is_found && (name = named_file(options, i)); i++)
        is_found = !*name || access(name, R_OK) == 0;
    if (!is_found)
        return kn_fail(KN_ERROR_IO, "cannot open '%s': %s", name, strerror(errno));
    if (realpath(".", files->root) && check_place(files->root, files->page) == KN_OK)
        return KN_OK;
    return kn_folder_of(page, files->root);
}

static kn_status read_whole(int descriptor, char **bytes, size_t *size) {
    struct stat facts;
    if (fstat(descriptor, &facts) != 0 || !S_ISREG(facts.st_mode))
        return kn_fail(KN_ERROR_IO, "it is not a regular file");
    if (facts.st_size > LARGEST_FILE || !(*bytes = malloc((size_t)facts.st_size + 1)))
        return kn_fail(KN_ERROR_LIMIT, "it is too large");
    for (ssize_t count = 1; count > 0 && *size < (size_t)facts.st_size; *size += (size_t)count)
        if ((count = read(descriptor, *bytes + *size, (size_t)facts.st_size - *size)) < 0)
            return kn_fail(KN_ERROR_IO, "%s", strerror(errno));
    return KN_OK;
}

kn_status kn_page_files_read(const kn_page_files *files, const char *path, char **bytes, size_t *size) {
    *bytes = NULL;
    *size = 0;
    // The rules hold for where a link leads. Of a forbidden place, the answer does not tell whether a file is there.
    char real_path[PATH_MAX];
    int error = realpath(path, real_path) ? 0 : errno;
    if ((error || !is_named(files, real_path)) && check_place(files->root, error ? path : real_path) != KN_OK)
        return KN_ERROR_ARGUMENT;
    int descriptor = error ? -1 : open(real_path, O_RDONLY | O_NOFOLLOW | O_NONBLOCK | O_NOCTTY | O_CLOEXEC);
    if (descriptor < 0)
        return kn_fail(KN_ERROR_IO, "%s", strerror(error ? error : errno));
    kn_status status = read_whole(descriptor, bytes, size);
    close(descriptor);
    return status;
}
