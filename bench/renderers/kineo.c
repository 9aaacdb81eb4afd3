// Kineo, through the Canvas calls that a sketch would make.
#include <kineo/kineo.h>

#include "canvas/canvas.h"
#include "renderers/renderer.h"
#include "require.h"

static const char *version(void) {
    return kn_simd_name(kn_simd_active());
}

static void *create(picture target, renderer_settings settings) {
    kn_canvas_desc desc = {
        .width = target.width,
        .height = target.height,
        .pixels = target.pixels,
        .stride = target.stride,
        .format = KN_FORMAT_BGRA,
        .threads = settings.threads,
        .full_repaint = settings.full_repaint,
        .allocator = settings.allocator,
    };
    kn_simd_level level = kn_simd_active() < settings.highest_level ? kn_simd_active() : settings.highest_level;
    kn_canvas *c = kn_canvas_create_at_level(desc, level);
    require(c != NULL, "Kineo", kn_last_error());
    return c;
}

static kn_color color_of(uint32_t argb) {
    return kn_rgba(argb, (float)(argb >> 24) / 255);
}

static void trace(kn_canvas *c, const shape *drawn) {
    kn_begin_path(c);
    if (drawn->geometry == GEOMETRY_CIRCLE) {
        kn_arc(c, drawn->circle.center.x, drawn->circle.center.y, drawn->circle.radius, 0, KN_TAU, false);
        return;
    }
    if (drawn->geometry == GEOMETRY_CARD) {
        kn_round_rect(c, drawn->card.corner.x, drawn->card.corner.y, drawn->card.width, drawn->card.height,
                      drawn->card.radius);
        return;
    }
    const kn_point *p = drawn->path.points;
    kn_move_to(c, p[0].x, p[0].y);
    if (drawn->geometry == GEOMETRY_BLOB || drawn->geometry == GEOMETRY_CURVE) {
        for (int i = 1; i < drawn->path.count; i += 3)
            kn_bezier_curve_to(c, p[i].x, p[i].y, p[i + 1].x, p[i + 1].y, p[i + 2].x, p[i + 2].y);
    } else {
        for (int i = 1; i < drawn->path.count; i++)
            kn_line_to(c, p[i].x, p[i].y);
    }
}

static void draw_shape(kn_canvas *c, const shape *drawn) {
    if (drawn->geometry == GEOMETRY_SQUARE) {
        double side = drawn->square.side;
        kn_save(c);
        kn_translate(c, drawn->square.center.x, drawn->square.center.y);
        kn_rotate(c, drawn->square.angle);
        kn_set_fill_color(c, color_of(drawn->color));
        kn_fill_rect(c, -side / 2, -side / 2, side, side);
        kn_restore(c);
    } else if (drawn->line_width > 0) {
        trace(c, drawn);
        kn_set_stroke_color(c, color_of(drawn->color));
        kn_set_line_width(c, drawn->line_width);
        kn_stroke(c);
    } else {
        trace(c, drawn);
        kn_set_fill_color(c, color_of(drawn->color));
        kn_fill(c);
    }
}

static void draw(void *context, const scene *frame) {
    kn_canvas *c = context;
    kn_clear(c, color_of(SCENE_BACKGROUND));
    for (int i = 0; i < frame->count; i++)
        draw_shape(c, &frame->shapes[i]);
    kn_status status = kn_canvas_flush(c).status;
    require(status == KN_OK, "Kineo", kn_last_error());
}

static void destroy(void *context) {
    kn_canvas_destroy(context);
}

const renderer kineo_renderer = {version, create, draw, destroy};
