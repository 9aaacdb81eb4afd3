// Changing how the frames of a GIF give way to each other.
#ifndef KN_HOST_EXPORT_GIF_DISPOSAL_H
#define KN_HOST_EXPORT_GIF_DISPOSAL_H

#include <stdbool.h>
#include <stdio.h>

// Marks each frame to be cleared before the next is drawn. The stream is at its start, and open for update.
// No opaque pixel may have the palette's `transparent_index`. False if it cannot be read or written.
bool kn_gif_clear_after_each_frame(FILE *gif, int transparent_index);

#endif
