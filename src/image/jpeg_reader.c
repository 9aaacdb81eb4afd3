#include "image/decoder.h"

#include "base/fail.h"
#include "image/exif.h"

#include <setjmp.h>
#include <stdio.h>
#include <string.h>

// These need <stdio.h> first.
#include <jerror.h>
#include <jpeglib.h>

// Real files have about ten. Each is a pass over the whole picture, and may take only a few bytes to ask for.
#define MOST_SCANS 100

#define EXIF_MARKER (JPEG_APP0 + 1)

typedef struct reader {
    struct jpeg_decompress_struct jpeg;
    struct jpeg_error_mgr errors;
    struct jpeg_progress_mgr progress;
    jmp_buf escape;
    kn_status status;
    bool may_end; // from here on libjpeg will say so if the data runs out, and the end marker is not needed
    bool has_ended;
} reader;

static _Noreturn void leave(j_common_ptr jpeg, kn_status status) {
    reader *r = jpeg->client_data;
    r->status = status;
    longjmp(r->escape, 1);
}

static _Noreturn void on_error(j_common_ptr jpeg) {
    const reader *r = jpeg->client_data;
    if (jpeg->err->msg_code == JERR_OUT_OF_MEMORY)
        leave(jpeg, kn_fail(KN_ERROR_MEMORY, "out of memory"));
    char message[JMSG_LENGTH_MAX];
    jpeg->err->format_message(jpeg, message);
    if (jpeg->err->msg_code == JERR_IMAGE_TOO_BIG)
        leave(jpeg, kn_fail(KN_ERROR_LIMIT, "it is %ux%u pixels, too many a side", r->jpeg.image_width,
                            r->jpeg.image_height));
    leave(jpeg, kn_fail(KN_ERROR_IO, "the JPEG is damaged: %s", r->has_ended ? KN_CUT_SHORT : message));
}

// libjpeg only warns where it is about to make up pixels. Its other warnings are about quirks that cameras have.
static void on_message(j_common_ptr jpeg, int level) {
    (void)level;
    reader *r = jpeg->client_data;
    int code = jpeg->err->msg_code;
    r->has_ended |= code == JWRN_JPEG_EOF;
    if ((code == JWRN_JPEG_EOF && !r->may_end) || code == JWRN_HIT_MARKER || code == JWRN_HUFF_BAD_CODE ||
        code == JWRN_MUST_RESYNC || code == JWRN_BOGUS_PROGRESSION)
        on_error(jpeg);
}

static void on_progress(j_common_ptr jpeg) {
    const reader *r = jpeg->client_data;
    if (r->jpeg.input_scan_number > MOST_SCANS)
        leave(jpeg, kn_fail(KN_ERROR_LIMIT, "the JPEG has more than %d scans", MOST_SCANS));
}

static kn_orientation orientation_of(const struct jpeg_decompress_struct *jpeg) {
    static const char signature[] = "Exif\0";
    for (jpeg_saved_marker_ptr marker = jpeg->marker_list; marker; marker = marker->next) {
        if (marker->data_length >= sizeof signature && memcmp(marker->data, signature, sizeof signature) == 0)
            return kn_exif_orientation(marker->data + sizeof signature, marker->data_length - sizeof signature);
    }
    return (kn_orientation){0};
}

// Adobe's programs store how much of each ink is missing, and others how much is there.
static void cmyk_to_rgba(uint8_t *pixel, size_t count, bool is_adobe) {
    int flip = is_adobe ? 0 : 255;
    for (; count--; pixel += 4) {
        for (int i = 0; i < 3; i++)
            pixel[i] = (uint8_t)(((pixel[i] ^ flip) * (pixel[3] ^ flip) + 127) / 255);
        pixel[3] = 255;
    }
}

// Puts each stored row where it belongs in the upright picture.
static void read_rows(struct jpeg_decompress_struct *jpeg, kn_orientation turn, kn_decoding *decoding) {
    ptrdiff_t right = turn.mirrors_x ? -4 : 4, down = (ptrdiff_t)decoding->width * (turn.mirrors_y ? -4 : 4);
    uint8_t *corner = decoding->pixels - turn.mirrors_x * right * (decoding->width - 1) -
                      turn.mirrors_y * down * (decoding->height - 1);
    ptrdiff_t pixel_step = turn.swaps_axes ? down : right, row_step = turn.swaps_axes ? right : down;
    uint8_t *spare = *jpeg->mem->alloc_sarray((j_common_ptr)jpeg, JPOOL_IMAGE, jpeg->output_width * 4, 1);
    for (ptrdiff_t y = 0; y < (ptrdiff_t)jpeg->output_height; y++) {
        uint8_t *first = corner + y * row_step, *row = pixel_step == 4 ? first : spare;
        jpeg_read_scanlines(jpeg, &row, 1);
        if (jpeg->out_color_space == JCS_CMYK)
            cmyk_to_rgba(row, jpeg->output_width, jpeg->saw_Adobe_marker);
        for (ptrdiff_t x = 0; row == spare && x < (ptrdiff_t)jpeg->output_width; x++)
            memcpy(first + x * pixel_step, row + x * 4, 4);
    }
}

static kn_status decode(reader *r, kn_decoding *decoding) {
    if (setjmp(r->escape))
        return r->status;
    struct jpeg_decompress_struct *jpeg = &r->jpeg;
    jpeg_create_decompress(jpeg);
    jpeg->progress = &r->progress;
    jpeg_mem_src(jpeg, decoding->bytes, decoding->size);
    jpeg_save_markers(jpeg, EXIF_MARKER, 0xffff);
    jpeg_read_header(jpeg, TRUE);
    if (jpeg->arith_code) // nor do browsers read it, and its damage goes unseen
        return kn_fail(KN_ERROR_UNSUPPORTED, "the JPEG has arithmetic coding, which is not supported");

    kn_orientation turn = orientation_of(jpeg);
    kn_status status = turn.swaps_axes ? kn_decoding_begin(decoding, jpeg->image_height, jpeg->image_width)
                                       : kn_decoding_begin(decoding, jpeg->image_width, jpeg->image_height);
    if (status != KN_OK)
        return status;
    if (jpeg->out_color_space != JCS_CMYK)
        jpeg->out_color_space = JCS_EXT_RGBA;
    jpeg_start_decompress(jpeg); // reads the whole of a file that has several scans
    r->may_end = true;
    read_rows(jpeg, turn, decoding);
    return KN_OK;
}

kn_status kn_decode_jpeg(kn_decoding *decoding) {
    reader r = {.progress.progress_monitor = on_progress};
    r.jpeg.client_data = &r;
    r.jpeg.err = jpeg_std_error(&r.errors);
    r.errors.error_exit = on_error;
    r.errors.emit_message = on_message;
    kn_status status = decode(&r, decoding);
    jpeg_destroy_decompress(&r.jpeg);
    return status;
}
