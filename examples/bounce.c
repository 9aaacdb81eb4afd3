// The smallest sketch: a ball whose place is a function of time.
#include <kineo/kineo.h>

static void draw(kn_app *app, kn_canvas *c) {
    double width = kn_app_width(app), ground = 0.84 * kn_app_height(app), radius = 0.08 * ground;
    kn_clear(c, kn_rgb(0x0d1321));
    kn_set_fill_color(c, kn_rgb(0x172036));
    kn_fill_rect(c, 0, ground, width, ground);

    // The ball, at age 0, goes over a trail of where it has been.
    for (int age = 40; age >= 0; age--) {
        double time = kn_app_time(app) - age * 0.03, fade = age / 41.0;
        double phase = time - floor(time);
        double lift = 4 * phase * (1 - phase); // a parabola each second: 0 on the ground, 1 at the top
        double x = width * (0.5 - 0.4 * kn_cos(KN_TAU * time / 6));
        double y = ground - radius - lift * 0.7 * ground;

        kn_set_fill_color(c, kn_lerp_oklab(kn_rgb(0xff6b78), kn_rgb(0xa98bff), 2 * fade));
        kn_begin_path(c);
        kn_arc(c, x, y, age == 0 ? radius : 0.35 * radius * (1 - fade), 0, KN_TAU, false);
        kn_fill(c);
    }
}

kn_sketch kn_main(void) {
    return (kn_sketch){.title = "Bounce", .width = 800, .height = 450, .duration = 6, .draw = draw};
}
