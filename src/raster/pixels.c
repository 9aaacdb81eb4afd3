#include "raster/kernels.h"

void kn_pixels_read(kn_pixels from, kn_irect rect, uint8_t *rgba, ptrdiff_t rgba_stride) {
    const kn_kernels *kernels = kn_kernels_for(kn_simd_active());
    kn_view view = {from.data, from.stride, from.format};
    for (int y = 0; y < rect.height; y++)
        kernels->read_row(kn_view_at(view, rect.x, rect.y + y), rect.width, rgba + y * rgba_stride);
}
