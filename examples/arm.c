// Forward kinematics, and inverse kinematics for two bones and for a chain with joint limits.
#include "gallery.h"

enum {
    LINKS = 12,
};

static const kn_vec2 roots[] = {{180, 440}, {480, 440}, {780, 440}};
static kn_bone waving[3], elbow[2], tentacle[LINKS];
static kn_vec2 elbow_target, tentacle_target;

static void start(kn_app *app) {
    (void)app;
    for (int i = 0; i < COUNT(waving); i++)
        waving[i] = (kn_bone){.length = 115 - 25 * (float)i};
    elbow[0] = (kn_bone){.length = 145};
    elbow[1] = (kn_bone){.length = 125};
    for (int i = 0; i < LINKS; i++)
        tentacle[i] = (kn_bone){.length = 36 - 1.6f * (float)i, .min_angle = -0.6f, .max_angle = 0.6f};
    tentacle[0] = (kn_bone){.length = 36, .angle = -KN_PI / 2, .min_angle = -2, .max_angle = -1.1f};
}

static void wave(double time) {
    for (int i = 0; i < COUNT(waving); i++)
        waving[i].angle = (float)((0.25 + 0.3 * i) * kn_sin(KN_TAU * time / 3 - 1.1 * i) - (i == 0 ? KN_PI / 2 : 0));
}

static void update(kn_app *app, double dt) {
    (void)dt;
    double angle = KN_TAU * kn_app_time(app) / 6;
    kn_vec2 eight = kn_vec2_make(95 * kn_sin(angle), -215 + 45 * kn_sin(2 * angle));
    elbow_target = unattended(app) ? kn_vec2_add(roots[1], eight) : stage_input(app).pointer;
    tentacle_target = unattended(app) ? kn_vec2_add(roots[2], eight) : elbow_target;

    wave(kn_app_time(app));                                     // angles give the tip
    kn_two_bones_reach(roots[1], elbow, elbow_target, true);    // the tip gives angles, by a formula
    kn_chain_reach(roots[2], tentacle, LINKS, tentacle_target); // or by iteration
}

static void draw_chain(kn_canvas *c, kn_vec2 root, const kn_bone *bones, int count, double hue) {
    kn_vec2 joints[LINKS + 1];
    kn_vec2 tip = kn_chain_joints(root, bones, count, joints);
    fill_round_rect(c, root.x - 40, root.y + 4, 80, 20, 8, kn_rgb(RULE));
    for (int i = 0; i < count; i++) {
        double along = (double)i / count, width = 30 - 20 * along;
        stroke_line(c, joints[i], joints[i + 1], width + 4, kn_rgb(PANEL));
        stroke_line(c, joints[i], joints[i + 1], width, spectrum(hue + 0.33 * along));
        fill_circle(c, joints[i], 0.22 * width, kn_rgb(PANEL));
    }
    fill_circle(c, tip, 4, kn_rgb(PAPER));
}

static void draw_target(kn_canvas *c, kn_vec2 target) {
    fill_glow(c, target, 50, kn_rgba(PAPER, 0.25f));
    stroke_circle(c, target, 16, 2, kn_rgb(PAPER));
}

static void draw(kn_app *app, kn_canvas *c) {
    static const char *const names[] = {"Forward", "Inverse, two bones", "Inverse, with limits"};
    begin_stage(app, c);
    caption(c, "Arm", "The two on the right reach for the pointer");
    for (int i = 0; i < COUNT(roots); i++) {
        fill_round_rect(c, roots[i].x - 142, 84, 284, 424, 14, kn_rgb(PANEL));
        label(c, roots[i].x, 492, 16, KN_ALIGN_CENTER, kn_rgb(PAPER), "%s", names[i]);
    }
    for (int age = 45; age >= 0; age--) { // where the first arm's tip has been
        wave(kn_app_time(app) - age / 30.0);
        fill_circle(c, kn_chain_joints(roots[0], waving, COUNT(waving), NULL), 2.5, kn_rgba(MINT, 1 - (float)age / 46));
    }
    draw_chain(c, roots[0], waving, COUNT(waving), 0);
    draw_chain(c, roots[1], elbow, COUNT(elbow), 0.35);
    draw_chain(c, roots[2], tentacle, LINKS, 0.7);
    draw_target(c, elbow_target);
    draw_target(c, tentacle_target);
}

kn_sketch kn_main(void) {
    return (kn_sketch){
        .title = "Arm",
        .width = WIDTH,
        .height = HEIGHT,
        .duration = 6,
        .start = start,
        .update = update,
        .draw = draw,
    };
}
