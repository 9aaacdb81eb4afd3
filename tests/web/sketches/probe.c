// Prints what happens to it. Its ball jumps to each click. Keys make it quit, fail, crash, sleep or save a still.
#include <kineo/kineo.h>

#include <stdio.h>

#ifndef BALL
#define BALL 60, 60
#endif

static kn_vec2 ball = {BALL};
static double radius = 20;
static bool is_asleep;

static void start(kn_app *app) {
    printf("start %g %g %g\n", kn_app_width(app), kn_app_height(app), kn_app_density(app));
}

static void obey(kn_app *app, kn_key key) {
    if (key == KN_KEY_ESCAPE)
        kn_app_quit(app);
    else if (key == KN_KEY_E)
        radius = -1;
    else if (key == KN_KEY_C)
        __builtin_trap();
    else if (key == KN_KEY_Z)
        is_asleep = !is_asleep;
    else if (key == KN_KEY_P)
        kn_save_png(kn_canvas_pixels(kn_app_canvas(app)), "stills/first.png");
    else if (key == KN_KEY_L && !kn_image_load("missing.png", NULL))
        puts(kn_last_error());
}

static void event(kn_app *app, const kn_event *e) {
    if (e->type == KN_EVENT_KEY_DOWN || e->type == KN_EVENT_KEY_UP)
        printf("%s %s\n", e->type == KN_EVENT_KEY_UP ? "keyup" : e->repeat ? "repeat" : "keydown", kn_key_code(e->key));
    if (e->type == KN_EVENT_POINTER_DOWN || e->type == KN_EVENT_POINTER_UP)
        printf("%s %d %g %g\n", e->type == KN_EVENT_POINTER_UP ? "up" : "down", e->button, e->position.x,
               e->position.y);
    if (e->type == KN_EVENT_POINTER_MOVE)
        printf("move %g %g\n", e->position.x, e->position.y);
    if (e->type == KN_EVENT_TOUCH_DOWN || e->type == KN_EVENT_TOUCH_UP)
        printf("%s %g %g\n", e->type == KN_EVENT_TOUCH_UP ? "lift" : "touch", e->position.x, e->position.y);
    if (e->type == KN_EVENT_WHEEL)
        printf("wheel %g %g\n", e->scroll.x, e->scroll.y);
    if (e->type == KN_EVENT_FOCUS || e->type == KN_EVENT_BLUR)
        puts(e->type == KN_EVENT_FOCUS ? "focus" : "blur");
    if (e->type == KN_EVENT_RESIZE)
        printf("resize %g %g %g\n", kn_app_width(app), kn_app_height(app), kn_app_density(app));

    if (e->type == KN_EVENT_POINTER_DOWN)
        ball = e->position;
    if (e->type == KN_EVENT_KEY_DOWN)
        obey(app, e->key);
}

static void draw(kn_app *app, kn_canvas *c) {
    if (is_asleep)
        kn_app_allow_sleep(app);
    kn_clear(c, kn_rgb(0x101820));
    kn_set_fill_color(c, kn_rgb(0xe5881e));
    kn_begin_path(c);
    kn_arc(c, ball.x, ball.y, radius, 0, KN_TAU, false);
    kn_fill(c);
}

static void stop(kn_app *app) {
    (void)app;
    puts("stop");
}

kn_sketch kn_main(void) {
    return (kn_sketch){.title = "</title><script>alert(1)</script> & “Probe”",
                       .width = 400,
                       .height = 300,
                       .start = start,
                       .event = event,
                       .draw = draw,
                       .stop = stop};
}
