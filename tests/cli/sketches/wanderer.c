// All that makes a frame depend on those before: fading trails, random numbers, a tween, a fixed step, an update, a
// layer left open and input. Prints each event, and its state when it stops. Escape quits.
#include <kineo/kineo.h>

#include <stdio.h>
#include <stdlib.h>

static double stepped = 20, updated, speed;
static float eased = 10;
static bool is_pushed;
static int dice;

static void start(kn_app *app) {
    (void)setvbuf(stdout, NULL, _IOLBF, 0);
    dice = rand(); // NOLINT(cert-msc30-c, cert-msc50-cpp): as many sketches do
    printf("start %g %g\n", kn_app_width(app), kn_app_height(app));
}

static void event(kn_app *app, const kn_event *e) {
    printf("event %d %s %d %g %g %d %g %g\n", e->type, kn_key_code(e->key), e->repeat, e->position.x, e->position.y,
           e->button, e->scroll.x, e->scroll.y);
    if (e->key == KN_KEY_SPACE)
        is_pushed = e->type == KN_EVENT_KEY_DOWN;
    if (e->type == KN_EVENT_POINTER_DOWN)
        kn_tween(kn_app_animator(app), &eased, e->position.y, (kn_tween_desc){.duration = 10});
    if (e->key == KN_KEY_ESCAPE)
        kn_app_quit(app);
}

static void step(kn_app *app, double dt) {
    speed += ((is_pushed ? 200 : 0) + eased + kn_random_between(kn_app_random(app), -9, 9) - speed) * dt;
    stepped += speed * dt;
}

static void update(kn_app *app, double dt) {
    (void)app;
    updated += (stepped - updated) * dt;
}

static void draw(kn_app *app, kn_canvas *c) {
    if (kn_app_clock(app)->frames % 10 == 1)
        puts("frame");
    kn_set_fill_color(c, kn_rgba(0x101820, 0.1f));
    kn_fill_rect(c, 0, 0, 200, 100);
    kn_set_fill_color(c, kn_rgb(0xffc040));
    kn_fill_rect(c, updated, eased, 8, 8);
    kn_begin_layer(c, (kn_layer_desc){.blur = 1});
    kn_fill_rect(c, stepped, 60, 8, 8);
}

static void stop(kn_app *app) {
    (void)app;
    printf("stepped %.17g %d\nupdated %.17g\n", stepped, dice, updated);
}

kn_sketch kn_main(void) {
    return (kn_sketch){.title = "Wanderer",
                       .width = 200,
                       .height = 100,
                       .start = start,
                       .event = event,
                       .step = step,
                       .update = update,
                       .draw = draw,
                       .stop = stop};
}
