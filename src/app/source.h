// A frame source, which is all that a host knows of what it shows: time and events go in, pixels and damage come out.
#ifndef KN_APP_SOURCE_H
#define KN_APP_SOURCE_H

#include <kineo/app.h>

// The surface that a host wants filled.
typedef struct kn_viewport {
    int width, height; // pixels
    double density;    // pixels per unit of drawing
} kn_viewport;

// Valid until the source's next frame.
typedef struct kn_frame {
    kn_pixels pixels; // KN_FORMAT_RGBA. The size changes only when the viewport does
    kn_damage damage; // since the previous frame; everything, in the first frame of each viewport
    double idle_time; // as kn_app_idle_time gives it
    bool last;        // the source has ended
} kn_frame;

// Each kind of source begins with this struct.
typedef struct kn_source kn_source;
struct kn_source {
    const char *title;
    int width, height; // the size that it would like, in units of drawing
    double duration;   // seconds that a render lasts
    double max_fps;    // in a window; 0: no limit
    bool adaptive_fps; // in a window

    // Makes the next frame. A source runs none of the user's code before its first.
    kn_status (*next_frame)(kn_source *source, kn_viewport viewport, kn_frame_desc input, kn_frame *frame);
};

#endif
