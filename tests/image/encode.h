// Image files made in memory, by each format's own library.
#ifndef KN_TESTS_ENCODE_H
#define KN_TESTS_ENCODE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// The size of every test picture: unequal, and no multiple of a block or a byte.
#define WIDTH 37
#define HEIGHT 21

typedef struct encoded {
    uint8_t bytes[1 << 14];
    size_t size;
} encoded;

// The picture's opaque RGBA at a pixel. It is smooth, so lossy formats keep it well, and has no symmetry.
void picture_at(int x, int y, uint8_t rgba[4]);

typedef struct png_options {
    int color_type, depth;
    bool is_interlaced;
    bool has_key; // a tRNS chunk makes the colour of the first pixel transparent
} png_options;

// A PNG holds a pattern of its own, which uses all its bits. Writes the straight RGBA that it stands for.
encoded encode_png(png_options options, uint8_t rgba[HEIGHT][WIDTH][4]);

typedef enum jpeg_colors {
    COLORS_RGB,
    COLORS_GRAY,
    COLORS_CMYK,
    COLORS_ADOBE_CMYK,
    COLORS_ADOBE_YCCK,
} jpeg_colors;

typedef struct jpeg_options {
    jpeg_colors colors;
    bool is_progressive, has_many_scans;
    int orientation; // 0: no EXIF
    bool is_little_endian;
} jpeg_options;

// A grey one holds the picture's red channel.
encoded encode_jpeg(jpeg_options options);

// Its alpha is the picture's green channel.
encoded encode_webp(bool is_lossless);

// The lossless picture, then a black frame.
encoded encode_animated_webp(void);

// Its first frame lies within a transparent border, and a second one follows. Writes the RGBA that it stands for.
encoded encode_gif(bool is_interlaced, uint8_t rgba[HEIGHT][WIDTH][4]);

#endif
