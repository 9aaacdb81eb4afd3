#include "image/decoder.h"

#include "base/fail.h"

#include <gif_lib.h>
#include <string.h>

typedef struct source {
    const uint8_t *at, *end;
    bool has_ended;
} source;

static int read_bytes(GifFileType *gif, GifByteType *to, int size) {
    source *from = gif->UserData;
    from->has_ended |= size > from->end - from->at;
    if (from->has_ended)
        return 0;
    memcpy(to, from->at, (size_t)size);
    from->at += size;
    return size;
}

static kn_status damaged(const char *cause) {
    return kn_fail(KN_ERROR_IO, "the GIF is damaged: %s", cause ? cause : "it is malformed");
}

static kn_status failure(const source *from, int error) {
    if (error == D_GIF_ERR_NOT_ENOUGH_MEM)
        return kn_fail(KN_ERROR_MEMORY, "out of memory");
    return damaged(from->has_ended ? KN_CUT_SHORT : GifErrorString(error));
}

static bool read_extension(GifFileType *gif, GraphicsControlBlock *control) {
    int kind = 0;
    GifByteType *block = NULL; // its length, then its bytes
    bool ok = DGifGetExtension(gif, &kind, &block);
    if (ok && block && kind == GRAPHICS_EXT_FUNC_CODE)
        DGifExtensionToGCB(block[0], block + 1, control);
    while (ok && block)
        ok = DGifGetExtensionNext(gif, &block);
    return ok;
}

// Reads up to the first frame's pixels.
static bool find_frame(GifFileType *gif, GraphicsControlBlock *control) {
    GifRecordType record = UNDEFINED_RECORD_TYPE;
    while (DGifGetRecordType(gif, &record) && record == EXTENSION_RECORD_TYPE && read_extension(gif, control))
        record = UNDEFINED_RECORD_TYPE;
    return record == IMAGE_DESC_RECORD_TYPE && DGifGetImageDesc(gif);
}

// The row's indices are read into its own start, and spread out from the right. One past the colours shows nothing.
static bool read_row(GifFileType *gif, const ColorMapObject *colors, int transparent, uint8_t *row) {
    if (!DGifGetLine(gif, row, gif->Image.Width))
        return false;
    for (ptrdiff_t x = gif->Image.Width - 1; x >= 0; x--) {
        bool shows = row[x] != transparent && row[x] < colors->ColorCount;
        GifColorType color = shows ? colors->Colors[row[x]] : (GifColorType){0};
        memcpy(row + 4 * x, (uint8_t[]){color.Red, color.Green, color.Blue, shows ? 255 : 0}, 4);
    }
    return true;
}

static kn_status read_frame(GifFileType *gif, kn_decoding *decoding) {
    GraphicsControlBlock control = {.TransparentColor = NO_TRANSPARENT_COLOR};
    if (!find_frame(gif, &control))
        return failure(gif->UserData, gif->Error);
    const GifImageDesc *frame = &gif->Image;
    const ColorMapObject *colors = frame->ColorMap ? frame->ColorMap : gif->SColorMap;
    if (!colors || frame->Width < 1 || frame->Height < 1)
        return damaged("its first frame has no pixels or no colours");

    // As in browsers, the picture grows to hold a first frame that passes its sides.
    int right = frame->Left + frame->Width, bottom = frame->Top + frame->Height;
    kn_status status = kn_decoding_begin(decoding, right > gif->SWidth ? right : gif->SWidth,
                                         bottom > gif->SHeight ? bottom : gif->SHeight);
    if (status != KN_OK)
        return status;
    size_t stride = (size_t)4 * decoding->width;
    memset(decoding->pixels, 0, stride * decoding->height);

    // The first row and the step of each pass: the one of a plain frame, then the four of an interlaced one.
    static const int passes[][2] = {{0, 1}, {0, 8}, {4, 8}, {2, 4}, {1, 2}};
    for (int pass = frame->Interlace ? 1 : 0; pass < (frame->Interlace ? 5 : 1); pass++) {
        for (int y = frame->Top + passes[pass][0]; y < bottom; y += passes[pass][1]) {
            if (!read_row(gif, colors, control.TransparentColor, decoding->pixels + y * stride + 4 * frame->Left))
                return failure(gif->UserData, gif->Error);
        }
    }
    return KN_OK;
}

kn_status kn_decode_gif(kn_decoding *decoding) {
    source from = {decoding->bytes, decoding->bytes + decoding->size, false};
    int error = 0;
    GifFileType *gif = DGifOpen(&from, read_bytes, &error);
    if (!gif)
        return failure(&from, error);
    kn_status status = read_frame(gif, decoding);
    DGifCloseFile(gif, &error);
    return status;
}
