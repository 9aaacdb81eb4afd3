// Linear, Catmull-Rom and Bezier curves through points that you drag, and two ways to blend colours.
#include "gallery.h"

enum {
    POINTS = 4,
    SAMPLES = 120,
    SWATCHES = 21,
};

static const kn_vec2 homes[POINTS] = {{110, 340}, {330, 150}, {620, 360}, {850, 170}};
static kn_vec2 points[POINTS];
static kn_drag drag;

static kn_vec2 linear(double t) {
    int from = (int)fmin(t * (POINTS - 1), POINTS - 2);
    return kn_lerp_vec2(points[from], points[from + 1], t * (POINTS - 1) - from);
}

static kn_vec2 catmull_rom(double t) {
    return kn_catmull_rom(points, POINTS, false, t).position;
}

static kn_vec2 bezier(double t) {
    return kn_bezier(points, t).position;
}

static void wander(const kn_tick *tick, void *app) {
    (void)tick;
    for (int i = 0; i < POINTS && unattended(app); i++)
        kn_tween_vec2(kn_app_animator(app), &points[i],
                      kn_vec2_add(homes[i], kn_random_in_disc(kn_app_random(app), 55)),
                      (kn_tween_desc){.duration = 1.6, .delay = 0.1 * i, .ease = KN_EASE_IN_OUT_CUBIC});
}

static void start(kn_app *app) {
    drag = (kn_drag){0};
    for (int i = 0; i < POINTS; i++)
        points[i] = homes[i];
    kn_interval(kn_app_scheduler(app), 2, wander, (kn_task_desc){.user = app});
}

static void update(kn_app *app, double dt) {
    (void)dt;
    kn_input input = stage_input(app);
    if (kn_drag_points(&drag, &input, points, POINTS, 24))
        kn_animator_cancel_memory(kn_app_animator(app), &points[drag.index], sizeof(kn_vec2));
}

static void draw_curve(kn_canvas *c, int row, const char *name, kn_vec2 (*curve)(double), double t, kn_color color) {
    kn_begin_path(c);
    for (int i = 0; i <= SAMPLES; i++) {
        kn_vec2 point = curve((double)i / SAMPLES);
        kn_line_to(c, point.x, point.y);
    }
    stroke(c, row == 0 ? 1.5 : 3.5, color);
    fill_glow(c, curve(t), 40, faded(color, 0.5));
    fill_circle(c, curve(t), 9, color);
    fill_circle(c, kn_vec2_make(46, 455 + 24 * row), 5, color);
    label(c, 60, 460 + 24 * row, 14, KN_ALIGN_LEFT, kn_rgb(PAPER), "%s", name);
}

static void draw_blend(kn_canvas *c, double y, const char *name, kn_color (*blend)(kn_color, kn_color, double),
                       double t) {

    label(c, 318, y + 18, 14, KN_ALIGN_RIGHT, kn_rgb(MUTED), "%s", name);
    for (int i = 0; i < SWATCHES; i++) {
        double share = i / (SWATCHES - 1.0), lift = 5 * kn_smoothstep(0.08, 0, fabs(share - t));
        fill_round_rect(c, 334 + 28 * i, y - lift, 26, 26, 6, blend(kn_rgb(CORAL), kn_rgb(MINT), share));
    }
}

static void draw(kn_app *app, kn_canvas *c) {
    double t = 0.5 - 0.5 * kn_cos(KN_TAU * kn_app_time(app) / 8);
    begin_stage(app, c);
    caption(c, "Curves", "Drag the points");
    draw_curve(c, 0, "Linear", linear, t, kn_rgb(MUTED));
    draw_curve(c, 1, "Catmull-Rom", catmull_rom, t, kn_rgb(SKY));
    draw_curve(c, 2, "Bézier", bezier, t, kn_rgb(AMBER));
    for (int i = 0; i < POINTS; i++) {
        fill_circle(c, points[i], 10, kn_rgb(drag.state != KN_DRAG_UP && drag.index == i ? CORAL : NIGHT));
        stroke_circle(c, points[i], 10, 3, kn_rgb(PAPER));
    }
    draw_blend(c, 448, "sRGB", kn_lerp_color, t);
    draw_blend(c, 482, "OKLab", kn_lerp_oklab, t);
}

kn_sketch kn_main(void) {
    return (kn_sketch){
        .title = "Curves",
        .width = WIDTH,
        .height = HEIGHT,
        .duration = 8,
        .start = start,
        .update = update,
        .draw = draw,
    };
}
