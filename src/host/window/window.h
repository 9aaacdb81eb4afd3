// The host that plays a source in a window, in real time.
#ifndef KN_HOST_WINDOW_WINDOW_H
#define KN_HOST_WINDOW_WINDOW_H

#include "app/options.h"
#include "app/source.h"

// Plays until the window is closed, the source ends or --duration is over. `viewport` is the size to open at, in the
// desktop's units; a display of high density multiplies it. Fails with KN_ERROR_UNSUPPORTED if there can be no window.
kn_status kn_play_in_window(kn_source *source, kn_viewport viewport, const kn_options *options);

#endif
