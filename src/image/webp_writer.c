#include "image/encoder.h"

#include "base/fail.h"

#include <stdlib.h>
#include <string.h>
#include <webp/encode.h>

kn_status kn_encode_webp(kn_pixels pixels, const kn_encode_desc *desc, kn_encoded *file) {
    int width = pixels.width, height = pixels.height, stride = 4 * width;
    if (width > WEBP_MAX_DIMENSION || height > WEBP_MAX_DIMENSION)
        return kn_fail(KN_ERROR_LIMIT, "it is %dx%d pixels, and a WebP has at most %d a side", width, height,
                       WEBP_MAX_DIMENSION);
    uint8_t *rgba = calloc(height, stride), *webp = NULL;
    if (rgba) {
        kn_pixels_read(pixels, (kn_irect){0, 0, width, height}, rgba, stride);
        file->size = desc->quality == 100 ? WebPEncodeLosslessRGBA(rgba, width, height, stride, &webp)
                                          : WebPEncodeRGBA(rgba, width, height, stride, (float)desc->quality, &webp);
    }
    free(rgba);
    file->bytes = webp && file->size ? malloc(file->size) : NULL;
    if (file->bytes)
        memcpy(file->bytes, webp, file->size);
    WebPFree(webp);
    return file->bytes ? KN_OK : kn_fail(KN_ERROR_MEMORY, "out of memory, or too much detail for one WebP");
}
