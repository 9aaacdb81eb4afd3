// The defaults and limits of a kn_sketch.
#ifndef KN_APP_SKETCH_H
#define KN_APP_SKETCH_H

#include <kineo/app.h>

// Gives each zero field that has a default that default. Fails, naming the field, if one is out of range.
kn_status kn_sketch_complete(kn_sketch *sketch);

// How many pixels a length in units of drawing takes: at least one. What no canvas could hold stays too large for one.
int kn_length_in_pixels(int units, double density);

#endif
