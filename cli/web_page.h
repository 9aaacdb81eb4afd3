// A sketch as a page: one HTML file that holds its code and its assets.
#ifndef KN_CLI_WEB_PAGE_H
#define KN_CLI_WEB_PAGE_H

#include "app/options.h"
#include "examples.h"
#include "module.h"
#include "web_toolchain.h"

// Writes folder/index.html, which plays with the options. An example, if given, has its source shown too.
kn_status kn_build_page(const kn_web_toolchain *toolchain, kn_module_desc sketch, const kn_options *options,
                        const kn_example *example, const char *folder);

#endif
