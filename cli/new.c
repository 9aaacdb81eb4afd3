#include "new.h"

#include "base/fail.h"
#include "host/output_file.h"
#include "installation.h"

#include <errno.h>
#include <string.h>
#include <sys/stat.h>

static const char *const file_names[] = {"sketch.c", "CMakeLists.txt"};
enum {
    FILE_COUNT = sizeof file_names / sizeof *file_names
};

static kn_status copy_file(const char *from, const char *to) {
    FILE *original = fopen(from, "rb");
    if (!original)
        return kn_fail(KN_ERROR_IO, "cannot read '%s': %s", from, strerror(errno));
    kn_output_file copy = {0};
    kn_status status = kn_output_file_open(&copy, to);
    if (status == KN_OK)
        status = kn_copy_stream(original, copy.staged.stream) ? kn_staged_file_commit(&copy.staged)
                                                              : kn_fail_to_write(to, errno);
    kn_output_file_close(&copy);
    (void)fclose(original);
    return status;
}

kn_status kn_new_project(const char *folder) {
    char starter[PATH_MAX], from[FILE_COUNT][PATH_MAX], to[FILE_COUNT][PATH_MAX];
    kn_status status = kn_find_starter(starter);
    for (int i = 0; i < FILE_COUNT && status == KN_OK; i++) {
        status = kn_join_path(from[i], starter, file_names[i], "");
        if (status == KN_OK)
            status = kn_join_path(to[i], folder, file_names[i], "");
        if (status == KN_OK && lstat(to[i], &(struct stat){0}) == 0)
            status = kn_fail(KN_ERROR_IO, "'%s' exists already", to[i]);
    }
    if (status == KN_OK && mkdir(folder, ACCESSPERMS) != 0 && errno != EEXIST)
        status = kn_fail(KN_ERROR_IO, "cannot make the folder '%s': %s", folder, strerror(errno));
    for (int i = 0; i < FILE_COUNT && status == KN_OK; i++)
        status = copy_file(from[i], to[i]);
    if (status == KN_OK)
        printf("Made '%s'. In its folder, play it with: kineo run %s\n", to[0], file_names[0]);
    return status;
}
