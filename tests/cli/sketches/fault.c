// In frame 10, runs the statement that -DFAULT=... gives.
#include <kineo/kineo.h>

#include <stdio.h>
#include <stdlib.h>

#ifndef FAULT
#define FAULT abort()
#endif

static void draw(kn_app *app, kn_canvas *c) {
    kn_clear(c, kn_rgb(0x101820));
    if (kn_app_clock(app)->frames == 11) {
        FAULT;
    }
}

kn_sketch kn_main(void) {
    return (kn_sketch){.draw = draw};
}
