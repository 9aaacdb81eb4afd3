#include "app/motion_blur.h"

#include "app/options.h"
#include "base/fail.h"

#include <stdlib.h>

_Static_assert(255 * KN_MAX_MOTION_BLUR + KN_MAX_MOTION_BLUR / 2 <= UINT16_MAX, "a rounded sum fits in 16 bits");

// Enough for a reciprocal that is rounded up to divide every sum exactly, and few enough for the product to fit.
#define RECIPROCAL_BITS 24

static kn_box box_of_tile(const kn_motion_blur *self, int32_t column, int32_t row) {
    return kn_box_intersection(kn_tile_box(column, row), self->latest.stale.area);
}

static uint16_t *sums_at(const kn_motion_blur *self, int x, int y) {
    return self->sums + y * self->latest.pixels.stride + (ptrdiff_t)x * 4;
}

// Sums a run of sub-frames that showed `latest`, and starts one that shows `next`.
static void end_run(uint16_t *restrict sums, uint8_t *restrict latest, const uint8_t *restrict next, int size,
                    uint16_t run) {
    for (int i = 0; i < size; i++) {
        sums[i] += (uint16_t)(latest[i] * run);
        latest[i] = next[i];
    }
}

// Sums the last run, divides, and leaves the sums at zero.
static void end_frame(uint16_t *restrict sums, const uint8_t *restrict latest, uint8_t *restrict mean, int size,
                      uint16_t run, uint16_t count) {
    uint32_t reciprocal = ((1U << RECIPROCAL_BITS) + count - 1) / count;
    for (int i = 0; i < size; i++) {
        mean[i] = (uint8_t)((uint16_t)(sums[i] + latest[i] * run + count / 2) * reciprocal >> RECIPROCAL_BITS);
        sums[i] = 0;
    }
}

static kn_status make_room(kn_motion_blur *self, kn_pixels like) {
    kn_status status = kn_frame_copy_follow(&self->mean, like, (kn_damage){0});
    if (status != KN_OK)
        return status;
    self->sums = calloc((size_t)like.height * like.width, 4 * sizeof *self->sums);
    self->summed = calloc(kn_box_count(self->mean.stale.grid), sizeof *self->summed);
    return self->sums && self->summed ? KN_OK : kn_fail(KN_ERROR_MEMORY, "out of memory for motion blur");
}

// Takes in a sub-frame that has `number` others before it in its frame.
static kn_status take_in(kn_motion_blur *self, const kn_frame *part, int number) {
    kn_status status = kn_frame_copy_follow(&self->latest, part->pixels, part->damage);
    if (status == KN_OK && !self->sums)
        status = make_room(self, part->pixels);
    if (status != KN_OK)
        return status;

    kn_tile_set *changed = &self->latest.stale;
    for (int32_t row = 0; row < changed->grid.y1; row++) {
        for (int32_t column = 0; column < changed->grid.x1; column++) {
            size_t tile = kn_box_index(changed->grid, column, row);
            if (!changed->marks[tile])
                continue;
            kn_box box = box_of_tile(self, column, row);
            for (int y = box.y0; y < box.y1; y++)
                end_run(sums_at(self, box.x0, y), kn_pixel_at(self->latest.pixels, box.x0, y),
                        kn_pixel_at(part->pixels, box.x0, y), 4 * (box.x1 - box.x0), number - self->summed[tile]);
            self->summed[tile] = number;
        }
    }
    kn_tile_set_add(&self->mean.stale, kn_tile_set_take(changed));
    return KN_OK;
}

static kn_damage work_out_mean(kn_motion_blur *self) {
    kn_tile_set *stale = &self->mean.stale;
    kn_damage damage = kn_tile_set_take(stale);
    for (int i = 0; i < damage.count; i++) {
        kn_box tiles = kn_box_tiles(kn_box_of_rect(damage.rects[i]));
        for (int32_t row = tiles.y0; row < tiles.y1; row++) {
            for (int32_t column = tiles.x0; column < tiles.x1; column++) {
                size_t tile = kn_box_index(stale->grid, column, row);
                kn_box box = box_of_tile(self, column, row);
                for (int y = box.y0; y < box.y1; y++)
                    end_frame(sums_at(self, box.x0, y), kn_pixel_at(self->latest.pixels, box.x0, y),
                              kn_pixel_at(self->mean.pixels, box.x0, y), 4 * (box.x1 - box.x0),
                              self->count - self->summed[tile], self->count);
                stale->marks[tile] = self->summed[tile] > 0; // blurred now, so it changes even if nothing more moves
                self->summed[tile] = 0;
            }
        }
    }
    return damage;
}

static kn_status next_frame(kn_source *source, kn_viewport viewport, kn_frame_desc input, kn_frame *frame) {
    kn_motion_blur *self = (kn_motion_blur *)source;
    kn_frame_desc part = input;
    part.wait = input.wait / self->count;
    frame->last = false;
    for (int number = 0; number < self->count && !frame->last; number++) {
        part.timestamp = input.timestamp + number * part.wait;
        kn_status status = self->filter.inner->next_frame(self->filter.inner, viewport, part, frame);
        if (status == KN_OK && (!input.unseen || frame->last))
            status = take_in(self, frame, input.unseen ? 0 : number);
        if (status != KN_OK)
            return status;
        part.event_count = 0;
    }
    if (!input.unseen || frame->last) {
        frame->damage = work_out_mean(self);
        frame->pixels = self->mean.pixels;
    }
    return KN_OK;
}

void kn_motion_blur_open(kn_motion_blur *blur, kn_source *inner, int count) {
    *blur = (kn_motion_blur){kn_filter_source(inner, next_frame), .count = count};
}

void kn_motion_blur_close(kn_motion_blur *blur) {
    kn_frame_copy_free(&blur->latest);
    kn_frame_copy_free(&blur->mean);
    free(blur->sums);
    free(blur->summed);
}
