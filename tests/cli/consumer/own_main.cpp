// A sketch in C++, with a main of its own.
#include <kineo/kineo.h>

int main(int argc, char **argv) {
    auto draw = [](kn_app *, kn_canvas *c) { kn_clear(c, kn_rgb(0x1e88e5)); };
    return kn_run({.title = "C++", .width = 4, .height = 4, .draw = draw}, argc, argv);
}
