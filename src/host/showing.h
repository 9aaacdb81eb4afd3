// One run of a source of any kind: all that the options put between it and its host.
#ifndef KN_HOST_SHOWING_H
#define KN_HOST_SHOWING_H

#include "app/input_file.h"
#include "app/profile.h"

// What a source is made with. It must not move while it is open.
typedef struct kn_showing {
    kn_options options; // the command line's, with what it leaves open taken from the input file
    kn_profile profile;
    kn_input_file input;
} kn_showing;

// Reads the files that the options name. Close it afterwards even if this fails.
KN_API kn_status kn_showing_open(kn_showing *showing, const kn_options *options);

// Plays or renders the source to its end. `has_controls` keeps a few function keys of a window for the animator.
KN_API kn_status kn_showing_host(kn_showing *showing, kn_source *source, bool has_controls);

KN_API void kn_showing_close(kn_showing *showing);

#endif
