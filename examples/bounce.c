// The smallest sketch: a ball whose place is a function of time.
#include <kineo/kineo.h>

#include <math.h>

static void fill_ellipse(kn_canvas *c, double x, double y, double radius_x, double radius_y, kn_color color) {
    kn_set_fill_color(c, color);
    kn_begin_path(c);
    kn_ellipse(c, x, y, radius_x, radius_y, 0, 0, KN_TAU, false);
    kn_fill(c);
}

static void draw(kn_app *app, kn_canvas *c) {
    double width = kn_app_width(app), ground = 0.8 * kn_app_height(app), radius = 0.085 * ground;
    kn_clear(c, kn_rgb(0x101820));
    kn_set_fill_color(c, kn_rgb(0x1b2836));
    kn_fill_rect(c, 0, ground - radius / 2, width, ground);

    // The ball, at age 0, goes over a trail of where it has been.
    for (int age = 12; age >= 0; age--) {
        double time = kn_app_time(app) - age * 0.035;
        double phase = time - floor(time);
        double lift = 4 * phase * (1 - phase); // a parabola each second: 0 on the ground, 1 at the top
        double x = width * (0.5 - 0.38 * kn_cos(KN_TAU * time / 6));
        double y = ground - radius - lift * 0.68 * ground;
        if (age > 0) {
            double size = radius * (0.62 - age * 0.045);
            fill_ellipse(c, x, y, size, size, kn_rgba(0x4fc3f7, 0.4f - 0.028f * (float)age));
        } else {
            fill_ellipse(c, x, ground, radius * (1.1 - 0.5 * lift), radius / 5, kn_rgba(0, (float)(0.5 - 0.3 * lift)));
            fill_ellipse(c, x, y, radius, radius, kn_rgb(0x1e88e5));
            fill_ellipse(c, x - radius / 3, y - radius / 3, radius / 4, radius / 4, kn_rgba(0xffffff, 0.55f));
        }
    }
}

kn_sketch kn_main(void) {
    return (kn_sketch){.title = "Bounce", .width = 800, .height = 450, .duration = 6, .draw = draw};
}
