// Cairo's image backend, at its default quality.
#include <kineo/elementary.h>

#include "renderers/renderer.h"
#include "require.h"

#include <cairo.h>

static void *create(picture target, renderer_settings settings) {
    (void)settings;
    cairo_surface_t *surface = cairo_image_surface_create_for_data((unsigned char *)target.pixels, CAIRO_FORMAT_ARGB32,
                                                                   target.width, target.height, (int)target.stride);
    cairo_t *cairo = cairo_create(surface);
    cairo_surface_destroy(surface); // the context keeps its own reference
    cairo_set_miter_limit(cairo, SCENE_MITER_LIMIT);
    return cairo;
}

static void set_color(cairo_t *cairo, uint32_t argb) {
    cairo_set_source_rgba(cairo, (argb >> 16 & 0xff) / 255.0, (argb >> 8 & 0xff) / 255.0, (argb & 0xff) / 255.0,
                          (argb >> 24) / 255.0);
}

static void trace_square(cairo_t *cairo, const shape *drawn) {
    double side = drawn->square.side;
    cairo_translate(cairo, drawn->square.center.x, drawn->square.center.y);
    cairo_rotate(cairo, drawn->square.angle);
    cairo_rectangle(cairo, -side / 2, -side / 2, side, side);
    cairo_identity_matrix(cairo);
}

static void trace_card(cairo_t *cairo, const shape *drawn) {
    double radius = drawn->card.radius;
    double left = drawn->card.corner.x + radius;
    double top = drawn->card.corner.y + radius;
    double right = left + drawn->card.width - 2 * radius;
    double bottom = top + drawn->card.height - 2 * radius;
    cairo_arc(cairo, right, top, radius, -KN_PI / 2, 0);
    cairo_arc(cairo, right, bottom, radius, 0, KN_PI / 2);
    cairo_arc(cairo, left, bottom, radius, KN_PI / 2, KN_PI);
    cairo_arc(cairo, left, top, radius, KN_PI, 3 * KN_PI / 2);
    cairo_close_path(cairo);
}

static void trace_lines(cairo_t *cairo, const kn_point *p, int count) {
    cairo_move_to(cairo, p[0].x, p[0].y);
    for (int i = 1; i < count; i++)
        cairo_line_to(cairo, p[i].x, p[i].y);
}

static void trace_curves(cairo_t *cairo, const kn_point *p, int count) {
    cairo_move_to(cairo, p[0].x, p[0].y);
    for (int i = 1; i < count; i += 3)
        cairo_curve_to(cairo, p[i].x, p[i].y, p[i + 1].x, p[i + 1].y, p[i + 2].x, p[i + 2].y);
}

static void draw_shape(cairo_t *cairo, const shape *drawn) {
    switch (drawn->geometry) {
    case GEOMETRY_CIRCLE:
        cairo_arc(cairo, drawn->circle.center.x, drawn->circle.center.y, drawn->circle.radius, 0, KN_TAU);
        break;
    case GEOMETRY_SQUARE:
        trace_square(cairo, drawn);
        break;
    case GEOMETRY_CARD:
        trace_card(cairo, drawn);
        break;
    case GEOMETRY_LINE:
    case GEOMETRY_STAR:
    case GEOMETRY_CHART:
        trace_lines(cairo, drawn->path.points, drawn->path.count);
        break;
    case GEOMETRY_BLOB:
    case GEOMETRY_CURVE:
        trace_curves(cairo, drawn->path.points, drawn->path.count);
        break;
    }
    set_color(cairo, drawn->color);
    if (drawn->line_width > 0) {
        cairo_set_line_width(cairo, drawn->line_width);
        cairo_stroke(cairo);
    } else {
        cairo_fill(cairo);
    }
}

static void draw(void *context, const scene *frame) {
    cairo_t *cairo = context;
    set_color(cairo, SCENE_BACKGROUND);
    cairo_paint(cairo);
    for (int i = 0; i < frame->count; i++)
        draw_shape(cairo, &frame->shapes[i]);
    cairo_surface_flush(cairo_get_target(cairo));
    require(cairo_status(cairo) == CAIRO_STATUS_SUCCESS, "Cairo", cairo_status_to_string(cairo_status(cairo)));
}

static void destroy(void *context) {
    cairo_destroy(context);
}

const renderer cairo_renderer = {cairo_version_string, create, draw, destroy};
