// Finds the figure that a path fills or strokes, so that ordinary path calls take the fast route.
#ifndef KN_CANVAS_RECOGNISE_H
#define KN_CANVAS_RECOGNISE_H

#include "raster/list.h"

// Each of these writes the figure and returns its formula, or else returns KN_FORMULA_NONE.

// `area` is where drawing can show. An upright rectangle of any size is cut down to it.
kn_formula kn_recognise_fill(const kn_path_view *path, kn_box area, kn_figure *figure);

kn_formula kn_recognise_stroke(const kn_path_view *path, const kn_pen *pen, kn_figure *figure);

// The parallelogram with a corner and the two sides that leave it, filled.
kn_formula kn_recognise_parallelogram(kn_point corner, kn_point across, kn_point down, kn_box area, kn_figure *figure);

#endif
