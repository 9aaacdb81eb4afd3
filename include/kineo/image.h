// Images, and drawing them. Reading them from files is in image_file.h.
#ifndef KINEO_IMAGE_H
#define KINEO_IMAGE_H

#include <kineo/canvas.h>

KN_BEGIN_DECLS

#define KN_MAX_IMAGE_SIZE 32767       // pixels along either side
#define KN_MAX_IMAGE_PIXELS (1 << 28) // in all

// A picture that never changes. It is reference-counted, and any canvases on any threads may share it.
// A canvas holds what it has yet to paint, so an image may be released as soon as the call that draws it returns.
typedef struct kn_image kn_image;

typedef struct kn_image_desc {
    int width, height;
    const void *pixels; // RGBA bytes with straight alpha; they are copied
    ptrdiff_t stride;   // bytes from a row to the one below; 0: no gap between rows
    const kn_allocator *allocator;
} kn_image_desc;

typedef enum kn_smoothing_quality {
    KN_SMOOTHING_LOW,
    KN_SMOOTHING_MEDIUM,
    KN_SMOOTHING_HIGH,
} kn_smoothing_quality;

// An image with one reference, or NULL with the cause in kn_last_error.
KN_API kn_image *kn_image_create(kn_image_desc desc);

// Adds a reference, and returns the image. NULL is fine.
KN_API kn_image *kn_image_retain(kn_image *image);

// Drops a reference; the last one frees the image. NULL is fine.
KN_API void kn_image_release(kn_image *image);

// In pixels.
KN_API int kn_image_width(const kn_image *image);
KN_API int kn_image_height(const kn_image *image);

// The image's premultiplied RGBA pixels, for as long as it lives. Do not write to them.
KN_API kn_pixels kn_image_pixels(const kn_image *image);

// What a canvas shows now, as an image to draw on any canvas, itself included. Only changed tiles are copied.
// The canvas owns the reference, which lasts until its next kn_canvas_image; retain the image to keep it longer.
// NULL, with the cause in kn_last_error, if memory ran out or a layer is open.
KN_API kn_image *kn_canvas_image(kn_canvas *c);

// Draws an image with its top left corner at (x, y), one unit to a pixel. A NULL image is reported by the next flush.
KN_API void kn_draw_image(kn_canvas *c, kn_image *image, double x, double y);

// Draws an image stretched over a rectangle.
KN_API void kn_draw_image_scaled(kn_canvas *c, kn_image *image, double x, double y, double width, double height);

// Draws a rectangle of an image, given in its pixels, stretched over a rectangle of the canvas.
KN_API void kn_draw_image_part(kn_canvas *c, kn_image *image, double source_x, double source_y, double source_width,
                               double source_height, double x, double y, double width, double height);

// Whether images and patterns are filtered, or show their nearest pixel; true at first.
KN_API void kn_set_image_smoothing_enabled(kn_canvas *c, bool enabled);
KN_API bool kn_get_image_smoothing_enabled(const kn_canvas *c);

// Low at first. It is only kept: every quality filters bilinearly, from a reduced copy when scaling far down.
KN_API void kn_set_image_smoothing_quality(kn_canvas *c, kn_smoothing_quality quality);
KN_API kn_smoothing_quality kn_get_image_smoothing_quality(const kn_canvas *c);

// Replaces pixels of the canvas with width * height RGBA pixels with straight alpha, whose top left goes to (x, y).
// No transform, clip, alpha or effect applies. Fails while a layer is open.
KN_API kn_status kn_put_image_data(kn_canvas *c, const uint8_t *rgba, int width, int height, int x, int y);

// The same for one rectangle of those pixels alone. A negative size reaches backward.
KN_API kn_status kn_put_image_data_part(kn_canvas *c, const uint8_t *rgba, int width, int height, int x, int y,
                                        kn_irect part);

KN_END_DECLS

#endif
