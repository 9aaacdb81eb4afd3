// Makes paints in a display list, where they last until it restarts.
// Each function returns NULL if the paint would show nothing, or if memory ran out, which it notes in the list.
#ifndef KN_RASTER_PAINTS_H
#define KN_RASTER_PAINTS_H

#include "raster/list.h"

#include <kineo/paint.h>

// The bytes that a ramp of this many stops takes.
size_t kn_ramp_size(int stop_count);

// Writes the ramp of one stop or more, which are finite, in any order, and have offsets from 0 to 1.
void kn_ramp_init(kn_ramp *ramp, const kn_stop *stops, int stop_count);

const kn_paint *kn_gradient_paint(kn_list *list, const kn_gradient *gradient, const kn_ramp *ramp, kn_affine to_pixels);

// `to_pixels` is from the image's pixels. The list holds the image.
const kn_paint *kn_image_paint(kn_list *list, kn_image *image, kn_affine to_pixels, kn_extend extend_x,
                               kn_extend extend_y, bool is_smooth);

// A copy of RGBA pixels with straight alpha, to fill a box.
const kn_paint *kn_pixels_paint(kn_list *list, const uint8_t *rgba, ptrdiff_t stride, kn_box box);

// A layer's picture, moved by an offset and tinted as in kn_picture.
const kn_paint *kn_layer_paint(kn_list *list, kn_layer *layer, kn_point offset, uint32_t tint);

#endif
