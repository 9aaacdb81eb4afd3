// A C sketch as a frame source.
#ifndef KN_APP_SKETCH_SOURCE_H
#define KN_APP_SKETCH_SOURCE_H

#include "app/options.h"
#include "app/source.h"

typedef struct kn_sketch_source {
    kn_source source;
    kn_sketch sketch;
    kn_canvas_desc canvas; // of the app, as last made; the source owns its fonts
    kn_app *app;           // NULL until the first frame, so that `start` sees the real size
} kn_sketch_source;

// Fails if a field of the sketch is out of range, or a font cannot be read. Close it afterwards either way.
kn_status kn_sketch_source_open(kn_sketch_source *source, kn_sketch sketch, const kn_options *options);

// Stops the sketch, if it started.
void kn_sketch_source_close(kn_sketch_source *source);

#endif
