// Prints what happens to it. Its ball starts where -DBALL=x,y says and jumps to each click. Escape quits.
#include <kineo/kineo.h>

#include <stdio.h>

#ifndef BALL
#define BALL 60, 60
#endif

static kn_vec2 ball = {BALL};

static void start(kn_app *app) {
    (void)setvbuf(stdout, NULL, _IOLBF, 0);
    printf("start %g %g\n", kn_app_width(app), kn_app_height(app));
}

static void event(kn_app *app, const kn_event *e) {
    if (e->type == KN_EVENT_KEY_DOWN || e->type == KN_EVENT_KEY_UP)
        printf("%s %s\n", e->type == KN_EVENT_KEY_DOWN ? "keydown" : "keyup", kn_key_code(e->key));
    if (e->type == KN_EVENT_WHEEL)
        printf("wheel %g %g\n", e->scroll.x, e->scroll.y);
    if (e->type == KN_EVENT_RESIZE)
        printf("resize %g %g\n", kn_app_width(app), kn_app_height(app));
    if (e->type == KN_EVENT_POINTER_DOWN) {
        printf("down %d %g %g\n", e->button, e->position.x, e->position.y);
        ball = e->position;
    }
    if (e->key == KN_KEY_ESCAPE)
        kn_app_quit(app);
}

static void draw(kn_app *app, kn_canvas *c) {
    puts("frame");
    kn_clear(c, kn_rgb(0x101820));
    kn_set_fill_color(c, kn_rgb(0xe5881e));
    kn_fill_rect(c, kn_app_width(app) - 20, kn_app_height(app) - 20, 15, 15);
    kn_begin_path(c);
    kn_arc(c, ball.x, ball.y, 20, 0, KN_TAU, false);
    kn_fill(c);
}

static void stop(kn_app *app) {
    (void)app;
    puts("stop");
}

kn_sketch kn_main(void) {
    return (kn_sketch){
        .title = "Echo", .width = 400, .height = 300, .start = start, .event = event, .draw = draw, .stop = stop};
}
