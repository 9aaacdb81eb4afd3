// Records what takes more than one command: layers, shadows, and composite operations that reach past their shape.
#ifndef KN_RASTER_LAYERS_H
#define KN_RASTER_LAYERS_H

#include "raster/list.h"

typedef struct kn_shadow {
    kn_point offset;
    float deviation;
    uint32_t pixel; // opaque
    double alpha;   // 0 for no shadow
} kn_shadow;

// How a layer's picture is made, and then drawn.
typedef struct kn_layer_effect {
    const kn_color_matrix *matrix; // unless NULL; it is copied
    float blur;
    kn_shadow shadow;
    double alpha;
    kn_composite composite;
    const kn_clip_node *clip;
} kn_layer_effect;

// Gathers the commands up to kn_list_end_layer into a picture. False if memory ran out; then no layer was opened.
bool kn_list_begin_layer(kn_list *list, const kn_layer_effect *effect);

void kn_list_end_layer(kn_list *list);

// Draws an outline as the Canvas standard does: first its shadow, and each with the ink's composite operation over
// all of the clip. A figure must not have been cut down to the list's area.
void kn_list_draw_composited(kn_list *list, const kn_outline *outline, const kn_ink *ink, const kn_shadow *shadow);

// Every area lies within this, so that a pixel's coordinates are exact in a float.
static const kn_box kn_everywhere = {-(1 << 22), -(1 << 22), 1 << 22, 1 << 22};

#endif
