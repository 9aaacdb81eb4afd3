// Image files in a page. A browser decodes only in the background, so the page decodes its assets before the sketch
// starts, and these stand in for the readers in src/image by looking one up. The browser writes files too.
#include "host/web/browser.h"

#include "base/fail.h"
#include "image/decoder.h"

#include <kineo/image_file.h>

#include <stdlib.h>

#define USUAL_QUALITY 92 // as image_file.h states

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

kn_status kn_decode_gif(kn_decoding *decoding) {
    return look_up(decoding);
}

kn_status kn_image_encode(kn_pixels pixels, kn_encode_desc desc, kn_encoded *file) {
    *file = (kn_encoded){0};
    if (!pixels.data || pixels.width <= 0 || pixels.height <= 0)
        return kn_fail(KN_ERROR_ARGUMENT, "encoding an image needs at least one pixel");
    uint8_t *rgba = calloc((size_t)pixels.width * pixels.height, 4);
    if (!rgba)
        return kn_fail(KN_ERROR_MEMORY, "out of memory for %dx%d pixels", pixels.width, pixels.height);
    kn_pixels_read(pixels, (kn_irect){0, 0, pixels.width, pixels.height}, rgba, (ptrdiff_t)pixels.width * 4);
    int quality = desc.quality ? desc.quality : USUAL_QUALITY;
    file->bytes = kn_browser_encode(rgba, pixels.width, pixels.height, desc.format, quality, &file->size);
    free(rgba);
    return file->bytes ? KN_OK : kn_fail(KN_ERROR_UNSUPPORTED, "the browser cannot encode the image in that format");
}

void kn_encoded_free(kn_encoded *file) {
    free(file->bytes);
    *file = (kn_encoded){0};
}

kn_status kn_save_png(kn_pixels pixels, const char *path) {
    if (!path)
        return kn_fail(KN_ERROR_ARGUMENT, "saving a PNG needs a file name");
    kn_encoded file;
    kn_status status = kn_image_encode(pixels, (kn_encode_desc){.format = KN_FILE_PNG}, &file);
    if (status == KN_OK)
        kn_browser_download(file.bytes, file.size, path);
    kn_encoded_free(&file);
    return status;
}
