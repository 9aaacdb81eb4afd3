#include "image/png_writer.h"

#include "base/fail.h"
#include "image/png_warnings.h"

#include <kineo/image_file.h>

#include <errno.h>
#include <png.h>
#include <stdlib.h>

// Frames come by the hundred, so speed counts for more than size: zlib's last level with no lazy matching, and one
// filter for all rows where libpng would try five on each.
#define COMPRESSION_LEVEL 3

static void report_and_leave(png_structp png, png_const_charp message) {
    const kn_staged_file *file = png_get_error_ptr(png);
    if (ferror(file->stream))
        kn_fail_to_write(file->name, errno);
    else
        kn_fail(KN_ERROR_IO, "cannot encode '%s': %s", file->name, message);
    png_longjmp(png, 1);
}

static void write_rows(png_structp png, const kn_pixels *pixels, uint8_t *row) {
    for (int y = 0; y < pixels->height; y++) {
        kn_pixels_read(*pixels, (kn_irect){0, y, pixels->width, 1}, row, 0);
        png_write_row(png, row);
    }
}

static kn_status encode(png_structp png, png_infop info, const kn_pixels *pixels, uint8_t *row) {
    if (setjmp(png_jmpbuf(png)))
        return KN_ERROR_IO;
    png_set_IHDR(png, info, pixels->width, pixels->height, 8, PNG_COLOR_TYPE_RGBA, PNG_INTERLACE_NONE,
                 PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
    png_set_sRGB(png, info, PNG_sRGB_INTENT_PERCEPTUAL);
    png_set_compression_level(png, COMPRESSION_LEVEL);
    png_set_filter(png, PNG_FILTER_TYPE_BASE, PNG_FILTER_UP);
    png_write_info(png, info);
    write_rows(png, pixels, row);
    png_write_end(png, info);
    return KN_OK;
}

kn_status kn_write_png(kn_pixels pixels, kn_staged_file *file) {
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, file, report_and_leave, kn_ignore_png_warning);
    png_infop info = png_create_info_struct(png);
    uint8_t *row = calloc(pixels.width, 4);
    png_init_io(png, file->stream);
    kn_status status = info && row ? encode(png, info, &pixels, row)
                                   : kn_fail(KN_ERROR_MEMORY, "out of memory while writing '%s'", file->name);
    free(row);
    png_destroy_write_struct(&png, &info);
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
