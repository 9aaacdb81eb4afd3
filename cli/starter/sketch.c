// Play this with `kineo run sketch.c`. Change it and save, and the window follows.
#include <kineo/kineo.h>

static kn_vec2 ball = {100, 225};

static void start(kn_app *app) {
    kn_tween(kn_app_animator(app), &ball.x, 700,
             (kn_tween_desc){.duration = 2, .ease = KN_EASE_IN_OUT_CUBIC, .repeat = KN_FOREVER, .yoyo = true});
}

// A click sends the ball to that height.
static void event(kn_app *app, const kn_event *e) {
    if (e->type == KN_EVENT_POINTER_DOWN)
        kn_spring(kn_app_animator(app), &ball.y, e->position.y, (kn_spring_desc){.stiffness = 170, .damping = 14});
}

static void draw(kn_app *app, kn_canvas *c) {
    (void)app;
    kn_clear(c, kn_rgb(0x101820));
    kn_set_fill_color(c, kn_rgb(0x1e88e5));
    kn_begin_path(c);
    kn_arc(c, ball.x, ball.y, 40, 0, KN_TAU, false);
    kn_fill(c);
}

kn_sketch kn_main(void) {
    return (kn_sketch){
        .title = "Sketch", .width = 800, .height = 450, .duration = 4, .start = start, .event = event, .draw = draw};
}
