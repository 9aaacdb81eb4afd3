// The entries of the display list. All are in pixels, and own copies of what they draw.
#ifndef KN_RASTER_COMMAND_H
#define KN_RASTER_COMMAND_H

#include "raster/edges.h"
#include "raster/figure.h"
#include "raster/stroke.h"

#include <kineo/pixels.h>

// Weights are fractions of 32768. One short of that still moves a byte all the way.
#define KN_FULL_WEIGHT 32767

// Moves each pixel toward a colour, by its coverage times the weight. Toward an opaque colour that is source-over with
// the weight as alpha; at full weight it overwrites, as clearing does.
typedef struct kn_ink {
    uint32_t pixel; // premultiplied, red in the low byte
    uint16_t weight;
} kn_ink;

typedef enum kn_command_kind {
    KN_COMMAND_FIGURE,
    KN_COMMAND_PATH,  // it heads a kn_path_command
    KN_COMMAND_LAYER, // it heads a kn_layer
} kn_command_kind;

// Everything before `clip` is hashed as bytes, so it holds no pointer and no padding.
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
    const struct kn_clip_node *clip; // NULL if nothing cuts into the bounds
} kn_command;

typedef struct kn_path_command {
    kn_command command;
    kn_path_view path;
    kn_pen pen;
    kn_fill_rule rule;
    bool is_planned; // some tile that is being painted needs the edges
    kn_edges edges;  // no tiles until then
} kn_path_command;

// The intersection of a shape with the clip that the shape's command names.
typedef struct kn_clip_node {
    kn_command *shape;
    uint64_t hash;
    kn_box bounds;   // nothing outside these shows
    kn_box interior; // everything inside this does
} kn_clip_node;

typedef struct kn_layer {
    kn_command command;
    kn_command **commands;
    size_t command_count;
    kn_box extent; // the pixels that its picture holds, in whole blocks
    float blur;
    bool is_planned;
    struct kn_surface *surface; // NULL until its picture is needed or found
} kn_layer;

#endif
