#include "image/decoder.h"

#include "base/fail.h"

#include <png.h>
#include <string.h>

typedef struct source {
    const uint8_t *at, *end;
} source;

// libpng would print it, and follows any that matters with an error.
static void ignore_warning(png_structp png, png_const_charp message) {
    (void)png;
    (void)message;
}

static void read_bytes(png_structp png, png_bytep to, size_t size) {
    source *from = png_get_io_ptr(png);
    if (size > (size_t)(from->end - from->at))
        png_error(png, KN_CUT_SHORT);
    memcpy(to, from->at, size);
    from->at += size;
}

static void report_and_leave(png_structp png, png_const_charp message) {
    kn_fail(KN_ERROR_IO, "the PNG is damaged: %s", message);
    png_longjmp(png, 1);
}

// Stops at the last pixel, so what follows cannot spoil a whole picture.
static kn_status decode(png_structp png, png_infop info, kn_decoding *decoding) {
    if (setjmp(png_jmpbuf(png)))
        return KN_ERROR_IO;
    // Chunks that hold no pixels are skipped, since compressed text and profiles can swell a thousandfold.
    png_set_keep_unknown_chunks(png, PNG_HANDLE_CHUNK_NEVER, NULL, -1);
    png_set_user_limits(png, PNG_UINT_31_MAX, PNG_UINT_31_MAX); // ours are lower, and say what they are
    png_read_info(png, info);
    kn_status status = kn_decoding_begin(decoding, png_get_image_width(png, info), png_get_image_height(png, info));
    if (status != KN_OK)
        return status;
    png_set_expand(png);
    png_set_scale_16(png);
    png_set_gray_to_rgb(png);
    png_set_add_alpha(png, 0xffff, PNG_FILLER_AFTER);
    int passes = png_set_interlace_handling(png);
    png_read_update_info(png, info);
    for (int pass = 0; pass < passes; pass++) {
        for (int y = 0; y < decoding->height; y++)
            png_read_row(png, decoding->pixels + (size_t)y * decoding->width * 4, NULL);
    }
    return KN_OK;
}

kn_status kn_decode_png(kn_decoding *decoding) {
    png_structp png = png_create_read_struct(PNG_LIBPNG_VER_STRING, NULL, report_and_leave, ignore_warning);
    png_infop info = png_create_info_struct(png);
    source from = {decoding->bytes, decoding->bytes + decoding->size};
    png_set_read_fn(png, &from, read_bytes);
    kn_status status = info ? decode(png, info, decoding) : kn_fail(KN_ERROR_MEMORY, "out of memory");
    png_destroy_read_struct(&png, &info, NULL);
    return status;
}
