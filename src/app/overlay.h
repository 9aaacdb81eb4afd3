// What a window shows over a frame: statistics, a compiler's errors, a short notice.
#ifndef KN_APP_OVERLAY_H
#define KN_APP_OVERLAY_H

#include "app/frame_copy.h"
#include "app/profile.h"

// Each part is left out if it is NULL.
typedef struct kn_overlay_content {
    const kn_profile *stats;
    const char *problem; // any number of lines
    const char *notice;  // one line
} kn_overlay_content;

// Zeroed, it shows nothing. It has a canvas of its own, so the sketch's is left as the sketch drew it.
typedef struct kn_overlay {
    kn_fonts *fonts;
    kn_canvas *canvas; // NULL while there is nothing to show
    double density;    // of the canvas
    kn_frame_copy composed;
    kn_irect whole; // the damage when the overlay goes
} kn_overlay;

// Replaces the frame with one that has the content over it. Call it for every frame that is shown.
kn_status kn_overlay_apply(kn_overlay *overlay, kn_overlay_content content, double density, kn_frame *frame);

void kn_overlay_free(kn_overlay *overlay);

#endif
