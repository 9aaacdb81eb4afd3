#include "image/decoder.h"

#include "base/fail.h"
#include "base/memory.h"

#include <kineo/image.h>

kn_status kn_decoding_begin(kn_decoding *decoding, uint32_t width, uint32_t height) {
    if (width > KN_MAX_IMAGE_SIZE || height > KN_MAX_IMAGE_SIZE || width * height > KN_MAX_IMAGE_PIXELS)
        return kn_fail(KN_ERROR_LIMIT, "it is %ux%u pixels, and the limits are %d a side and %d in all", width, height,
                       KN_MAX_IMAGE_SIZE, KN_MAX_IMAGE_PIXELS);
    decoding->width = (int)width;
    decoding->height = (int)height;
    if (decoding->wants_size_only)
        return KN_ERROR_STATE;
    decoding->pixels = kn_allocate(decoding->allocator, width * height, 4);
    return decoding->pixels ? KN_OK : kn_fail(KN_ERROR_MEMORY, "out of memory for %ux%u pixels", width, height);
}
