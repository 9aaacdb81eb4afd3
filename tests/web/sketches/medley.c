// Random shapes in every kind of paint and effect, over a trail, with springs and tweens: work for each kernel.
#include <kineo/kineo.h>

#define SIDE 300
#define IMAGE_SIDE 40

static kn_image *image;
static float sprung, tweened;

static void start(kn_app *app) {
    static uint8_t rgba[IMAGE_SIDE * IMAGE_SIDE * 4];
    for (size_t i = 0; i < sizeof rgba; i++)
        rgba[i] = (uint8_t)kn_random_between(kn_app_random(app), 0, 256);
    image = kn_image_create((kn_image_desc){IMAGE_SIDE, IMAGE_SIDE, .pixels = rgba});
    kn_spring(kn_app_animator(app), &sprung, 60, (kn_spring_desc){.stiffness = 90, .damping = 3});
    kn_tween(kn_app_animator(app), &tweened, 1, (kn_tween_desc){.duration = 2, .ease = KN_EASE_OUT_ELASTIC});
}

static void choose_paint(kn_canvas *c, kn_random *random, int kind, double size) {
    kn_stop stops[7];
    for (int i = 0; i < 7; i++) {
        uint32_t rgb = (uint32_t)kn_random_between(random, 0, 0xffffff);
        stops[i] = (kn_stop){(float)i / 6, kn_rgba(rgb, (float)kn_random_between(random, 0.3, 1.3))};
    }
    kn_set_fill_color(c, stops[0].color);
    kn_set_stroke_color(c, stops[1].color);
    kn_set_shadow_color(c, stops[2].color);
    if (kind == 1)
        kn_set_fill_gradient(c, kn_linear_gradient(-size, 0, size, size), stops, 7);
    if (kind == 2)
        kn_set_fill_gradient(c, kn_radial_gradient(size / 2, 0, 2, 0, 0, size / 3), stops, 3);
    if (kind == 3)
        kn_set_fill_gradient(c, kn_conic_gradient(1, 0, 0), stops, 7);
    if (kind == 4)
        kn_set_shadow_blur(c, size / 4);
}

static void draw_shape(kn_canvas *c, int kind, double size) {
    kn_begin_path(c);
    if (kind == 0)
        kn_arc(c, 0, 0, size, 0, KN_TAU, false);
    if (kind == 1)
        kn_round_rect(c, -size, -size / 2, 2 * size, size, size / 4);
    if (kind == 2)
        kn_rect(c, 0, 0, size, size / 3);
    if (kind == 3) {
        kn_move_to(c, -size, 0);
        kn_bezier_curve_to(c, 3 * size, -2 * size, -3 * size, -2 * size, size, size);
    }
    if (kind == 4)
        kn_draw_image_scaled(c, image, 0, 0, 2 * size, size);
    if (kind == 5)
        kn_arc(c, 0, 0, size / 30, 0, KN_TAU, false);
    kn_fill(c);
    kn_stroke(c);
}

static void draw(kn_app *app, kn_canvas *c) {
    kn_random *random = kn_app_random(app);
    kn_clear_rect(c, 0, 0, SIDE / 2.0, SIDE);
    for (int i = 0; i < 210; i++) {
        double size = kn_random_between(random, 1, 40), x = kn_random_between(random, 0, SIDE);
        kn_save(c);
        kn_translate(c, x + sprung - 60, kn_random_between(random, 0, SIDE));
        if (i % 7 < 4)
            kn_rotate(c, i * tweened);
        if (i % 11 == 0) {
            kn_begin_path(c);
            kn_ellipse(c, 0, 0, size, 2 * size, 0, 0, KN_TAU, false);
            kn_clip(c);
            kn_set_global_composite_operation(c, (kn_composite)(int)kn_random_between(random, 0, KN_LUMINOSITY + 1));
        }
        kn_set_line_width(c, size / 10);
        choose_paint(c, random, i % 5, size);
        draw_shape(c, i % 6, size);
        kn_restore(c);
    }
}

static void stop(kn_app *app) {
    (void)app;
    kn_image_release(image);
}

kn_sketch kn_main(void) {
    return (kn_sketch){.width = SIDE, .height = SIDE, .start = start, .draw = draw, .stop = stop};
}
