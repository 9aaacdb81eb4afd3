// CSS filter functions, read into the steps that carry them out.
#ifndef KN_CANVAS_FILTER_H
#define KN_CANVAS_FILTER_H

#include "math/color.h"

#include <kineo/effects.h>
#include <kineo/vec2.h>

typedef enum kn_filter_kind {
    KN_FILTER_BLUR,
    KN_FILTER_MATRIX,
    KN_FILTER_DROP_SHADOW,
} kn_filter_kind;

// Lengths are in CSS pixels.
typedef struct kn_filter_step {
    kn_filter_kind kind;
    double deviation;       // of a blur or a drop shadow
    kn_point offset;        // of a drop shadow
    kn_color color;         // likewise
    kn_color_matrix matrix; // every other function
} kn_filter_step;

typedef struct kn_filter {
    int count; // 0 for "none"
    kn_filter_step steps[KN_MAX_FILTER_STEPS];
} kn_filter;

kn_status kn_filter_parse(const char *css, kn_filter *filter);

#endif
