// Time, frame rate and pause, drawn in layers that are callbacks with priorities.
#include "gallery.h"

#define LAP 10.0 // seconds for one turn of the hand

static const kn_vec2 center = {270, 300};
static double real_time;

static void draw_backdrop(const kn_tick *tick, void *app) {
    (void)tick;
    kn_canvas *c = kn_app_canvas(app);
    begin_stage(app, c);
    caption(c, "Clock", "Space pauses  ·  hold ← for slow motion, → to hurry");
    fill_circle(c, center, 200, kn_rgb(PANEL));
}

static void draw_dial(const kn_tick *tick, void *app) {
    kn_canvas *c = kn_app_canvas(app);
    for (int mark = 0; mark < 100; mark++) {
        double turn = mark / 100.0, angle = KN_TAU * (turn - 0.25);
        double behind = fmod(tick->time / LAP - turn + 1, 1); // marks light up as the hand passes
        stroke_line(c, kn_vec2_add(center, kn_vec2_polar(mark % 10 ? 170 : 158, angle)),
                    kn_vec2_add(center, kn_vec2_polar(182, angle)), mark % 10 ? 3 : 4,
                    kn_lerp_oklab(spectrum(turn), kn_rgb(RULE), behind * behind));
        kn_vec2 at = kn_vec2_add(center, kn_vec2_polar(134, angle));
        if (mark % 10 == 0)
            label(c, at.x, at.y + 7, 20, KN_ALIGN_CENTER, kn_rgb(MUTED), "%d", mark / 10);
    }
}

static void draw_hand(const kn_tick *tick, void *app) {
    kn_canvas *c = kn_app_canvas(app);
    kn_vec2 way = kn_vec2_polar(1, KN_TAU * (tick->time / LAP - 0.25));
    stroke_line(c, kn_vec2_step(center, way, -30), kn_vec2_step(center, way, 150), 5, kn_rgb(PAPER));
    fill_circle(c, center, 12, kn_rgb(PAPER));
    fill_circle(c, center, 5, kn_rgb(CORAL));
}

static void draw_reading(kn_canvas *c, int row, const char *name, int decimals, double value) {
    double y = 270 + 56 * row;
    stroke_line(c, kn_vec2_make(550, y - 36), kn_vec2_make(920, y - 36), 1, kn_rgb(RULE));
    label(c, 550, y - 2, 15, KN_ALIGN_LEFT, kn_rgb(MUTED), "%s", name);
    label(c, 920, y, 22, KN_ALIGN_RIGHT, kn_rgb(PAPER), "%.*f", decimals, value);
}

static void draw_readings(const kn_tick *tick, void *app) {
    kn_canvas *c = kn_app_canvas(app);
    const kn_clock *clock = kn_app_clock(app);
    label(c, 550, 130, 16, KN_ALIGN_LEFT, kn_rgb(clock->paused ? CORAL : MINT), clock->paused ? "Paused" : "Running");
    label(c, 546, 202, 72, KN_ALIGN_LEFT, kn_rgb(PAPER), "%.2f", tick->time);
    draw_reading(c, 0, "frames", 0, (double)clock->frames);
    draw_reading(c, 1, "frames a second", 1, clock->fps);
    draw_reading(c, 2, "delta, in milliseconds", 1, 1000 * tick->delta);
    draw_reading(c, 3, "time scale", 2, clock->scale);
}

// Each frame runs the highest priority first, whatever the order here. Tasks run on while the clock is paused.
static void start(kn_app *app) {
    kn_scheduler *scheduler = kn_app_scheduler(app);
    kn_each_frame(scheduler, draw_hand, (kn_task_desc){.user = app, .priority = 1});
    kn_each_frame(scheduler, draw_readings, (kn_task_desc){.user = app, .priority = 0});
    kn_each_frame(scheduler, draw_backdrop, (kn_task_desc){.user = app, .priority = 3});
    kn_each_frame(scheduler, draw_dial, (kn_task_desc){.user = app, .priority = 2});
    real_time = 0;
}

static void update(kn_app *app, double dt) {
    (void)dt; // it is 0 while the clock is paused, so the script goes by real time
    real_time += kn_app_real_delta(app);

    kn_clock *clock = kn_app_clock(app);
    const kn_input *input = kn_app_input(app);
    bool paused = clock->paused != kn_key_pressed(input, KN_KEY_SPACE);
    double hurry = kn_key_axis(input, KN_KEY_ARROW_LEFT, KN_KEY_ARROW_RIGHT);
    if (unattended(app)) {
        int second = (int)real_time % 10;
        paused = second == 4;
        hurry = (second == 8) - (second == 6);
    }
    if (paused)
        kn_clock_pause(clock);
    else
        kn_clock_resume(clock);
    kn_clock_set_scale(clock, kn_pow(4, hurry));
}

kn_sketch kn_main(void) {
    return (kn_sketch){
        .title = "Clock",
        .width = WIDTH,
        .height = HEIGHT,
        .duration = 10,
        .start = start,
        .update = update,
    };
}
