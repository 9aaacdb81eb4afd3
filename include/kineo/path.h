// Path objects, the standard's Path2D: build a shape once and draw it often, with kn_fill_path and the like in draw.h.
// A canvas copies what it draws, so a path may change or go at once. Threads may share one that none of them changes.
#ifndef KINEO_PATH_H
#define KINEO_PATH_H

#include <kineo/affine.h>
#include <kineo/allocator.h>
#include <kineo/status.h>

KN_BEGIN_DECLS

typedef struct kn_path kn_path;

// An empty path, or NULL if memory ran out.
KN_API kn_path *kn_path_create(const kn_allocator *allocator);

// A path with the same contents and allocator, or NULL with the cause in kn_last_error.
KN_API kn_path *kn_path_copy(const kn_path *path);

// NULL is fine.
KN_API void kn_path_destroy(kn_path *path);

// Empties the path and keeps its memory, so that building it anew each frame allocates nothing.
KN_API void kn_path_reset(kn_path *path);

// ---- Building. Once memory runs out a part is missing, and every call says so until kn_path_reset. ----

// Adds SVG path data, such as "M10 10 h80 v80 Z". Where the data is wrong the path keeps the segments before the
// fault, as in browsers, and the error says at which byte it is.
KN_API kn_status kn_path_add_svg(kn_path *path, const char *data);

// Adds the subpaths of another path, or of this one, moved by a transform; NULL moves nothing.
KN_API kn_status kn_path_add_path(kn_path *path, const kn_path *other, const kn_affine *transform);

// These do what their namesakes in draw.h do to a canvas's path. A call with an infinite or NaN argument is ignored,
// and one with a negative radius is an error.
KN_API kn_status kn_path_close_path(kn_path *path);
KN_API kn_status kn_path_move_to(kn_path *path, double x, double y);
KN_API kn_status kn_path_line_to(kn_path *path, double x, double y);
KN_API kn_status kn_path_quadratic_curve_to(kn_path *path, double cpx, double cpy, double x, double y);
KN_API kn_status kn_path_bezier_curve_to(kn_path *path, double cp1x, double cp1y, double cp2x, double cp2y, double x,
                                         double y);
KN_API kn_status kn_path_arc(kn_path *path, double x, double y, double radius, double start_angle, double end_angle,
                             bool anticlockwise);
KN_API kn_status kn_path_arc_to(kn_path *path, double x1, double y1, double x2, double y2, double radius);
KN_API kn_status kn_path_ellipse(kn_path *path, double x, double y, double radius_x, double radius_y, double rotation,
                                 double start_angle, double end_angle, bool anticlockwise);
KN_API kn_status kn_path_rect(kn_path *path, double x, double y, double width, double height);
KN_API kn_status kn_path_round_rect(kn_path *path, double x, double y, double width, double height, double radius);
KN_API kn_status kn_path_round_rect_radii(kn_path *path, double x, double y, double width, double height,
                                          const kn_point *radii, int count);

KN_END_DECLS

#endif
