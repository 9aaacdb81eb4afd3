// A ten-second title sequence: one timeline of tweens and springs, with paths, particles, text and a camera.
#include "gallery.h"

#define SECONDS 10.0
#define PEN 22      // the width of the letters' strokes
#define IMPACT 1.0  // when the ball first lands
#define REBOUND 2.2 // when it lands again, and the writing starts
#define LANDING 3.9 // when it lands on the i

// "Kineo" as SVG path data, so that it looks the same whatever fonts there are.
static const char *const strokes[] = {
    "M200 130 V280",
    "M286 130 L208 208 L290 280",
    "M342 190 V280",
    "M400 280 V190 V232 a42 42 0 0 1 84 0 V280",
    "M534 235 h90 a45 45 0 1 0 -12 31",
    "M713 190 a45 45 0 0 0 0 90 a45 45 0 0 0 0 -90",
};
static const char *const features[] = {"Canvas", "Tweens", "Springs", "Bodies", "Video"};
static const kn_vec2 floor_spot = {480, 400}, dot = {342, 140};

static kn_path *paths[COUNT(strokes)];
static kn_route *routes[COUNT(strokes)];
static kn_emitter *sparks;

// All that the timeline moves.
static struct scene {
    kn_vec2 ball;
    float squash, sea, ripple, tagline, curtain;
    float written[COUNT(strokes)], chips[COUNT(features)];
} scene;

static void burst(kn_animator *a, void *user) {
    (void)a, (void)user;
    kn_emitter_settings(sparks)->position = scene.ball;
    kn_emitter_burst(sparks, 160);
}

static void direct(kn_animator *a) {
    kn_anim film = kn_timeline(a, (kn_timeline_desc){.repeat = KN_FOREVER});
#define AT(seconds) .in = film, .at = KN_AT_START, .delay = (seconds)

    // The ball drops, wakes the sea, and bounces up to dot the i.
    const kn_keyframe heights[] = {
        {0.2, -30, NULL},
        {IMPACT, floor_spot.y, KN_EASE_IN_QUAD},
        {1.6, 170, KN_EASE_OUT_QUAD},
        {REBOUND, floor_spot.y, KN_EASE_IN_QUAD},
        {3.2, 36, KN_EASE_OUT_QUAD},
        {LANDING, dot.y + 20, KN_EASE_IN_QUAD},
        {LANDING + 1, dot.y, KN_EASE_OUT_ELASTIC},
    };
    kn_keyframes(a, &scene.ball.y, heights, COUNT(heights), (kn_timeline_desc){AT(0)});
    kn_tween(a, &scene.ball.x, dot.x,
             (kn_tween_desc){AT(REBOUND), .duration = LANDING - REBOUND, .ease = KN_EASE_OUT_SINE});
    const double bounces[] = {IMPACT, REBOUND, LANDING};
    for (int i = 0; i < COUNT(bounces); i++) {
        kn_call(a, burst, (kn_tween_desc){AT(bounces[i])});
        kn_tween(a, &scene.squash, 0.5f,
                 (kn_tween_desc){AT(bounces[i] - 0.03), .duration = 0.08, .repeat = 1, .yoyo = true});
    }

    // The ripple runs twice, and jumps back while it is out of sight.
    kn_tween(a, &scene.sea, 1, (kn_tween_desc){AT(0), .duration = 2, .ease = KN_EASE_IN_OUT_SINE});
    const kn_keyframe ripples[] = {{IMPACT, 0, NULL}, {4.5, 36, NULL}, {6, 36, NULL}, {6, 0, NULL}, {9.5, 36, NULL}};
    kn_keyframes(a, &scene.ripple, ripples, COUNT(ripples), (kn_timeline_desc){AT(0)});

    // The title, the words under it, and a fade back to the start.
    for (int i = 0; i < COUNT(strokes); i++)
        kn_tween(a, &scene.written[i], 1,
                 (kn_tween_desc){AT(REBOUND + 0.2 * i), .duration = 0.9, .ease = KN_EASE_IN_OUT_CUBIC});
    kn_tween(a, &scene.tagline, 1, (kn_tween_desc){AT(4.2), .duration = 1.2, .ease = KN_EASE_OUT_CUBIC});
    for (int i = 0; i < COUNT(features); i++)
        kn_spring(a, &scene.chips[i], 1, (kn_spring_desc){AT(5 + 0.14 * i), .duration = 0.5, .bounce = 0.45});
    kn_tween(a, &scene.curtain, 1, (kn_tween_desc){AT(SECONDS - 0.7), .duration = 0.7, .ease = KN_EASE_IN_OUT_SINE});
#undef AT
}

static void start(kn_app *app) {
    for (int i = 0; i < COUNT(strokes); i++) {
        paths[i] = kn_path_create(NULL);
        kn_path_add_svg(paths[i], strokes[i]);
        routes[i] = kn_route_from_path(paths[i], NULL);
    }
    sparks = kn_emitter_create((kn_emitter_desc){
        .heading = -KN_PI / 2,
        .spread = 4,
        .speed = {60, 520},
        .life = {0.5f, 1.6f},
        .radius = {0.6f, 1.6f},
        .body = {.gravity = {0, 260}, .drag = 1.6f},
        .seed = kn_random_bits(kn_app_random(app)),
    });
    scene = (struct scene){.ball = {floor_spot.x, -30}};
    direct(kn_app_animator(app));
}

static void stop(kn_app *app) {
    (void)app;
    for (int i = 0; i < COUNT(strokes); i++) {
        kn_path_destroy(paths[i]);
        kn_route_release(routes[i]);
    }
    kn_emitter_destroy(sparks);
}

static void update(kn_app *app, double dt) {
    (void)app;
    kn_emitter_advance(sparks, dt);
}

// A field of dots in perspective, which swells, and carries a ring out from where the ball first lands.
static void draw_sea(kn_canvas *c, double time) {
    kn_camera camera = {.size = {WIDTH, 600}, .position = {0, -3.4f, -18}};
    for (int column = -44; column <= 44; column++) {
        for (int row = 20; row >= -20; row--) {
            double x = 0.6 * column, z = 0.55 * row, distance = sqrt(x * x + z * z), phase = KN_TAU * time / 5;
            double ring = kn_smoothstep(2.5, 0, fabs(distance - scene.ripple)) * fmin(scene.ripple, 1);
            double swell = 0.45 * kn_sin(0.4 * x + phase) * kn_cos(0.35 * z - phase) * scene.sea;
            kn_projection p = kn_camera_project(&camera, kn_vec3_make(x, swell - 0.9 * ring, z));
            if (p.position.x < -5 || p.position.x > WIDTH + 5)
                continue;
            double light = kn_smoothstep(12, -9, z) * ((0.85 - 0.7 * swell) * scene.sea + 2 * ring);
            fill_circle(c, p.position, p.scale * (0.045 + 0.03 * ring), faded(spectrum(p.position.x / WIDTH), light));
        }
    }
}

// Each stroke is one long dash, which grows with a light at its tip.
static void draw_title(kn_canvas *c) {
    kn_stop ink[] = {
        {0, spectrum(0)}, {0.25f, spectrum(0.25)}, {0.5f, spectrum(0.5)}, {0.75f, spectrum(0.75)}, {1, spectrum(1)}};
    kn_save(c);
    kn_set_stroke_gradient(c, kn_linear_gradient(190, 0, 770, 0), ink, COUNT(ink));
    kn_set_line_width(c, PEN);
    for (int i = 0; i < COUNT(strokes); i++) {
        if (scene.written[i] <= 0)
            continue;
        double length = kn_route_length(routes[i]), written = length * scene.written[i];
        kn_set_line_dash(c, (double[]){written, 2 * length}, 2);
        kn_stroke_path(c, paths[i]);
        fill_glow(c, kn_route_at(routes[i], written).position, 50,
                  faded(kn_rgb(PAPER), kn_sin(KN_PI * scene.written[i])));
    }
    kn_restore(c);
}

static void draw_words(kn_canvas *c) {
    kn_set_letter_spacing(c, kn_lerp(10, 1, scene.tagline));
    label(c, 480, 346, 24, KN_ALIGN_CENTER, kn_rgba(PAPER, scene.tagline), "2D animation in C");
    kn_set_letter_spacing(c, 0);
    for (int i = 0; i < COUNT(features); i++) {
        kn_save(c);
        kn_translate(c, 480 + 114 * (i - 2), 396);
        kn_scale(c, scene.chips[i], scene.chips[i]);
        fill_round_rect(c, -51, -17, 102, 34, 17, kn_rgb(PANEL));
        stroke(c, 1.5, faded(spectrum(i / 4.0), 0.7));
        label(c, 0, 6, 16, KN_ALIGN_CENTER, spectrum(i / 4.0), "%s", features[i]);
        kn_restore(c);
    }
}

static void draw_ball(kn_canvas *c) {
    for (kn_particle *spark = NULL; (spark = kn_pool_next(kn_emitter_particles(sparks), spark));) {
        kn_vec2 head = kn_body_position(&spark->body);
        kn_vec2 tail = kn_vec2_step(head, kn_body_velocity(&spark->body), -0.04f);
        stroke_line(c, tail, head, 2 * spark->body.radius,
                    faded(spectrum(spark->variety), 1 - spark->age / spark->life));
    }
    fill_glow(c, scene.ball, 70, kn_rgba(PAPER, 0.35f));
    kn_set_fill_color(c, kn_rgb(PAPER));
    kn_begin_path(c);
    kn_ellipse(c, scene.ball.x, scene.ball.y, 15 * (1 + scene.squash), 15 / (1 + scene.squash), 0, 0, KN_TAU, false);
    kn_fill(c);
}

static void draw(kn_app *app, kn_canvas *c) {
    begin_stage(app, c);
    fill_glow(c, kn_vec2_make(480, 250), 520, kn_rgba(VIOLET, 0.2f * scene.sea));
    draw_sea(c, kn_app_time(app));
    draw_title(c);
    draw_words(c);
    draw_ball(c);
    kn_set_fill_color(c, kn_rgba(NIGHT, scene.curtain));
    kn_fill_rect(c, 0, 0, WIDTH, HEIGHT);
}

kn_sketch kn_main(void) {
    return (kn_sketch){
        .title = "Kineo",
        .width = WIDTH,
        .height = HEIGHT,
        .duration = SECONDS,
        .start = start,
        .update = update,
        .draw = draw,
        .stop = stop,
    };
}
