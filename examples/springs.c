// Drag a ball, and it springs or eases home, while an angle, a colour and an alpha follow it.
#include "gallery.h"

enum {
    RADIUS = 38,
    TURNS = 10, // of the coil
    SAMPLES = 16 * TURNS,
};

static const kn_vec2 home = {480, 300};
static kn_vec2 ball, echoes[8];
static kn_drag drag;
static bool easing;

// What follows the ball, and the goals that it closes in on.
static struct dial {
    float angle, alpha;
    kn_color color;
} dial, goal;

static void go_home(kn_animator *a, kn_vec2 velocity) {
    if (easing)
        kn_tween_vec2(a, &ball, home, (kn_tween_desc){.duration = 1, .ease = KN_EASE_OUT_QUART});
    else
        kn_spring_vec2(a, &ball, home, (kn_spring_desc){.duration = 0.7, .bounce = 0.75, .velocity_vec2 = velocity});
}

static void let_go(kn_animator *a, void *user) {
    (void)user;
    go_home(a, kn_vec2_scale(kn_vec2_perpendicular(kn_vec2_sub(ball, home)), 3));
}

// With nobody to drag the ball, a tween does, each time in another direction.
static void pluck(const kn_tick *tick, void *app) {
    if (!unattended(app))
        return;
    kn_vec2 pull = kn_vec2_polar(1, 2.4 * floor(tick->time / 3 + 0.5) - 0.5);
    kn_tween_vec2(kn_app_animator(app), &ball, kn_vec2_make(home.x + 340 * pull.x, home.y + 170 * pull.y),
                  (kn_tween_desc){.duration = 0.7, .ease = KN_EASE_IN_OUT_CUBIC, .on_complete = let_go});
}

static void start(kn_app *app) {
    kn_animator *a = kn_app_animator(app);
    ball = home;
    drag = (kn_drag){0};
    easing = false;
    dial = goal = (struct dial){.color = kn_rgb(SKY)};
    kn_follow_angle(a, &dial.angle, &goal.angle, (kn_follow_desc){.half_life = 0.06});
    kn_follow_color(a, &dial.color, &goal.color, (kn_follow_desc){.half_life = 0.12});
    kn_follow(a, &dial.alpha, &goal.alpha, (kn_follow_desc){.half_life = 0.25});
    for (int i = 0; i < COUNT(echoes); i++) {
        echoes[i] = home;
        kn_follow_vec2(a, &echoes[i], i == 0 ? &ball : &echoes[i - 1], (kn_follow_desc){.half_life = 0.015});
    }
    kn_next_frame(kn_app_scheduler(app), pluck, (kn_task_desc){.user = app});
    kn_interval(kn_app_scheduler(app), 3, pluck, (kn_task_desc){.user = app});
}

static void update(kn_app *app, double dt) {
    (void)dt;
    kn_animator *a = kn_app_animator(app);
    kn_input input = stage_input(app);
    easing = easing != kn_key_pressed(&input, KN_KEY_SPACE);
    kn_drag_points(&drag, &input, &ball, 1, RADIUS);
    if (drag.grabbed) { // kn_animator_cancel_memory would also end the echo that follows the ball
        kn_animator_cancel_target(a, &ball.x);
        kn_animator_cancel_target(a, &ball.y);
    }
    if (drag.dropped)
        go_home(a, drag.velocity);

    float stretch = kn_vec2_distance(home, ball);
    if (stretch > 1)
        goal.angle = (float)kn_vec2_angle(kn_vec2_sub(ball, home));
    goal.color = spectrum(0.25 + 0.5 * fmin(stretch / 200, 1));
    goal.alpha = fminf(stretch / 150, 1);
}

static void draw_coil(kn_canvas *c) {

    kn_vec2 across = kn_vec2_perpendicular(kn_vec2_normalize(kn_vec2_sub(ball, home)));
    kn_begin_path(c);
    for (int i = 0; i <= SAMPLES; i++) {
        double t = (double)i / SAMPLES, swing = easing ? 0 : 16 * kn_sin(KN_PI * t) * kn_sin(KN_TAU * TURNS * t);
        kn_vec2 point = kn_vec2_step(kn_lerp_vec2(home, ball, t), across, (float)swing);
        kn_line_to(c, point.x, point.y);
    }
    stroke(c, 2.5, kn_rgb(PAPER));
    fill_circle(c, home, 6, kn_rgb(PAPER));
}

static void draw(kn_app *app, kn_canvas *c) {
    begin_stage(app, c);
    caption(c, "Springs",
            easing ? "Drag the ball: it eases home  ·  Space to spring"
                   : "Drag the ball: it springs home  ·  Space to ease");
    fill_glow(c, home, 230, faded(dial.color, 0.45 * dial.alpha));
    for (int mark = 0; mark < 72; mark++) {
        double angle = KN_TAU * mark / 72;
        double lit = dial.alpha * kn_smoothstep(0.9, 0, fabs(kn_angle_between(angle, dial.angle)));
        stroke_line(c, kn_vec2_add(home, kn_vec2_polar(150, angle)),
                    kn_vec2_add(home, kn_vec2_polar(158 + 36 * lit, angle)), 3.5,
                    kn_lerp_color(kn_rgb(RULE), dial.color, 1.5 * lit));
    }
    for (int i = COUNT(echoes) - 1; i >= 0; i--)
        stroke_circle(c, echoes[i], RADIUS - 2 - 3 * i, 2, faded(dial.color, 0.7 - 0.08 * i));
    draw_coil(c);
    fill_circle(c, ball, RADIUS, dial.color);
    fill_glow(c, kn_vec2_make(ball.x - 11, ball.y - 12), 24, kn_rgba(PAPER, 0.7f));
}

kn_sketch kn_main(void) {
    return (kn_sketch){
        .title = "Springs",
        .width = WIDTH,
        .height = HEIGHT,
        .duration = 9,
        .start = start,
        .update = update,
        .draw = draw,
    };
}
