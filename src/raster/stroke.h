// Turns a flattened subpath into the outline that a round pen leaves along it, to be filled under the nonzero rule.
#ifndef KN_RASTER_STROKE_H
#define KN_RASTER_STROKE_H

#include "math/flatten.h"

#include <kineo/draw.h>

// Everything before `dashes` is hashed as bytes, so it holds no pointer and no padding.
typedef struct kn_pen {
    kn_affine shape;    // from the space where the pen is round to pixels; it lengthens no vector
    double half_width;  // in that space; 0 for a fill
    double miter_limit; // in half widths
    kn_line_cap cap;
    kn_line_join join;
    double dash_scale; // from the units of the dashes and their offset to that space
    double dash_offset;
    const double *dashes; // an even count, with a sum above 0
    size_t dash_count;    // 0 for a solid line
} kn_pen;

typedef struct kn_stroker {
    const kn_allocator *allocator;
    const kn_pen *pen;
    kn_polygon *outline;
    double tolerance;
    double step_cos, step_sin; // of the angle between points on a round cap or join
    double round_radius;       // where those points lie: a little outside, to make up for the chords between them
    bool is_second_side;
    bool failed; // memory ran out
} kn_stroker;

kn_stroker kn_stroker_for(const kn_allocator *allocator, const kn_pen *pen, double tolerance, kn_polygon *outline);

// Appends the left side of the stroke, with the cap at its start if it is open, and reverses the stations.
// Two calls outline an open subpath as one polygon, and a closed one as a polygon each.
void kn_stroke_side(kn_stroker *stroker, kn_station *stations, size_t count);

// How far, in pixels, a stroke can reach from its path.
double kn_pen_reach(const kn_pen *pen, bool has_corners);

#endif
