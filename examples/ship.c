// A ship under thrust and torque, which either drifts or is steered along its heading.
#include "gallery.h"

#define TURN 80.0   // degrees a second, each second
#define THRUST 50.0 // pixels a second, each second

static kn_body ship;
static kn_emitter *exhaust;
static kn_vec2 stars[140];
static float throttle, flame; // the flame follows the throttle

static void start(kn_app *app) {
    ship = (kn_body){
        .position = {200, 380},
        .velocity = {60, -20},
        .angle = -0.4,
        .radius = 44,
        .max_speed = 260,
        .angular_drag = 0.8f,
    };
    throttle = flame = 0;
    kn_follow(kn_app_animator(app), &flame, &throttle, (kn_follow_desc){.half_life = 0.05});
    exhaust = kn_emitter_create((kn_emitter_desc){
        .spread = 0.3f,
        .speed = {120, 220},
        .life = {0.8f, 2},
        .radius = {1, 3.5f},
        .body = {.drag = 0.8f},
    });
    for (int i = 0; i < COUNT(stars); i++) {
        stars[i].x = (float)kn_random_between(kn_app_random(app), 0, WIDTH);
        stars[i].y = (float)kn_random_between(kn_app_random(app), 70, HEIGHT);
    }
}

static void stop(kn_app *app) {
    (void)app;
    kn_emitter_destroy(exhaust);
}

// Thrust while turning has no closed form, so it belongs on the fixed step.
static void step(kn_app *app, double dt) {
    const kn_input *input = kn_app_input(app);
    double turn = kn_key_axis(input, KN_KEY_ARROW_LEFT, KN_KEY_ARROW_RIGHT);
    throttle = kn_key_axis(input, KN_KEY_ARROW_DOWN, KN_KEY_ARROW_UP);
    if (kn_key_pressed(input, KN_KEY_SPACE))
        ship.steered = !ship.steered;
    if (unattended(app)) { // it burns so as to be, three seconds from now, at a goal that circles the middle
        kn_vec2 goal = kn_vec2_add(kn_vec2_make(480, 290), kn_vec2_polar(120, 0.5 * kn_app_time(app) - 1));
        kn_vec2 ahead = kn_vec2_step(kn_body_position(&ship), kn_body_velocity(&ship), 3);
        double error = kn_angle_between(ship.angle, kn_vec2_angle(kn_vec2_sub(goal, ahead)));
        turn = clamp(3 * error - 2 * ship.angular_velocity, -1, 1);
        throttle = fabs(error) < 1;
    }
    ship.angular_acceleration = (float)(turn * kn_radians(TURN));
    ship.thrust = (float)(throttle * THRUST);
    kn_body_advance(&ship, dt);
    bool wrapped = kn_body_wrap(&ship, kn_aabb_make(0, 0, WIDTH, HEIGHT));

    kn_emitter_desc *nozzle = kn_emitter_settings(exhaust);
    nozzle->position = kn_vec2_add(kn_body_position(&ship), kn_vec2_polar(-34, ship.angle));
    nozzle->body.velocity = ship.velocity;
    nozzle->heading = (float)(ship.angle + KN_PI);
    nozzle->rate = throttle > 0 && !wrapped ? 120 : 0; // or births would be spread across the stage
    kn_emitter_advance(exhaust, dt);
}

static void draw_ship(kn_canvas *c, double time) {
    kn_translate(c, ship.position.x, ship.position.y);
    kn_rotate(c, ship.angle);
    float length = fmaxf(flame, 0) * (float)(52 + 8 * kn_sin(47 * time));
    fill_glow(c, kn_vec2_make(-36, 0), 1 + 1.3 * length, kn_rgba(CORAL, 0.6f));
    fill_polygon(c, (kn_vec2[]){{-26, -9}, {-26 - length, 0}, {-26, 9}}, 3, kn_rgb(AMBER));
    fill_polygon(c, (kn_vec2[]){{-26, -5}, {-26 - length / 2, 0}, {-26, 5}}, 3, kn_rgb(PAPER));
    fill_polygon(c, (kn_vec2[]){{4, 0}, {-18, 26}, {-38, 28}, {-22, 0}, {-38, -28}, {-18, -26}}, 6, kn_rgb(CORAL));
    kn_set_fill_color(c, kn_rgb(PAPER));
    kn_begin_path(c);
    kn_move_to(c, -28, -11);
    kn_quadratic_curve_to(c, 12, -26, 44, 0);
    kn_quadratic_curve_to(c, 12, 26, -28, 11);
    kn_fill(c);
    fill_circle(c, kn_vec2_make(12, 0), 8.5, kn_rgb(RULE));
    fill_circle(c, kn_vec2_make(12, 0), 6, kn_rgb(SKY));
}

static void draw_space(kn_canvas *c) {
    for (int i = 0; i < COUNT(stars); i++)
        fill_circle(c, stars[i], 0.6 + 0.3 * (i % 4), kn_rgba(PAPER, 0.2f + 0.1f * (float)(i % 7)));
    kn_stop planet[] = {{0, kn_rgb(VIOLET)}, {0.55f, kn_rgb(RULE)}, {1, kn_rgb(NIGHT)}};
    fill_glow(c, kn_vec2_make(820, 520), 340, kn_rgba(VIOLET, 0.5f));
    kn_set_fill_gradient(c, kn_radial_gradient(740, 390, 0, 780, 450, 260), planet, COUNT(planet));
    kn_begin_path(c);
    kn_arc(c, 840, 550, 180, 0, KN_TAU, false);
    kn_fill(c);
}

static void draw(kn_app *app, kn_canvas *c) {
    begin_stage(app, c);
    draw_space(c);
    caption(c, "Ship", "← → turn  ·  ↑ ↓ thrust  ·  Space: drift or steer");
    label(c, 40, 480, 16, KN_ALIGN_LEFT, kn_rgb(ship.steered ? MINT : SKY), ship.steered ? "Steered" : "Drifting");
    label(c, 40, 504, 14, KN_ALIGN_LEFT, kn_rgb(MUTED), "%.0f px/s", kn_body_speed(&ship));
    for (kn_particle *p = NULL; (p = kn_pool_next(kn_emitter_particles(exhaust), p));) {
        double age = p->age / p->life;
        fill_circle(c, kn_body_position(&p->body), p->body.radius, faded(spectrum(1 - 0.7 * age), 1 - age));
    }
    draw_ship(c, kn_app_time(app));
}

kn_sketch kn_main(void) {
    return (kn_sketch){
        .title = "Ship",
        .width = WIDTH,
        .height = HEIGHT,
        .duration = 12,
        .start = start,
        .step = step,
        .draw = draw,
        .stop = stop,
    };
}
