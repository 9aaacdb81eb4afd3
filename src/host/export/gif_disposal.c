#include "host/export/gif_disposal.h"

#define BYTES_BEFORE_SCREEN_FLAGS 10
#define BYTES_AFTER_SCREEN_FLAGS 2
#define BYTES_BEFORE_IMAGE_FLAGS 8
#define HAS_PALETTE 0x80
#define DISPOSAL_BITS 0x1c
#define CLEARS 0x08
#define HAS_TRANSPARENT_INDEX 0x01

enum {
    EXTENSION = '!',
    IMAGE = ',',
    TRAILER = ';',
    GRAPHIC_CONTROL = 0xf9,
};

static bool skip(FILE *gif, long size) {
    return fseek(gif, size, SEEK_CUR) == 0;
}

// Goes past a byte of flags, some more bytes, and any palette that the flags announce.
static bool skip_palette(FILE *gif, long bytes_between) {
    int flags = getc(gif);
    return flags != EOF && skip(gif, bytes_between + (flags & HAS_PALETTE ? 3L << ((flags & 7) + 1) : 0));
}

static bool skip_sub_blocks(FILE *gif) {
    char block[255];
    int size = 0;
    while ((size = getc(gif)) > 0 && fread(block, (size_t)size, 1, gif)) {
    }
    return size == 0;
}

// Rewrites a graphic control's sub-block, and leaves the stream at its start. A frame with no transparent index would
// be cleared to a colour by some decoders.
static bool set_disposal(FILE *gif, int transparent_index) {
    struct {
        unsigned char size, flags, delay[2], transparent_index;
    } control;
    const long size = sizeof control;
    if (!fread(&control, size, 1, gif))
        return false;
    if (!(control.flags & HAS_TRANSPARENT_INDEX))
        control.transparent_index = (unsigned char)transparent_index;
    control.flags = (control.flags & ~DISPOSAL_BITS) | CLEARS | HAS_TRANSPARENT_INDEX;
    return skip(gif, -size) && fwrite(&control, size, 1, gif) && skip(gif, -size);
}

bool kn_gif_clear_after_each_frame(FILE *gif, int transparent_index) {
    bool ok = skip(gif, BYTES_BEFORE_SCREEN_FLAGS) && skip_palette(gif, BYTES_AFTER_SCREEN_FLAGS);
    for (int block; ok && (block = getc(gif)) != TRAILER; ok = ok && skip_sub_blocks(gif)) {
        if (block == IMAGE) // the last byte is the size of its codes
            ok = skip(gif, BYTES_BEFORE_IMAGE_FLAGS) && skip_palette(gif, 0) && skip(gif, 1);
        else
            ok = block == EXTENSION && (getc(gif) != GRAPHIC_CONTROL || set_disposal(gif, transparent_index));
    }
    return ok;
}
