// One colour, which -DCOLOR=... may give.
#include <kineo/kineo.h>

#ifndef COLOR
#define COLOR kn_rgb(0x008000)
#endif

static void draw(kn_app *app, kn_canvas *c) {
    (void)app;
    kn_clear(c, COLOR);
}

kn_sketch kn_main(void) {
    return (kn_sketch){.width = 64, .height = 48, .draw = draw};
}
