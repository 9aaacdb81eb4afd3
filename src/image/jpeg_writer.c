#include "image/encoder.h"

#include "base/fail.h"

#include <setjmp.h>
#include <stdio.h>
#include <stdlib.h>

// These need <stdio.h> first.
#include <jerror.h>
#include <jpeglib.h>

#define FIRST_CAPACITY (1 << 16)
#define DOTS_PER_INCH 1

// libjpeg's own destination in memory loses track of its buffer when encoding fails.
typedef struct writer {
    struct jpeg_compress_struct jpeg;
    struct jpeg_error_mgr errors;
    struct jpeg_destination_mgr destination;
    jmp_buf escape;
    kn_encoded *file; // until the end, its size is its capacity
} writer;

static _Noreturn void on_error(j_common_ptr jpeg) {
    char message[JMSG_LENGTH_MAX];
    jpeg->err->format_message(jpeg, message);
    kn_fail(KN_ERROR_IO, "%s", jpeg->err->msg_code == JERR_OUT_OF_MEMORY ? "out of memory" : message);
    longjmp(((writer *)jpeg->client_data)->escape, 1);
}

static boolean grow(j_compress_ptr jpeg) {
    kn_encoded *file = ((writer *)jpeg->client_data)->file;
    size_t capacity = 2 * file->size + FIRST_CAPACITY;
    uint8_t *bytes = realloc(file->bytes, capacity);
    if (!bytes) {
        jpeg->err->msg_code = JERR_OUT_OF_MEMORY;
        on_error((j_common_ptr)jpeg);
    }
    jpeg->dest->next_output_byte = bytes + file->size;
    jpeg->dest->free_in_buffer = capacity - file->size;
    *file = (kn_encoded){bytes, capacity};
    return TRUE;
}

static void begin(j_compress_ptr jpeg) {
    grow(jpeg);
}

static void end(j_compress_ptr jpeg) {
    ((writer *)jpeg->client_data)->file->size -= jpeg->dest->free_in_buffer;
}

static void describe(j_compress_ptr jpeg, kn_pixels pixels, const kn_encode_desc *desc) {
    jpeg->image_width = pixels.width;
    jpeg->image_height = pixels.height;
    jpeg->input_components = 4;
    jpeg->in_color_space = pixels.format == KN_FORMAT_BGRA ? JCS_EXT_BGRX : JCS_EXT_RGBX;
    jpeg_set_defaults(jpeg);
    jpeg_set_quality(jpeg, desc->quality, TRUE);
    if (desc->full_chroma)
        jpeg->comp_info[0].h_samp_factor = jpeg->comp_info[0].v_samp_factor = 1;
    if (desc->progressive)
        jpeg_simple_progression(jpeg);
    if (desc->resolution) {
        jpeg->density_unit = DOTS_PER_INCH;
        jpeg->X_density = jpeg->Y_density = (UINT16)desc->resolution;
    }
}

// Premultiplied colours are the picture over black already.
static void write_rows(j_compress_ptr jpeg, kn_pixels pixels) {
    uint8_t *spare = *jpeg->mem->alloc_sarray((j_common_ptr)jpeg, JPOOL_IMAGE, jpeg->image_width * 4, 1);
    for (int y = 0; y < pixels.height; y++) {
        uint8_t *row = (uint8_t *)pixels.data + y * pixels.stride;
        if (pixels.format == KN_FORMAT_RGB565)
            kn_pixels_read(pixels, (kn_irect){0, y, pixels.width, 1}, row = spare, 0);
        jpeg_write_scanlines(jpeg, &row, 1);
    }
}

static kn_status encode(writer *w, const kn_pixels *pixels, const kn_encode_desc *desc) {
    if (setjmp(w->escape))
        return w->errors.msg_code == JERR_OUT_OF_MEMORY ? KN_ERROR_MEMORY : KN_ERROR_IO;
    jpeg_create_compress(&w->jpeg);
    w->jpeg.dest = &w->destination;
    describe(&w->jpeg, *pixels, desc);
    jpeg_start_compress(&w->jpeg, TRUE);
    write_rows(&w->jpeg, *pixels);
    jpeg_finish_compress(&w->jpeg);
    return KN_OK;
}

kn_status kn_encode_jpeg(kn_pixels pixels, const kn_encode_desc *desc, kn_encoded *file) {
    writer w = {.destination = {.init_destination = begin, .empty_output_buffer = grow, .term_destination = end},
                .file = file};
    w.jpeg.client_data = &w;
    w.jpeg.err = jpeg_std_error(&w.errors);
    w.errors.error_exit = on_error;
    kn_status status = encode(&w, &pixels, desc);
    jpeg_destroy_compress(&w.jpeg);
    return status;
}
