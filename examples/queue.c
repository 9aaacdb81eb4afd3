// A square that moves, scales and rotates in turn, with a bar to scrub through the steps.
#include "gallery.h"

static const kn_aabb bar = {{40, 440}, {920, 492}};
static float x, size, angle;

static const struct {
    const char *name;
    float *target, to;
    double duration;
    kn_ease ease;
    uint32_t color;
} steps[] = {
    {"move", &x, 720, 1, KN_EASE_IN_OUT_CUBIC, SKY},
    {"grow", &size, 180, 0.5, KN_EASE_OUT_BACK, MINT},
    {"rotate", &angle, KN_PI, 0.8, KN_EASE_IN_OUT_BACK, AMBER},
    {"move back", &x, 240, 1.2, KN_EASE_OUT_BOUNCE, VIOLET},
    {"shrink", &size, 90, 0.5, KN_EASE_IN_BACK, CORAL},
    {"unwind", &angle, 0, 0.6, KN_EASE_OUT_CUBIC, SKY},
};

static kn_color color;
static kn_anim sequence;

// What is put in a timeline plays in turn. A kn_queue would too, but it drops finished steps and so cannot go back.
static void start(kn_app *app) {
    kn_animator *a = kn_app_animator(app);
    x = 240;
    size = 90;
    angle = 0;
    color = kn_rgb(SKY);
    sequence = kn_timeline(a, (kn_timeline_desc){.keep = true});
    for (int i = 0; i < COUNT(steps); i++) {
        kn_tween(a, steps[i].target, steps[i].to,
                 (kn_tween_desc){.duration = steps[i].duration, .ease = steps[i].ease, .in = sequence});
        kn_tween_color(a, &color, kn_rgb(steps[i].color),
                       (kn_tween_desc){.duration = 0.2, .oklab = true, .in = sequence, .at = KN_WITH_PREVIOUS});
    }
}

static void update(kn_app *app, double dt) {
    (void)dt;
    kn_animator *a = kn_app_animator(app);
    kn_anim_info info = kn_anim_get(a, sequence);
    kn_input input = stage_input(app);
    if (input.buttons[KN_BUTTON_LEFT].down && kn_aabb_contains(bar, input.pressed_at)) {
        double share = (input.pointer.x - bar.min.x) / (bar.max.x - bar.min.x);
        kn_anim_pause(a, sequence);
        kn_anim_seek(a, sequence, info.duration * clamp(share, 0, 1));
    } else if (info.progress >= 1) {
        kn_anim_restart(a, sequence);
    } else {
        kn_anim_resume(a, sequence);
    }
}

static void draw_bar(kn_canvas *c, kn_anim_info info) {
    double pixels_a_second = (bar.max.x - bar.min.x) / info.duration, head = bar.min.x + info.time * pixels_a_second;
    double left = bar.min.x;
    for (int i = 0; i < COUNT(steps); i++) {
        double width = steps[i].duration * pixels_a_second;
        bool playing = left <= head && head < left + width;
        fill_round_rect(c, left + 2, bar.min.y, width - 4, 52, 10, kn_rgba(steps[i].color, playing ? 1 : 0.16f));
        label(c, left + width / 2, 472, 16, KN_ALIGN_CENTER, kn_rgb(playing ? NIGHT : steps[i].color), "%s",
              steps[i].name);
        left += width;
    }
    stroke_line(c, kn_vec2_make(head, 428), kn_vec2_make(head, 500), 2, kn_rgb(PAPER));
    fill_circle(c, kn_vec2_make(head, 426), 7, kn_rgb(PAPER));
    label(c, head, 410, 13, KN_ALIGN_CENTER, kn_rgb(MUTED), "%.2f s", info.time);
}

static void draw(kn_app *app, kn_canvas *c) {
    begin_stage(app, c);
    caption(c, "Queue", "Drag along the bar to scrub");
    draw_bar(c, kn_anim_get(kn_app_animator(app), sequence));

    kn_begin_path(c);
    kn_round_rect(c, 195, 190, 90, 90, 14);
    kn_round_rect(c, 630, 145, 180, 180, 29);
    kn_move_to(c, 285, 235);
    kn_line_to(c, 630, 235);
    stroke_dashed(c, 1.5, kn_rgb(RULE));

    fill_glow(c, kn_vec2_make(x, 235), 1.4 * size, faded(color, 0.35));
    kn_translate(c, x, 235);
    kn_rotate(c, angle);
    fill_round_rect(c, -size / 2, -size / 2, size, size, 0.16 * size, color);
    fill_circle(c, kn_vec2_make(-0.26 * size, -0.26 * size), 0.08 * size, kn_rgb(NIGHT));
}

kn_sketch kn_main(void) {
    return (kn_sketch){
        .title = "Queue",
        .width = WIDTH,
        .height = HEIGHT,
        .duration = 4.6,
        .start = start,
        .update = update,
        .draw = draw,
    };
}
