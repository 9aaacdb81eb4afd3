// A red square that moves right at 100 units a second and never clears. Prints each frame's time.
#include <kineo/kineo.h>

#include <stdio.h>

static void start(kn_app *app) {
    puts("start");
    kn_set_fill_color(kn_app_canvas(app), kn_rgb(0xff0000));
}

static void draw(kn_app *app, kn_canvas *c) {
    printf("%g\n", kn_app_time(app));
    kn_fill_rect(c, 100 * kn_app_time(app), 0, 10, 10);
}

static void stop(kn_app *app) {
    (void)app;
    puts("stop");
}

kn_sketch kn_main(void) {
    return (kn_sketch){.width = 320, .height = 200, .start = start, .draw = draw, .stop = stop};
}
