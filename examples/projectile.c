// Uniform and accelerated bodies, moving exactly along the marks that their formulas give.
#include "gallery.h"

#define FLIGHT 3.0 // seconds from one launch to the next
#define PUSH 600.0 // the force of the arrow keys

static const struct {
    const char *formula;
    uint32_t color;
    kn_body body;
} launches[] = {
    {"x = v t", MINT, {.position = {190, 108}, .velocity = {240, 0}}},
    {"x = a t² / 2", SKY, {.position = {190, 160}, .acceleration = {160, 0}}},
    {"p = v t + g t² / 2", CORAL, {.position = {190, 490}, .velocity = {240, -360}, .gravity = {0, 240}}},
};

static kn_body bodies[COUNT(launches)];
static double flight_time;

static void launch(void) {
    for (int i = 0; i < COUNT(launches); i++)
        bodies[i] = launches[i].body;
}

static void start(kn_app *app) {
    (void)app;
    flight_time = 0;
    launch();
}

static void update(kn_app *app, double dt) {
    flight_time += dt;
    if (flight_time >= FLIGHT) {
        dt = flight_time = fmod(flight_time, FLIGHT); // what is left of the frame belongs to the next flight
        launch();
    }
    kn_body_push(&bodies[2], kn_vec2_scale(kn_input_arrows(kn_app_input(app)), PUSH));
    for (int i = 0; i < COUNT(bodies); i++)
        kn_body_advance(&bodies[i], dt);
}

static kn_vec2 closed_form(const kn_body *from, double t) {
    kn_vec2 a = kn_body_total_acceleration(from);
    return kn_vec2_make(from->position.x + from->velocity.x * t + a.x * t * t / 2,
                        from->position.y + from->velocity.y * t + a.y * t * t / 2);
}

static void draw_vector(kn_canvas *c, kn_vec2 from, kn_vec2 vector, kn_color color) {
    kn_vec2 tip = kn_vec2_add(from, vector);
    kn_vec2 back = kn_vec2_scale(kn_vec2_normalize(vector), -9);
    stroke_line(c, from, tip, 2.5, color);
    stroke_line(c, tip, kn_vec2_add(tip, kn_vec2_rotate(back, 0.5)), 2.5, color);
    stroke_line(c, tip, kn_vec2_add(tip, kn_vec2_rotate(back, -0.5)), 2.5, color);
}

static void draw(kn_app *app, kn_canvas *c) {
    begin_stage(app, c);
    caption(c, "Projectile", "Arrow keys push the red ball off its course");
    for (int i = 0; i < COUNT(bodies); i++) {
        const kn_body *from = &launches[i].body, *body = &bodies[i];
        kn_color color = kn_rgb(launches[i].color);
        label(c, 40, from->position.y + 5, 15, KN_ALIGN_LEFT, color, "%s", launches[i].formula);

        kn_begin_path(c);
        for (int sample = 0; sample <= 60; sample++) {
            kn_vec2 point = closed_form(from, FLIGHT * sample / 60);
            kn_line_to(c, point.x, point.y);
        }
        stroke_dashed(c, 1.5, faded(color, 0.4));
        for (int mark = 0; mark <= 4 * FLIGHT; mark++) { // one each quarter of a second
            kn_vec2 point = closed_form(from, mark / 4.0);
            fill_circle(c, point, 8, kn_lerp_color(kn_rgb(NIGHT), color, mark / 4.0 <= flight_time ? 0.45 : 0));
            stroke_circle(c, point, 8, 1.5, faded(color, 0.7));
        }

        kn_vec2 at = kn_body_position(body);
        fill_glow(c, at, 56, faded(color, 0.5));
        draw_vector(c, at, kn_vec2_scale(kn_body_velocity(body), 0.25f), kn_rgb(PAPER));
        draw_vector(c, at, kn_vec2_scale(kn_body_total_acceleration(body), 0.25f), kn_rgb(AMBER));
        fill_circle(c, at, 14, color);
    }
    label(c, 540, 495, 14, KN_ALIGN_RIGHT, kn_rgb(PAPER), "velocity");
    label(c, 560, 495, 14, KN_ALIGN_LEFT, kn_rgb(AMBER), "acceleration");
}

kn_sketch kn_main(void) {
    return (kn_sketch){
        .title = "Projectile",
        .width = WIDTH,
        .height = HEIGHT,
        .duration = 2 * FLIGHT,
        .start = start,
        .update = update,
        .draw = draw,
    };
}
