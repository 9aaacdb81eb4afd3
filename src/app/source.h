// A frame source, which is all that a host knows of what it shows: time and events go in, pixels and damage come out.
#ifndef KN_APP_SOURCE_H
#define KN_APP_SOURCE_H

#include <kineo/app.h>

// The surface that a host wants filled.
typedef struct kn_viewport {
    int width, height; // pixels
    double density;    // pixels per unit of drawing
} kn_viewport;

// Valid until the source's next frame. Of one that was asked for as `unseen` only `last` counts, unless it is the last.
typedef struct kn_frame {
    kn_pixels pixels; // KN_FORMAT_RGBA. The size changes only when the viewport does
    kn_damage damage; // since the previous frame that was seen; everything, in the first of each viewport or restart
    double idle_time; // as kn_app_idle_time gives it
    bool last;        // the source has ended
} kn_frame;

// What has become of a source's files.
typedef struct kn_revision {
    bool restarted;      // the next frame is the first of a new version
    const char *problem; // why the newest version does not play, or NULL; valid until the next revision
} kn_revision;

// Each kind of source begins with this struct.
typedef struct kn_source kn_source;
struct kn_source {
    const char *title;
    int width, height; // the size that it would like, in units of drawing
    double duration;   // seconds that a render lasts
    double max_fps;    // in a window; 0: no limit
    bool adaptive_fps; // in a window
    uint64_t seed;     // of its random numbers

    // Makes the next frame. A source runs none of the user's code before its first.
    kn_status (*next_frame)(kn_source *source, kn_viewport viewport, kn_frame_desc input, kn_frame *frame);

    // Looks for a newer version, without waiting for one. NULL if the source never changes.
    kn_revision (*revise)(kn_source *source);

    bool keeps_size; // --size went into the width and height above, and does not replace them
};

// A source that changes the input or the frames of another. Each kind of filter begins with this struct.
typedef struct kn_source_filter {
    kn_source source;
    kn_source *inner;
} kn_source_filter;

static inline kn_revision kn_revise_inner(kn_source *source) {
    kn_source *inner = ((kn_source_filter *)source)->inner;
    kn_revision revision = inner->revise(inner);
    if (revision.restarted) {
        source->title = inner->title;
        source->max_fps = inner->max_fps;
        source->adaptive_fps = inner->adaptive_fps;
    }
    return revision;
}

// A filter that is like `inner` in all but its frames.
static inline kn_source_filter kn_filter_source(kn_source *inner, __typeof__(inner->next_frame) next_frame) {
    kn_source_filter filter = {*inner, inner};
    filter.source.next_frame = next_frame;
    filter.source.revise = inner->revise ? kn_revise_inner : NULL;
    return filter;
}

#endif
