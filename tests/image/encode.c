#include "image/encode.h"

#include "support/check.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// These need <stdio.h> first.
#include <gif_lib.h>
#include <jpeglib.h>
#include <png.h>
#include <webp/encode.h>
#include <webp/mux.h>

void picture_at(int x, int y, uint8_t rgba[4]) {
    memcpy(rgba, (uint8_t[]){20 + 4 * x + y, 240 - 5 * y, 100 + x - 2 * y, 255}, 4);
}

static void append(encoded *file, const void *bytes, size_t size) {
    assert_true(size <= sizeof file->bytes - file->size);
    memcpy(file->bytes + file->size, bytes, size);
    file->size += size;
}

static void write_png_bytes(png_structp png, png_bytep bytes, size_t size) {
    append(png_get_io_ptr(png), bytes, size);
}

static int png_sample(int x, int y, int channel, int depth) {
    return (x * 4099 + y * 9973 + channel * 21011) % (1 << depth);
}

static png_color palette_entry(int index) {
    return (png_color){index, 255 - index, index * 7};
}

// The first pixel's samples are the colour key, and its index the only one that has an alpha.
static void png_pixel(png_options options, int x, int y, uint8_t rgba[4]) {
    int colors = options.color_type == PNG_COLOR_TYPE_RGB || options.color_type == PNG_COLOR_TYPE_RGBA ? 3 : 1;
    double scale = 255.0 / ((1 << options.depth) - 1);
    int first = png_sample(x, y, 0, options.depth);
    for (int i = 0; i < 3; i++)
        rgba[i] = lround(png_sample(x, y, i % colors, options.depth) * scale);
    if (options.color_type == PNG_COLOR_TYPE_PALETTE)
        memcpy(rgba, (png_color[]){palette_entry(first)}, 3);
    rgba[3] = options.has_key && first == 0 ? 0 : 255;
    if (options.color_type & PNG_COLOR_MASK_ALPHA)
        rgba[3] = lround(png_sample(x, y, colors, options.depth) * scale);
}

encoded encode_png(png_options options, uint8_t rgba[HEIGHT][WIDTH][4]) {
    encoded file = {0};
    int depth = options.depth;
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, NULL, NULL);
    png_infop info = png_create_info_struct(png);
    png_set_write_fn(png, &file, write_png_bytes, NULL);
    png_set_IHDR(png, info, WIDTH, HEIGHT, depth, options.color_type, options.is_interlaced, 0, 0);
    if (options.color_type == PNG_COLOR_TYPE_PALETTE) {
        png_color palette[256];
        for (int i = 0; i < 256; i++)
            palette[i] = palette_entry(i);
        png_set_PLTE(png, info, palette, 1 << depth);
    }
    png_color_16 key = {.green = png_sample(0, 0, 1, depth), .blue = png_sample(0, 0, 2, depth)};
    if (options.has_key)
        png_set_tRNS(png, info, (png_byte[]){0}, 1, &key);

    uint8_t samples[HEIGHT][WIDTH * 8], *rows[HEIGHT];
    for (int y = 0; y < HEIGHT; y++) {
        uint8_t *out = rows[y] = samples[y];
        for (int x = 0; x < WIDTH; x++) {
            png_pixel(options, x, y, rgba[y][x]);
            for (int channel = 0; channel < png_get_channels(png, info); channel++) {
                if (depth == 16)
                    *out++ = png_sample(x, y, channel, depth) >> 8;
                *out++ = png_sample(x, y, channel, depth);
            }
        }
    }
    png_set_rows(png, info, rows);
    png_write_png(png, info, PNG_TRANSFORM_PACKING, NULL);
    png_destroy_write_struct(&png, &info);
    return file;
}

// A directory of two entries: the width, then the orientation.
static void write_exif(struct jpeg_compress_struct *jpeg, jpeg_options options) {
    char big[] = "Exif\0\0MM\0*\0\0\0\10\0\2\1\0\0\3\0\0\0\1\0\3\0\0\1\22\0\3\0\0\0\1\0?\0\0\0\0\0";
    char little[] = "Exif\0\0II*\0\10\0\0\0\2\0\0\1\3\0\1\0\0\0\3\0\0\0\22\1\3\0\1\0\0\0?\0\0\0\0\0\0";
    char *exif = options.is_little_endian ? little : big;
    *(char *)memchr(exif, '?', sizeof big) = (char)options.orientation;
    jpeg_write_marker(jpeg, JPEG_APP0 + 1, (const uint8_t *)"http://ns.adobe.com/xap/1.0/", 29); // shares the marker
    jpeg_write_marker(jpeg, JPEG_APP0 + 1, (const uint8_t *)exif, sizeof big);
}

static void jpeg_pixel(jpeg_colors colors, int x, int y, uint8_t pixel[4]) {
    const int white = 240; // the picture's brightest, which the black ink alone gives
    picture_at(x, y, pixel);
    for (int i = 0; colors >= COLORS_CMYK && i < 4; i++) {
        int missing = i == 3 ? white : (pixel[i] * 255 + white / 2) / white;
        pixel[i] = colors == COLORS_CMYK ? 255 - missing : missing;
    }
}

encoded encode_jpeg(jpeg_options options) {
    struct jpeg_error_mgr errors;
    struct jpeg_compress_struct jpeg = {.err = jpeg_std_error(&errors)};
    encoded file = {0};
    uint8_t *bytes = file.bytes;
    unsigned long size = sizeof file.bytes;
    jpeg_create_compress(&jpeg);
    jpeg_mem_dest(&jpeg, &bytes, &size);
    jpeg.image_width = WIDTH;
    jpeg.image_height = HEIGHT;
    jpeg.input_components = options.colors == COLORS_RGB ? 3 : options.colors == COLORS_GRAY ? 1 : 4;
    jpeg.in_color_space = options.colors == COLORS_RGB    ? JCS_RGB
                          : options.colors == COLORS_GRAY ? JCS_GRAYSCALE
                                                          : JCS_CMYK;
    jpeg_set_defaults(&jpeg);
    if (options.colors == COLORS_ADOBE_YCCK)
        jpeg_set_colorspace(&jpeg, JCS_YCCK);
    jpeg.write_Adobe_marker = options.colors > COLORS_CMYK;
    jpeg_set_quality(&jpeg, 100, TRUE);
    if (options.is_progressive)
        jpeg_simple_progression(&jpeg);
    jpeg_scan_info scans[3 * DCTSIZE2];
    if (options.has_many_scans) {
        for (int i = 0; i < COUNT(scans); i++)
            scans[i] = (jpeg_scan_info){.comps_in_scan = 1, .component_index = {i % 3}, .Ss = i / 3, .Se = i / 3};
        jpeg.scan_info = scans;
        jpeg.num_scans = COUNT(scans);
    }
    jpeg_start_compress(&jpeg, TRUE);
    if (options.orientation)
        write_exif(&jpeg, options);
    for (int y = 0; y < HEIGHT; y++) {
        uint8_t row[WIDTH * 4];
        for (int x = 0; x < WIDTH; x++)
            jpeg_pixel(options.colors, x, y, row + x * jpeg.input_components);
        jpeg_write_scanlines(&jpeg, (JSAMPROW[]){row}, 1);
    }
    jpeg_finish_compress(&jpeg);
    jpeg_destroy_compress(&jpeg);
    assert_ptr_equal(bytes, file.bytes);
    file.size = size;
    return file;
}

encoded encode_webp(bool is_lossless) {
    uint8_t rgba[HEIGHT * WIDTH * 4], *bytes = NULL;
    for (int i = 0; i < HEIGHT * WIDTH; i++) {
        picture_at(i % WIDTH, i / WIDTH, rgba + i * 4);
        rgba[i * 4 + 3] = rgba[i * 4 + 1];
    }
    size_t size = is_lossless ? WebPEncodeLosslessRGBA(rgba, WIDTH, HEIGHT, WIDTH * 4, &bytes)
                              : WebPEncodeRGBA(rgba, WIDTH, HEIGHT, WIDTH * 4, 100, &bytes);
    encoded file = {0};
    append(&file, bytes, size);
    WebPFree(bytes);
    return file;
}

encoded encode_animated_webp(void) {
    encoded first = encode_webp(true), file = {0};
    uint8_t *black = NULL;
    size_t black_size = WebPEncodeLosslessRGB((uint8_t[WIDTH *HEIGHT * 3]){0}, WIDTH, HEIGHT, WIDTH * 3, &black);
    WebPData frames[] = {{first.bytes, first.size}, {black, black_size}}, whole;
    WebPMux *mux = WebPMuxNew();
    for (int i = 0; i < COUNT(frames); i++)
        WebPMuxPushFrame(mux, &(WebPMuxFrameInfo){.bitstream = frames[i], .duration = 100, .id = WEBP_CHUNK_ANMF}, 0);
    WebPMuxSetAnimationParams(mux, &(WebPMuxAnimParams){0});
    assert_int_equal(WebPMuxAssemble(mux, &whole), WEBP_MUX_OK);
    append(&file, whole.bytes, whole.size);
    WebPDataClear(&whole);
    WebPMuxDelete(mux);
    WebPFree(black);
    return file;
}

static int append_gif_bytes(GifFileType *gif, const GifByteType *bytes, int size) {
    encoded *file = gif->UserData;
    memcpy(file->bytes + file->size, bytes, (size_t)size);
    file->size += (size_t)size;
    return size;
}

encoded encode_gif(bool is_interlaced, uint8_t rgba[HEIGHT][WIDTH][4]) {
    enum {
        LEFT = 3,
        TOP = 2,
        COLUMNS = WIDTH - 4,
        ROWS = HEIGHT - 3,
        COLORS = 16,
        TRANSPARENT = 5
    };
    GifColorType colors[COLORS];
    for (int i = 0; i < COLORS; i++)
        colors[i] = (GifColorType){(GifByteType)(16 * i), (GifByteType)(255 - 9 * i), (GifByteType)(i * i)};
    GifByteType indices[ROWS][COLUMNS];
    memset(rgba, 0, HEIGHT * sizeof *rgba);
    for (int i = 0; i < ROWS * COLUMNS; i++) {
        int x = i % COLUMNS, y = i / COLUMNS;
        indices[y][x] = (GifByteType)((x + y * y + x * y) % COLORS);
        GifColorType color = colors[indices[y][x]];
        if (indices[y][x] != TRANSPARENT)
            memcpy(rgba[TOP + y][LEFT + x], (uint8_t[]){color.Red, color.Green, color.Blue, 255}, 4);
    }

    encoded file = {0};
    ColorMapObject map = {COLORS, 4, false, colors};
    GifByteType control[4];
    EGifGCBToExtension(&(GraphicsControlBlock){.TransparentColor = TRANSPARENT}, control);
    GifFileType *gif = EGifOpen(&file, append_gif_bytes, NULL);
    EGifSetGifVersion(gif, true);
    EGifPutScreenDesc(gif, WIDTH, HEIGHT, 8, 0, &map);
    EGifPutComment(gif, "to be skipped");
    EGifPutExtension(gif, GRAPHICS_EXT_FUNC_CODE, sizeof control, control);
    EGifPutImageDesc(gif, LEFT, TOP, COLUMNS, ROWS, is_interlaced, NULL);
    static const int interlaced_order[ROWS] = {0, 8, 16, 4, 12, 2, 6, 10, 14, 1, 3, 5, 7, 9, 11, 13, 15, 17};
    for (int i = 0; i < ROWS; i++)
        EGifPutLine(gif, indices[is_interlaced ? interlaced_order[i] : i], COLUMNS);
    EGifPutImageDesc(gif, 0, 0, 1, 1, false, NULL);
    EGifPutPixel(gif, 1);
    EGifCloseFile(gif, NULL);
    return file;
}
