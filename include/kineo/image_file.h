// Image files. In the library `kineo-media`.
#ifndef KINEO_IMAGE_FILE_H
#define KINEO_IMAGE_FILE_H

#include <kineo/pixels.h>
#include <kineo/status.h>

KN_BEGIN_DECLS

// Saves pixels, such as kn_canvas_pixels gives after a flush, as an sRGB PNG with straight alpha.
// The file appears under its name only when it is whole: after a failure, one that was there is as it was.
KN_API kn_status kn_save_png(kn_pixels pixels, const char *path);

KN_END_DECLS

#endif
