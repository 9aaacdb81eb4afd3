// Saving pixels to a file that is open already.
#ifndef KN_IMAGE_SAVE_H
#define KN_IMAGE_SAVE_H

#include "image/staged_file.h"

#include <kineo/pixels.h>

// Writes the pixels to an open file, which the caller then commits or discards.
KN_API kn_status kn_write_png(kn_pixels pixels, kn_staged_file *file);

#endif
