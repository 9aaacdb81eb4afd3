// The file of --trace, in the JSON format that Perfetto and Chrome read.
#ifndef KN_HOST_TRACE_H
#define KN_HOST_TRACE_H

#include "app/profile.h"

// Checks that the file can be written, and has the profile keep its events in a file with no name meanwhile. So an
// interrupted run leaves nothing, and a window's Ctrl-C stays a request to close.
kn_status kn_trace_begin(kn_profile *profile, const char *name);

// Writes the file. `title` names the process in it.
kn_status kn_trace_save(const kn_profile *profile, const char *name, const char *title);

#endif
