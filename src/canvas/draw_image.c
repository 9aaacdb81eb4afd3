// Drawing images.
#include "canvas/drawing.h"
#include "raster/paints.h"

// Where an image goes along one axis: its pixel p lands at p * scale + shift.
typedef struct placement {
    double start, size; // on the canvas
    double scale, shift;
} placement;

// A negative size reaches backward but does not mirror. Where the source passes the image's side, both are cut short.
static placement place(double source, double source_size, int image_size, double start, double size) {
    source += kn_min(source_size, 0);
    start += kn_min(size, 0);
    source_size = fabs(source_size);
    size = fabs(size);
    double scale = size / source_size;
    double before = kn_max(-source, 0), after = kn_max(source + source_size - image_size, 0);
    return (placement){start + before * scale, size - (before + after) * scale, scale, start - source * scale};
}

static bool is_image(kn_canvas *c, const kn_image *image) {
    if (!image)
        kn_canvas_report(c, kn_fail(KN_ERROR_ARGUMENT, "the image to draw is NULL"));
    return image;
}

void kn_draw_image_part(kn_canvas *c, kn_image *image, double source_x, double source_y, double source_width,
                        double source_height, double x, double y, double width, double height) {
    if (!is_image(c, image) || !KN_ACCEPTS(c, source_x, source_y, source_width, source_height, x, y, width, height))
        return;
    placement across = place(source_x, source_width, image->bitmap.width, x, width);
    placement down = place(source_y, source_height, image->bitmap.height, y, height);
    if (!(across.size > 0 && down.size > 0))
        return;
    kn_canvas_make_room(c);
    kn_affine to_pixels =
        kn_affine_multiply(c->state.to_pixels, (kn_affine){across.scale, 0, 0, down.scale, across.shift, down.shift});
    kn_canvas_paint_rect(
        c, (kn_point){across.start, down.start}, (kn_point){across.size, down.size},
        kn_image_paint(&c->renderer.list, image, to_pixels, KN_EXTEND_EDGE, KN_EXTEND_EDGE, c->state.is_smooth));
}

void kn_draw_image_scaled(kn_canvas *c, kn_image *image, double x, double y, double width, double height) {
    if (is_image(c, image))
        kn_draw_image_part(c, image, 0, 0, image->bitmap.width, image->bitmap.height, x, y, width, height);
}

void kn_draw_image(kn_canvas *c, kn_image *image, double x, double y) {
    if (is_image(c, image))
        kn_draw_image_scaled(c, image, x, y, image->bitmap.width, image->bitmap.height);
}

void kn_set_image_smoothing_enabled(kn_canvas *c, bool enabled) {
    c->state.is_smooth = enabled;
}

bool kn_get_image_smoothing_enabled(const kn_canvas *c) {
    return c->state.is_smooth;
}

void kn_set_image_smoothing_quality(kn_canvas *c, kn_smoothing_quality quality) {
    if ((unsigned)quality <= KN_SMOOTHING_HIGH)
        c->state.smoothing_quality = (uint8_t)quality;
}

kn_smoothing_quality kn_get_image_smoothing_quality(const kn_canvas *c) {
    return (kn_smoothing_quality)c->state.smoothing_quality;
}
