#include "raster/paints.h"

#include "base/hash.h"
#include "raster/pixels.h"

#include <kineo/elementary.h>

// Circles count as nested when the inner one stays this share of their gap clear of the outer. Closer than that, the
// short formula loses precision.
#define NESTED_MARGIN 0.01

// A picture is halved while each pixel of the canvas spans more than this many of its own: bilinear sampling reads two.
#define MOST_MINIFICATION 2.001

// A point just between two pixels of a picture shows the earlier, as in browsers, whichever way floats round.
// Sampling moves back by this share of a pixel, of the picture or of the canvas, whichever is less.
#define NEAREST_TIE (1.0 / 4096)

// `content` is the hash of whatever the paint points to.
static inline const kn_paint *add_paint(kn_list *list, const kn_paint *paint, uint64_t content) {
    kn_paint *added = kn_list_push(list, sizeof *added);
    if (added) {
        *added = *paint;
        added->hash = list->is_hashed ? kn_hash_fold(kn_hash(paint, offsetof(kn_paint, hash), 0), content) : 0;
    }
    return added;
}

// The space whose origin is a point, and whose x axis is a vector.
static kn_affine frame_at(kn_point origin, kn_point axis) {
    return (kn_affine){axis.x, axis.y, -axis.y, axis.x, origin.x, origin.y};
}

// Sets a radial paint's shader and circles, and returns the x axis of its space.
static kn_point place_circles(kn_paint *paint, const kn_gradient *gradient) {
    kn_point axis = kn_point_sub(gradient->end, gradient->start);
    double distance = kn_point_length(axis), growth = gradient->end_radius - gradient->start_radius;
    double unit = kn_max(distance, fabs(growth));
    if (!kn_point_normalize(&axis))
        axis = (kn_point){1, 0};
    distance /= unit;
    growth /= unit;
    const double far = 1e15; // its square is still a float
    paint->circles = (kn_circles){(float)distance, (float)kn_min(gradient->start_radius / unit, far), (float)growth,
                                  (float)((distance - growth) * (distance + growth))};
    paint->shader = distance < 1 - NESTED_MARGIN ? KN_SHADER_NESTED : KN_SHADER_CONE;
    return kn_point_scale(axis, unit);
}

// Nested circles grow by 1 or -1. In this space about their focus, the offset at (x, y) is
// growth * (sqrt(x^2 + y^2) - center_x * x - start_radius).
static kn_affine to_focus(kn_circles c) {
    double flatness = 1 - (double)c.center_x * c.center_x;
    return (kn_affine){
        .a = c.growth / flatness, .d = 1 / sqrt(flatness), .e = (double)c.center_x * c.start_radius / flatness};
}

const kn_paint *kn_gradient_paint(kn_list *list, const kn_gradient *gradient, const kn_ramp *ramp,
                                  kn_affine to_pixels) {
    kn_paint paint = {.shader = KN_SHADER_LINEAR, .is_opaque = ramp->is_opaque};
    kn_point axis = kn_point_sub(gradient->end, gradient->start);
    if (gradient->kind == KN_GRADIENT_RADIAL) {
        axis = place_circles(&paint, gradient);
        paint.is_opaque &= paint.shader == KN_SHADER_NESTED;
    } else if (gradient->kind == KN_GRADIENT_CONIC) {
        kn_sin_cos start = kn_sincos(gradient->start_angle);
        axis = (kn_point){start.cos, start.sin};
        paint.shader = KN_SHADER_CONIC;
    }
    if (!kn_affine_invert(kn_affine_multiply(to_pixels, frame_at(gradient->start, axis)), &paint.from_pixels))
        return NULL;
    if (paint.shader == KN_SHADER_NESTED)
        paint.from_pixels = kn_affine_multiply(to_focus(paint.circles), paint.from_pixels);
    if (!list->last_ramp || list->last_ramp->hash != ramp->hash)
        list->last_ramp = kn_list_copy(list, ramp, kn_ramp_size(ramp->count));
    paint.ramp = list->last_ramp;
    return paint.ramp ? add_paint(list, &paint, ramp->hash) : NULL;
}

static bool is_aligned(kn_affine m) {
    const double far = 1 << 30;
    return m.a == 1 && m.b == 0 && m.c == 0 && m.d == 1 && fabs(m.e) < far && fabs(m.f) < far && m.e == (int32_t)m.e &&
           m.f == (int32_t)m.f;
}

static inline kn_paint picture_paint(kn_affine from_pixels, kn_picture picture) {
    picture.is_aligned = is_aligned(from_pixels);
    picture.is_smooth &= !picture.is_aligned;
    if (!picture.is_smooth && !picture.is_aligned) {
        from_pixels.e -= NEAREST_TIE * kn_min(fabs(from_pixels.a) + fabs(from_pixels.c), 1);
        from_pixels.f -= NEAREST_TIE * kn_min(fabs(from_pixels.b) + fabs(from_pixels.d), 1);
    }
    return (kn_paint){.from_pixels = from_pixels, .picture = picture, .shader = KN_SHADER_PICTURE};
}

// `step` is how fast one of the picture's coordinates changes across the canvas.
static int halvings_for(kn_point step, int32_t size) {
    int halvings = 0;
    double squared = kn_point_dot(step, step);
    while (squared > MOST_MINIFICATION * MOST_MINIFICATION && (size - 1) >> halvings) {
        squared /= 4;
        halvings++;
    }
    return halvings;
}

// An odd size is rounded up when it is halved. A repeating picture is stretched by that much, to keep its period.
static double reduction(int32_t size, int32_t reduced_size, int halvings, kn_extend extend) {
    return extend == KN_EXTEND_EDGE ? 1.0 / (1 << halvings) : (double)reduced_size / size;
}

const kn_paint *kn_image_paint(kn_list *list, kn_image *image, kn_affine to_pixels, kn_extend extend_x,
                               kn_extend extend_y, bool is_smooth) {
    kn_affine m;
    if (!kn_affine_invert(to_pixels, &m))
        return NULL;
    const kn_bitmap *full = &image->bitmap;
    int across = is_smooth ? halvings_for((kn_point){m.a, m.c}, full->width) : 0;
    int down = is_smooth ? halvings_for((kn_point){m.b, m.d}, full->height) : 0;
    const kn_bitmap *bitmap = kn_held_images_add(&list->images, image) ? kn_image_reduced(image, across, down) : NULL;
    if (!bitmap) {
        list->status = KN_ERROR_MEMORY;
        return NULL;
    }
    if (bitmap != full) {
        kn_affine shrink = {.a = reduction(full->width, bitmap->width, across, extend_x),
                            .d = reduction(full->height, bitmap->height, down, extend_y)};
        m = kn_affine_multiply(shrink, m);
    }
    kn_paint paint = picture_paint(m, (kn_picture){bitmap->width, bitmap->height, .extend_x = (uint8_t)extend_x,
                                                   .extend_y = (uint8_t)extend_y, .is_smooth = is_smooth});
    paint.is_opaque = image->is_opaque && extend_x != KN_EXTEND_NOTHING && extend_y != KN_EXTEND_NOTHING;
    paint.pixels = bitmap->pixels;
    return add_paint(list, &paint, image->hash);
}

const kn_paint *kn_pixels_paint(kn_list *list, const uint8_t *rgba, ptrdiff_t stride, kn_box box) {
    size_t size = kn_box_count(box) * sizeof(uint32_t);
    uint32_t *pixels = kn_list_push(list, size);
    if (!pixels)
        return NULL;
    kn_picture picture = {.width = box.x1 - box.x0, .height = box.y1 - box.y0};
    kn_paint paint = picture_paint((kn_affine){1, 0, 0, 1, -box.x0, -box.y0}, picture);
    paint.is_opaque = kn_premultiply(rgba, stride, picture.width, picture.height, pixels);
    paint.pixels = pixels;
    return add_paint(list, &paint, list->is_hashed ? kn_hash(pixels, size, 0) : 0);
}

const kn_paint *kn_layer_paint(kn_list *list, kn_layer *layer, kn_point offset, uint32_t tint) {
    kn_box extent = layer->extent;
    kn_paint paint = picture_paint((kn_affine){1, 0, 0, 1, -(extent.x0 + offset.x), -(extent.y0 + offset.y)},
                                   (kn_picture){extent.x1 - extent.x0, extent.y1 - extent.y0, tint, KN_EXTEND_NOTHING,
                                                KN_EXTEND_NOTHING, .is_smooth = true});
    paint.layer = layer;
    return add_paint(list, &paint, layer->hash);
}
