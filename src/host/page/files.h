// Which of the user's files a page may read. Its process can open none of them, and asks us for each.
#ifndef KN_HOST_PAGE_FILES_H
#define KN_HOST_PAGE_FILES_H

#include "app/options.h"

#include <limits.h>

typedef struct kn_page_files {
    const kn_options *options; // the files that these name are readable wherever they lie
    char page[PATH_MAX];       // absolute, with links followed, as is the root
    char root[PATH_MAX];       // the current folder, or the page's own if it lies elsewhere
} kn_page_files;

// Fails if the page, or a file that the options name, is missing.
kn_status kn_page_files_open(kn_page_files *files, const char *page, const kn_options *options);

// Gives the contents of a file, for the caller to free. A failure's message is the reason alone, without the name.
kn_status kn_page_files_read(const kn_page_files *files, const char *path, char **bytes, size_t *size);

#endif
