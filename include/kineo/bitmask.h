// Collision to the pixel, with one bit for each pixel of an image.
#ifndef KINEO_BITMASK_H
#define KINEO_BITMASK_H

#include <kineo/allocator.h>
#include <kineo/pixels.h>
#include <kineo/vec2.h>

#include <stdbool.h>

KN_BEGIN_DECLS

// It never changes, so threads may share it.
typedef struct kn_bitmask kn_bitmask;

typedef struct kn_bitmask_desc {
    kn_pixels pixels; // from kn_image_pixels or kn_canvas_pixels; they are read at once
    float threshold;  // a pixel is solid if its alpha, from 0 to 1, is above this
    const kn_allocator *allocator;
} kn_bitmask_desc;

// NULL on failure, with the cause in kn_last_error.
KN_API kn_bitmask *kn_bitmask_create(kn_bitmask_desc desc);

// NULL is fine.
KN_API void kn_bitmask_destroy(kn_bitmask *mask);

// Each `at` is where a mask's top left corner lies, as for kn_draw_image. The offset between two masks is rounded to
// whole pixels.

// Whether a point lies on a solid pixel.
KN_API bool kn_bitmask_contains(const kn_bitmask *mask, kn_vec2 at, kn_vec2 point);

// Whether any pixel is solid in both. It stops at the first.
KN_API bool kn_bitmask_overlap(const kn_bitmask *a, kn_vec2 a_at, const kn_bitmask *b, kn_vec2 b_at);

// How many pixels are solid in both.
KN_API int64_t kn_bitmask_overlap_area(const kn_bitmask *a, kn_vec2 a_at, const kn_bitmask *b, kn_vec2 b_at);

KN_END_DECLS

#endif
