#include "app/backdrop.h"

#include "base/fail.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static kn_status next_frame(kn_source *source, kn_viewport viewport, kn_frame_desc input, kn_frame *frame) {
    kn_backdrop *self = (kn_backdrop *)source;
    kn_status status = self->filter.inner->next_frame(self->filter.inner, viewport, input, frame);
    if (status != KN_OK || (input.unseen && !frame->last))
        return status;
    status = kn_frame_copy_follow(&self->composed, frame->pixels, frame->damage);
    if (status != KN_OK)
        return status;
    frame->damage = kn_frame_copy_compose(&self->composed, frame->pixels, (kn_pixels){.data = self->row});
    frame->pixels = self->composed.pixels;
    return KN_OK;
}

kn_status kn_backdrop_open(kn_backdrop *backdrop, kn_source *inner, kn_color color) {
    *backdrop = (kn_backdrop){kn_filter_source(inner, next_frame), .row = calloc(KN_MAX_CANVAS_SIZE, 4)};
    if (!backdrop->row)
        return kn_fail(KN_ERROR_MEMORY, "out of memory for a background");
    float alpha = 255 * color.a;
    const uint8_t pixel[] = {(uint8_t)lroundf(color.r * alpha), (uint8_t)lroundf(color.g * alpha),
                             (uint8_t)lroundf(color.b * alpha), (uint8_t)lroundf(alpha)};
    for (int x = 0; x < KN_MAX_CANVAS_SIZE; x++)
        memcpy(backdrop->row[x], pixel, sizeof pixel);
    return KN_OK;
}

void kn_backdrop_close(kn_backdrop *backdrop) {
    free(backdrop->row);
    kn_frame_copy_free(&backdrop->composed);
}
