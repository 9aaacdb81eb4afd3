// Paints: colour that varies from pixel to pixel.
#ifndef KN_RASTER_PAINT_H
#define KN_RASTER_PAINT_H

#include "math/geometry.h"

#include <stdint.h>

typedef enum kn_shader {
    KN_SHADER_LINEAR, // the offset is x
    KN_SHADER_NESTED, // between two circles, one well within the other, in a space where the offset is a distance
    KN_SHADER_CONE,   // between any two
    KN_SHADER_CONIC,  // the offset is the angle from the x axis, in turns
    KN_SHADER_PICTURE,
} kn_shader;

// A stop, and the way from it to the next. Colours have straight alpha, and each half of a word holds a channel.
typedef struct kn_ramp_step {
    float offset;
    float per_offset; // 1 over the distance to the next
    uint32_t red_blue, green_alpha;
    uint32_t red_blue_change, green_alpha_change; // signed
} kn_ramp_step;

// A gradient's colours: two steps or more, of which the last changes nothing.
typedef struct kn_ramp {
    uint64_t hash;
    int32_t count;
    bool is_opaque;
    kn_ramp_step steps[];
} kn_ramp;

// The circle at offset t has its centre at (t * center_x, 0), and the radius start_radius + t * growth.
typedef struct kn_circles {
    float center_x, start_radius, growth;
    float leading; // center_x^2 - growth^2, worked out before rounding
} kn_circles;

// What lies beyond a picture's sides along an axis.
typedef enum kn_extend {
    KN_EXTEND_EDGE,
    KN_EXTEND_REPEAT,
    KN_EXTEND_NOTHING,
} kn_extend;

typedef struct kn_picture {
    int32_t width, height;
    uint32_t tint; // unless 0, an opaque pixel that replaces all colour, as in a shadow
    uint8_t extend_x, extend_y;
    bool is_smooth;
    bool is_aligned; // its pixels fall on the canvas's
} kn_picture;

// Everything before `hash` is hashed as bytes, so it holds no pointer and no padding.
typedef struct kn_paint {
    kn_affine from_pixels; // to the shader's space
    union {
        kn_circles circles;
        kn_picture picture;
    };
    uint32_t shader;    // a kn_shader
    uint32_t is_opaque; // everywhere
    uint64_t hash;
    const kn_ramp *ramp;
    const uint32_t *pixels;
    struct kn_layer *layer; // unless NULL, the pixels are its picture
} kn_paint;

#endif
