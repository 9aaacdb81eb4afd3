// Choosing the files to pack into a page. A page is made to be published, so it takes only what its sketch names.
#ifndef KN_CLI_WEB_ASSETS_H
#define KN_CLI_WEB_ASSETS_H

#include "base/memory.h"

// Zeroed, it is empty.
typedef KN_ARRAY(char *) kn_names;

// Adds the strings of a source file, from the assembly that the compiler makes of it.
kn_status kn_gather_strings(const char *assembly, kn_names *strings);

// Adds the files within `folder` that the strings name, as docs/web.md describes, by their paths from there.
kn_status kn_choose_assets(const char *folder, const kn_names *strings, kn_names *assets);

void kn_names_free(kn_names *names);

#endif
