// Image files in a page. A browser decodes only in the background, so the page decodes its assets before the sketch
// starts, and these stand in for the readers in src/image by looking one up.
#include "host/web/browser.h"

#include "base/fail.h"
#include "image/decoder.h"

#include <kineo/image_file.h>

#include <stdlib.h>

static kn_status look_up(kn_decoding *decoding) {
    uint32_t dimensions[2];
    int image = kn_browser_find_image(decoding->bytes, decoding->size, dimensions);
    if (image == KN_BROWSER_NO_ASSET)
        return kn_fail(KN_ERROR_UNSUPPORTED, "a page decodes only the images among its assets");
    if (image == KN_BROWSER_DAMAGED)
        return kn_fail(KN_ERROR_ARGUMENT, "the browser finds it damaged, or too large");
    kn_status status = kn_decoding_begin(decoding, dimensions[0], dimensions[1]);
    if (status == KN_OK)
        kn_browser_read_image(image, decoding->pixels);
    return status;
}

kn_status kn_decode_png(kn_decoding *decoding) {
    return look_up(decoding);
}

kn_status kn_decode_jpeg(kn_decoding *decoding) {
    return look_up(decoding);
}

kn_status kn_decode_webp(kn_decoding *decoding) {
    return look_up(decoding);
}

kn_status kn_save_png(kn_pixels pixels, const char *path) {
    if (!path || !pixels.data || pixels.width <= 0 || pixels.height <= 0)
        return kn_fail(KN_ERROR_ARGUMENT, "saving a PNG needs a file name and at least one pixel");
    uint8_t *rgba = calloc((size_t)pixels.width * pixels.height, 4);
    if (!rgba)
        return kn_fail(KN_ERROR_MEMORY, "out of memory while writing '%s'", path);
    kn_pixels_read(pixels, (kn_irect){0, 0, pixels.width, pixels.height}, rgba, (ptrdiff_t)pixels.width * 4);
    kn_browser_download(rgba, pixels.width, pixels.height, path);
    free(rgba);
    return KN_OK;
}
