// Builds the colour ramp of a gradient.
#include "base/hash.h"
#include "math/color.h"
#include "raster/paints.h"

#include <float.h>

size_t kn_ramp_size(int stop_count) {
    return sizeof(kn_ramp) + (size_t)kn_imax(stop_count, 2) * sizeof(kn_ramp_step);
}

// Each half of `to` less that half of `from`.
static uint32_t half_differences(uint32_t to, uint32_t from) {
    return ((to - from) & 0xffff) | ((to >> 16) - (from >> 16)) << 16;
}

// Until the changes are filled in, red_blue_change holds a stop's place in the order given.
static bool comes_after(const kn_ramp_step *a, const kn_ramp_step *b) {
    return a->offset != b->offset ? a->offset > b->offset : a->red_blue_change > b->red_blue_change;
}

// Shell sort: stops mostly come in order, and qsort may allocate.
static void sort_steps(kn_ramp_step *steps, int count) {
    for (int gap = count / 2; gap > 0; gap = gap == 2 ? 1 : (int)(gap / 2.2)) {
        for (int i = gap; i < count; i++) {
            kn_ramp_step step = steps[i];
            int at = i;
            for (; at >= gap && comes_after(&steps[at - gap], &step); at -= gap)
                steps[at] = steps[at - gap];
            steps[at] = step;
        }
    }
}

void kn_ramp_init(kn_ramp *ramp, const kn_stop *stops, int stop_count) {
    ramp->count = kn_imax(stop_count, 2);
    ramp->is_opaque = true;
    kn_ramp_step *steps = ramp->steps;
    for (int i = 0; i < ramp->count; i++) {
        kn_stop stop = stops[kn_imin(i, stop_count - 1)];
        kn_color_clamp(&stop.color);
        uint32_t pixel = kn_color_opaque_pixel(stop.color);
        uint32_t alpha = kn_color_pixel(stop.color) >> 24;
        steps[i] = (kn_ramp_step){stop.offset, 0, pixel & 0xff00ff, (pixel >> 8 & 0xff) | alpha << 16, (uint32_t)i, 0};
        ramp->is_opaque &= alpha == 0xff;
    }
    sort_steps(steps, ramp->count);
    for (int i = 0; i < ramp->count; i++) {
        const kn_ramp_step *next = &steps[kn_imin(i + 1, ramp->count - 1)];
        steps[i].per_offset = 1 / fmaxf(next->offset - steps[i].offset, FLT_MIN);
        steps[i].red_blue_change = half_differences(next->red_blue, steps[i].red_blue);
        steps[i].green_alpha_change = half_differences(next->green_alpha, steps[i].green_alpha);
    }
    ramp->hash = kn_hash(steps, (size_t)ramp->count * sizeof *steps, 0);
}
