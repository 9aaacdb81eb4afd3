// Blurs lines of pixels, one line in each lane and one channel at a time.
#ifndef KN_KERNELS_BLUR_H
#define KN_KERNELS_BLUR_H

#include "base/vector/loads.h"
#include "base/vector/shuffles.h"
#include "raster/kernels.h"

// `from` can be read radius + 1 beyond either end.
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

// Loads quads `stride` pixels apart, for the first `count` lanes only.
KN_INLINE u32v load_some_quads(const uint32_t *from, ptrdiff_t stride, int count) {
    if (count == LANES)
        return load_quads(from, stride * (ptrdiff_t)sizeof *from);
    u32v v = {0};
    for (int lane = 0; lane < count; lane += 4)
        memcpy((uint32_t *)&v + lane, from + lane / 4 * stride, 4 * sizeof *from);
    return v;
}

// Copies `count` lines either way between the picture and the lanes of `line`, a square of 4x4 pixels for each quad.
KN_INLINE void move_lines(const kn_blur_task *task, uint32_t *pixels, int count, u32v *line, bool into_lanes) {
    bool along_rows = task->pixel_step == 1;
    ptrdiff_t row_step = along_rows ? task->line_step : task->pixel_step, quad_step = 4 * task->line_step;
    for (ptrdiff_t i = 0; i < task->length; i += 4, pixels += 4 * task->pixel_step) {
        u32v square[4];
        KN_UNROLL
        for (int row = 0; row < 4; row++)
            square[row] = into_lanes ? load_some_quads(pixels + row * row_step, quad_step, count) : line[i + row];
        if (along_rows)
            transpose_quads(square);
        KN_UNROLL
        for (int row = 0; row < 4; row++) {
            if (into_lanes)
                line[i + row] = square[row];
            else
                store_quads(pixels + row * row_step, quad_step * (ptrdiff_t)sizeof *pixels, count, square[row]);
        }
    }
}

static void blur_lanes(const kn_blur_task *task, u32v *line, f32v *even, f32v *odd) {
    _Static_assert(KN_BLUR_PASSES == 3, "the passes are written out");
    const ptrdiff_t length = task->length, before = task->before, whole = before + length + task->after;
    const kn_blur_box box = task->box;
    // Alpha goes first, so that rounding cannot leave a colour above it.
    for (int shift = 24; shift >= (task->is_alpha_only ? 24 : 0); shift -= 8) {
        memset(even, 0, (size_t)before * sizeof *even);
        memset(even + before + length, 0, (size_t)task->after * sizeof *even);
        for (ptrdiff_t i = 0; i < length; i++)
            even[before + i] = to_float((i32v)(line[i] >> shift & 0xff));
        box_blur(even, odd, whole, box);
        box_blur(odd, even, whole, box);
        box_blur(even, odd, before + length, box);
        for (ptrdiff_t i = 0; i < length; i++) {
            f32v most = shift == 24 ? splat(255) : to_float((i32v)(line[i] >> 24));
            u32v channel = (u32v)round_to_int(min(max(odd[before + i], splat(0)), most));
            line[i] = (line[i] & ~(0xffU << shift)) | channel << shift;
        }
    }
}

static void blur_lines(const kn_blur_task *task, float *scratch) {
    size_t margin = (size_t)task->box.radius + 1, whole = (size_t)(task->before + task->length + task->after);
    f32v *even = (f32v *)scratch + margin, *odd = even + whole + margin;
    u32v *line = (u32v *)(odd + whole + margin);
    memset(even - margin, 0, margin * sizeof(f32v));
    memset(even + whole, 0, margin * sizeof(f32v));
    memset(odd + whole, 0, margin * sizeof(f32v));
    for (int first = 0; first < task->line_count; first += LANES) {
        uint32_t *pixels = task->pixels + first * task->line_step;
        int count = kn_imin(LANES, task->line_count - first);
        move_lines(task, pixels, count, line, true);
        blur_lanes(task, line, even, odd);
        move_lines(task, pixels, count, line, false);
    }
}

#endif
