// Kineo, through the Canvas calls that a sketch would make.
#include <kineo/kineo.h>

#include "canvas/canvas.h"
#include "renderers/renderer.h"
#include "require.h"

typedef struct painter {
    kn_canvas *canvas;
    kn_image *image;
    kn_fonts *fonts;
} painter;

static const char *version(void) {
    return kn_simd_name(kn_simd_active());
}

static kn_color color_of(uint32_t argb) {
    return kn_rgba(argb, (float)(argb >> 24) / 255);
}

static kn_fonts *load_font(const char *file) {
    kn_fonts *fonts = kn_fonts_create((kn_fonts_desc){.no_system_fonts = true});
    bool loaded = fonts && kn_fonts_add_file(fonts, file, (kn_face_desc){.family = "Label"}) == KN_OK;
    require(loaded, "Kineo", kn_last_error());
    return fonts;
}

static void use_feature(kn_canvas *c, feature used) {
    if (used == FEATURE_DASHES) {
        kn_set_line_dash(c, (double[]){SCENE_DASH, SCENE_GAP}, 2);
    } else if (used == FEATURE_SHADOWS) {
        kn_set_shadow_color(c, color_of(SCENE_SHADOW_COLOR));
        kn_set_shadow_blur(c, SCENE_SHADOW_BLUR);
        kn_set_shadow_offset_x(c, SCENE_SHADOW_X);
        kn_set_shadow_offset_y(c, SCENE_SHADOW_Y);
    } else if (used == FEATURE_SCREEN_BLEND) {
        kn_set_global_composite_operation(c, KN_SCREEN);
    }
}

static void *create(picture target, const scene *subject, renderer_settings settings) {
    painter *made = require_memory(1, sizeof *made);
    bitmap image = subject->image;
    if (image.rgba) {
        made->image =
            kn_image_create((kn_image_desc){.width = image.width, .height = image.height, .pixels = image.rgba});
        require(made->image != NULL, "Kineo", kn_last_error());
    }
    if (subject->font_file)
        made->fonts = load_font(subject->font_file);

    kn_canvas_desc desc = {
        .width = target.width,
        .height = target.height,
        .pixels = target.pixels,
        .stride = target.stride,
        .format = KN_FORMAT_BGRA,
        .fonts = made->fonts,
        .threads = settings.threads,
        .full_repaint = settings.full_repaint,
        .allocator = settings.allocator,
    };
    kn_simd_level level = kn_simd_active() < settings.highest_level ? kn_simd_active() : settings.highest_level;
    made->canvas = kn_canvas_create_at_level(desc, level);
    require(made->canvas != NULL, "Kineo", kn_last_error());
    if (made->fonts) {
        char font[32];
        (void)snprintf(font, sizeof font, "%gpx Label", subject->font_size);
        require(kn_set_font(made->canvas, font) == KN_OK, "Kineo", kn_last_error());
    }
    return made;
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
    if (drawn->geometry == GEOMETRY_PANEL) {
        kn_rect(c, drawn->card.corner.x, drawn->card.corner.y, drawn->card.width, drawn->card.height);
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

static void set_gradient(kn_canvas *c, uint32_t color, const shading *shade) {
    kn_point center = shade->center;
    kn_stop stops[] = {{0, color_of(color)}, {1, color_of(shade->rim_color)}};
    kn_set_fill_gradient(c, kn_radial_gradient(center.x, center.y, 0, center.x, center.y, shade->radius), stops, 2);
}

static void use_path(kn_canvas *c, const shape *drawn) {
    switch (drawn->action) {
    case ACTION_FILL:
        kn_set_fill_color(c, color_of(drawn->color));
        kn_fill(c);
        break;
    case ACTION_STROKE:
        kn_set_stroke_color(c, color_of(drawn->color));
        kn_set_line_width(c, drawn->line_width);
        kn_stroke(c);
        break;
    case ACTION_SHADE:
        set_gradient(c, drawn->color, drawn->path.shading);
        kn_fill(c);
        break;
    case ACTION_CLIP:
        kn_save(c);
        kn_clip(c);
        break;
    }
}

static void draw_spinning(kn_canvas *c, kn_image *image, const shape *drawn) {
    double side = drawn->square.side;
    kn_save(c);
    kn_translate(c, drawn->square.center.x, drawn->square.center.y);
    kn_rotate(c, drawn->square.angle);
    if (drawn->geometry == GEOMETRY_SPRITE) {
        kn_draw_image_scaled(c, image, -side / 2, -side / 2, side, side);
    } else {
        kn_set_fill_color(c, color_of(drawn->color));
        kn_fill_rect(c, -side / 2, -side / 2, side, side);
    }
    kn_restore(c);
}

static void draw_shape(kn_canvas *c, kn_image *image, const shape *drawn) {
    switch (drawn->geometry) {
    case GEOMETRY_SQUARE:
    case GEOMETRY_SPRITE:
        draw_spinning(c, image, drawn);
        break;
    case GEOMETRY_PHOTO:
        kn_draw_image_scaled(c, image, drawn->card.corner.x, drawn->card.corner.y, drawn->card.width,
                             drawn->card.height);
        break;
    case GEOMETRY_LABEL:
        kn_set_fill_color(c, color_of(drawn->color));
        kn_fill_text(c, drawn->label.text, drawn->label.origin.x, drawn->label.origin.y);
        break;
    default:
        trace(c, drawn);
        use_path(c, drawn);
    }
    for (int i = 0; i < drawn->restores; i++)
        kn_restore(c);
}

static void draw(void *context, const scene *frame) {
    const painter *with = context;
    kn_canvas *c = with->canvas;
    kn_clear(c, color_of(SCENE_BACKGROUND));
    kn_save(c);
    use_feature(c, frame->feature);
    for (int i = 0; i < frame->count; i++)
        draw_shape(c, with->image, &frame->shapes[i]);
    kn_restore(c);
    kn_status status = kn_canvas_flush(c).status;
    require(status == KN_OK, "Kineo", kn_last_error());
}

static void destroy(void *context) {
    painter *unwanted = context;
    kn_canvas_destroy(unwanted->canvas);
    kn_image_release(unwanted->image);
    kn_fonts_destroy(unwanted->fonts);
    free(unwanted);
}

const renderer kineo_renderer = {.version = version, .create = create, .draw = draw, .destroy = destroy};
