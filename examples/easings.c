// Every named easing curve and two from CSS, plotted and moving.
#include "gallery.h"

enum {
    PLOT_WIDTH = 50,
    PLOT_HEIGHT = 62,
    SAMPLES = 100,
};

static float progress;
static kn_curve css_ease, css_steps;

static void start(kn_app *app) {
    kn_curve_parse("cubic-bezier(0.2, 0.9, 0.8, 0.1)", &css_ease, NULL, 0);
    kn_curve_parse("steps(5)", &css_steps, NULL, 0);

    // Curves clamp their argument, so running past both ends makes a rest at each.
    progress = -0.2f;
    kn_tween(kn_app_animator(app), &progress, 1.2f, (kn_tween_desc){.duration = 3, .repeat = KN_FOREVER, .yoyo = true});
}

static void trace_curve(kn_canvas *c, kn_ease ease, double end) {
    kn_begin_path(c);
    for (int i = 0; i <= SAMPLES; i++) {
        double t = end * i / SAMPLES;
        kn_line_to(c, PLOT_WIDTH * t, -PLOT_HEIGHT * kn_ease_at(ease, t));
    }
}

static void draw_plot(kn_canvas *c, int column, int row, kn_ease ease, const char *name) {
    kn_color color = column == 0 ? kn_rgb(PAPER) : spectrum((column - 1) / 9.0);
    double t = clamp(progress, 0, 1), y = -PLOT_HEIGHT * kn_ease_at(ease, t);
    kn_save(c);
    kn_translate(c, 48 + 80.5 * column, 174 + 142 * row);
    fill_round_rect(c, -8, -90, 75, 136, 8, kn_rgb(PANEL));
    label(c, 29.5, 37, 10, KN_ALIGN_CENTER, kn_rgb(MUTED), "%s", name);
    trace_curve(c, ease, 1);
    stroke(c, 1.5, faded(color, 0.25));
    trace_curve(c, ease, t);
    stroke(c, 2, color);
    stroke_line(c, kn_vec2_make(PLOT_WIDTH * t, y), kn_vec2_make(59, y), 1, faded(color, 0.4));
    fill_circle(c, kn_vec2_make(59, y), 4, color);
    kn_restore(c);
}

static void draw(kn_app *app, kn_canvas *c) {
    begin_stage(app, c);
    caption(c, "Easings", "Time runs to the right, and the value upward");
    draw_plot(c, 0, 0, KN_EASE_LINEAR, "linear");
    draw_plot(c, 0, 1, &css_ease, "cubic-bezier");
    draw_plot(c, 0, 2, &css_steps, "steps");
    for (int i = 1; i < KN_NAMED_CURVE_COUNT; i++) // in, out and in-out of each kind
        draw_plot(c, 1 + (i - 1) / 3, (i - 1) % 3, &kn_named_curves[i], kn_named_curves[i].name);
}

kn_sketch kn_main(void) {
    return (kn_sketch){
        .title = "Easings",
        .width = WIDTH,
        .height = HEIGHT,
        .duration = 6,
        .start = start,
        .draw = draw,
    };
}
