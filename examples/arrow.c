// An arrow that turns toward a click and travels there, or follows the pointer.
#include "gallery.h"

#define TURN_SPEED 7.0 // radians a second
#define SPEED 460.0    // pixels a second
#define BRAKING 120.0  // pixels

static kn_body arrow;
static kn_vec2 target, trail[150]; // newest first
static float ripple;
static bool following;

static void aim(kn_app *app, kn_vec2 point) {
    target = point;
    ripple = 0;
    kn_tween(kn_app_animator(app), &ripple, 1, (kn_tween_desc){.duration = 0.8, .ease = KN_EASE_OUT_CUBIC});
}

static void start(kn_app *app) {
    arrow = (kn_body){.position = {160, 400}};
    following = false;
    for (int i = 0; i < COUNT(trail); i++)
        trail[i] = kn_body_position(&arrow);
    aim(app, kn_vec2_make(480, 170));
}

static void update(kn_app *app, double dt) {
    (void)dt;
    kn_input input = stage_input(app);
    following = !unattended(app) && following != kn_key_pressed(&input, KN_KEY_SPACE);
    if (following)
        target = input.pointer;
    else if (input.buttons[KN_BUTTON_LEFT].pressed)
        aim(app, input.pressed_at);
}

static void step(kn_app *app, double dt) {
    bool facing = following || kn_body_face(&arrow, target, TURN_SPEED, dt);
    bool arrived = facing && kn_body_arrive(&arrow, target, SPEED, BRAKING, dt);
    if (arrived && unattended(app)) {
        kn_random *random = kn_app_random(app);
        double x = target.x < 480 ? kn_random_between(random, 560, 880) : kn_random_between(random, 80, 400);
        aim(app, kn_vec2_make(x, kn_random_between(random, 120, 480)));
    }
    for (int i = COUNT(trail) - 1; i > 0; i--)
        trail[i] = trail[i - 1];
    trail[0] = kn_body_position(&arrow);
}

static void draw(kn_app *app, kn_canvas *c) {
    begin_stage(app, c);
    caption(c, "Arrow",
            following ? "Following the pointer  ·  Space to stop" : "Click anywhere  ·  Space to follow the pointer");
    for (int y = 100; y < HEIGHT - 20; y += 40) { // a field of needles that point to the target
        for (int x = 40; x < WIDTH; x += 40) {
            kn_vec2 at = kn_vec2_make(x, y), way = kn_vec2_normalize(kn_vec2_sub(target, at));
            double nearness = kn_smoothstep(420, 0, kn_vec2_distance(at, target)) * ripple;
            stroke_line(c, at, kn_vec2_step(at, way, (float)(4 + 14 * nearness)), 2.5,
                        kn_lerp_color(kn_rgb(RULE), kn_rgb(AMBER), 0.9 * nearness * nearness));
        }
    }
    for (int i = COUNT(trail) - 1; i > 0; i--) {
        double age = (double)i / COUNT(trail);
        stroke_line(c, trail[i], trail[i - 1], 8 * (1 - age), kn_lerp_color(spectrum(age), kn_rgb(NIGHT), age * age));
    }
    stroke_circle(c, target, 10 + 60 * ripple, 2, kn_rgba(AMBER, 1 - ripple));
    stroke_circle(c, target, 10, 3, kn_rgb(AMBER));

    kn_translate(c, arrow.position.x, arrow.position.y);
    kn_rotate(c, arrow.angle);
    fill_polygon(c, (kn_vec2[]){{36, 0}, {-24, 24}, {-10, 0}, {-24, -24}}, 4, kn_rgb(PAPER));
    fill_polygon(c, (kn_vec2[]){{36, 0}, {-24, 24}, {-10, 0}}, 3, kn_rgb(MINT));
}

kn_sketch kn_main(void) {
    return (kn_sketch){
        .title = "Arrow",
        .width = WIDTH,
        .height = HEIGHT,
        .duration = 8,
        .step_rate = 120,
        .start = start,
        .step = step,
        .update = update,
        .draw = draw,
    };
}
