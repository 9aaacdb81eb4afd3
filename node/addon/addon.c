// Loads the addon, once for each JavaScript thread.
#include "addon.h"

#include "meter.h"

typedef struct entry {
    const char *name;
    napi_value (*function)(kn_call *call);
} entry;

static const entry functions[] = {
    {"run", kn_js_run},
    {"commands", kn_js_commands},
    {"createCanvas", kn_js_create_canvas},
    {"resizeCanvas", kn_js_resize_canvas},
    {"getImageData", kn_js_get_image_data},
    {"putImageData", kn_js_put_image_data},
    {"copyPixels", kn_js_copy_pixels},
    {"shareFrame", kn_js_share_frame},
    {"snapshot", kn_js_snapshot},
    {"addFont", kn_js_add_font},
    {"decode", kn_js_decode},
    {"hasSize", kn_js_has_size},
    {"encode", kn_js_encode},
    {"createPath", kn_js_create_path},
    {"parseColor", kn_js_parse_color},
    {"imageSize", kn_js_image_size},
};

static napi_value dispatch(napi_env env, napi_callback_info info) {
    kn_call call = {.env = env};
    size_t count = KN_MOST_ARGUMENTS;
    void *called = NULL;
    if (napi_get_cb_info(env, info, &count, call.arguments, NULL, &called) != napi_ok)
        return NULL;
    napi_value result = ((const entry *)called)->function(&call);
    kn_meter_report(env);
    return result;
}

NAPI_MODULE_INIT() {
    if (!kn_meter_open(env))
        return kn_throw(env, KN_ERROR_MEMORY, "out of memory while loading Kineo");
    for (const entry *each = functions; each < functions + sizeof functions / sizeof *functions; each++) {
        napi_value function = NULL;
        if (napi_create_function(env, each->name, NAPI_AUTO_LENGTH, dispatch, (void *)each, &function) != napi_ok ||
            napi_set_named_property(env, exports, each->name, function) != napi_ok)
            return NULL;
    }
    return exports;
}
