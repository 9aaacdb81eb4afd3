// The commands that make web pages. Each writes into the folder that -o names.
#ifndef KN_CLI_WEB_H
#define KN_CLI_WEB_H

#include "app/options.h"
#include "module.h"

// Fails if there is no folder to write to, or an option is not one for a page.
kn_status kn_check_web_options(const kn_options *options);

// A sketch as index.html.
kn_status kn_publish_sketch(kn_module_desc sketch, const kn_options *options);

// The examples as a site: an index with a still of each, and a folder for each with its page.
kn_status kn_publish_gallery(const kn_options *options);

#endif
