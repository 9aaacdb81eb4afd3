// The host that plays a source in a window, in real time.
#ifndef KN_HOST_WINDOW_WINDOW_H
#define KN_HOST_WINDOW_WINDOW_H

#include "app/options.h"
#include "app/profile.h"

typedef struct kn_window_desc {
    kn_viewport viewport; // the size to open at, in the desktop's units; a display of high density multiplies it
    const kn_options *options;
    kn_profile *profile;
    bool has_controls; // the keys of controls.h
} kn_window_desc;

// Plays until the window is closed, the source ends or --duration is over. Fails with KN_ERROR_UNSUPPORTED if there can
// be no window.
kn_status kn_play_in_window(kn_source *source, kn_window_desc desc);

#endif
