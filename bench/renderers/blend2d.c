// Blend2D's synchronous context, kept from frame to frame, with its direct call for each geometry and the colour
// passed along with it.
#include "renderers/renderer.h"
#include "require.h"

#include <blend2d/blend2d.h>

_Static_assert(sizeof(BLPoint) == sizeof(kn_point), "a scene's points go to Blend2D as they are");

typedef struct painter {
    BLImageCore target;
    BLContextCore context;
    BLPathCore path;   // reused, so that it allocates only once
    double line_width; // as the context has it
    picture image_pixels;
    BLImageCore image;
    BLFontCore font;
    BLGradientCore *gradients; // one for each shape, kept so that its table of colours is built only once
    int gradient_count;
} painter;

static const char *version(void) {
    static char text[32];
    (void)snprintf(text, sizeof text, "%d.%d.%d", BL_VERSION >> 16, BL_VERSION >> 8 & 0xff, BL_VERSION & 0xff);
    return text;
}

static void wrap(BLImageCore *image, picture wrapped, BLFormat format) {
    BLResult result = bl_image_create_from_data(image, wrapped.width, wrapped.height, format, wrapped.pixels,
                                                wrapped.stride, BL_DATA_ACCESS_RW, NULL, NULL);
    require(result == BL_SUCCESS, "Blend2D", "cannot wrap the pixels");
}

static void load_font(BLFontCore *font, const char *file, double size) {
    BLFontFaceCore face;
    bl_font_face_init(&face);
    bool loaded = bl_font_face_create_from_file(&face, file, BL_FILE_READ_NO_FLAGS) == BL_SUCCESS &&
                  bl_font_create_from_face(font, &face, (float)size) == BL_SUCCESS;
    require(loaded, file, "Blend2D cannot load it");
    bl_font_face_destroy(&face);
}

static void make_gradient(BLGradientCore *gradient, const shape *shaded) {
    bl_gradient_init(gradient);
    if (shaded->action != ACTION_SHADE)
        return;
    bl_gradient_set_type(gradient, BL_GRADIENT_TYPE_RADIAL);
    bl_gradient_add_stop_rgba32(gradient, 0, shaded->color);
    bl_gradient_add_stop_rgba32(gradient, 1, shaded->path.shading->rim_color);
}

static void *create(picture target, const scene *subject, renderer_settings settings) {
    (void)settings;
    painter *made = require_memory(1, sizeof *made);
    bl_image_init(&made->target);
    wrap(&made->target, target, BL_FORMAT_PRGB32);
    require(bl_context_init_as(&made->context, &made->target, NULL) == BL_SUCCESS, "Blend2D", "cannot make a context");
    bl_context_set_stroke_join(&made->context, BL_STROKE_JOIN_MITER_BEVEL);
    bl_context_set_stroke_miter_limit(&made->context, SCENE_MITER_LIMIT);
    bl_path_init(&made->path);

    bl_image_init(&made->image);
    if (subject->image.rgba) {
        made->image_pixels = picture_from_bitmap(subject->image);
        wrap(&made->image, made->image_pixels, subject->image.opaque ? BL_FORMAT_XRGB32 : BL_FORMAT_PRGB32);
    }
    bl_font_init(&made->font);
    if (subject->font_file)
        load_font(&made->font, subject->font_file, subject->font_size);
    made->gradient_count = subject->count;
    made->gradients = require_memory(subject->count, sizeof *made->gradients);
    for (int i = 0; i < subject->count; i++)
        make_gradient(&made->gradients[i], &subject->shapes[i]);
    return made;
}

static void paint(painter *with, const shape *drawn, BLGeometryType type, const void *data) {
    if (drawn->action == ACTION_FILL) {
        bl_context_fill_geometry_rgba32(&with->context, type, data, drawn->color);
        return;
    }
    if (drawn->line_width != with->line_width) {
        with->line_width = drawn->line_width;
        bl_context_set_stroke_width(&with->context, with->line_width);
    }
    bl_context_stroke_geometry_rgba32(&with->context, type, data, drawn->color);
}

static void shade_path(painter *with, BLGradientCore *gradient, const shading *shade) {
    kn_point center = shade->center;
    bl_gradient_set_values(gradient, 0, (double[]){center.x, center.y, center.x, center.y, shade->radius}, 5);
    bl_context_fill_geometry_ext(&with->context, BL_GEOMETRY_TYPE_PATH, &with->path, gradient);
}

static void draw_spinning(painter *with, const shape *drawn) {
    kn_point center = drawn->square.center;
    double side = drawn->square.side;
    BLRect square = {center.x - side / 2, center.y - side / 2, side, side};
    bl_context_apply_transform_op(&with->context, BL_TRANSFORM_OP_ROTATE_PT,
                                  (double[]){drawn->square.angle, center.x, center.y});
    if (drawn->geometry == GEOMETRY_SPRITE)
        bl_context_blit_scaled_image_d(&with->context, &square, &with->image, NULL);
    else
        bl_context_fill_rect_d_rgba32(&with->context, &square, drawn->color);
    bl_context_apply_transform_op(&with->context, BL_TRANSFORM_OP_RESET, NULL);
}

static void use_rectangle(painter *with, const shape *drawn) {
    BLRect rectangle = {drawn->card.corner.x, drawn->card.corner.y, drawn->card.width, drawn->card.height};
    if (drawn->geometry == GEOMETRY_PHOTO)
        bl_context_blit_scaled_image_d(&with->context, &rectangle, &with->image, NULL);
    else if (drawn->action == ACTION_CLIP)
        bl_context_clip_to_rect_d(&with->context, &rectangle);
    else
        paint(with, drawn, BL_GEOMETRY_TYPE_RECTD, &rectangle);
}

static void draw_curves(painter *with, const shape *drawn, BLGradientCore *gradient) {
    const kn_point *p = drawn->path.points;
    bl_path_clear(&with->path);
    bl_path_move_to(&with->path, p[0].x, p[0].y);
    for (int i = 1; i < drawn->path.count; i += 3)
        bl_path_cubic_to(&with->path, p[i].x, p[i].y, p[i + 1].x, p[i + 1].y, p[i + 2].x, p[i + 2].y);
    if (drawn->action == ACTION_SHADE)
        shade_path(with, gradient, drawn->path.shading);
    else
        paint(with, drawn, BL_GEOMETRY_TYPE_PATH, &with->path);
}

static void draw_shape(painter *with, const shape *drawn, BLGradientCore *gradient) {
    switch (drawn->geometry) {
    case GEOMETRY_CIRCLE:
        paint(with, drawn, BL_GEOMETRY_TYPE_CIRCLE,
              &(BLCircle){drawn->circle.center.x, drawn->circle.center.y, drawn->circle.radius});
        break;
    case GEOMETRY_SQUARE:
    case GEOMETRY_SPRITE:
        draw_spinning(with, drawn);
        break;
    case GEOMETRY_PANEL:
    case GEOMETRY_PHOTO:
        use_rectangle(with, drawn);
        break;
    case GEOMETRY_LABEL:
        bl_context_fill_utf8_text_d_rgba32(&with->context, &(BLPoint){drawn->label.origin.x, drawn->label.origin.y},
                                           &with->font, drawn->label.text, SIZE_MAX, drawn->color);
        break;
    case GEOMETRY_CARD:
        paint(with, drawn, BL_GEOMETRY_TYPE_ROUND_RECT,
              &(BLRoundRect){drawn->card.corner.x, drawn->card.corner.y, drawn->card.width, drawn->card.height,
                             drawn->card.radius, drawn->card.radius});
        break;
    case GEOMETRY_LINE:
        paint(with, drawn, BL_GEOMETRY_TYPE_LINE, drawn->path.points);
        break;
    case GEOMETRY_STAR:
        paint(with, drawn, BL_GEOMETRY_TYPE_POLYGOND, &(BLArrayView){drawn->path.points, drawn->path.count});
        break;
    case GEOMETRY_CHART:
        paint(with, drawn, BL_GEOMETRY_TYPE_POLYLINED, &(BLArrayView){drawn->path.points, drawn->path.count});
        break;
    case GEOMETRY_BLOB:
    case GEOMETRY_CURVE:
        draw_curves(with, drawn, gradient);
        break;
    }
    if (drawn->restores)
        bl_context_restore_clipping(&with->context); // every clip of the cluster
}

static void draw(void *context, const scene *frame) {
    painter *with = context;
    bl_context_set_comp_op(&with->context, BL_COMP_OP_SRC_OVER);
    bl_context_fill_all_rgba32(&with->context, SCENE_BACKGROUND);
    if (frame->feature == FEATURE_SCREEN_BLEND)
        bl_context_set_comp_op(&with->context, BL_COMP_OP_SCREEN);
    for (int i = 0; i < frame->count; i++)
        draw_shape(with, &frame->shapes[i], &with->gradients[i]);
    require(bl_context_flush(&with->context, BL_CONTEXT_FLUSH_SYNC) == BL_SUCCESS, "Blend2D", "cannot flush");
}

static void destroy(void *context) {
    painter *unwanted = context;
    bl_path_destroy(&unwanted->path);
    bl_context_destroy(&unwanted->context);
    bl_image_destroy(&unwanted->target);
    bl_image_destroy(&unwanted->image);
    bl_font_destroy(&unwanted->font);
    for (int i = 0; i < unwanted->gradient_count; i++)
        bl_gradient_destroy(&unwanted->gradients[i]);
    free(unwanted->gradients);
    free(unwanted->image_pixels.pixels);
    free(unwanted);
}

const renderer blend2d_renderer = {
    .version = version,
    .create = create,
    .draw = draw,
    .destroy = destroy,
    // It accepts a dash pattern, but strokes solid lines.
    .missing_features = 1U << FEATURE_PATH_CLIPS | 1U << FEATURE_DASHES | 1U << FEATURE_SHADOWS,
};
