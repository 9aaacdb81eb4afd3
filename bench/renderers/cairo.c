// Cairo's image backend, at its default quality.
#include <kineo/elementary.h>

#include "renderers/renderer.h"
#include "require.h"

#include <cairo-ft.h>

typedef struct painter {
    cairo_t *cairo;
    picture image_pixels;
    cairo_pattern_t *image;
} painter;

static cairo_surface_t *wrap(picture wrapped, cairo_format_t format) {
    return cairo_image_surface_create_for_data((unsigned char *)wrapped.pixels, format, wrapped.width, wrapped.height,
                                               (int)wrapped.stride);
}

static void load_image(painter *made, bitmap image) {
    made->image_pixels = picture_from_bitmap(image);
    cairo_surface_t *surface = wrap(made->image_pixels, image.opaque ? CAIRO_FORMAT_RGB24 : CAIRO_FORMAT_ARGB32);
    made->image = cairo_pattern_create_for_surface(surface);
    cairo_pattern_set_filter(made->image, CAIRO_FILTER_BILINEAR);
    cairo_surface_destroy(surface);
}

// Unhinted and grey, as the others draw it, whatever the desktop's settings.
static void load_font(cairo_t *cairo, const char *file, double size) {
    FcPattern *pattern = FcPatternBuild(NULL, FC_FILE, FcTypeString, file, FC_INDEX, FcTypeInteger, 0, NULL);
    cairo_font_face_t *face = cairo_ft_font_face_create_for_pattern(pattern);
    cairo_font_options_t *options = cairo_font_options_create();
    cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY);
    cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_NONE);
    cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF);
    cairo_set_font_face(cairo, face);
    cairo_set_font_options(cairo, options);
    cairo_set_font_size(cairo, size);
    cairo_font_options_destroy(options);
    cairo_font_face_destroy(face);
    FcPatternDestroy(pattern);
}

static void *create(picture target, const scene *subject, renderer_settings settings) {
    (void)settings;
    painter *made = require_memory(1, sizeof *made);
    cairo_surface_t *surface = wrap(target, CAIRO_FORMAT_ARGB32);
    made->cairo = cairo_create(surface);
    cairo_surface_destroy(surface); // the context keeps its own reference
    cairo_set_miter_limit(made->cairo, SCENE_MITER_LIMIT);
    if (subject->feature == FEATURE_DASHES)
        cairo_set_dash(made->cairo, (double[]){SCENE_DASH, SCENE_GAP}, 2, 0);
    if (subject->image.rgba)
        load_image(made, subject->image);
    if (subject->font_file)
        load_font(made->cairo, subject->font_file, subject->font_size);
    return made;
}

static double channel(uint32_t argb, int shift) {
    return (argb >> shift & 0xff) / 255.0;
}

static void set_color(cairo_t *cairo, uint32_t argb) {
    cairo_set_source_rgba(cairo, channel(argb, 16), channel(argb, 8), channel(argb, 0), channel(argb, 24));
}

static void add_stop(cairo_pattern_t *gradient, double offset, uint32_t argb) {
    cairo_pattern_add_color_stop_rgba(gradient, offset, channel(argb, 16), channel(argb, 8), channel(argb, 0),
                                      channel(argb, 24));
}

static void set_gradient(cairo_t *cairo, uint32_t color, const shading *shade) {
    kn_point center = shade->center;
    cairo_pattern_t *gradient = cairo_pattern_create_radial(center.x, center.y, 0, center.x, center.y, shade->radius);
    add_stop(gradient, 0, color);
    add_stop(gradient, 1, shade->rim_color);
    cairo_set_source(cairo, gradient);
    cairo_pattern_destroy(gradient);
}

static void turn_about_center(cairo_t *cairo, const shape *drawn) {
    cairo_translate(cairo, drawn->square.center.x, drawn->square.center.y);
    cairo_rotate(cairo, drawn->square.angle);
}

static void trace_square(cairo_t *cairo, const shape *drawn) {
    double side = drawn->square.side;
    turn_about_center(cairo, drawn);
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

static void use_path(cairo_t *cairo, const shape *drawn) {
    switch (drawn->action) {
    case ACTION_FILL:
        set_color(cairo, drawn->color);
        cairo_fill(cairo);
        break;
    case ACTION_STROKE:
        set_color(cairo, drawn->color);
        cairo_set_line_width(cairo, drawn->line_width);
        cairo_stroke(cairo);
        break;
    case ACTION_SHADE:
        set_gradient(cairo, drawn->color, drawn->path.shading);
        cairo_fill(cairo);
        break;
    case ACTION_CLIP:
        cairo_save(cairo);
        cairo_clip(cairo);
        break;
    }
}

// Leaves the transform at the identity.
static void draw_image(const painter *with, kn_point corner, double width) {
    double scale = width / with->image_pixels.width;
    cairo_translate(with->cairo, corner.x, corner.y);
    cairo_scale(with->cairo, scale, scale);
    cairo_set_source(with->cairo, with->image);
    cairo_paint(with->cairo);
    cairo_identity_matrix(with->cairo);
}

static void draw_shape(const painter *with, const shape *drawn) {
    cairo_t *cairo = with->cairo;
    switch (drawn->geometry) {
    case GEOMETRY_SPRITE:
        turn_about_center(cairo, drawn);
        draw_image(with, (kn_point){-drawn->square.side / 2, -drawn->square.side / 2}, drawn->square.side);
        return;
    case GEOMETRY_PHOTO:
        draw_image(with, drawn->card.corner, drawn->card.width);
        return;
    case GEOMETRY_LABEL:
        set_color(cairo, drawn->color);
        cairo_move_to(cairo, drawn->label.origin.x, drawn->label.origin.y);
        cairo_show_text(cairo, drawn->label.text);
        cairo_new_path(cairo);
        return;
    case GEOMETRY_CIRCLE:
        cairo_arc(cairo, drawn->circle.center.x, drawn->circle.center.y, drawn->circle.radius, 0, KN_TAU);
        break;
    case GEOMETRY_SQUARE:
        trace_square(cairo, drawn);
        break;
    case GEOMETRY_CARD:
        trace_card(cairo, drawn);
        break;
    case GEOMETRY_PANEL:
        cairo_rectangle(cairo, drawn->card.corner.x, drawn->card.corner.y, drawn->card.width, drawn->card.height);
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
    use_path(cairo, drawn);
}

static void draw(void *context, const scene *frame) {
    const painter *with = context;
    cairo_t *cairo = with->cairo;
    cairo_set_operator(cairo, CAIRO_OPERATOR_OVER);
    set_color(cairo, SCENE_BACKGROUND);
    cairo_paint(cairo);
    if (frame->feature == FEATURE_SCREEN_BLEND)
        cairo_set_operator(cairo, CAIRO_OPERATOR_SCREEN);
    for (const shape *drawn = frame->shapes; drawn < frame->shapes + frame->count; drawn++) {
        draw_shape(with, drawn);
        for (int i = 0; i < drawn->restores; i++)
            cairo_restore(cairo);
    }
    cairo_surface_flush(cairo_get_target(cairo));
    require(cairo_status(cairo) == CAIRO_STATUS_SUCCESS, "Cairo", cairo_status_to_string(cairo_status(cairo)));
}

static void destroy(void *context) {
    painter *unwanted = context;
    cairo_destroy(unwanted->cairo);
    cairo_pattern_destroy(unwanted->image);
    free(unwanted->image_pixels.pixels);
    free(unwanted);
}

const renderer cairo_renderer = {
    .version = cairo_version_string,
    .create = create,
    .draw = draw,
    .destroy = destroy,
    .missing_features = 1U << FEATURE_SHADOWS,
};
