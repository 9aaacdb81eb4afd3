// From a file or its bytes, through the decoder of its format, to an image.
#include <kineo/image_file.h>

#include "base/fail.h"
#include "base/memory.h"
#include "image/decoder.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

// Enough to tell the formats apart.
#define SIGNATURE_SIZE 12

typedef kn_status decoder(kn_decoding *decoding);
typedef KN_ARRAY(uint8_t) byte_array;

// NULL for an unknown format.
static decoder *decoder_for(const uint8_t *bytes, size_t size) {
    if (size >= 4 && memcmp(bytes, "\x89PNG", 4) == 0)
        return kn_decode_png;
    if (size >= 3 && memcmp(bytes, "\xff\xd8\xff", 3) == 0)
        return kn_decode_jpeg;
    if (size >= SIGNATURE_SIZE && memcmp(bytes, "RIFF", 4) == 0 && memcmp(bytes + 8, "WEBP", 4) == 0)
        return kn_decode_webp;
    if (size >= 4 && memcmp(bytes, "GIF8", 4) == 0)
        return kn_decode_gif;
    return NULL;
}

static kn_status run_decoder(kn_decoding *decoding) {
    decoder *decode_format = decoder_for(decoding->bytes, decoding->size);
    if (!decode_format)
        return kn_fail(KN_ERROR_UNSUPPORTED, decoding->size ? "it is not a PNG, JPEG, WebP or GIF" : "it is empty");
    return decode_format(decoding);
}

static kn_status decode(const uint8_t *bytes, size_t size, const kn_allocator *allocator, kn_image **image) {
    kn_decoding decoding = {.bytes = bytes, .size = size, .allocator = allocator};
    kn_status status = run_decoder(&decoding);
    if (status == KN_OK) {
        *image = kn_image_create((kn_image_desc){
            .width = decoding.width, .height = decoding.height, .pixels = decoding.pixels, .allocator = allocator});
        status = *image ? KN_OK : KN_ERROR_MEMORY;
    }
    kn_release(allocator, decoding.pixels);
    return status;
}

// Reads on until the stream ends or `contents` holds `size` bytes.
static kn_status read_up_to(FILE *stream, size_t size, const kn_allocator *allocator, byte_array *contents) {
    if (!kn_array_grow(allocator, contents, size, 1))
        return kn_fail(KN_ERROR_MEMORY, "out of memory for %zu bytes", size);
    contents->count += fread(contents->items + contents->count, 1, size - contents->count, stream);
    return ferror(stream) ? kn_fail(KN_ERROR_IO, "%s", strerror(errno)) : KN_OK;
}

// Of a file that is no image, however long, only the start is read.
static kn_status read_stream(FILE *stream, const kn_allocator *allocator, byte_array *contents) {
    kn_status status = read_up_to(stream, SIGNATURE_SIZE, allocator, contents);
    if (status != KN_OK || !decoder_for(contents->items, contents->count))
        return status;
    struct stat facts;
    uint64_t stated = fstat(fileno(stream), &facts) == 0 ? (uint64_t)facts.st_size : 0; // 0 for a pipe
    while (status == KN_OK && !feof(stream)) {
        if (stated > KN_MAX_IMAGE_FILE_SIZE || contents->count > KN_MAX_IMAGE_FILE_SIZE)
            return kn_fail(KN_ERROR_LIMIT, "it is larger than %d bytes", KN_MAX_IMAGE_FILE_SIZE);
        size_t size = stated >= contents->count ? stated : 2 * contents->count;
        size = size < KN_MAX_IMAGE_FILE_SIZE ? size : KN_MAX_IMAGE_FILE_SIZE;
        status = read_up_to(stream, size + 1, allocator, contents); // one more, to meet the end
    }
    return status;
}

static kn_status load(const char *path, const kn_allocator *allocator, kn_image **image) {
    FILE *stream = fopen(path, "rbe");
    if (!stream)
        return kn_fail(KN_ERROR_IO, "%s", strerror(errno));
    byte_array contents = {0};
    kn_status status = read_stream(stream, allocator, &contents);
    (void)fclose(stream);
    if (status == KN_OK)
        status = decode(contents.items, contents.count, allocator, image);
    kn_release(allocator, contents.items);
    return status;
}

kn_image *kn_image_load(const char *path, const kn_allocator *allocator) {
    if (!path) {
        kn_fail(KN_ERROR_ARGUMENT, "loading an image needs a file name");
        return NULL;
    }
    kn_allocator chosen = kn_allocator_or_default(allocator);
    kn_image *image = NULL;
    kn_status status = load(path, &chosen, &image);
    if (status != KN_OK)
        kn_fail(status, "cannot load '%.800s': %s", path, kn_last_error());
    return image;
}

kn_image *kn_image_decode(const void *bytes, size_t size, const kn_allocator *allocator) {
    kn_allocator chosen = kn_allocator_or_default(allocator);
    kn_image *image = NULL;
    kn_status status = decode(bytes, bytes ? size : 0, &chosen, &image);
    if (status != KN_OK)
        kn_fail(status, "cannot decode an image: %s", kn_last_error());
    return image;
}

kn_status kn_image_measure(const void *bytes, size_t size, int *width, int *height) {
    kn_allocator allocator = kn_allocator_or_default(NULL);
    kn_decoding decoding = {bytes, bytes ? size : 0, &allocator, .wants_size_only = true};
    kn_status status = run_decoder(&decoding);
    *width = decoding.width;
    *height = decoding.height;
    return decoding.width > 0 ? KN_OK : kn_fail(status, "cannot measure an image: %s", kn_last_error());
}
