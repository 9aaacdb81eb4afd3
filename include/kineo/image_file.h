// Image files. In the library `kineo-media`.
#ifndef KINEO_IMAGE_FILE_H
#define KINEO_IMAGE_FILE_H

#include <kineo/image.h>
#include <kineo/pixels.h>
#include <kineo/status.h>

KN_BEGIN_DECLS

#define KN_MAX_IMAGE_FILE_SIZE (1 << 30) // bytes

// Reads a PNG, JPEG, WebP or GIF file, whatever its name says. A JPEG is turned upright by its EXIF orientation, and an
// animation gives its first frame. Returns an image with one reference, or NULL with the file's name and the cause in
// kn_last_error.
KN_API kn_image *kn_image_load(const char *path, const kn_allocator *allocator);

// The same from a file's bytes, which are not kept.
KN_API kn_image *kn_image_decode(const void *bytes, size_t size, const kn_allocator *allocator);

// The size that decoding would give, from the file's header alone. Both are 0 after a failure.
KN_API kn_status kn_image_measure(const void *bytes, size_t size, int *width, int *height);

typedef enum kn_file_format {
    KN_FILE_PNG,
    KN_FILE_JPEG, // has no alpha: the picture lies over black
    KN_FILE_WEBP,
} kn_file_format;

// A format ignores the fields that are not for it.
typedef struct kn_encode_desc {
    kn_file_format format;
    int quality;      // JPEG and WebP: from 1 to 100, at which WebP is lossless; 0: 92
    int compression;  // PNG: from 1, the quickest, to 9, the smallest; 0: 2
    int resolution;   // PNG and JPEG: pixels per inch, up to 65535; 0: not stated
    bool progressive; // JPEG
    bool full_chroma; // JPEG: colour for each pixel, not for each 2x2
} kn_encode_desc;

// The bytes of an image file.
typedef struct kn_encoded {
    uint8_t *bytes;
    size_t size;
} kn_encoded;

// Encodes pixels, such as kn_canvas_pixels gives after a flush, as sRGB with straight alpha. Any threads may call it at
// once. Free the result with kn_encoded_free; after a failure it is empty.
KN_API kn_status kn_image_encode(kn_pixels pixels, kn_encode_desc desc, kn_encoded *file);

// Frees the bytes and leaves `file` empty. An empty one is fine.
KN_API void kn_encoded_free(kn_encoded *file);

// Saves pixels as a PNG, encoded as above.
// The file appears under its name only when it is whole: after a failure, one that was there is as it was.
KN_API kn_status kn_save_png(kn_pixels pixels, const char *path);

KN_END_DECLS

#endif
