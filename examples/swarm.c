// 20,000 colliding balls, whose pairs a grid or a quadtree finds.
#include "gallery.h"

enum {
    COLUMNS = 200,
    BALLS = 20000,
};

static const kn_aabb tank = {{40, 80}, {920, 516}};
static kn_body balls[BALLS], paddle;
static kn_aabb boxes[BALLS];
static kn_color dyes[COLUMNS]; // by the column that a ball starts in, to show how they mix
static kn_grid *grid;
static kn_quadtree *quadtree;
static bool use_quadtree;
static int pair_count;

static void start(kn_app *app) {
    kn_random *random = kn_app_random(app);
    for (int i = 0; i < BALLS; i++) {
        int column = i % COLUMNS, row = i / COLUMNS;
        balls[i] = (kn_body){.position = {42 + 4.4 * column, 82 + 4.36 * row}, .drag = 0.25f, .restitution = 0.92f};
        balls[i].radius = (float)kn_random_between(random, 1.1, 1.7);
        kn_body_launch(&balls[i], 12, kn_random_between(random, 0, KN_TAU));
    }
    for (int column = 0; column < COLUMNS; column++)
        dyes[column] = spectrum(column / (COLUMNS - 1.0));
    paddle = (kn_body){.position = {480, 298}, .radius = 30, .mass = INFINITY};
    grid = kn_grid_create(NULL);
    quadtree = kn_quadtree_create(NULL);
    use_quadtree = false;
    pair_count = 0;
}

static void stop(kn_app *app) {
    (void)app;
    kn_grid_destroy(grid);
    kn_quadtree_destroy(quadtree);
}

static void step(kn_app *app, double dt) {
    kn_input input = stage_input(app);
    kn_vec2 goal = input.pointer;
    use_quadtree = use_quadtree != kn_key_pressed(&input, KN_KEY_SPACE);
    if (unattended(app)) {
        double angle = KN_TAU * kn_app_time(app) / 12;
        goal = kn_vec2_make(480 + 390 * kn_sin(angle), 298 + 170 * kn_sin(2.37 * angle)); // a new way on each lap
        use_quadtree = (int)(kn_app_time(app) / 6) % 2;
    }
    kn_body_arrive(&paddle, goal, 260, 20, dt);

    for (int i = 0; i < BALLS; i++) {
        kn_body_advance(&balls[i], dt);
        kn_body_collide(&balls[i], &paddle);
        kn_body_bounce(&balls[i], tank);
        boxes[i] = kn_body_bounds(&balls[i]);
    }
    // Of 200 million possible pairs, only those whose boxes overlap need a closer look.
    kn_pairs pairs = use_quadtree ? kn_quadtree_pairs(quadtree, boxes, BALLS) : kn_grid_pairs(grid, boxes, BALLS);
    for (int i = 0; i < pairs.count; i++)
        kn_body_collide(&balls[pairs.items[i].a], &balls[pairs.items[i].b]);
    pair_count = pairs.count;
}

static void draw_cells(kn_canvas *c) {
    kn_save(c);
    kn_begin_path(c);
    kn_rect(c, tank.min.x, tank.min.y, tank.max.x - tank.min.x, tank.max.y - tank.min.y);
    kn_clip(c);
    kn_set_fill_color(c, kn_rgba(MUTED, use_quadtree ? 0.7f : 0.4f));
    if (use_quadtree) {
        for (int i = 0; i < kn_quadtree_cell_count(quadtree); i++) {
            kn_aabb cell = kn_quadtree_cell(quadtree, i);
            kn_fill_rect(c, cell.min.x, cell.min.y, cell.max.x - cell.min.x, 0.5);
            kn_fill_rect(c, cell.min.x, cell.min.y, 0.5, cell.max.y - cell.min.y);
        }
    } else if (pair_count > 0) {
        double height = kn_grid_cell_size(grid);
        for (int row = 0; row * height < HEIGHT; row++)
            kn_fill_rect(c, 0, row * height, WIDTH, 0.5);
    }
    kn_restore(c);
}

static void draw(kn_app *app, kn_canvas *c) {
    begin_stage(app, c);
    caption(c, "Swarm", "Stir with the pointer  ·  Space: grid or quadtree");
    label(c, 160, 53, 14, KN_ALIGN_LEFT, kn_rgb(MINT), "%s: %d pairs", use_quadtree ? "Quadtree" : "Grid", pair_count);
    draw_cells(c);
    for (int i = 0; i < BALLS; i++)
        fill_circle(c, kn_body_position(&balls[i]), balls[i].radius, dyes[i % COLUMNS]);
    fill_circle(c, kn_body_position(&paddle), paddle.radius - 2, kn_rgb(PAPER));
}

kn_sketch kn_main(void) {
    return (kn_sketch){
        .title = "Swarm",
        .width = WIDTH,
        .height = HEIGHT,
        .duration = 12,
        .start = start,
        .step = step,
        .draw = draw,
        .stop = stop,
    };
}
