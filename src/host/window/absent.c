// Stands for the rest of this folder in a build without SDL2.
#include "host/window/window.h"

#include "base/fail.h"

kn_status kn_play_in_window(kn_source *source, kn_window_desc desc) {
    (void)source;
    (void)desc;
    return kn_fail(KN_ERROR_UNSUPPORTED, "cannot open a window: Kineo was built without SDL2");
}
