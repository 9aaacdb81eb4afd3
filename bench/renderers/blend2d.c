// Blend2D's synchronous context, kept from frame to frame, with its direct call for each geometry and the colour
// passed along with it.
#include "renderers/renderer.h"
#include "require.h"

#include <blend2d/blend2d.h>

_Static_assert(sizeof(BLPoint) == sizeof(kn_point), "a scene's points go to Blend2D as they are");

typedef struct painter {
    BLImageCore image;
    BLContextCore context;
    BLPathCore path;   // reused, so that it allocates only once
    double line_width; // as the context has it
} painter;

static const char *version(void) {
    static char text[32];
    (void)snprintf(text, sizeof text, "%d.%d.%d", BL_VERSION >> 16, BL_VERSION >> 8 & 0xff, BL_VERSION & 0xff);
    return text;
}

static void *create(picture target, renderer_settings settings) {
    (void)settings;
    painter *made = require_memory(1, sizeof *made);
    BLResult result = bl_image_init_as_from_data(&made->image, target.width, target.height, BL_FORMAT_PRGB32,
                                                 target.pixels, target.stride, BL_DATA_ACCESS_RW, NULL, NULL);
    require(result == BL_SUCCESS, "Blend2D", "cannot wrap the pixels");
    require(bl_context_init_as(&made->context, &made->image, NULL) == BL_SUCCESS, "Blend2D", "cannot make a context");
    bl_context_set_stroke_join(&made->context, BL_STROKE_JOIN_MITER_BEVEL);
    bl_context_set_stroke_miter_limit(&made->context, SCENE_MITER_LIMIT);
    bl_path_init(&made->path);
    return made;
}

static void paint(painter *with, const shape *drawn, BLGeometryType type, const void *data) {
    if (drawn->line_width == 0) {
        bl_context_fill_geometry_rgba32(&with->context, type, data, drawn->color);
        return;
    }
    if (drawn->line_width != with->line_width) {
        with->line_width = drawn->line_width;
        bl_context_set_stroke_width(&with->context, with->line_width);
    }
    bl_context_stroke_geometry_rgba32(&with->context, type, data, drawn->color);
}

static void draw_square(painter *with, const shape *drawn) {
    kn_point center = drawn->square.center;
    double side = drawn->square.side;
    bl_context_apply_transform_op(&with->context, BL_TRANSFORM_OP_ROTATE_PT,
                                  (double[]){drawn->square.angle, center.x, center.y});
    bl_context_fill_rect_d_rgba32(&with->context, &(BLRect){center.x - side / 2, center.y - side / 2, side, side},
                                  drawn->color);
    bl_context_apply_transform_op(&with->context, BL_TRANSFORM_OP_RESET, NULL);
}

static void draw_curves(painter *with, const shape *drawn) {
    const kn_point *p = drawn->path.points;
    bl_path_clear(&with->path);
    bl_path_move_to(&with->path, p[0].x, p[0].y);
    for (int i = 1; i < drawn->path.count; i += 3)
        bl_path_cubic_to(&with->path, p[i].x, p[i].y, p[i + 1].x, p[i + 1].y, p[i + 2].x, p[i + 2].y);
    paint(with, drawn, BL_GEOMETRY_TYPE_PATH, &with->path);
}

static void draw_shape(painter *with, const shape *drawn) {
    switch (drawn->geometry) {
    case GEOMETRY_CIRCLE:
        paint(with, drawn, BL_GEOMETRY_TYPE_CIRCLE,
              &(BLCircle){drawn->circle.center.x, drawn->circle.center.y, drawn->circle.radius});
        break;
    case GEOMETRY_SQUARE:
        draw_square(with, drawn);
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
        draw_curves(with, drawn);
        break;
    }
}

static void draw(void *context, const scene *frame) {
    painter *with = context;
    bl_context_fill_all_rgba32(&with->context, SCENE_BACKGROUND);
    for (int i = 0; i < frame->count; i++)
        draw_shape(with, &frame->shapes[i]);
    require(bl_context_flush(&with->context, BL_CONTEXT_FLUSH_SYNC) == BL_SUCCESS, "Blend2D", "cannot flush");
}

static void destroy(void *context) {
    painter *unwanted = context;
    bl_path_destroy(&unwanted->path);
    bl_context_destroy(&unwanted->context);
    bl_image_destroy(&unwanted->image);
    free(unwanted);
}

const renderer blend2d_renderer = {version, create, draw, destroy};
