// A C sketch as a frame source.
#ifndef KN_APP_SKETCH_SOURCE_H
#define KN_APP_SKETCH_SOURCE_H

#include "app/options.h"
#include "app/profile.h"
#include "base/fail.h"

// Where new versions of a sketch come from. Each kind of supplier begins with this struct.
typedef struct kn_sketch_supplier kn_sketch_supplier;
struct kn_sketch_supplier {
    // Does not wait. If it has a new version, it writes that and says `restarted`.
    kn_revision (*poll)(kn_sketch_supplier *supplier, kn_sketch *sketch);
};

typedef struct kn_sketch_source {
    kn_source source;
    kn_sketch sketch;
    const kn_options *options;
    kn_canvas_desc canvas; // of the app, as last made
    kn_app *app;           // NULL until the first frame, so that `start` sees the real size
    kn_profile *profile;   // may be set after opening

    kn_sketch_supplier *supplier;
    bool is_revised;               // the sketch is not the first version, so a failure waits for the next
    bool is_halted;                // by such a failure
    char problem[KN_MESSAGE_SIZE]; // which is this; or why the newest version was refused
} kn_sketch_source;

// Fails if a field of the sketch is out of range, or a font cannot be read. The options must last until it is closed.
kn_status kn_sketch_source_open(kn_sketch_source *source, kn_sketch sketch, const kn_options *options);

// From now on, a new version from the supplier stops the sketch and starts in a new app.
void kn_sketch_source_follow(kn_sketch_source *source, kn_sketch_supplier *supplier);

// Stops the sketch, if it started.
void kn_sketch_source_close(kn_sketch_source *source);

#endif
