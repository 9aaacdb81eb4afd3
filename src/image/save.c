// From pixels, through the encoder of a format, to a file or its bytes.
#include "image/save.h"

#include "base/fail.h"
#include "image/encoder.h"

#include <errno.h>
#include <stdlib.h>

#define DEFAULT_QUALITY 92 // as in browsers
#define DEFAULT_COMPRESSION 2

static kn_status check(kn_pixels pixels, const kn_encode_desc *desc) {
    if (!pixels.data || pixels.width < 1 || pixels.height < 1 || (unsigned)pixels.format > KN_FORMAT_RGB565)
        return kn_fail(KN_ERROR_ARGUMENT, "it needs at least one pixel, in a known format");
    if (pixels.width > KN_MAX_IMAGE_SIZE || pixels.height > KN_MAX_IMAGE_SIZE)
        return kn_fail(KN_ERROR_LIMIT, "it is %dx%d pixels, over %d a side", pixels.width, pixels.height,
                       KN_MAX_IMAGE_SIZE);
    if ((unsigned)desc->format > KN_FILE_WEBP)
        return kn_fail(KN_ERROR_ARGUMENT, "%d is not a file format", (int)desc->format);
    if (desc->quality < 0 || desc->quality > 100)
        return kn_fail(KN_ERROR_ARGUMENT, "the quality %d is not from 1 to 100", desc->quality);
    if (desc->compression < 0 || desc->compression > 9)
        return kn_fail(KN_ERROR_ARGUMENT, "the compression %d is not from 1 to 9", desc->compression);
    if (desc->resolution < 0 || desc->resolution > UINT16_MAX)
        return kn_fail(KN_ERROR_ARGUMENT, "the resolution %d is not from 1 to %d", desc->resolution, UINT16_MAX);
    return KN_OK;
}

static kn_status encode(kn_pixels pixels, kn_encode_desc desc, kn_encoded *file) {
    kn_status status = check(pixels, &desc);
    if (status != KN_OK)
        return status;
    desc.quality = desc.quality ? desc.quality : DEFAULT_QUALITY;
    desc.compression = desc.compression ? desc.compression : DEFAULT_COMPRESSION;
    if (desc.format == KN_FILE_JPEG)
        return kn_encode_jpeg(pixels, &desc, file);
    return desc.format == KN_FILE_WEBP ? kn_encode_webp(pixels, &desc, file) : kn_encode_png(pixels, &desc, file);
}

kn_status kn_image_encode(kn_pixels pixels, kn_encode_desc desc, kn_encoded *file) {
    if (!file)
        return kn_fail(KN_ERROR_ARGUMENT, "cannot encode an image: the place for the result is NULL");
    *file = (kn_encoded){0};
    kn_status status = encode(pixels, desc, file);
    if (status == KN_OK)
        return KN_OK;
    kn_encoded_free(file);
    return kn_fail(status, "cannot encode an image: %s", kn_last_error());
}

void kn_encoded_free(kn_encoded *file) {
    free(file->bytes);
    *file = (kn_encoded){0};
}

kn_status kn_write_png(kn_pixels pixels, kn_staged_file *file) {
    kn_encoded png = {0};
    kn_status status = encode(pixels, (kn_encode_desc){.format = KN_FILE_PNG}, &png);
    if (status != KN_OK)
        kn_fail(status, "cannot encode '%.800s': %s", file->name, kn_last_error());
    else if (fwrite(png.bytes, 1, png.size, file->stream) != png.size)
        status = kn_fail_to_write(file->name, errno);
    kn_encoded_free(&png);
    return status;
}

kn_status kn_save_png(kn_pixels pixels, const char *path) {
    if (!path || !pixels.data || pixels.width <= 0 || pixels.height <= 0)
        return kn_fail(KN_ERROR_ARGUMENT, "saving a PNG needs a file name and at least one pixel");
    kn_staged_file file;
    kn_status status = kn_staged_file_prepare(&file, path);
    if (status == KN_OK)
        status = kn_staged_file_open(&file);
    if (status == KN_OK)
        status = kn_write_png(pixels, &file);
    if (status == KN_OK)
        status = kn_staged_file_commit(&file);
    kn_staged_file_discard(&file);
    return status;
}
