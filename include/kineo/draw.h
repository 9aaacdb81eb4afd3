// The HTML Canvas 2D calls. Lengths are in units of the current transform, angles in radians, clockwise on screen.
// As in the standard, a call with an infinite or NaN number does nothing. Where the standard throws, as for a negative
// radius, the call does nothing and the next kn_canvas_flush reports it.
#ifndef KINEO_DRAW_H
#define KINEO_DRAW_H

#include <kineo/affine.h>
#include <kineo/canvas.h>
#include <kineo/color.h>

KN_BEGIN_DECLS

#define KN_MAX_SAVE_DEPTH 65536
#define KN_MAX_LAYER_DEPTH 64
#define KN_MAX_DASHES 65536 // lengths in a dash pattern
#define KN_MAX_BLUR 512     // standard deviation in pixels; a larger one is taken as this

typedef struct kn_path kn_path;

typedef enum kn_fill_rule {
    KN_NONZERO,
    KN_EVENODD,
} kn_fill_rule;

typedef enum kn_line_cap {
    KN_CAP_BUTT,
    KN_CAP_ROUND,
    KN_CAP_SQUARE,
} kn_line_cap;

typedef enum kn_line_join {
    KN_JOIN_MITER,
    KN_JOIN_ROUND,
    KN_JOIN_BEVEL,
} kn_line_join;

typedef struct kn_layer_desc {
    double blur;        // standard deviation of a Gaussian blur, as in CSS blur(); the transform does not scale it
    const char *filter; // CSS filter functions to apply after that; if they are bad, the next flush reports it
} kn_layer_desc;

// ---- State ----

// Pushes the transform, the clip and every style. The path is not part of the state.
KN_API void kn_save(kn_canvas *c);

// Pops the state that the matching kn_save pushed, if there is one within the current layer.
KN_API void kn_restore(kn_canvas *c);

// Makes the canvas as new: transparent, with default state, no path and nothing saved.
KN_API void kn_reset(kn_canvas *c);

// Saves the state and gathers the drawing up to kn_end_layer into one picture, which is then drawn with the global
// alpha, composite operation, shadow, filter and clip in force here. Within the layer those start afresh.
KN_API void kn_begin_layer(kn_canvas *c, kn_layer_desc desc);

// Draws the layer and restores the state from before kn_begin_layer.
KN_API void kn_end_layer(kn_canvas *c);

// ---- Transform ----

// Moves the origin.
KN_API void kn_translate(kn_canvas *c, double x, double y);

// Turns the axes about the origin.
KN_API void kn_rotate(kn_canvas *c, double angle);

// Stretches the axes. While either is zero, nothing draws.
KN_API void kn_scale(kn_canvas *c, double x, double y);

// Applies the matrix, lettered as in kn_affine, before the current transform.
KN_API void kn_transform(kn_canvas *canvas, double a, double b, double c, double d, double e, double f);

// Replaces the current transform.
KN_API void kn_set_transform(kn_canvas *canvas, double a, double b, double c, double d, double e, double f);

// Returns to the identity.
KN_API void kn_reset_transform(kn_canvas *c);

// The current transform, without the canvas's density.
KN_API kn_affine kn_get_transform(const kn_canvas *c);

// ---- Styles ----

// The colour of fills; black at first.
KN_API void kn_set_fill_color(kn_canvas *c, kn_color color);
KN_API kn_color kn_get_fill_color(const kn_canvas *c);

// The colour of strokes; black at first.
KN_API void kn_set_stroke_color(kn_canvas *c, kn_color color);
KN_API kn_color kn_get_stroke_color(const kn_canvas *c);

// Multiplies the alpha of all drawing; 1 at first. Values outside 0 to 1 are ignored.
KN_API void kn_set_global_alpha(kn_canvas *c, double alpha);
KN_API double kn_get_global_alpha(const kn_canvas *c);

// The width of strokes; 1 at first. Zero and less are ignored.
KN_API void kn_set_line_width(kn_canvas *c, double width);
KN_API double kn_get_line_width(const kn_canvas *c);

// How open strokes end; butt at first.
KN_API void kn_set_line_cap(kn_canvas *c, kn_line_cap cap);
KN_API kn_line_cap kn_get_line_cap(const kn_canvas *c);

// How strokes turn corners; miter at first.
KN_API void kn_set_line_join(kn_canvas *c, kn_line_join join);
KN_API kn_line_join kn_get_line_join(const kn_canvas *c);

// A miter that would reach further than this many half widths is bevelled; 10 at first. Zero and less are ignored.
KN_API void kn_set_miter_limit(kn_canvas *c, double limit);
KN_API double kn_get_miter_limit(const kn_canvas *c);

// The lengths of dashes and gaps in turn, which are copied; none at first, for solid strokes. An odd count is repeated.
// If any is negative or not finite, the call is ignored.
KN_API void kn_set_line_dash(kn_canvas *c, const double *lengths, int count);

// Returns those lengths and writes how many there are. Valid until the next call on the canvas.
KN_API const double *kn_get_line_dash(const kn_canvas *c, int *count);

// How far into the dashes a stroke starts; 0 at first.
KN_API void kn_set_line_dash_offset(kn_canvas *c, double offset);
KN_API double kn_get_line_dash_offset(const kn_canvas *c);

// ---- Rectangles, which leave the path alone ----

// Sets every pixel within the clip to the colour, its alpha included, whatever the transform and global alpha.
KN_API void kn_clear(kn_canvas *c, kn_color color);

// Makes a rectangle transparent.
KN_API void kn_clear_rect(kn_canvas *c, double x, double y, double width, double height);

// Fills a rectangle.
KN_API void kn_fill_rect(kn_canvas *c, double x, double y, double width, double height);

// Strokes a rectangle.
KN_API void kn_stroke_rect(kn_canvas *c, double x, double y, double width, double height);

// ---- Building the path. Each call goes through the transform in force when it is made. ----

// Empties the path.
KN_API void kn_begin_path(kn_canvas *c);

// Joins the subpath to its start, and begins another there.
KN_API void kn_close_path(kn_canvas *c);

// Begins a subpath.
KN_API void kn_move_to(kn_canvas *c, double x, double y);

// Adds a straight line.
KN_API void kn_line_to(kn_canvas *c, double x, double y);

// Adds a Bezier curve with one control point.
KN_API void kn_quadratic_curve_to(kn_canvas *c, double cpx, double cpy, double x, double y);

// Adds a Bezier curve with two control points.
KN_API void kn_bezier_curve_to(kn_canvas *c, double cp1x, double cp1y, double cp2x, double cp2y, double x, double y);

// Adds a line to the start of an arc about (x, y), then the arc. From 0 to KN_TAU is a circle in either direction.
KN_API void kn_arc(kn_canvas *c, double x, double y, double radius, double start_angle, double end_angle,
                   bool anticlockwise);

// Heads for (x1, y1) and rounds the corner that turns there toward (x2, y2).
KN_API void kn_arc_to(kn_canvas *c, double x1, double y1, double x2, double y2, double radius);

// As kn_arc, on an ellipse whose axes are turned by `rotation`.
KN_API void kn_ellipse(kn_canvas *c, double x, double y, double radius_x, double radius_y, double rotation,
                       double start_angle, double end_angle, bool anticlockwise);

// Adds a rectangle as a closed subpath.
KN_API void kn_rect(kn_canvas *c, double x, double y, double width, double height);

// Adds a rectangle with round corners. The radius shrinks to fit.
KN_API void kn_round_rect(kn_canvas *c, double x, double y, double width, double height, double radius);

// The same with one to four elliptical radii, which go to the corners as CSS border-radius values do.
KN_API void kn_round_rect_radii(kn_canvas *c, double x, double y, double width, double height, const kn_point *radii,
                                int count);

// ---- Using the path ----

// Fills the path under the nonzero rule.
KN_API void kn_fill(kn_canvas *c);

// Fills the path under the given rule.
KN_API void kn_fill_with_rule(kn_canvas *c, kn_fill_rule rule);

// Strokes the path, with a pen shaped by the transform in force now.
KN_API void kn_stroke(kn_canvas *c);

// Confines drawing to the inside of the path, under the nonzero rule, until the state is restored.
KN_API void kn_clip(kn_canvas *c);

// The same under the given rule.
KN_API void kn_clip_with_rule(kn_canvas *c, kn_fill_rule rule);

// Whether filling would cover a point, edges included. The point is in the canvas's units, whatever the transform.
KN_API bool kn_is_point_in_path(kn_canvas *c, double x, double y, kn_fill_rule rule);

// The same for stroking, with the line styles and dashes in force.
KN_API bool kn_is_point_in_stroke(kn_canvas *c, double x, double y);

// ---- The same with a path object (path.h), which goes through the transform in force now ----

KN_API void kn_fill_path(kn_canvas *c, const kn_path *path, kn_fill_rule rule);
KN_API void kn_stroke_path(kn_canvas *c, const kn_path *path);
KN_API void kn_clip_path(kn_canvas *c, const kn_path *path, kn_fill_rule rule);
KN_API bool kn_is_point_in_path_of(kn_canvas *c, const kn_path *path, double x, double y, kn_fill_rule rule);
KN_API bool kn_is_point_in_stroke_of(kn_canvas *c, const kn_path *path, double x, double y);

KN_END_DECLS

#endif
