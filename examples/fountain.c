// Pooled particles with trails: each that falls into the water is used again.
#include "gallery.h"

#define WATER 470   // the y of its surface
#define TRAIL 0.075 // seconds

static kn_emitter *jets[5];

static void start(kn_app *app) {
    for (int i = 0; i < COUNT(jets); i++) {
        float side = (float)i - 2, speed = 610 - 85 * fabsf(side);
        jets[i] = kn_emitter_create((kn_emitter_desc){
            .position = {480 + 150 * side, WATER},
            .rate = 260,
            .spread = 0.16f,
            .speed = {0.8f * speed, speed},
            .radius = {0.5f, 1.3f},
            .body = {.gravity = {0, 480}},
            .bounds = kn_aabb_make(0, 0, WIDTH, WATER),
            .at_bounds = KN_AT_BOUNDS_REMOVE,
            .seed = kn_random_bits(kn_app_random(app)),
        });
    }
}

static void stop(kn_app *app) {
    (void)app;
    for (int i = 0; i < COUNT(jets); i++)
        kn_emitter_destroy(jets[i]);
}

static void step(kn_app *app, double dt) {
    kn_input input = stage_input(app);
    for (int i = 0; i < COUNT(jets); i++) {
        kn_emitter_desc *jet = kn_emitter_settings(jets[i]);
        double lean = unattended(app) ? 0.13 * (i - 2) * kn_sin(KN_TAU * kn_app_time(app) / 5 - 2)
                                      : (input.pointer.x - jet->position.x) / 1200;
        jet->heading = (float)(lean - KN_PI / 2);
        kn_emitter_advance(jets[i], dt);
    }
}

static void draw_drop(kn_canvas *c, const kn_particle *drop, kn_color color) {
    const kn_body *body = &drop->body;

    kn_vec2 head = kn_body_position(body);
    kn_vec2 tail = kn_vec2_step(head, kn_body_velocity(body), (float)-fmin(TRAIL, drop->age));
    stroke_line(c, tail, head, 2 * body->radius, faded(color, 0.15 + 0.3 * drop->variety));
    fill_circle(c, head, 1.2 * body->radius, color);

    double height = WATER - head.y; // its reflection
    if (height < 200)
        stroke_line(c, kn_vec2_make(head.x - 5, WATER + 0.35 * height), kn_vec2_make(head.x + 5, WATER + 0.35 * height),
                    1.5, faded(color, 0.25 * (1 - height / 200)));
}

static void draw(kn_app *app, kn_canvas *c) {
    begin_stage(app, c);
    caption(c, "Fountain", "The jets lean toward the pointer");
    kn_stop water[] = {{0, kn_rgb(PANEL)}, {1, kn_rgb(NIGHT)}};
    kn_set_fill_gradient(c, kn_linear_gradient(0, WATER, 0, HEIGHT), water, COUNT(water));
    kn_fill_rect(c, 0, WATER, WIDTH, HEIGHT - WATER);

    int drops = 0;
    for (int i = 0; i < COUNT(jets); i++) {
        kn_color color = spectrum(i / 4.0);
        kn_pool *pool = kn_emitter_particles(jets[i]);
        fill_glow(c, kn_emitter_settings(jets[i])->position, 110, faded(color, 0.4));
        for (kn_particle *drop = NULL; (drop = kn_pool_next(pool, drop));)
            draw_drop(c, drop, color);
        drops += kn_pool_count(pool);
    }
    label(c, 40, 80, 14, KN_ALIGN_LEFT, kn_rgb(MUTED), "%d drops", drops);
}

kn_sketch kn_main(void) {
    return (kn_sketch){
        .title = "Fountain",
        .width = WIDTH,
        .height = HEIGHT,
        .duration = 10,
        .step_rate = 120,
        .start = start,
        .step = step,
        .draw = draw,
        .stop = stop,
    };
}
