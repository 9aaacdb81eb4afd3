// Four ways to move a ball over a busy background, and what each costs.
#include "gallery.h"

enum {
    VIEW_WIDTH = 430,
    VIEW_HEIGHT = 160,
    DENSITY = 2,
    RADIUS = 14,
    SPACING = 10, // of the background's dots
};

enum {
    FULL,
    CLIP,
    COPY,
    AUTOMATIC,
    METHODS,
};

static const char *const names[METHODS] = {"Full redraw", "Clip to the ball", "Offscreen copy", "Automatic"};
static kn_canvas *views[METHODS];
static kn_image *saved_background;
static kn_vec2 ball;

// Returns how many shapes it drew, as the next one does.
static int draw_background(kn_canvas *c) {
    int shapes = 0;
    kn_clear(c, kn_rgb(PANEL));
    for (int x = SPACING / 2; x < VIEW_WIDTH; x += SPACING) {
        kn_color color = faded(spectrum((double)x / VIEW_WIDTH), 0.5);
        for (int y = SPACING / 2; y < VIEW_HEIGHT; y += SPACING, shapes++)
            fill_circle(c, kn_vec2_make(x, y), 2.4 + 1.8 * kn_sin(x / 31.0 + 2 * kn_sin(y / 37.0)), color);
    }
    return shapes;
}

// Wipes out the ball of the previous frame, which lies within `stale`.
static int repair(kn_canvas *c, int method, kn_irect stale) {
    if (method == COPY) {
        kn_draw_image_part(c, saved_background, DENSITY * stale.x, DENSITY * stale.y, DENSITY * stale.width,
                           DENSITY * stale.height, stale.x, stale.y, stale.width, stale.height);
        return 1;
    }
    kn_save(c);
    if (method == CLIP) {
        kn_begin_path(c);
        kn_rect(c, stale.x, stale.y, stale.width, stale.height);
        kn_clip(c);
    }
    // Automatic is the very code of a full redraw. The canvas sees which tiles differ, and paints only those.
    int shapes = draw_background(c);
    kn_restore(c);
    return shapes;
}

static void start(kn_app *app) {
    (void)app;
    for (int method = 0; method < METHODS; method++) {
        views[method] = kn_canvas_create((kn_canvas_desc){
            .width = DENSITY * VIEW_WIDTH,
            .height = DENSITY * VIEW_HEIGHT,
            .density = DENSITY,
            .threads = 1,
            .full_repaint = method == FULL,
        });
        draw_background(views[method]);
        kn_canvas_flush(views[method]);
    }
    saved_background = kn_image_retain(kn_canvas_image(views[COPY]));
    ball = kn_vec2_make(RADIUS + 1, RADIUS + 1);
}

static void stop(kn_app *app) {
    (void)app;
    kn_image_release(saved_background);
    for (int method = 0; method < METHODS; method++)
        kn_canvas_destroy(views[method]);
}

static void show(kn_canvas *c, int method, int shapes, kn_damage damage) {
    int column = method % 2, row = method / 2;
    kn_save(c);
    kn_translate(c, 40 + 450 * column, 86 + 218 * row);
    kn_draw_image_scaled(c, kn_canvas_image(views[method]), 0, 0, VIEW_WIDTH, VIEW_HEIGHT);
    kn_color color = kn_rgb(method == FULL ? CORAL : MINT);
    double painted = 0;
    kn_begin_path(c);
    for (int i = 0; i < damage.count; i++) {
        kn_irect rect = damage.rects[i];
        kn_rect(c, (double)rect.x / DENSITY, (double)rect.y / DENSITY, (double)rect.width / DENSITY,
                (double)rect.height / DENSITY);
        painted += (double)rect.width * rect.height / (DENSITY * DENSITY * VIEW_WIDTH * VIEW_HEIGHT);
    }
    stroke(c, 2, color);
    label(c, 0, VIEW_HEIGHT + 28, 16, KN_ALIGN_LEFT, kn_rgb(PAPER), "%s", names[method]);
    label(c, 310, VIEW_HEIGHT + 28, 14, KN_ALIGN_RIGHT, kn_rgb(MUTED), "%d shapes", shapes);
    label(c, VIEW_WIDTH, VIEW_HEIGHT + 28, 14, KN_ALIGN_RIGHT, color, "%.0f%% painted", 100 * painted);
    kn_restore(c);
}

static void draw(kn_app *app, kn_canvas *c) {
    begin_stage(app, c);
    caption(c, "Backgrounds", "Outlines show the tiles that each frame paints");
    kn_irect stale = {(int)ball.x - RADIUS - 1, (int)ball.y - RADIUS - 1, 2 * RADIUS + 3, 2 * RADIUS + 3};
    double angle = KN_TAU * kn_app_time(app) / 6;
    ball = kn_vec2_make(215 - 190 * kn_cos(angle), 80 + 58 * kn_sin(2 * angle));
    for (int method = 0; method < METHODS; method++) {
        int shapes = repair(views[method], method, stale);
        fill_circle(views[method], ball, RADIUS, kn_rgb(PAPER));
        show(c, method, shapes + 1, kn_canvas_flush(views[method]));
    }
}

kn_sketch kn_main(void) {
    return (kn_sketch){
        .title = "Backgrounds",
        .width = WIDTH,
        .height = HEIGHT,
        .duration = 6,
        .start = start,
        .draw = draw,
        .stop = stop,
    };
}
