// Making canvases, the fonts that they share, and moving pixels in and out.
#include "canvas.h"

#include "addon.h"
#include "meter.h"

#include <kineo/fonts.h>

#include <pthread.h>
#include <stdlib.h>
#include <string.h>

// One set for the process, as in other canvas packages: a font that any thread adds serves all.
static kn_fonts *fonts;

static void create_fonts(void) {
    fonts = kn_fonts_create((kn_fonts_desc){0});
}

static kn_fonts *shared_fonts(void) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, create_fonts);
    return fonts;
}

napi_value kn_js_add_font(kn_call *call) {
    kn_bytes file = kn_take_bytes(call);
    char *family = kn_take_text(call);
    int weight = kn_take_int(call);
    char *style = kn_take_text(call);
    if (!call->failed) {
        kn_face_desc desc = {*family ? family : NULL, weight, *style ? style : NULL};
        kn_throw_if_failed(call->env, kn_fonts_add_memory(shared_fonts(), file.data, file.size, desc));
    }
    free(family);
    free(style);
    return NULL;
}

// Takes a width, a height and a number of threads.
static kn_canvas *create_canvas(kn_call *call) {
    kn_canvas_desc desc = {.fonts = shared_fonts(), .allocator = kn_meter_allocator(call->env)};
    desc.width = kn_take_int(call);
    desc.height = kn_take_int(call);
    desc.threads = kn_take_int(call);
    if (call->failed)
        return NULL;
    kn_canvas *canvas = kn_canvas_create(desc);
    if (!canvas)
        kn_throw_if_failed(call->env, KN_ERROR_ARGUMENT);
    return canvas;
}

napi_value kn_js_create_canvas(kn_call *call) {
    kn_canvas *canvas = create_canvas(call);
    return canvas ? kn_wrap(call->env, (kn_handle){.canvas = canvas, .needs_flush = true}) : NULL;
}

napi_value kn_js_resize_canvas(kn_call *call) {
    kn_handle *handle = kn_take_canvas(call);
    kn_canvas *canvas = create_canvas(call);
    if (canvas) {
        kn_canvas_destroy(handle->canvas);
        *handle = (kn_handle){.canvas = canvas, .needs_flush = true};
    }
    return NULL;
}

bool kn_settle(kn_call *call, kn_handle *handle) {
    if (call->failed)
        return false;
    handle->is_shared &= !handle->needs_flush;
    kn_status status = handle->needs_flush ? kn_canvas_flush(handle->canvas).status : KN_OK;
    handle->needs_flush = status != KN_OK; // a flush that failed may have left pixels unwritten
    kn_throw_if_failed(call->env, status);
    return status == KN_OK;
}

static kn_irect take_rect(kn_call *call) {
    kn_irect rect;
    rect.x = kn_take_int(call);
    rect.y = kn_take_int(call);
    rect.width = kn_take_int(call);
    rect.height = kn_take_int(call);
    return rect;
}

static uint8_t *take_pixels(kn_call *call, int width, int height) {
    kn_bytes rgba = kn_take_bytes(call);
    if (width < 1 || height < 1 || rgba.size != (uint64_t)width * (uint64_t)height * 4)
        kn_refuse(call, "four bytes for each pixel");
    return rgba.data;
}

napi_value kn_js_get_image_data(kn_call *call) {
    kn_handle *handle = kn_take_canvas(call);
    kn_irect rect = take_rect(call);
    uint8_t *rgba = take_pixels(call, rect.width, rect.height);
    if (!kn_settle(call, handle))
        return NULL;
    return kn_throw_if_failed(call->env,
                              kn_get_image_data(handle->canvas, rect.x, rect.y, rect.width, rect.height, rgba));
}

napi_value kn_js_put_image_data(kn_call *call) {
    kn_handle *handle = kn_take_canvas(call);
    kn_irect place = take_rect(call), part = take_rect(call);
    const uint8_t *rgba = take_pixels(call, place.width, place.height);
    if (call->failed)
        return NULL;
    handle->needs_flush = true;
    return kn_throw_if_failed(
        call->env, kn_put_image_data_part(handle->canvas, rgba, place.width, place.height, place.x, place.y, part));
}

static void swap_red_and_blue(uint8_t *restrict to, const uint8_t *restrict from, size_t size) {
    for (size_t i = 0; i < size; i += 4) {
        to[i] = from[i + 2];
        to[i + 1] = from[i + 1];
        to[i + 2] = from[i];
        to[i + 3] = from[i + 3];
    }
}

napi_value kn_js_copy_pixels(kn_call *call) {
    kn_handle *handle = kn_take_canvas(call);
    if (!kn_settle(call, handle))
        return NULL;
    kn_pixels pixels = kn_canvas_pixels(handle->canvas);
    uint8_t *copy = take_pixels(call, pixels.width, pixels.height);
    bool is_bgra = kn_take_bool(call);
    if (call->failed)
        return NULL;
    size_t size = (size_t)pixels.stride * (size_t)pixels.height;
    if (is_bgra)
        swap_red_and_blue(copy, pixels.data, size);
    else
        memcpy(copy, pixels.data, size);
    return NULL;
}

napi_value kn_js_snapshot(kn_call *call) {
    kn_handle *handle = kn_take_canvas(call);
    if (!kn_settle(call, handle))
        return NULL;
    return kn_wrap(call->env, (kn_handle){.image = kn_image_retain(kn_canvas_image(handle->canvas))});
}
