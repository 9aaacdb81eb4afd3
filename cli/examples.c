#include "examples.h"

#include "base/fail.h"
#include "installation.h"

#include <dirent.h>
#include <errno.h>
#include <fnmatch.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static int is_source(const struct dirent *entry) {
    return fnmatch("*.c", entry->d_name, FNM_PERIOD) == 0;
}

static kn_status visit_file(const char *folder, char *file_name, kn_example_visitor *visit, void *context) {
    char path[PATH_MAX];
    char summary[128] = "";
    FILE *source = kn_join_path(path, folder, file_name, "") == KN_OK ? fopen(path, "r") : NULL;
    if (source) {
        if (fscanf(source, "// %127[^\r\n]", summary) != 1)
            summary[0] = '\0';
        (void)fclose(source);
    }
    file_name[strlen(file_name) - strlen(".c")] = '\0';
    return visit(&(kn_example){file_name, path, summary}, context);
}

kn_status kn_visit_examples(kn_example_visitor *visit, void *context) {
    char folder[PATH_MAX];
    kn_status status = kn_find_examples(folder);
    if (status != KN_OK)
        return status;
    struct dirent **entries = NULL;
    int count = scandir(folder, &entries, is_source, alphasort);
    if (count < 0)
        return kn_fail(KN_ERROR_IO, "cannot read '%s': %s", folder, strerror(errno));
    for (int i = 0; i < count; i++) {
        if (status == KN_OK)
            status = visit_file(folder, entries[i]->d_name, visit, context);
        free(entries[i]);
    }
    free(entries);
    return status;
}

static kn_status print_line(const kn_example *example, void *context) {
    (void)context;
    printf("%-13s %s\n", example->name, example->summary);
    return KN_OK;
}

kn_status kn_list_examples(void) {
    return kn_visit_examples(print_line, NULL);
}

kn_status kn_find_example(const char *name, char path[PATH_MAX]) {
    char folder[PATH_MAX];
    kn_status status = kn_find_examples(folder);
    if (status == KN_OK)
        status = kn_join_path(path, folder, name, ".c");
    if (status == KN_OK && (strchr(name, '/') || access(path, F_OK) != 0))
        return kn_fail(KN_ERROR_IO, "'%s' is neither a .c file nor an example; 'kineo examples' lists those", name);
    return status;
}
