// The files that the command needs beside itself. They are found relative to the program, so that an installation can
// be moved; the build tree has the same layout.
#ifndef KN_CLI_INSTALLATION_H
#define KN_CLI_INSTALLATION_H

#include <kineo/status.h>

#include <limits.h>

// The folder that holds kineo/kineo.h.
kn_status kn_find_headers(char folder[PATH_MAX]);

// The folder that holds what `kineo new` copies.
kn_status kn_find_starter(char folder[PATH_MAX]);

// The folder that holds the examples' sources.
kn_status kn_find_examples(char folder[PATH_MAX]);

// The folder that holds what pages are built from.
kn_status kn_find_web_sources(char folder[PATH_MAX]);

// The folder that holds what runs a web page.
kn_status kn_find_page_runtime(char folder[PATH_MAX]);

// Writes folder/name followed by `suffix`. Fails if that is too long for a path.
kn_status kn_join_path(char path[PATH_MAX], const char *folder, const char *name, const char *suffix);

#endif
