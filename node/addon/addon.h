// The functions that JavaScript calls; src/native.ts gives their arguments. Each checks all that it is given.
#ifndef KN_NODE_ADDON_H
#define KN_NODE_ADDON_H

#include "call.h"

// batch.c
napi_value kn_js_run(kn_call *call);
napi_value kn_js_commands(kn_call *call);

// canvas.c
napi_value kn_js_create_canvas(kn_call *call);
napi_value kn_js_resize_canvas(kn_call *call);
napi_value kn_js_get_image_data(kn_call *call);
napi_value kn_js_put_image_data(kn_call *call);
napi_value kn_js_copy_pixels(kn_call *call);
napi_value kn_js_snapshot(kn_call *call);
napi_value kn_js_add_font(kn_call *call);

// codecs.c
napi_value kn_js_decode(kn_call *call);
napi_value kn_js_has_size(kn_call *call);
napi_value kn_js_encode(kn_call *call);

// share.c
napi_value kn_js_share_frame(kn_call *call);

// values.c
napi_value kn_js_create_path(kn_call *call);
napi_value kn_js_parse_color(kn_call *call);
napi_value kn_js_image_size(kn_call *call);

#endif
