// One motion at 60, 30, 15 and 10 frames a second, and on a 30 Hz step with and without blending.
#include "gallery.h"

#define PERIOD 3.0    // seconds, there and back
#define AFTERGLOW 0.4 // seconds for which a lane marks where it has drawn the ball

static const int rates[] = {60, 30, 15, 10};
static kn_frame_cap caps[COUNT(rates)];
static double shown_at[COUNT(rates)]; // the time of each lane's latest frame
static double previous_x, stepped_x;

static double x_at(double time) {
    return 570 - 310 * kn_cos(KN_TAU * time / PERIOD);
}

static void start(kn_app *app) {
    (void)app;
    for (int i = 0; i < COUNT(rates); i++)
        caps[i] = (kn_frame_cap){.interval = 1.0 / rates[i]};
    previous_x = stepped_x = x_at(0);
}

static void step(kn_app *app, double dt) {
    previous_x = stepped_x;
    stepped_x = x_at(kn_app_time(app) + dt);
}

static void update(kn_app *app, double dt) {
    (void)dt;
    for (int i = 0; i < COUNT(rates); i++)
        if (kn_frame_cap_take(&caps[i], kn_app_time(app)))
            shown_at[i] = kn_app_time(app);
}

static void draw_lane(kn_canvas *c, double y, double x, kn_color color) {
    fill_round_rect(c, 230, y - 26, 690, 52, 26, kn_rgb(PANEL));
    fill_circle(c, kn_vec2_make(x, y), 18, color);
}

static void draw(kn_app *app, kn_canvas *c) {
    begin_stage(app, c);
    caption(c, "Frame rates", "The same motion, shown more and less often");
    for (int i = 0; i < COUNT(rates); i++) {
        double y = 120 + 64 * i;
        kn_color color = spectrum(i / 4.0);
        label(c, 40, y + 8, 22, KN_ALIGN_LEFT, color, "%d fps", rates[i]);
        draw_lane(c, y, x_at(shown_at[i]), color);
        for (int frame = 1; frame < AFTERGLOW * rates[i]; frame++) {
            double age = (double)frame / rates[i];
            stroke_circle(c, kn_vec2_make(x_at(shown_at[i] - age), y), 17, 1.5,
                          faded(color, 0.7 - 0.7 * age / AFTERGLOW));
        }
    }

    // Frames fall between steps. Drawing the latest step stutters; blending from the one before does not.
    label(c, 40, 380, 14, KN_ALIGN_LEFT, kn_rgb(MUTED), "A fixed step of 30 Hz");
    label(c, 40, 422, 22, KN_ALIGN_LEFT, kn_rgb(PAPER), "as stepped");
    draw_lane(c, 414, stepped_x, kn_rgb(PAPER));
    label(c, 40, 486, 22, KN_ALIGN_LEFT, kn_rgb(AMBER), "blended");
    draw_lane(c, 478, kn_lerp(previous_x, stepped_x, kn_app_blend(app)), kn_rgb(AMBER));
}

kn_sketch kn_main(void) {
    return (kn_sketch){
        .title = "Frame rates",
        .width = WIDTH,
        .height = HEIGHT,
        .duration = 2 * PERIOD,
        .step_rate = 30,
        .start = start,
        .step = step,
        .update = update,
        .draw = draw,
    };
}
