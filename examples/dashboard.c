// An instrument panel: gauges on springs, charts, shadows, and Latin, Cyrillic and Chinese text.
#include "gallery.h"

#define SWEEP (0.75 * KN_TAU) // of a gauge
#define SAMPLE_SECONDS 0.25

static const struct {
    const char *name, *unit;
    double full_scale;
    uint32_t from, to;
} gauges[] = {
    {"Speed", "km/h", 240, MINT, SKY},
    {"Мощность", "кВт", 320, SKY, VIOLET},
    {"电池温度", "摄氏度", 60, AMBER, CORAL},
};

// Each runs from 0 to 1.
static float needles[COUNT(gauges)], cells[10], history[42];
static double sampled_at;

static void read_sensors(const kn_tick *tick, void *app) {
    (void)tick;
    kn_animator *a = kn_app_animator(app);
    for (int i = 0; i < COUNT(needles); i++)
        kn_spring(a, &needles[i], (float)kn_random_between(kn_app_random(app), 0.3, 0.92),
                  (kn_spring_desc){.duration = 1.1, .bounce = 0.3});
    for (int i = 0; i < COUNT(cells); i++)
        kn_spring(a, &cells[i], (float)kn_random_between(kn_app_random(app), 0.25, 1),
                  (kn_spring_desc){.duration = 0.6, .delay = 0.04 * i});
}

static void sample(const kn_tick *tick, void *user) {
    (void)user;
    for (int i = 1; i < COUNT(history); i++)
        history[i - 1] = history[i];
    history[COUNT(history) - 1] = needles[0];
    sampled_at = tick->time;
}

static void start(kn_app *app) {
    for (int i = 0; i < COUNT(needles); i++)
        needles[i] = 0;
    for (int i = 0; i < COUNT(cells); i++)
        cells[i] = 0;
    for (int i = 0; i < COUNT(history); i++)
        history[i] = (float)(0.5 + 0.25 * kn_sin(i / 3.0) + 0.12 * kn_sin(i / 1.3));
    sampled_at = 0;
    kn_next_frame(kn_app_scheduler(app), read_sensors, (kn_task_desc){.user = app});
    kn_interval(kn_app_scheduler(app), 1.5, read_sensors, (kn_task_desc){.user = app});
    kn_interval(kn_app_scheduler(app), SAMPLE_SECONDS, sample, (kn_task_desc){0});
}

// Moves the origin to the card's corner, until kn_restore.
static void begin_card(kn_canvas *c, double x, double y, double width, double height, const char *title) {
    kn_save(c);
    kn_translate(c, x, y);
    kn_set_shadow_color(c, kn_rgba(0, 0.7f));
    kn_set_shadow_blur(c, 20);
    kn_set_shadow_offset_y(c, 8);
    fill_round_rect(c, 0, 0, width, height, 16, kn_rgb(PANEL));
    kn_set_shadow_color(c, kn_rgba(0, 0));
    stroke(c, 1, kn_rgba(RULE, 0.6f));
    label(c, 20, 31, 15, KN_ALIGN_LEFT, kn_rgb(MUTED), "%s", title);
}

static void draw_gauge(kn_canvas *c, int index) {
    double first = KN_PI / 2 + (KN_TAU - SWEEP) / 2, value = fmax(needles[index], 0);
    begin_card(c, 40 + 300 * index, 84, 280, 230, gauges[index].name);
    kn_translate(c, 140, 138);
    for (int mark = 0; mark <= 30; mark++)
        stroke_line(c, kn_vec2_polar(mark % 5 ? 68 : 63, first + SWEEP * mark / 30),
                    kn_vec2_polar(72, first + SWEEP * mark / 30), 1.5, kn_rgb(mark <= 30 * value ? MUTED : RULE));
    kn_begin_path(c);
    kn_arc(c, 0, 0, 88, first, first + SWEEP, false);
    stroke(c, 14, kn_rgb(NIGHT));

    kn_stop stops[] = {{0.1f, kn_rgb(gauges[index].from)}, {0.7f, kn_rgb(gauges[index].to)}};
    kn_set_stroke_gradient(c, kn_conic_gradient(KN_PI / 2, 0, 0), stops, COUNT(stops));
    kn_begin_path(c);
    kn_arc(c, 0, 0, 88, first, first + SWEEP * value, false);
    kn_stroke(c);
    fill_circle(c, kn_vec2_polar(88, first + SWEEP * value), 4.5, kn_rgb(PAPER));
    label(c, 0, 12, 42, KN_ALIGN_CENTER, kn_rgb(PAPER), "%.0f", value * gauges[index].full_scale);
    label(c, 0, 38, 14, KN_ALIGN_CENTER, kn_rgb(MUTED), "%s", gauges[index].unit);
    kn_restore(c);
}

static void draw_history(kn_canvas *c, double time) {
    begin_card(c, 40, 334, 580, 174, "History  ·  История  ·  历史");
    kn_begin_path(c);
    kn_rect(c, 20, 40, 540, 118);
    kn_clip(c);
    for (int y = 58; y < 160; y += 33)
        stroke_line(c, kn_vec2_make(20, y), kn_vec2_make(560, y), 1, kn_rgba(RULE, 0.7f));

    // A curve through the midpoints of the samples, which slide left until the next one comes.
    double spacing = 540.0 / (COUNT(history) - 4), left = 20 - spacing * (1 + (time - sampled_at) / SAMPLE_SECONDS);
    kn_begin_path(c);
    kn_move_to(c, left, 158);
    for (int i = 0; i + 1 < COUNT(history); i++)
        kn_quadratic_curve_to(c, left + spacing * i, 158 - 110 * history[i], left + spacing * (i + 0.5),
                              158 - 55 * (history[i] + history[i + 1]));
    stroke(c, 2.5, kn_rgb(MINT));
    kn_line_to(c, 600, 158);
    kn_stop stops[] = {{0, kn_rgba(MINT, 0.4f)}, {1, kn_rgba(SKY, 0)}};
    kn_set_fill_gradient(c, kn_linear_gradient(0, 50, 0, 158), stops, COUNT(stops));
    kn_fill(c);
    kn_restore(c);
}

static void draw_cells(kn_canvas *c) {
    begin_card(c, 640, 334, 280, 174, "Cells  ·  Ячейки  ·  电芯");
    for (int i = 0; i < COUNT(cells); i++) {
        fill_round_rect(c, 21 + 25 * i, 50, 13, 106, 6.5, kn_rgb(NIGHT));
        fill_round_rect(c, 21 + 25 * i, 156 - 106 * cells[i], 13, 106 * cells[i], 6.5, spectrum(i / 9.0));
    }
    kn_restore(c);
}

// It draws everything each frame. The cards and their shadows are painted again only where something over them moves.
static void draw(kn_app *app, kn_canvas *c) {
    begin_stage(app, c);
    caption(c, "Dashboard", "Приборная панель  ·  仪表盘");
    for (int i = 0; i < COUNT(gauges); i++)
        draw_gauge(c, i);
    draw_history(c, kn_app_time(app));
    draw_cells(c);
}

kn_sketch kn_main(void) {
    return (kn_sketch){
        .title = "Dashboard",
        .width = WIDTH,
        .height = HEIGHT,
        .duration = 9,
        .start = start,
        .draw = draw,
    };
}
