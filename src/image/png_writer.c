// PNG's few chunks around libdeflate, which is several times quicker than the zlib that libpng is tied to.
#include "image/encoder.h"

#include "base/fail.h"

#include <libdeflate.h>
#include <stdlib.h>
#include <string.h>

#define COLOR_TYPE_RGBA 6
#define FILTER_UP 2
#define INCHES_PER_METRE (1 / 0.0254)

#define CHUNK_FRAME 12            // its length, type and checksum
#define LARGEST_CHUNK (1U << 30)  // within the format's limit
#define ROOM_FOR_OTHER_CHUNKS 128 // the signature, IHDR, sRGB, pHYs and IEND

typedef uint8_t byte_vector __attribute__((vector_size(16), aligned(1), may_alias));

static void subtract(uint8_t *row, const uint8_t *above, size_t size) {
    size_t i = 0;
    for (; i + sizeof(byte_vector) <= size; i += sizeof(byte_vector))
        *(byte_vector *)(row + i) -= *(const byte_vector *)(above + i);
    for (; i < size; i++)
        row[i] -= above[i];
}

// Each row as its filter's number, then its difference from the row above. On drawings that one filter packs nearly as
// well as trying all five. Going upward lets a row be changed in place, while it is still in the cache.
static void filter_rows(kn_pixels pixels, uint8_t *rows, size_t row_size) {
    for (int y = pixels.height - 1; y >= 0; y--) {
        uint8_t *row = rows + (size_t)y * row_size;
        row[0] = FILTER_UP;
        kn_pixels_read(pixels, (kn_irect){0, y, pixels.width, 1}, row + 1, 0);
        if (y + 1 < pixels.height)
            subtract(row + row_size + 1, row + 1, row_size - 1);
    }
}

static void put_number(uint8_t *at, uint32_t number) {
    for (int i = 0; i < 4; i++)
        at[i] = (uint8_t)(number >> (24 - 8 * i));
}

// The data may lie further on in the file's own bytes.
static void add_chunk(kn_encoded *file, const char type[4], const void *data, size_t size) {
    uint8_t *chunk = file->bytes + file->size;
    put_number(chunk, (uint32_t)size);
    memcpy(chunk + 4, type, 4);
    memmove(chunk + 8, data, size);
    put_number(chunk + 8 + size, libdeflate_crc32(0, chunk + 4, 4 + size));
    file->size += CHUNK_FRAME + size;
}

static void add_header(kn_encoded *file, kn_pixels pixels, int resolution) {
    static const uint8_t signature[] = {0x89, 'P', 'N', 'G', '\r', '\n', 0x1a, '\n'}, perceptual_intent = 0;
    memcpy(file->bytes, signature, sizeof signature);
    file->size = sizeof signature;

    uint8_t header[13] = {[8] = 8, [9] = COLOR_TYPE_RGBA};
    put_number(header, (uint32_t)pixels.width);
    put_number(header + 4, (uint32_t)pixels.height);
    add_chunk(file, "IHDR", header, sizeof header);
    add_chunk(file, "sRGB", &perceptual_intent, 1);
    if (resolution) {
        uint8_t per_metre[9] = {[8] = 1};
        put_number(per_metre, (uint32_t)(resolution * INCHES_PER_METRE + 0.5)); // NOLINT(bugprone-incorrect-roundings)
        memcpy(per_metre + 4, per_metre, 4);
        add_chunk(file, "pHYs", per_metre, sizeof per_metre);
    }
}

static bool pack(struct libdeflate_compressor *compressor, kn_pixels pixels, int resolution, kn_encoded *file) {
    size_t row_size = 1 + (size_t)4 * pixels.width, size = row_size * pixels.height;
    size_t bound = libdeflate_zlib_compress_bound(compressor, size);
    size_t margin = ROOM_FOR_OTHER_CHUNKS + CHUNK_FRAME * (bound / LARGEST_CHUNK + 1);
    uint8_t *rows = size / row_size == (size_t)pixels.height ? malloc(size) : NULL;
    file->bytes = rows ? malloc(margin + bound) : NULL;
    if (!file->bytes) {
        free(rows);
        return false;
    }
    filter_rows(pixels, rows, row_size);
    uint8_t *packed = file->bytes + margin;
    size_t packed_size = libdeflate_zlib_compress(compressor, rows, size, packed, bound);
    free(rows);

    add_header(file, pixels, resolution);
    for (size_t done = 0; done < packed_size; done += LARGEST_CHUNK)
        add_chunk(file, "IDAT", packed + done, packed_size - done < LARGEST_CHUNK ? packed_size - done : LARGEST_CHUNK);
    add_chunk(file, "IEND", "", 0);
    uint8_t *trimmed = realloc(file->bytes, file->size);
    file->bytes = trimmed ? trimmed : file->bytes;
    return true;
}

kn_status kn_encode_png(kn_pixels pixels, const kn_encode_desc *desc, kn_encoded *file) {
    struct libdeflate_compressor *compressor = libdeflate_alloc_compressor(desc->compression);
    bool ok = compressor && pack(compressor, pixels, desc->resolution, file);
    libdeflate_free_compressor(compressor);
    return ok ? KN_OK : kn_fail(KN_ERROR_MEMORY, "out of memory");
}
