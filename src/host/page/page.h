// A web page as a frame source. Node runs it in a confined process, on the runtime in node/page.
#ifndef KN_HOST_PAGE_PAGE_H
#define KN_HOST_PAGE_PAGE_H

#include "app/options.h"

// Whether a name ends as that of an HTML file or a script does.
KN_API bool kn_is_page(const char *name);

// Plays or renders an HTML file or a script, as the options ask. `package` is the folder of the runtime.
KN_API kn_status kn_show_page(const char *page, const char *package, const kn_options *options);

#endif
