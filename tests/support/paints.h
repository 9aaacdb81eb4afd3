// Gradients and images as the standard defines them, point by point, and images to test with.
#ifndef KN_TESTS_PAINTS_H
#define KN_TESTS_PAINTS_H

#include "support/picture.h"

// Stops round to 8 bits, and so do the mixed colour and its product with alpha.
#define GRADIENT_TOLERANCE 2.5

// Pixels round when they are premultiplied, and the weight and the result along each axis do too.
#define BILINEAR_TOLERANCE 3.0

// The stops must be in order.
typedef struct ramp {
    kn_gradient gradient;
    const kn_stop *stops;
    int count;
} ramp;

// A shader whose context is a ramp.
shade ramp_at(const void *context, kn_point point);

// RGBA pixels with straight alpha.
typedef struct texture {
    int width, height;
    uint8_t rgba[WIDTH * HEIGHT][4];
} texture;

// Noise in six levels of each colour and, unless it is opaque, four of alpha. All of it premultiplies exactly.
void texture_noise(texture *t, uint64_t seed, int width, int height, bool is_opaque);

// NULL if memory ran out.
kn_image *texture_image(const texture *t, const kn_allocator *allocator);

// What lies beyond a texture along an axis.
typedef enum beyond {
    BEYOND_EDGE,
    BEYOND_REPEAT,
    BEYOND_NOTHING,
} beyond;

typedef struct sampler {
    const texture *texture;
    bool is_smooth;
    beyond across, down;
} sampler;

// A shader whose context is a sampler.
shade sampler_at(const void *context, kn_point point);

// Draws a texture at the origin. Its image is released at once.
void draw_texture(kn_canvas *c, const texture *t);

// Draws noise all over a transparent canvas, and makes the picture the same.
void draw_noise(kn_canvas *c, picture *drawn, uint64_t seed, bool is_opaque);

// Sets the fill and the stroke to one paint of each kind, and makes the picture what it paints with no transform.
#define SAMPLE_PAINTS 7
void use_sample_paint(kn_canvas *c, picture *painted, int index);

#endif
