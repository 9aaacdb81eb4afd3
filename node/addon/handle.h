// A canvas, path or image that a JavaScript value owns.
#ifndef KN_NODE_HANDLE_H
#define KN_NODE_HANDLE_H

#include "call.h"

#include <kineo/image.h>
#include <kineo/path.h>

// One of the three is set.
typedef struct kn_handle {
    kn_canvas *canvas;
    kn_path *path;
    kn_image *image;
    bool needs_flush; // the canvas has had calls since its last
    bool is_shared;   // and no flush since kn_js_share_frame took its pixels
} kn_handle;

// A value that frees the contents when it is collected. If they are empty, throws kn_last_error and returns NULL.
napi_value kn_wrap(napi_env env, kn_handle contents);

// NULL for any value that kn_wrap did not make.
kn_handle *kn_unwrap(napi_env env, napi_value value);

// The call's next argument, which must be of that kind.
kn_handle *kn_take_canvas(kn_call *call);
kn_image *kn_take_image(kn_call *call);

#endif
