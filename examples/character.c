// A state machine: a robot that idles, walks and jumps, and fades from each pose to the next.
#include "gallery.h"

#define WALK_SPEED 100.0 // pixels a second
#define JUMP_HEIGHT 50.0
#define JUMP_SECONDS 0.5
#define HORIZON 330

enum {
    IDLE,
    WALK,
    JUMP,
};

static kn_machine *machine;
static kn_vec2 position, way; // `way` has length 1, diagonally too, or is zero
static float facing;          // from -1 for left to 1 for right

static bool is_steered(kn_machine *m, void *user) {
    (void)m, (void)user;
    return way.x != 0 || way.y != 0;
}

static bool is_let_go(kn_machine *m, void *user) {
    return !is_steered(m, user);
}

static void move(kn_machine *m, void *user, double dt) {
    (void)m, (void)user;
    position = kn_vec2_step(position, way, (float)(WALK_SPEED * dt));
    position = kn_vec2_make(clamp(position.x, 60, 900), clamp(position.y, 350, 510));
}

static const kn_state states[] = {
    [IDLE] = {.name = "idle"},
    [WALK] = {.name = "walk", .update = move},
    [JUMP] = {.name = "jump", .update = move},
};

static const kn_transition transitions[] = {
    {.from = KN_ANY_STATE, .to = JUMP, .event = "jump", .fade = 0.08},
    {.from = JUMP, .to = IDLE, .after = JUMP_SECONDS, .fade = 0.12},
    {.from = IDLE, .to = WALK, .when = is_steered, .fade = 0.15},
    {.from = WALK, .to = IDLE, .when = is_let_go, .fade = 0.2},
};

static void start(kn_app *app) {
    (void)app;
    position = kn_vec2_make(340, 440);
    way = kn_vec2_make(0, 0);
    facing = 1;
    machine = kn_machine_create((kn_machine_desc){
        .states = states,
        .state_count = COUNT(states),
        .transitions = transitions,
        .transition_count = COUNT(transitions),
    });
}

static void stop(kn_app *app) {
    (void)app;
    kn_machine_destroy(machine);
}

static void update(kn_app *app, double dt) {
    way = kn_input_arrows(kn_app_input(app));
    bool jump = kn_key_pressed(kn_app_input(app), KN_KEY_SPACE);
    if (unattended(app)) {
        static const kn_vec2 stroll[] = {{0, 0}, {1, 0}, {1, 0}, {1, -1}, {0, 0}, {-1, 0}, {-1, 1}, {-1, 0}};
        int second = (int)kn_app_time(app);
        way = kn_vec2_normalize(stroll[second % COUNT(stroll)]);
        jump = second % 4 == 2 && kn_app_time(app) - dt < second;
    }
    if (way.x != 0)
        kn_spring(kn_app_animator(app), &facing, way.x > 0 ? 1 : -1, (kn_spring_desc){.duration = 0.25});
    kn_machine_update(machine, dt);
    if (jump)
        kn_machine_send(machine, "jump");
}

typedef struct pose {
    double lift, bob;    // pixels that the whole robot, and its body, are raised
    double stride, arms; // radians that the limbs swing, and that the arms are spread
} pose;

static pose pose_of(int state, double time) {
    if (state == WALK)
        return (pose){.bob = 4 * fabs(kn_cos(9 * time)), .stride = 0.6 * kn_sin(9 * time), .arms = 0.15};
    if (state == JUMP) {
        double t = fmin(time / JUMP_SECONDS, 1);
        return (pose){.lift = JUMP_HEIGHT * 4 * t * (1 - t), .stride = -0.45, .arms = 2.2};
    }
    return (pose){.bob = 2 * kn_sin(3 * time), .arms = 0.25};
}

static pose present_pose(void) {
    pose from = pose_of(kn_machine_previous(machine), kn_machine_previous_time(machine));
    pose to = pose_of(kn_machine_state(machine), kn_machine_time(machine));
    double weight = kn_machine_weight(machine);
    return (pose){to.lift, kn_lerp(from.bob, to.bob, weight), kn_lerp(from.stride, to.stride, weight),
                  kn_lerp(from.arms, to.arms, weight)};
}

static void draw_limb(kn_canvas *c, double x, double y, double length, double swing) {
    kn_vec2 joint = kn_vec2_make(x, y);
    stroke_line(c, joint, kn_vec2_add(joint, kn_vec2_polar(length, KN_PI / 2 + swing)), 12, kn_rgb(MUTED));
}

static void draw_robot(kn_canvas *c, pose p) {
    kn_translate(c, position.x, position.y);
    kn_set_fill_color(c, kn_rgba(NIGHT, 0.8f));
    kn_begin_path(c);
    kn_ellipse(c, 0, 0, 44 - 0.3 * p.lift, 10 - 0.06 * p.lift, 0, 0, KN_TAU, false);
    kn_fill(c);

    kn_translate(c, 0, -p.lift);
    for (int side = -1; side <= 1; side += 2) {
        draw_limb(c, 12 * side, -38, 32, side * p.stride);
        draw_limb(c, 29 * side, -76 - p.bob, 30, -side * (p.arms + 0.5 * p.stride));
    }
    kn_translate(c, 0, -p.bob);
    fill_round_rect(c, -26, -88, 52, 54, 16, kn_rgb(CORAL));
    fill_circle(c, kn_vec2_make(8 * facing, -64), 7, kn_rgb(AMBER));
    stroke_line(c, kn_vec2_make(0, -144), kn_vec2_make(-6 * facing, -164), 3, kn_rgb(MUTED));
    fill_circle(c, kn_vec2_make(-6 * facing, -166), 6, kn_rgb(AMBER));
    fill_round_rect(c, -38, -148, 76, 56, 22, kn_rgb(PAPER));
    fill_round_rect(c, -26 + 7 * facing, -136, 52, 32, 15, kn_rgb(NIGHT));
    for (int side = -1; side <= 1; side += 2)
        fill_round_rect(c, 10 * side + 10 * facing - 3.5, -127, 7, 14, 3.5, kn_rgb(MINT));
}

static void draw_room(kn_canvas *c) {

    fill_glow(c, kn_vec2_make(480, HORIZON + 120), 480, kn_rgba(VIOLET, 0.8f));
    kn_set_fill_color(c, kn_rgb(PANEL));
    kn_fill_rect(c, 0, HORIZON, WIDTH, HEIGHT - HORIZON);
    for (int i = -8; i <= 8; i++)
        stroke_line(c, kn_vec2_make(480 + 64 * i, HORIZON), kn_vec2_make(480 + 130 * i, HEIGHT), 1, kn_rgb(RULE));
    for (int i = 0; i < 6; i++) {
        double y = HORIZON + i * (20 + 3.5 * i);
        stroke_line(c, kn_vec2_make(0, y), kn_vec2_make(WIDTH, y), 1, kn_rgb(RULE));
    }
}

static void draw(kn_app *app, kn_canvas *c) {
    begin_stage(app, c);
    draw_room(c);
    caption(c, "Character", "Arrow keys walk  ·  Space jumps");
    for (int state = 0; state < COUNT(states); state++) {
        double weight = kn_machine_weight(machine);
        double lit =
            weight * (state == kn_machine_state(machine)) + (1 - weight) * (state == kn_machine_previous(machine));
        fill_round_rect(c, 40 + 104 * state, 84, 96, 36, 18, kn_lerp_color(kn_rgb(PANEL), spectrum(state / 2.0), lit));
        label(c, 88 + 104 * state, 108, 16, KN_ALIGN_CENTER, kn_rgb(lit > 0.5 ? NIGHT : MUTED), "%s",
              states[state].name);
    }
    draw_robot(c, present_pose());
}

kn_sketch kn_main(void) {
    return (kn_sketch){
        .title = "Character",
        .width = WIDTH,
        .height = HEIGHT,
        .duration = 8,
        .start = start,
        .update = update,
        .draw = draw,
        .stop = stop,
    };
}
