// Animated PNG: the image data of still PNGs, in the chunks that make them frames.
#include "host/export/patch_sink.h"

#include <kineo/image_file.h>

#include <arpa/inet.h>
#include <libdeflate.h>
#include <string.h>

#define SIGNATURE_SIZE 8
#define CHUNK_FRAME 12 // its length, type and checksum

typedef struct apng_sink {
    kn_patch_sink patches;
    uint32_t sequence; // numbers the chunks of the animation
    long count_offset; // of the chunk that counts the frames
} apng_sink;

// The chunk's data is some 32-bit numbers, already in the file's byte order, and then some bytes.
static void write_chunk(FILE *stream, const char type[4], const uint32_t *numbers, size_t count, const void *bytes,
                        size_t size) {
    uint32_t checksum = libdeflate_crc32(libdeflate_crc32(0, type, 4), numbers, 4 * count);
    (void)fwrite(&(uint32_t){htonl((uint32_t)(4 * count + size))}, 4, 1, stream);
    (void)fwrite(type, 4, 1, stream);
    (void)fwrite(numbers, 4, count, stream);
    (void)fwrite(bytes, 1, size, stream);
    (void)fwrite(&(uint32_t){htonl(libdeflate_crc32(checksum, bytes, size))}, 4, 1, stream);
}

static void write_frame_count(FILE *stream, int count) {
    const uint32_t plays_for_ever = 0;
    write_chunk(stream, "acTL", (uint32_t[]){htonl((uint32_t)count), plays_for_ever}, 2, "", 0);
}

static void write_frame_control(apng_sink *self, kn_irect rect, int number) {
    const kn_export_plan *plan = self->patches.sink.plan;
    // A delay is a fraction of two 16-bit numbers. A rate that is one too is exact.
    uint32_t units = plan->fps.numerator <= UINT16_MAX && plan->fps.denominator <= UINT16_MAX
                         ? (uint32_t)plan->fps.numerator
                         : (uint32_t)(60000 / fmax(kn_frame_time(plan->fps, 1), 1));
    const uint32_t numbers[] = {htonl(self->sequence++), htonl(rect.width),
                                htonl(rect.height),      htonl(rect.x),
                                htonl(rect.y),           htonl(kn_frame_length(plan, number, units) << 16 | units)};
    const uint8_t stays_and_replaces[2] = {0, 0};
    write_chunk(self->patches.file.staged.stream, "fcTL", numbers, 6, stays_and_replaces, 2);
}

static kn_status encode_apng(kn_sink *sink, const kn_packed_frame *frame) {
    apng_sink *self = (apng_sink *)sink;
    FILE *stream = self->patches.file.staged.stream;
    kn_irect rect = kn_patch_of(frame);
    kn_encoded png;
    kn_status status =
        kn_image_encode(kn_packed_frame_part(frame, rect), (kn_encode_desc){.format = KN_FILE_PNG}, &png);
    if (status != KN_OK)
        return status;

    const uint8_t *chunk = png.bytes + SIGNATURE_SIZE;
    uint32_t size = 0;
    for (; memcmp(chunk + 4, "IDAT", 4) != 0; chunk += CHUNK_FRAME + ntohl(size))
        memcpy(&size, chunk, 4);
    bool is_first = frame->number == sink->plan->first_frame;
    if (is_first) { // which is also the still that a viewer with no animation shows
        self->count_offset = chunk - png.bytes;
        (void)fwrite(png.bytes, 1, (size_t)self->count_offset, stream);
        write_frame_count(stream, 0);
    }
    write_frame_control(self, rect, frame->number);
    for (; memcmp(chunk + 4, "IDAT", 4) == 0; chunk += CHUNK_FRAME + ntohl(size)) {
        memcpy(&size, chunk, 4);
        if (is_first)
            (void)fwrite(chunk, 1, CHUNK_FRAME + ntohl(size), stream);
        else
            write_chunk(stream, "fdAT", &(uint32_t){htonl(self->sequence++)}, 1, chunk + 8, ntohl(size));
    }
    status = kn_patch_sink_check(&self->patches);
    kn_encoded_free(&png);
    return status;
}

static kn_status finish_apng(kn_sink *sink, const kn_packed_frame *last) {
    apng_sink *self = (apng_sink *)sink;
    FILE *stream = self->patches.file.staged.stream;
    write_chunk(stream, "IEND", &(uint32_t){0}, 0, "", 0);
    kn_status status = kn_patch_sink_seek(&self->patches, self->count_offset);
    if (status != KN_OK)
        return status;
    write_frame_count(stream, last->number + 1 - sink->plan->first_frame);
    return kn_staged_file_commit(&self->patches.file.staged);
}

const kn_sink_type kn_apng_sink = {sizeof(apng_sink), kn_patch_sink_open, NULL,
                                   encode_apng,       finish_apng,        kn_patch_sink_close};
