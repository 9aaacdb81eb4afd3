// What fills and strokes can be, beyond the plain colours of draw.h: CSS colours, gradients and patterns.
// Gradients and patterns lie in the space of the transform that is in force when something is drawn with them.
#ifndef KINEO_PAINT_H
#define KINEO_PAINT_H

#include <kineo/affine.h>
#include <kineo/color.h>
#include <kineo/image.h>

KN_BEGIN_DECLS

#define KN_MAX_STOPS 65536 // in one gradient

typedef enum kn_paint_kind {
    KN_PAINT_COLOR,
    KN_PAINT_GRADIENT,
    KN_PAINT_PATTERN,
} kn_paint_kind;

typedef enum kn_gradient_kind {
    KN_GRADIENT_LINEAR,
    KN_GRADIENT_RADIAL,
    KN_GRADIENT_CONIC,
} kn_gradient_kind;

// Where a gradient's offsets lie. Make one with the three functions below.
typedef struct kn_gradient {
    kn_gradient_kind kind;
    kn_point start, end;
    double start_radius, end_radius;
    double start_angle;
} kn_gradient;

typedef struct kn_stop {
    float offset; // from 0 to 1
    kn_color color;
} kn_stop;

typedef enum kn_repeat {
    KN_REPEAT,
    KN_REPEAT_X,
    KN_REPEAT_Y,
    KN_NO_REPEAT,
} kn_repeat;

typedef struct kn_pattern {
    kn_image *image; // the canvas keeps a reference
    kn_repeat repeat;
    kn_affine transform; // from the image's pixels; zeroed, the identity
} kn_pattern;

// Runs from offset 0 at (x0, y0) to 1 at (x1, y1).
static inline kn_gradient kn_linear_gradient(double x0, double y0, double x1, double y1) {
    kn_gradient gradient = {KN_GRADIENT_LINEAR, {x0, y0}, {x1, y1}, 0, 0, 0};
    return gradient;
}

// Runs from offset 0 on the first circle to 1 on the second.
static inline kn_gradient kn_radial_gradient(double x0, double y0, double r0, double x1, double y1, double r1) {
    kn_gradient gradient = {KN_GRADIENT_RADIAL, {x0, y0}, {x1, y1}, r0, r1, 0};
    return gradient;
}

// Runs once clockwise about (x, y), from `start_angle`.
static inline kn_gradient kn_conic_gradient(double start_angle, double x, double y) {
    kn_gradient gradient = {KN_GRADIENT_CONIC, {x, y}, {x, y}, 0, 0, start_angle};
    return gradient;
}

// Sets a colour from CSS text. Text that is no colour changes nothing, as in the standard, and only returns an error.
KN_API kn_status kn_set_fill_style(kn_canvas *c, const char *css_color);
KN_API kn_status kn_set_stroke_style(kn_canvas *c, const char *css_color);

// The colour as the standard serialises it, or NULL for a gradient or pattern. Valid until the next call on the canvas.
KN_API const char *kn_get_fill_style(kn_canvas *c);
KN_API const char *kn_get_stroke_style(kn_canvas *c);

// Sets a gradient. The stops are copied, and may come in any order; those at one offset keep theirs. A number that is
// not finite, a negative radius or an offset outside 0 to 1 changes nothing, and the next flush reports it.
KN_API void kn_set_fill_gradient(kn_canvas *c, kn_gradient gradient, const kn_stop *stops, int count);
KN_API void kn_set_stroke_gradient(kn_canvas *c, kn_gradient gradient, const kn_stop *stops, int count);

// Sets a pattern. With no image it changes nothing, and the next flush reports it.
KN_API void kn_set_fill_pattern(kn_canvas *c, kn_pattern pattern);
KN_API void kn_set_stroke_pattern(kn_canvas *c, kn_pattern pattern);

// Which of those is in force.
KN_API kn_paint_kind kn_get_fill_kind(const kn_canvas *c);
KN_API kn_paint_kind kn_get_stroke_kind(const kn_canvas *c);

KN_END_DECLS

#endif
