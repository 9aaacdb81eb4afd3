// Which way up a camera stored its picture.
#ifndef KN_IMAGE_EXIF_H
#define KN_IMAGE_EXIF_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// What turns stored pixels upright, in this order. Zeroed, nothing does.
typedef struct kn_orientation {
    bool swaps_axes, mirrors_x, mirrors_y;
} kn_orientation;

// The orientation in EXIF data, which starts with its byte order. Data that has none, or is damaged, counts as upright.
kn_orientation kn_exif_orientation(const uint8_t *exif, size_t size);

#endif
