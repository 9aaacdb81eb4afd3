// Animated WebP: still WebPs from libwebp, in the chunks that make them frames.
#include "host/export/patch_sink.h"

#include "base/fail.h"

#include <string.h>
#include <webp/encode.h>

#define CHUNK_HEADER 8 // its type and size
#define FILE_HEADER 12 // "RIFF", a size and "WEBP"
#define FEATURES_SIZE 10
#define LOOP_SIZE 6
#define FRAME_HEADER 16
#define HAS_ALPHA_AND_ANIMATION 0x12
#define STAYS_AND_REPLACES 0x02
#define LARGEST_FILE (UINT32_MAX - 64) // bytes of frames

// Of libwebp's levels of effort, those past which drawings take much longer and get little smaller.
#define LOSSLESS_LEVEL 1
#define LOSSY_METHOD 2

typedef struct webp_sink {
    kn_patch_sink patches;
    uint64_t frames_size; // bytes
} webp_sink;

static void write_number(FILE *stream, uint64_t number, int size) {
    for (int i = 0; i < size; i++)
        (void)fputc((int)(number >> 8 * i & 0xff), stream);
}

static void write_chunk_header(FILE *stream, const char *type, uint64_t size) {
    (void)fputs(type, stream);
    write_number(stream, size, 4);
}

static void write_file_header(const webp_sink *self, const kn_packed_frame *frame) {
    FILE *stream = self->patches.file.staged.stream;
    write_chunk_header(stream, "RIFF", FILE_HEADER + CHUNK_HEADER + FEATURES_SIZE + LOOP_SIZE + self->frames_size);
    (void)fputs("WEBP", stream);
    write_chunk_header(stream, "VP8X", FEATURES_SIZE);
    write_number(stream, HAS_ALPHA_AND_ANIMATION, 4);
    write_number(stream, frame->width - 1, 3);
    write_number(stream, frame->height - 1, 3);
    write_chunk_header(stream, "ANIM", LOOP_SIZE);
    write_number(stream, 0, LOOP_SIZE); // over nothing, for ever
}

static kn_status write_frame(webp_sink *self, kn_irect rect, int number, const WebPMemoryWriter *still) {
    const kn_export_plan *plan = self->patches.sink.plan;
    FILE *stream = self->patches.file.staged.stream;
    bool has_features = memcmp(still->mem + FILE_HEADER, "VP8X", 4) == 0;
    size_t start = FILE_HEADER + (has_features ? CHUNK_HEADER + FEATURES_SIZE : 0);
    size_t size = FRAME_HEADER + still->size - start;
    self->frames_size += CHUNK_HEADER + size;
    if (self->frames_size > LARGEST_FILE)
        return kn_fail(KN_ERROR_LIMIT, "cannot write '%s': a WebP holds at most 4 GB", plan->name);

    write_chunk_header(stream, "ANMF", size);
    const uint32_t fields[] = {rect.x / 2, rect.y / 2, rect.width - 1, rect.height - 1,
                               kn_frame_length(plan, number, 1000)};
    for (size_t i = 0; i < sizeof fields / sizeof *fields; i++)
        write_number(stream, fields[i], 3);
    write_number(stream, STAYS_AND_REPLACES, 1);
    (void)fwrite(still->mem + start, 1, still->size - start, stream);
    return kn_patch_sink_check(&self->patches);
}

static bool encode_still(kn_pixels part, int quality, WebPMemoryWriter *still) {
    WebPConfig config;
    WebPPicture picture;
    if (!WebPConfigInit(&config) || !WebPPictureInit(&picture))
        return false;
    config.quality = (float)quality;
    config.method = LOSSY_METHOD;
    if (quality == 100 && !WebPConfigLosslessPreset(&config, LOSSLESS_LEVEL))
        return false;
    config.exact = config.lossless;
    picture.use_argb = config.lossless;
    picture.width = part.width;
    picture.height = part.height;
    picture.writer = WebPMemoryWrite;
    picture.custom_ptr = still;
    bool ok = WebPPictureImportRGBA(&picture, part.data, (int)part.stride) && WebPEncode(&config, &picture);
    WebPPictureFree(&picture);
    return ok;
}

static kn_status encode_webp(kn_sink *sink, const kn_packed_frame *frame) {
    webp_sink *self = (webp_sink *)sink;
    const char *name = sink->plan->name;
    if (frame->width > WEBP_MAX_DIMENSION || frame->height > WEBP_MAX_DIMENSION)
        return kn_fail(KN_ERROR_LIMIT, "cannot write '%s': it is %dx%d pixels, and a WebP has at most %d a side", name,
                       frame->width, frame->height, WEBP_MAX_DIMENSION);
    if (frame->number == sink->plan->first_frame)
        write_file_header(self, frame);
    kn_irect rect = kn_patch_of(frame);
    WebPMemoryWriter still;
    WebPMemoryWriterInit(&still);
    kn_status status = encode_still(kn_packed_frame_part(frame, rect), sink->plan->quality, &still)
                           ? write_frame(self, rect, frame->number, &still)
                           : kn_fail(KN_ERROR_MEMORY, "cannot write '%s': out of memory, or too much detail", name);
    WebPMemoryWriterClear(&still);
    return status;
}

static kn_status finish_webp(kn_sink *sink, const kn_packed_frame *last) {
    webp_sink *self = (webp_sink *)sink;
    kn_status status = kn_patch_sink_seek(&self->patches, 0);
    if (status != KN_OK)
        return status;
    write_file_header(self, last);
    return kn_staged_file_commit(&self->patches.file.staged);
}

const kn_sink_type kn_webp_sink = {sizeof(webp_sink), kn_patch_sink_open, NULL,
                                   encode_webp,       finish_webp,        kn_patch_sink_close};
