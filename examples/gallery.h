// What the gallery's sketches share: a palette, a stage of one size, and shorthand for common Canvas calls.
// To start from a sketch, copy this file along with it.
#ifndef GALLERY_H
#define GALLERY_H

#include <kineo/kineo.h>

#include <stdarg.h>
#include <stdio.h>

#define COUNT(array) ((int)(sizeof(array) / sizeof((array)[0])))

static inline double clamp(double value, double least, double most) {
    return fmin(fmax(value, least), most);
}

// ---- The palette, for kn_rgb and kn_rgba ----

enum {
    NIGHT = 0x0d1321,
    PANEL = 0x172036,
    RULE = 0x2c3a5a,
    MUTED = 0x8d9bbb,
    PAPER = 0xf2f5fb,
    SKY = 0x4cb8ff,
    MINT = 0x45e0b0,
    AMBER = 0xffc65c,
    CORAL = 0xff6b78,
    VIOLET = 0xa98bff,
};

// The five bright colours in turn, as t goes from 0 to 1.
static inline kn_color spectrum(double t) {
    static const uint32_t hues[] = {MINT, SKY, VIOLET, CORAL, AMBER};
    double place = clamp(t, 0, 1) * 4;
    int index = (int)fmin(place, 3);
    return kn_lerp_oklab(kn_rgb(hues[index]), kn_rgb(hues[index + 1]), place - index);
}

static inline kn_color faded(kn_color color, double alpha) {
    color.a *= (float)alpha;
    return color;
}

// ---- Shapes ----

static inline void fill_circle(kn_canvas *c, kn_vec2 center, double radius, kn_color color) {
    kn_set_fill_color(c, color);
    kn_begin_path(c);
    kn_arc(c, center.x, center.y, radius, 0, KN_TAU, false);
    kn_fill(c);
}

static inline void fill_round_rect(kn_canvas *c, double x, double y, double width, double height, double radius,
                                   kn_color color) {
    kn_set_fill_color(c, color);
    kn_begin_path(c);
    kn_round_rect(c, x, y, width, height, radius);
    kn_fill(c);
}

// A soft light that fades out at `radius`.
static inline void fill_glow(kn_canvas *c, kn_vec2 center, double radius, kn_color color) {
    kn_stop stops[] = {{0, color}, {0.35f, faded(color, 0.4)}, {0.7f, faded(color, 0.08)}, {1, faded(color, 0)}};
    kn_set_fill_gradient(c, kn_radial_gradient(center.x, center.y, 0, center.x, center.y, radius), stops, COUNT(stops));
    kn_fill_rect(c, center.x - radius, center.y - radius, 2 * radius, 2 * radius);
}

// Makes the path a polygon.
static inline void trace_polygon(kn_canvas *c, const kn_vec2 *points, int count) {
    kn_begin_path(c);
    for (int i = 0; i < count; i++)
        kn_line_to(c, points[i].x, points[i].y);
    kn_close_path(c);
}

static inline void fill_polygon(kn_canvas *c, const kn_vec2 *points, int count, kn_color color) {
    kn_set_fill_color(c, color);
    trace_polygon(c, points, count);
    kn_fill(c);
}

// Strokes the path as it stands.
static inline void stroke(kn_canvas *c, double width, kn_color color) {
    kn_set_line_width(c, width);
    kn_set_stroke_color(c, color);
    kn_stroke(c);
}

static inline void stroke_dashed(kn_canvas *c, double width, kn_color color) {
    kn_set_line_dash(c, (double[]){2 * width, 4 * width}, 2);
    stroke(c, width, color);
    kn_set_line_dash(c, NULL, 0);
}

static inline void stroke_line(kn_canvas *c, kn_vec2 from, kn_vec2 to, double width, kn_color color) {
    kn_begin_path(c);
    kn_move_to(c, from.x, from.y);
    kn_line_to(c, to.x, to.y);
    stroke(c, width, color);
}

static inline void stroke_circle(kn_canvas *c, kn_vec2 center, double radius, double width, kn_color color) {
    kn_begin_path(c);
    kn_arc(c, center.x, center.y, radius, 0, KN_TAU, false);
    stroke(c, width, color);
}

// ---- Text ----

// One line, formatted as by printf, with its baseline at y. Large sizes are bold.
__attribute__((format(printf, 7, 8))) static inline void
label(kn_canvas *c, double x, double y, int size, kn_text_align align, kn_color color, const char *format, ...) {
    char font[64], text[256];
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    (void)snprintf(font, sizeof font, "%d %dpx Inter, sans-serif", size >= 16 ? 600 : 400, size);
    kn_set_font(c, font);
    kn_set_text_align(c, align);
    kn_set_fill_color(c, color);
    kn_fill_text(c, text, x, y);
}

// The heading of every sketch. Below it, from y = 84, the stage is free.
static inline void caption(kn_canvas *c, const char *title, const char *hint) {
    label(c, 40, 54, 26, KN_ALIGN_LEFT, kn_rgb(PAPER), "%s", title);
    label(c, 920, 53, 14, KN_ALIGN_RIGHT, kn_rgb(MUTED), "%s", hint);
}

// ---- The stage: sketches draw on 960 by 540, which is fitted to a canvas of any size ----

enum {
    WIDTH = 960,
    HEIGHT = 540,
};

static inline kn_affine stage_to_canvas(const kn_app *app) {
    double width = kn_app_width(app), height = kn_app_height(app), scale = fmin(width / WIDTH, height / HEIGHT);
    return (kn_affine){scale, 0, 0, scale, (width - scale * WIDTH) / 2, (height - scale * HEIGHT) / 2};
}

// Starts a frame on an empty stage, with round caps and joins.
static inline void begin_stage(const kn_app *app, kn_canvas *c) {
    kn_affine fit = stage_to_canvas(app);
    kn_reset(c);
    kn_clear(c, kn_rgb(NIGHT));
    kn_set_transform(c, fit.a, fit.b, fit.c, fit.d, fit.e, fit.f);
    kn_begin_path(c);
    kn_rect(c, 0, 0, WIDTH, HEIGHT);
    kn_clip(c);
    kn_set_line_cap(c, KN_CAP_ROUND);
    kn_set_line_join(c, KN_JOIN_ROUND);
}

// The app's input, with the pointer in the stage's coordinates.
static inline kn_input stage_input(const kn_app *app) {
    kn_affine fit = stage_to_canvas(app);
    kn_input input = *kn_app_input(app);
    kn_vec2 *places[] = {&input.pointer, &input.pressed_at, &input.released_at};
    for (int i = 0; i < COUNT(places); i++)
        *places[i] = kn_vec2_make((places[i]->x - fit.e) / fit.a, (places[i]->y - fit.f) / fit.d);
    input.release_velocity = kn_vec2_scale(input.release_velocity, (float)(1 / fit.a));
    return input;
}

// Whether the sketch should play by itself: in a render, and when the user has left it alone for a while.
static inline bool unattended(const kn_app *app) {
    return kn_input_idle(kn_app_input(app)) > 5;
}

#endif
