// Premultiplied RGBA, which is the picture over black, to what video encoders take: planar YUV 4:2:0 with the BT.709
// matrix in limited range. Each U and V is the mean of two by two pixels. An odd size is padded to even by repeating
// the last column or row.
#ifndef KN_HOST_EXPORT_YUV_H
#define KN_HOST_EXPORT_YUV_H

#include <kineo/pixels.h>

// A width or height with its padding.
static inline int kn_yuv_padded(int length) {
    return length + length % 2;
}

// Converts the two by two blocks that `rect` touches. `planes` holds Y, U and V of the whole picture, with no gaps.
void kn_yuv_convert(kn_pixels pixels, kn_irect rect, uint8_t *planes);

// The same for an encoder that keeps transparency: the colours are straight, and a plane of alpha follows V.
void kn_yuva_convert(kn_pixels pixels, kn_irect rect, uint8_t *planes);

#endif
