#include "raster/pixels.h"

#include "base/fail.h"
#include "raster/kernels.h"

kn_status kn_check_stride(ptrdiff_t stride, int width, kn_format format) {
    int row_size = width * kn_format_size(format);
    if (stride != 0 && stride < row_size && stride > -row_size)
        return kn_fail(KN_ERROR_ARGUMENT, "a stride of %d bytes is less than a row of %d", (int)stride, row_size);
    return KN_OK;
}

void kn_view_read(kn_view from, kn_readout *readout, kn_irect to) {
    const kn_kernels *kernels = kn_kernels_for(kn_simd_active());
    for (int y = 0; y < to.height; y++) {
        uint8_t *row = readout->rgba + (to.y + y) * readout->stride + (ptrdiff_t)4 * to.x;
        readout->has_alpha |= !kernels->read_row(kn_view_at(from, 0, y), to.width, row, readout->is_premultiplied);
    }
}

// NOLINTNEXTLINE(readability-non-const-parameter): it is written through the readout
void kn_pixels_read(kn_pixels from, kn_irect rect, uint8_t *rgba, ptrdiff_t rgba_stride) {
    kn_view view = kn_view_at((kn_view){from.data, from.stride, from.format}, rect.x, rect.y);
    kn_view_read(view, &(kn_readout){.rgba = rgba, .stride = rgba_stride}, (kn_irect){0, 0, rect.width, rect.height});
}

bool kn_premultiply(const uint8_t *rgba, ptrdiff_t stride, int32_t width, int32_t height, uint32_t *pixels) {
    const kn_kernels *kernels = kn_kernels_for(kn_simd_active());
    bool is_opaque = true;
    for (ptrdiff_t y = 0; y < height; y++)
        is_opaque &= kernels->premultiply_row(rgba + y * stride, width, pixels + y * width);
    return is_opaque;
}
