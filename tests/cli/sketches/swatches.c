// On a transparent canvas of 256x128: opaque green, half-transparent red, and below them a blue square of 32 that
// moves right at 100 units a second and stops after two.
#include <kineo/kineo.h>

#include <math.h>

static void draw(kn_app *app, kn_canvas *c) {
    kn_clear(c, (kn_color){0});
    kn_set_fill_color(c, kn_rgb(0x008000));
    kn_fill_rect(c, 0, 0, 64, 64);
    kn_set_fill_color(c, kn_rgba(0xff0000, 0.5f));
    kn_fill_rect(c, 64, 0, 64, 64);
    kn_set_fill_color(c, kn_rgb(0x0000ff));
    kn_fill_rect(c, round(100 * fmin(kn_app_time(app), 2)), 80, 32, 32);
}

kn_sketch kn_main(void) {
    return (kn_sketch){.width = 256, .height = 128, .draw = draw};
}
