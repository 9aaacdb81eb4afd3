#include "handle.h"

#include <stdlib.h>

// Tells our values from those of other addons.
static const napi_type_tag tag = {0x6b1e0c5d7a3f4e92, 0xb4d8216f90c7e35a};

static void free_contents(kn_handle contents) {
    kn_canvas_destroy(contents.canvas);
    kn_path_destroy(contents.path);
    kn_image_release(contents.image);
}

// Runs within a collection, so the meter reports the change with the next call.
static void finalize(node_api_basic_env env, void *handle, void *hint) {
    (void)env;
    (void)hint;
    free_contents(*(kn_handle *)handle);
    free(handle);
}

napi_value kn_wrap(napi_env env, kn_handle contents) {
    if (!contents.canvas && !contents.path && !contents.image)
        return kn_throw(env, KN_ERROR_MEMORY, kn_last_error());
    kn_handle *handle = malloc(sizeof *handle);
    napi_value value = NULL;
    if (handle)
        *handle = contents;
    if (handle && napi_create_external(env, handle, finalize, NULL, &value) == napi_ok)
        return napi_type_tag_object(env, value, &tag) == napi_ok ? value : NULL;
    free_contents(contents);
    free(handle);
    return kn_throw(env, KN_ERROR_MEMORY, "out of memory");
}

kn_handle *kn_unwrap(napi_env env, napi_value value) {
    void *handle = NULL;
    bool is_ours = false;
    if (napi_get_value_external(env, value, &handle) == napi_ok)
        napi_check_object_type_tag(env, value, &tag, &is_ours);
    return is_ours ? handle : NULL;
}

kn_handle *kn_take_canvas(kn_call *call) {
    kn_handle *handle = kn_unwrap(call->env, kn_take_value(call));
    if (handle && handle->canvas)
        return handle;
    kn_refuse(call, "a canvas");
    return NULL;
}

kn_image *kn_take_image(kn_call *call) {
    const kn_handle *handle = kn_unwrap(call->env, kn_take_value(call));
    if (handle && handle->image)
        return handle->image;
    kn_refuse(call, "an image");
    return NULL;
}
