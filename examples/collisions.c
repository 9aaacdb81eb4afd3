// Contacts between boxes, circles and polygons, with their separating axis, and between pixel masks.
#include "gallery.h"

enum {
    PANEL_WIDTH = 432,
    PANEL_HEIGHT = 204,
    SPRITE_SIZE = 120,
};

static const kn_vec2 pentagon[] = {{0, -52}, {50, -16}, {31, 42}, {-31, 42}, {-50, -16}};
static const kn_vec2 triangle[] = {{44, 0}, {-26, 34}, {-26, -34}};

typedef struct sprite {
    kn_image *image;
    kn_bitmask *mask;
} sprite;

static sprite flower, lit_flower, small_flower;

// A flower with a hole in it, which no simple shape would fit.
static sprite make_flower(double radius, kn_color color) {
    kn_canvas *c = kn_canvas_create((kn_canvas_desc){.width = SPRITE_SIZE, .height = SPRITE_SIZE, .threads = 1});
    kn_translate(c, SPRITE_SIZE / 2.0, SPRITE_SIZE / 2.0);
    for (int i = 0; i < 120; i++) {
        kn_vec2 point = kn_vec2_polar(radius * (0.75 + 0.25 * kn_cos(KN_TAU * i / 20)), KN_TAU * i / 120);
        kn_line_to(c, point.x, point.y);
    }
    kn_move_to(c, 0.3 * radius, 0);
    kn_arc(c, 0, 0, 0.3 * radius, 0, KN_TAU, false);
    kn_set_fill_color(c, color);
    kn_fill_with_rule(c, KN_EVENODD);
    kn_image *image = kn_image_retain(kn_canvas_image(c));
    kn_canvas_destroy(c);
    return (sprite){image, kn_bitmask_create((kn_bitmask_desc){.pixels = kn_image_pixels(image), .threshold = 0.5f})};
}

static void start(kn_app *app) {
    (void)app;
    flower = make_flower(58, kn_rgba(SKY, 0.8f));
    small_flower = make_flower(40, kn_rgba(MINT, 0.8f));
    lit_flower = make_flower(40, kn_rgba(CORAL, 0.8f));
}

static void stop(kn_app *app) {
    (void)app;
    sprite sprites[] = {flower, small_flower, lit_flower};
    for (int i = 0; i < COUNT(sprites); i++) {
        kn_image_release(sprites[i].image);
        kn_bitmask_destroy(sprites[i].mask);
    }
}

static void trace_shape(kn_canvas *c, const kn_shape *shape, kn_vec2 offset) {
    kn_begin_path(c);
    for (int i = 0; i < shape->count; i++) {
        kn_vec2 vertex = kn_vec2_add(kn_shape_vertex(shape, i), offset);
        kn_arc(c, vertex.x, vertex.y, shape->radius, 0, KN_TAU, false); // with no radius, a corner
    }
    kn_close_path(c);
}

static void draw_shape(kn_canvas *c, const kn_shape *shape, kn_color color) {
    trace_shape(c, shape, kn_vec2_make(0, 0));
    kn_set_fill_color(c, faded(color, 0.25));
    kn_fill(c);
    stroke(c, 2.5, color);
}

// A shape's shadow on an axis, drawn `aside` from it. Where two shadows have a gap, the shapes are apart.
static void draw_shadow(kn_canvas *c, const kn_shape *shape, kn_vec2 axis, float aside, kn_color color) {
    kn_range range = kn_shape_project(shape, axis);
    kn_vec2 origin = kn_vec2_scale(kn_vec2_perpendicular(axis), aside);
    stroke_line(c, kn_vec2_step(origin, axis, range.min), kn_vec2_step(origin, axis, range.max), 4, color);
}

static void draw_pair(kn_canvas *c, kn_shape fixed, kn_shape moving) {
    kn_contact contact = kn_separation(&moving, &fixed);
    bool hit = contact.depth > 0;
    kn_color color = kn_rgb(hit ? CORAL : MINT);
    draw_shape(c, &fixed, kn_rgb(SKY));
    draw_shape(c, &moving, color);
    draw_shadow(c, &fixed, contact.normal, 78, kn_rgb(SKY));
    draw_shadow(c, &moving, contact.normal, 84, color);
    if (hit) { // where the contact would push it
        trace_shape(c, &moving, kn_vec2_scale(contact.normal, contact.depth));
        stroke_dashed(c, 1.5, kn_rgb(PAPER));
        fill_circle(c, contact.point, 4, kn_rgb(AMBER));
    } else {
        kn_vec2 along = kn_vec2_perpendicular(contact.normal);
        stroke_line(c, kn_vec2_step(contact.point, along, -500), kn_vec2_step(contact.point, along, 500), 1,
                    kn_rgb(MUTED));
    }
    label(c, 200, -76, 14, KN_ALIGN_RIGHT, color, "%.0f px %s", fabsf(contact.depth), hit ? "deep" : "apart");
}

static void draw_masks(kn_canvas *c, kn_vec2 position) {
    kn_vec2 fixed = {-SPRITE_SIZE / 2.0f, -SPRITE_SIZE / 2.0f}, moving = kn_vec2_add(fixed, position);
    int area = (int)kn_bitmask_overlap_area(flower.mask, fixed, small_flower.mask, moving);
    kn_draw_image(c, flower.image, fixed.x, fixed.y);
    kn_draw_image(c, area > 0 ? lit_flower.image : small_flower.image, moving.x, moving.y);
    label(c, 200, -76, 14, KN_ALIGN_RIGHT, kn_rgb(area > 0 ? CORAL : MINT), "%d pixels shared", area);
}

static void draw(kn_app *app, kn_canvas *c) {
    static const char *const names[] = {"Boxes", "Circles", "Polygons", "Pixel masks"};
    begin_stage(app, c);
    caption(c, "Collisions", "Move the pointer over a panel");
    for (int i = 0; i < COUNT(names); i++) {
        float angle = (float)(KN_TAU * kn_app_time(app) / 8 + 0.9 * i);
        kn_vec2 center = {i % 2 ? 704 : 256, i / 2 ? 406 : 186};
        kn_vec2 at = kn_vec2_make(140 * kn_cos(angle), 52 * kn_sin(angle));
        kn_vec2 pointer = kn_vec2_sub(stage_input(app).pointer, center);
        kn_aabb panel = kn_aabb_make(-PANEL_WIDTH / 2.0, -PANEL_HEIGHT / 2.0, PANEL_WIDTH, PANEL_HEIGHT);
        if (!unattended(app) && kn_aabb_contains(panel, pointer))
            at = pointer;

        kn_save(c);
        kn_translate(c, center.x, center.y);
        fill_round_rect(c, panel.min.x, panel.min.y, PANEL_WIDTH, PANEL_HEIGHT, 14, kn_rgb(PANEL));
        kn_clip(c);
        if (i == 0)
            draw_pair(c, kn_box_shape((kn_vec2){-55, -38}, (kn_vec2){55, 38}),
                      kn_shape_at(kn_box_shape((kn_vec2){-32, -26}, (kn_vec2){32, 26}), at, 0));
        else if (i == 1)
            draw_pair(c, kn_circle_shape((kn_vec2){0, 0}, 48), kn_circle_shape(at, 32));
        else if (i == 2)
            draw_pair(c, kn_polygon_shape(pentagon, COUNT(pentagon)),
                      kn_shape_at(kn_polygon_shape(triangle, COUNT(triangle)), at, -angle));
        else
            draw_masks(c, at);
        label(c, -200, -76, 16, KN_ALIGN_LEFT, kn_rgb(PAPER), "%s", names[i]);
        kn_restore(c);
    }
}

kn_sketch kn_main(void) {
    return (kn_sketch){
        .title = "Collisions",
        .width = WIDTH,
        .height = HEIGHT,
        .duration = 8,
        .start = start,
        .draw = draw,
        .stop = stop,
    };
}
