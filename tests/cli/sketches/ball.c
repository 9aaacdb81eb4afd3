// A ball that swings from side to side.
#include <kineo/kineo.h>

static void draw(kn_app *app, kn_canvas *c) {
    kn_clear(c, kn_rgb(0x101820));
    kn_set_fill_color(c, kn_rgb(0x1e88e5));
    kn_begin_path(c);
    kn_arc(c, 300 - 240 * kn_cos(2 * kn_app_time(app)), 200, 20, 0, KN_TAU, false);
    kn_fill(c);
}

kn_sketch kn_main(void) {
    return (kn_sketch){.title = "Ball", .width = 600, .height = 400, .draw = draw};
}
