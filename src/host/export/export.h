// The host that renders a source to a file: no window, a virtual clock, as fast as the machine goes.
#ifndef KN_HOST_EXPORT_EXPORT_H
#define KN_HOST_EXPORT_EXPORT_H

#include "app/options.h"
#include "app/profile.h"

// Fails if the options, which name an output, ask for what no source could give.
kn_status kn_export_check(const kn_options *options);

// Renders as the options say. Shows progress on standard error if that is a terminal.
kn_status kn_export(kn_source *source, kn_viewport viewport, const kn_options *options, kn_profile *profile);

#endif
