// Paths, colours and images, as far as they need no canvas.
#include "addon.h"

#include "handle.h"
#include "meter.h"

#include <kineo/css_color.h>

#include <stdlib.h>

napi_value kn_js_create_path(kn_call *call) {
    return kn_wrap(call->env, (kn_handle){.path = kn_path_create(kn_meter_allocator(call->env))});
}

napi_value kn_js_parse_color(kn_call *call) {
    char *css = kn_take_text(call);
    kn_css_color parsed;
    bool is_color = css && kn_css_color_parse(css, &parsed) == KN_OK;
    free(css);
    if (!is_color)
        return NULL;
    kn_color color = parsed.color;
    return kn_make_numbers(call->env, (double[]){color.r, color.g, color.b, color.a}, 4);
}

napi_value kn_js_image_size(kn_call *call) {
    const kn_image *image = kn_take_image(call);
    return image ? kn_make_numbers(call->env, (double[]){kn_image_width(image), kn_image_height(image)}, 2) : NULL;
}
