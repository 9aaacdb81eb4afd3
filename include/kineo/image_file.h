// Image files. In the library `kineo-media`.
#ifndef KINEO_IMAGE_FILE_H
#define KINEO_IMAGE_FILE_H

#include <kineo/image.h>
#include <kineo/pixels.h>
#include <kineo/status.h>

KN_BEGIN_DECLS

#define KN_MAX_IMAGE_FILE_SIZE (1 << 30) // bytes

// Reads a PNG, JPEG or WebP file, whatever its name says. A JPEG is turned upright by its EXIF orientation, and an
// animation gives its first frame. Returns an image with one reference, or NULL with the file's name and the cause in
// kn_last_error.
KN_API kn_image *kn_image_load(const char *path, const kn_allocator *allocator);

// The same from a file's bytes, which are not kept.
KN_API kn_image *kn_image_decode(const void *bytes, size_t size, const kn_allocator *allocator);

// Saves pixels, such as kn_canvas_pixels gives after a flush, as an sRGB PNG with straight alpha.
// The file appears under its name only when it is whole: after a failure, one that was there is as it was.
KN_API kn_status kn_save_png(kn_pixels pixels, const char *path);

KN_END_DECLS

#endif
