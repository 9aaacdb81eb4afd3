// Encoding and decoding image files, at once or on Node's pool of threads.
#include "addon.h"

#include "base/fail.h"
#include "canvas.h"
#include "meter.h"

#include <kineo/image_file.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// It owns its image and its file, whichever way it goes between them.
typedef struct job {
    bool is_decoding;
    kn_image *image;
    kn_encoded file;
    kn_pixels pixels; // to encode: the image's, or a canvas's own if the job is done at once
    kn_encode_desc desc;
    kn_allocator allocator;
    kn_status status;
    char message[KN_MESSAGE_SIZE];
    napi_async_work work;
    napi_deferred promise;
} job;

static void work(napi_env env, void *data) {
    (void)env;
    job *task = data;
    if (task->is_decoding) {
        task->image = kn_image_decode(task->file.bytes, task->file.size, &task->allocator);
        task->status = task->image ? KN_OK : KN_ERROR_IO;
    } else {
        task->status = kn_image_encode(task->pixels, task->desc, &task->file);
    }
    if (task->status != KN_OK)
        (void)snprintf(task->message, sizeof task->message, "%s", kn_last_error());
}

static void free_contents(job *task) {
    kn_image_release(task->image);
    kn_encoded_free(&task->file);
}

// Frees the job's contents, and returns its result, or NULL with an exception pending.
static napi_value conclude(napi_env env, job *task) {
    napi_value result = NULL;
    if (task->status != KN_OK)
        kn_throw(env, task->status, task->message);
    else if (task->is_decoding)
        result = kn_wrap(env, (kn_handle){.image = kn_image_retain(task->image)});
    else
        napi_create_buffer_copy(env, task->file.size, task->file.bytes, NULL, &result);
    free_contents(task);
    return result;
}

static void keep_promise(napi_env env, napi_status status, void *data) {
    (void)status; // nothing cancels a job
    job *task = data;
    napi_value result = conclude(env, task);
    if (result)
        napi_resolve_deferred(env, task->promise, result);
    else if (napi_get_and_clear_last_exception(env, &result) == napi_ok)
        napi_reject_deferred(env, task->promise, result);
    napi_delete_async_work(env, task->work);
    free(task);
    kn_meter_report(env);
}

static napi_value start(napi_env env, job *plan, bool is_async) {
    if (!is_async) {
        work(env, plan);
        return conclude(env, plan);
    }
    job *task = malloc(sizeof *task);
    napi_value name = NULL, promise = NULL;
    if (task) {
        *task = *plan;
        if (napi_create_string_utf8(env, "kineo", NAPI_AUTO_LENGTH, &name) == napi_ok &&
            napi_create_promise(env, &task->promise, &promise) == napi_ok &&
            napi_create_async_work(env, NULL, name, work, keep_promise, task, &task->work) == napi_ok &&
            napi_queue_async_work(env, task->work) == napi_ok)
            return promise;
    }
    free_contents(plan);
    free(task);
    return kn_throw(env, KN_ERROR_MEMORY, "cannot start work on another thread");
}

napi_value kn_js_decode(kn_call *call) {
    kn_bytes bytes = kn_take_bytes(call);
    bool is_async = kn_take_bool(call);
    if (call->failed)
        return NULL;
    if (bytes.size > KN_MAX_IMAGE_FILE_SIZE)
        return kn_throw(call->env, KN_ERROR_LIMIT, "cannot decode an image: it is larger than 1 GiB");
    // A copy, as JavaScript may change or give away its buffer meanwhile.
    job plan = {true, .file = {malloc(bytes.size + 1), bytes.size}, .allocator = *kn_meter_allocator(call->env)};
    if (!plan.file.bytes)
        return kn_throw(call->env, KN_ERROR_MEMORY, "cannot decode an image: out of memory");
    if (bytes.size)
        memcpy(plan.file.bytes, bytes.data, bytes.size);
    return start(call->env, &plan, is_async);
}

napi_value kn_js_has_size(kn_call *call) {
    kn_bytes bytes = kn_take_bytes(call);
    int width = 0, height = 0;
    napi_value result = NULL;
    napi_get_boolean(call->env, kn_image_measure(bytes.data, bytes.size, &width, &height) == KN_OK, &result);
    return result;
}

napi_value kn_js_encode(kn_call *call) {
    kn_handle *handle = kn_take_canvas(call);
    job plan = {0};
    plan.desc.format = (kn_file_format)kn_take_int(call);
    plan.desc.quality = kn_take_int(call);
    plan.desc.compression = kn_take_int(call);
    plan.desc.resolution = kn_take_int(call);
    plan.desc.progressive = kn_take_bool(call);
    plan.desc.full_chroma = kn_take_bool(call);
    bool is_async = kn_take_bool(call);
    if (!kn_settle(call, handle))
        return NULL;
    if (is_async && !(plan.image = kn_image_retain(kn_canvas_image(handle->canvas))))
        return kn_throw_if_failed(call->env, KN_ERROR_MEMORY);
    plan.pixels = is_async ? kn_image_pixels(plan.image) : kn_canvas_pixels(handle->canvas);
    return start(call->env, &plan, is_async);
}
