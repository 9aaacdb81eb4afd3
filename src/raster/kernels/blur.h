// Blurs lines of pixels, one line in each lane and one channel at a time.
#ifndef KN_KERNELS_BLUR_H
#define KN_KERNELS_BLUR_H

#include "raster/kernels.h"
#include "raster/kernels/vector.h"

// `from` has radius + 1 zeros beyond either end.
KN_INLINE void box_blur(const f32v *from, f32v *to, ptrdiff_t length, kn_blur_box box) {
    f32v sum = {0}; // of the pixels that count in full
    for (ptrdiff_t i = 0; i <= box.radius; i++)
        sum += from[i];
    for (ptrdiff_t i = 0; i < length; i++) {
        f32v ahead = from[i + box.radius + 1];
        to[i] = sum * box.weight + (from[i - box.radius - 1] + ahead) * box.end;
        sum += ahead - from[i - box.radius];
    }
}

// Copies `count` lines either way between the picture and the lanes of `line`.
KN_INLINE void move_lines(const kn_blur_task *task, uint32_t *pixels, int count, u32v *line, bool into_lanes) {
    for (ptrdiff_t i = 0; i < task->length; i++, pixels += task->pixel_step) {
        uint32_t *lanes = (uint32_t *)&line[i];
        if (task->line_step == 1 && count == LANES) {
            memcpy(into_lanes ? lanes : pixels, into_lanes ? pixels : lanes, sizeof *line);
        } else if (into_lanes) {
            line[i] = (u32v){0};
            for (int lane = 0; lane < count; lane++)
                lanes[lane] = pixels[lane * task->line_step];
        } else {
            for (int lane = 0; lane < count; lane++)
                pixels[lane * task->line_step] = lanes[lane];
        }
    }
}

static void blur_lanes(const kn_blur_task *task, u32v *line, f32v *even, f32v *odd) {
    _Static_assert(KN_BLUR_PASSES == 3, "the passes are written out");
    // Alpha goes first, so that rounding cannot leave a colour above it.
    for (int shift = 24; shift >= 0; shift -= 8) {
        for (ptrdiff_t i = 0; i < task->length; i++)
            even[i] = to_float((i32v)(line[i] >> shift & 0xff));
        box_blur(even, odd, task->length, task->box);
        box_blur(odd, even, task->length, task->box);
        box_blur(even, odd, task->length, task->box);
        for (ptrdiff_t i = 0; i < task->length; i++) {
            f32v most = shift == 24 ? splat(255) : to_float((i32v)(line[i] >> 24));
            u32v channel = (u32v)round_to_int(min(max(odd[i], splat(0)), most));
            line[i] = (line[i] & ~(0xffU << shift)) | channel << shift;
        }
    }
}

static void blur_lines(const kn_blur_task *task, float *scratch) {
    size_t margin = (size_t)task->box.radius + 1, length = (size_t)task->length;
    f32v *even = (f32v *)scratch + margin, *odd = even + length + margin;
    u32v *line = (u32v *)(odd + length + margin);
    memset(even - margin, 0, margin * sizeof(f32v));
    memset(even + length, 0, margin * sizeof(f32v));
    memset(odd + length, 0, margin * sizeof(f32v));
    for (int first = 0; first < task->line_count; first += LANES) {
        uint32_t *pixels = task->pixels + first * task->line_step;
        int count = kn_imin(LANES, task->line_count - first);
        move_lines(task, pixels, count, line, true);
        blur_lanes(task, line, even, odd);
        move_lines(task, pixels, count, line, false);
    }
}

#endif
