// The entries of the display list. All are in pixels, and own or hold what they draw.
#ifndef KN_RASTER_COMMAND_H
#define KN_RASTER_COMMAND_H

#include "math/color.h"
#include "raster/edges.h"
#include "raster/figure.h"
#include "raster/glow.h"
#include "raster/paint.h"
#include "raster/stamp.h"
#include "raster/stroke.h"

#include <kineo/effects.h>

// Weights are fractions of 32768. One short of that still moves a byte all the way.
#define KN_FULL_WEIGHT 32767

// An alpha from 0 to 1 as a weight.
static inline uint16_t kn_weight(double alpha) {
    return (uint16_t)(alpha * KN_FULL_WEIGHT + 0.5);
}

// What a command has beyond one colour through one shape.
typedef struct kn_style {
    const struct kn_clip_node *clip; // NULL if nothing cuts into the bounds
    const kn_paint *paint;           // NULL for the command's own pixel
    kn_composite composite;          // whichever it is, it changes only what the shape covers
} kn_style;

// How to colour a shape. With no paint, source-over moves each pixel toward `pixel` by its coverage times the weight.
// Toward an opaque colour the weight is thus its alpha, and at full weight any colour overwrites, as clearing does.
typedef struct kn_ink {
    uint32_t pixel; // premultiplied, red in the low byte
    uint16_t weight;
    kn_style style;
} kn_ink;

typedef enum kn_command_kind {
    KN_COMMAND_FIGURE,
    KN_COMMAND_PATH,   // it heads a kn_path_command
    KN_COMMAND_STAMPS, // a kn_stamps_command
    KN_COMMAND_GLOW,   // a kn_glow_command
} kn_command_kind;

// Everything before `style` is hashed as bytes, so it holds no pointer and no padding.
typedef struct kn_command {
    kn_box bounds; // it changes no pixel outside these
    uint32_t pixel;
    uint16_t weight;
    uint8_t kind;    // a kn_command_kind
    uint8_t formula; // a figure's kn_formula
    union {
        kn_figure figure;
        uint64_t content[4]; // for the other kinds, the hash of what follows the command, then zeros
    };
    const kn_style *style; // NULL if it has nothing to say
} kn_command;

typedef struct kn_path_command {
    kn_command command;
    kn_edges edges; // once it is planned. Painting reads no further than the rule
    kn_fill_rule rule;
    bool is_planned; // some tile that is being painted needs the edges
    kn_path_view path;
    kn_pen pen;
} kn_path_command;

typedef struct kn_stamps_command {
    kn_command command;
    size_t count;
    kn_placed_stamp stamps[];
} kn_stamps_command;

typedef struct kn_glow_command {
    kn_command command;
    kn_glow glow; // only its first terms are there
} kn_glow_command;

// The intersection of a shape with another clip.
typedef struct kn_clip_node {
    kn_command *shape;
    const struct kn_clip_node *outer; // NULL if that does not cut into the shape
    uint64_t hash;
    kn_box bounds;   // nothing outside these shows
    kn_box interior; // everything inside this does
} kn_clip_node;

// Commands that are painted into a picture of their own, which a paint then shows.
typedef struct kn_layer {
    uint64_t hash;
    kn_command **commands;
    size_t command_count;
    kn_box extent;                 // the pixels that its picture holds, in whole blocks
    kn_box content;                // the blocks among them that its commands reach
    const kn_color_matrix *matrix; // unless NULL, applied before the blur
    float blur;
    bool is_alpha_only; // its colours are never looked at
    bool is_planned;
    int height;                 // 1 more than that of any layer that it shows
    struct kn_surface *surface; // NULL until its picture is needed or found
} kn_layer;

static inline const kn_clip_node *kn_command_clip(const kn_command *command) {
    return command->style ? command->style->clip : NULL;
}

static inline kn_layer *kn_command_layer(const kn_command *command) {
    return command->style && command->style->paint ? command->style->paint->layer : NULL;
}

#endif
