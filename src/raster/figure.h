// The shapes whose coverage has a formula: boxes at any angle, with any corner radius, solid or hollow.
// Circles, rings, rectangles and single stroked lines are all figures.
#ifndef KN_RASTER_FIGURE_H
#define KN_RASTER_FIGURE_H

#include "raster/box.h"

typedef struct kn_figure {
    float x, y;     // the centre
    float cos, sin; // the direction of the width
    float half_width, half_height;
    float radius;    // of the corners; at most either half
    float thickness; // how far in from the outline a hole begins; 0 for none
} kn_figure;

// Which formula gives a figure's coverage.
typedef enum kn_formula {
    KN_FORMULA_NONE,       // none is accurate enough: draw it as a path
    KN_FORMULA_RECT,       // upright, with sharp corners
    KN_FORMULA_BOX,        // turned, with sharp corners
    KN_FORMULA_THIN_BOX,   // the same, so low that both long sides may cross one pixel
    KN_FORMULA_BLUNT_BOX,  // of any height, with corners that are barely round
    KN_FORMULA_ROUND_RECT, // upright, with round corners
    KN_FORMULA_ROUND_BOX,  // turned, with round corners
    KN_FORMULA_DISC,
    KN_FORMULA_DOT, // a disc so small that its edge is far from straight within a pixel
} kn_formula;

// A figure's outline moved inward, or outward for less than 0.
static inline kn_figure kn_figure_inset(kn_figure figure, float distance) {
    figure.half_width -= distance;
    figure.half_height -= distance;
    figure.radius = figure.radius > distance ? figure.radius - distance : 0;
    figure.thickness = 0;
    return figure;
}

// The figure that is cut out of a hollow one.
static inline kn_figure kn_figure_hole(kn_figure figure) {
    return kn_figure_inset(figure, figure.thickness);
}

// Below this radius, in pixels, treating an edge as nearly straight within a pixel errs by more than 2.5%.
#define KN_LEAST_RADIUS 1.5f

// Up to this one, a square notch can stand in for a round corner.
#define KN_MOST_BLUNT_RADIUS 0.75f

// A box that is inset by this many radii clears the round corners: just over 1 - sqrt(1/2).
#define KN_CORNER_INSET 0.3f

// Half a pixel's diagonal. Opposite sides of a box that reaches this far never cross one pixel.
#define KN_LEAST_HALF 0.7072f

// The most that a figure's position and size may add up to, in pixels. Beyond it a float places an edge too coarsely.
#define KN_FIGURE_RANGE 100000

static inline kn_formula kn_solid_formula(const kn_figure *f) {
    if (f->radius == 0 && f->sin == 0)
        return KN_FORMULA_RECT;
    if (f->radius == 0 && f->half_width < KN_LEAST_HALF)
        return KN_FORMULA_NONE;
    if (f->radius == 0)
        return f->half_height < KN_LEAST_HALF ? KN_FORMULA_THIN_BOX : KN_FORMULA_BOX;
    if (f->radius == f->half_width && f->radius == f->half_height)
        return f->radius < KN_LEAST_RADIUS ? KN_FORMULA_DOT : KN_FORMULA_DISC;
    if (f->radius < KN_LEAST_RADIUS)
        return f->radius <= KN_MOST_BLUNT_RADIUS && f->half_width >= KN_LEAST_HALF + f->radius ? KN_FORMULA_BLUNT_BOX
                                                                                               : KN_FORMULA_NONE;
    return f->sin == 0 ? KN_FORMULA_ROUND_RECT : KN_FORMULA_ROUND_BOX;
}

// Chooses the formula. One formula serves for both the outline and the hole.
static inline kn_formula kn_figure_formula(const kn_figure *f) {
    kn_formula formula = kn_solid_formula(f);
    if (f->thickness == 0)
        return formula;
    kn_figure hole = kn_figure_hole(*f);
    if ((formula == KN_FORMULA_ROUND_RECT || formula == KN_FORMULA_ROUND_BOX) && hole.radius == 0)
        return hole.half_width < KN_LEAST_HALF || hole.half_height < KN_LEAST_HALF ? KN_FORMULA_NONE : formula;
    bool has_hollow_form =
        formula != KN_FORMULA_THIN_BOX && formula != KN_FORMULA_BLUNT_BOX && formula != KN_FORMULA_DOT;
    return has_hollow_form && kn_solid_formula(&hole) == formula ? formula : KN_FORMULA_NONE;
}

static inline kn_bounds kn_figure_bounds(const kn_figure *f) {
    float along = f->half_width - f->radius, across = f->half_height - f->radius;
    kn_point reach = {fabsf(f->cos) * along + fabsf(f->sin) * across + f->radius,
                      fabsf(f->sin) * along + fabsf(f->cos) * across + f->radius};
    return kn_bounds_around((kn_point){f->x, f->y}, reach);
}

// The pixels of `within` that a figure touches. All four sides are worked out at once, with the far two negated.
static inline kn_box kn_figure_box(const kn_figure *f, kn_box within) {
    typedef float floats __attribute__((vector_size(16)));
    typedef int32_t ints __attribute__((vector_size(16)));
    float cos = fabsf(f->cos), sin = fabsf(f->sin);
    floats reach = (floats){cos, sin, cos, sin} * (f->half_width - f->radius) +
                   (floats){sin, cos, sin, cos} * (f->half_height - f->radius);
    floats sides = (floats){f->x, f->y, -f->x, -f->y} - (reach + f->radius);
    ints floors = __builtin_convertvector(sides, ints), negate = {0, 0, -1, -1};
    floors += sides < __builtin_convertvector(floors, floats);
    ints limits = ((ints){within.x0, within.y0, within.x1, within.y1} ^ negate) - negate, is_inside = floors > limits;
    ints box = (((floors & is_inside) | (limits & ~is_inside)) ^ negate) - negate;
    return (kn_box){box[0], box[1], box[2], box[3]};
}

typedef enum kn_overlap {
    KN_OVERLAP_NONE,
    KN_OVERLAP_PART, // or too close to call
    KN_OVERLAP_WHOLE,
} kn_overlap;

// How much of a box a figure covers.
kn_overlap kn_figure_overlap(const kn_figure *figure, kn_box box);

// Pixels of `within` that the figure covers whole: the largest such box for an upright rectangle.
kn_box kn_figure_interior(const kn_figure *figure, kn_box within);

#endif
