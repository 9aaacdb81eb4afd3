// A 2.5D scene: flat ridges that scroll by their depth, behind shaded trees under a perspective camera.
#include "gallery.h"

#define SPEED 5.0     // units of the scene a second
#define STRETCH 120.0 // units after which the forest repeats
#define HORIZON 370

enum {
    TREES = 240,
    SIDES = 6,       // of a tree
    PEAKS = 16,      // of a ridge
    HAZE = 0x6b4a8c, // the colour of distance
};

static kn_vec3 trees[TREES];
static int order[TREES]; // farthest first
static double scroll;

static void start(kn_app *app) {
    float depths[TREES];
    for (int i = 0; i < TREES; i++) {
        trees[i].x = (float)kn_random_between(kn_app_random(app), 0, STRETCH);
        trees[i].z = depths[i] = (float)kn_random_between(kn_app_random(app), 9, 55);
    }
    kn_sort_by_depth(depths, TREES, order); // once, since the camera only moves sideways
    scroll = 0;
}

static void update(kn_app *app, double dt) {
    scroll += SPEED * dt * (1 + 3 * kn_key_axis(kn_app_input(app), KN_KEY_ARROW_LEFT, KN_KEY_ARROW_RIGHT));
}

static void draw_sky(kn_canvas *c) {
    kn_stop sky[] = {{0, kn_rgb(NIGHT)}, {0.4f, kn_rgb(0x45367a)}, {0.72f, kn_rgb(CORAL)}, {0.95f, kn_rgb(AMBER)}};
    kn_set_fill_gradient(c, kn_linear_gradient(0, 0, 0, HORIZON), sky, COUNT(sky));
    kn_fill_rect(c, 0, 0, WIDTH, HORIZON);
    fill_glow(c, kn_vec2_make(660, 235), 240, kn_rgba(AMBER, 0.7f));
    fill_circle(c, kn_vec2_make(660, 235), 52, kn_rgb(0xfff1cf));
}

// A skyline that repeats every WIDTH pixels, and so is drawn twice that wide.
static void draw_ridge(kn_canvas *c, double depth, double height, uint64_t seed, kn_color color) {

    double left = kn_parallax(scroll * 40, depth, WIDTH);
    kn_begin_path(c);
    kn_move_to(c, left, HORIZON + 1);
    for (int i = 0; i <= 2 * PEAKS; i++) {
        kn_random random = {seed + (uint64_t)(i % PEAKS)};
        kn_line_to(c, left + (double)WIDTH * i / PEAKS, HORIZON - height * kn_random_between(&random, 0.45, 1));
    }
    kn_line_to(c, left + 2 * WIDTH, HORIZON + 1);
    kn_set_fill_color(c, color);
    kn_fill(c);
}

static void draw_cone(kn_canvas *c, const kn_camera *camera, kn_vec3 base, double radius, double height) {
    for (int side = 0; side < SIDES; side++) {
        kn_vec2 a = kn_vec2_polar(radius, KN_TAU * side / SIDES + base.z);
        kn_vec2 b = kn_vec2_polar(radius, KN_TAU * (side + 1) / SIDES + base.z);
        kn_vec3 face[] = {kn_vec3_make(base.x, base.y - height, base.z),
                          {base.x + b.x, base.y, base.z + b.y},
                          {base.x + a.x, base.y, base.z + a.y}};
        if (!kn_camera_sees_front(camera, face, 3))
            continue;
        kn_color lit = kn_flat_shade(kn_rgb(0x2fa894), kn_face_normal(face, 3), kn_vec3_make(0.9, -0.4, -0.15), 0.22f);
        kn_color color = kn_lerp_color(lit, kn_rgb(HAZE), kn_smoothstep(8, 64, base.z));
        kn_vec2 corners[4];
        fill_polygon(c, corners, kn_camera_project_polygon(camera, face, 3, corners), color);
        stroke(c, 0.5, color); // hides the seams
    }
}

static void draw(kn_app *app, kn_canvas *c) {
    begin_stage(app, c);
    draw_sky(c);
    draw_ridge(c, 24, 150, 100, kn_rgb(0xc9648a));
    draw_ridge(c, 12, 105, 200, kn_rgb(0x98568f));
    draw_ridge(c, 6, 55, 300, kn_rgb(HAZE));
    kn_stop ground[] = {{0, kn_rgb(HAZE)}, {0.45f, kn_rgb(RULE)}, {1, kn_rgb(NIGHT)}};
    kn_set_fill_gradient(c, kn_linear_gradient(0, HORIZON, 0, HEIGHT), ground, COUNT(ground));
    kn_fill_rect(c, 0, HORIZON, WIDTH, HEIGHT - HORIZON);

    // A picture twice as tall as the horizon is low puts the horizon at its middle.
    kn_camera camera = {.size = {WIDTH, 2 * HORIZON}, .position = {0, -3, 0}};
    for (int i = 0; i < TREES; i++) {
        kn_vec3 tree = trees[order[i]];
        double x = remainder(tree.x - scroll, STRETCH), size = 0.8 + 0.1 * (order[i] % 5);
        for (int tier = 0; tier < 3; tier++)
            draw_cone(c, &camera, kn_vec3_make(x, -0.85 * size * tier, tree.z), size * (1 - 0.24 * tier), 1.7 * size);
    }
    caption(c, "Parallax", "← → change the speed");
}

kn_sketch kn_main(void) {
    return (kn_sketch){
        .title = "Parallax",
        .width = WIDTH,
        .height = HEIGHT,
        .duration = 10,
        .start = start,
        .update = update,
        .draw = draw,
    };
}
