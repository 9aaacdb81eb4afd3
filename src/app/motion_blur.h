// Frames that are each the mean of several of a source's, spread evenly from the frame's own time to the next frame's.
// For renders: the viewport stays the same, and `wait` is the time between frames.
#ifndef KN_APP_MOTION_BLUR_H
#define KN_APP_MOTION_BLUR_H

#include "app/frame_copy.h"
#include "app/source.h"

// A tile that stays the same over a run of sub-frames is added to the sums once, times the length of the run. A tile
// that stays the same throughout is not touched.
typedef struct kn_motion_blur {
    kn_source_filter filter;
    int count;            // sub-frames in a frame
    kn_frame_copy latest; // sub-frame
    kn_frame_copy mean;
    uint16_t *sums; // for each byte of a frame; zero between frames
    int *summed;    // for each tile, how many sub-frames its sums hold
} kn_motion_blur;

// `count` is at most KN_MAX_MOTION_BLUR.
void kn_motion_blur_open(kn_motion_blur *blur, kn_source *inner, int count);

// A zeroed one is fine.
void kn_motion_blur_close(kn_motion_blur *blur);

#endif
