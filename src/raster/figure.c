#include "raster/figure.h"

// Whether a point, given along the figure's own axes and folded into their positive quarter, lies within its outline.
static bool holds(const kn_figure *f, double along, double across) {
    kn_point beyond = {kn_max(along - (f->half_width - f->radius), 0),
                       kn_max(across - (f->half_height - f->radius), 0)};
    return kn_point_dot(beyond, beyond) <= (double)f->radius * f->radius;
}

static kn_overlap outline_overlap(const kn_figure *f, kn_box box) {
    kn_point axis = {f->cos, f->sin};
    kn_point half = {(box.x1 - box.x0) / 2.0, (box.y1 - box.y0) / 2.0};
    kn_point center = {box.x0 + half.x - f->x, box.y0 + half.y - f->y};
    double along = fabs(kn_point_dot(axis, center)), across = fabs(kn_point_cross(axis, center));
    double along_reach = fabs(axis.x) * half.x + fabs(axis.y) * half.y;
    double across_reach = fabs(axis.y) * half.x + fabs(axis.x) * half.y;
    if (!holds(f, along - along_reach, across - across_reach))
        return KN_OVERLAP_NONE;
    return holds(f, along + along_reach, across + across_reach) ? KN_OVERLAP_WHOLE : KN_OVERLAP_PART;
}

kn_overlap kn_figure_overlap(const kn_figure *figure, kn_box box) {
    kn_overlap outline = outline_overlap(figure, box);
    if (figure->thickness == 0 || outline == KN_OVERLAP_NONE)
        return outline;
    kn_figure hole = kn_figure_hole(*figure);
    kn_overlap cut = outline_overlap(&hole, box);
    return cut == KN_OVERLAP_NONE ? outline : cut == KN_OVERLAP_WHOLE ? KN_OVERLAP_NONE : KN_OVERLAP_PART;
}

kn_box kn_figure_interior(const kn_figure *figure, kn_box within) {
    if (figure->sin != 0 || figure->thickness != 0)
        return (kn_box){0};

    return kn_box_held(kn_bounds_grown(kn_figure_bounds(figure), -KN_CORNER_INSET * figure->radius), within);
}
