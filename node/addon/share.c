// Handing a page's frames to the kineo command, through memory that both have.
#include "addon.h"
#include "canvas.h"

#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>

// The mapping lasts from frame to frame, since its page faults cost more than the copy. A thread has one.
static _Thread_local struct {
    uint8_t *data;
    size_t size;
    int descriptor;
} shared;

static bool map(int descriptor, size_t size) {
    if (shared.data && shared.descriptor == descriptor && shared.size == size)
        return true;
    if (shared.data)
        munmap(shared.data, shared.size);
    struct stat facts;
    bool fits = fstat(descriptor, &facts) == 0 && (size_t)facts.st_size >= size;
    void *data = fits ? mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_SHARED, descriptor, 0) : MAP_FAILED;
    shared.data = data == MAP_FAILED ? NULL : data;
    shared.size = size;
    shared.descriptor = descriptor;
    return shared.data;
}

napi_value kn_js_share_frame(kn_call *call) {
    kn_handle *handle = kn_take_canvas(call);
    int descriptor = kn_take_int(call);
    bool is_whole = kn_take_bool(call);
    if (call->failed)
        return NULL;
    kn_damage damage = kn_canvas_flush(handle->canvas);
    if (damage.status != KN_OK)
        return kn_throw_if_failed(call->env, damage.status);
    kn_pixels pixels = kn_canvas_pixels(handle->canvas);
    if (!map(descriptor, (size_t)pixels.stride * (size_t)pixels.height))
        return kn_throw(call->env, KN_ERROR_MEMORY, "cannot map the memory for a frame");
    kn_irect whole = {0, 0, pixels.width, pixels.height};
    if (is_whole || !handle->is_shared)
        damage = (kn_damage){KN_OK, 1, &whole};
    handle->needs_flush = false;
    handle->is_shared = true;

    double(*numbers)[4] = calloc((size_t)damage.count + 1, sizeof *numbers);
    if (!numbers)
        return kn_throw(call->env, KN_ERROR_MEMORY, "out of memory for a frame's damage");
    for (int i = 0; i < damage.count; i++) {
        kn_irect rect = damage.rects[i];
        memcpy(numbers[i], (double[]){rect.x, rect.y, rect.width, rect.height}, sizeof *numbers);
        for (ptrdiff_t y = rect.y; y < rect.y + rect.height; y++) {
            ptrdiff_t at = y * pixels.stride + 4 * (ptrdiff_t)rect.x;
            memcpy(shared.data + at, (const uint8_t *)pixels.data + at, 4 * (size_t)rect.width);
        }
    }
    napi_value rects = kn_make_numbers(call->env, *numbers, 4 * (size_t)damage.count);
    free(numbers);
    return rects;
}
