#include "host/export/yuv.h"

#include <string.h>

// BT.709's shares of luminance, and the part of a byte's range that Y, and U or V, span.
#define RED 0.2126
#define GREEN 0.7152
#define BLUE 0.0722
#define LUMA_SPAN (219.0 / 255)
#define CHROMA_SPAN (224.0 / 255)
#define U_SCALE (CHROMA_SPAN / (2 * (1 - BLUE)))
#define V_SCALE (CHROMA_SPAN / (2 * (1 - RED)))

// Values have eight bits of fraction. These include the half that rounds.
#define LUMA_BASE (16 * 256 + 128)
#define CHROMA_BASE (128 * 256 + 128)

#define STRIP_WIDTH 512 // pixels that are made straight at a time, on the stack

// The high half of a 16-bit product, which compilers turn into one instruction for a whole vector.
static inline uint16_t times(uint16_t value, double factor) {
    return (uint16_t)((uint32_t)value * (uint16_t)(factor * 65536 + 0.5) >> 16); // NOLINT(bugprone-incorrect-roundings)
}

static inline uint8_t luma_of(const uint8_t *pixel) {
    uint16_t sum = LUMA_BASE + times(pixel[0] << 8, LUMA_SPAN * RED) + times(pixel[1] << 8, LUMA_SPAN * GREEN) +
                   times(pixel[2] << 8, LUMA_SPAN * BLUE);
    return sum >> 8;
}

// One channel of two pixels side by side in each of two rows.
static inline uint16_t mean_of(const uint8_t *upper, const uint8_t *lower) {
    return (uint16_t)(upper[0] + upper[4] + lower[0] + lower[4]) << 6;
}

// Converts `count` blocks along two rows. Written so that it vectorises.
static void convert_blocks(const uint8_t *restrict upper, const uint8_t *restrict lower, ptrdiff_t count,
                           uint8_t *restrict upper_y, uint8_t *restrict lower_y, uint8_t *restrict u,
                           uint8_t *restrict v) {
    for (ptrdiff_t i = 0; i < count; i++) {
        const uint8_t *above = upper + 8 * i;
        const uint8_t *below = lower + 8 * i;
        upper_y[2 * i] = luma_of(above);
        upper_y[2 * i + 1] = luma_of(above + 4);
        lower_y[2 * i] = luma_of(below);
        lower_y[2 * i + 1] = luma_of(below + 4);
        uint16_t red = mean_of(above, below);
        uint16_t green = mean_of(above + 1, below + 1);
        uint16_t blue = mean_of(above + 2, below + 2);
        u[i] = (uint16_t)(CHROMA_BASE + times(blue, CHROMA_SPAN / 2) - times(red, U_SCALE * RED) -
                          times(green, U_SCALE * GREEN)) >>
               8;
        v[i] = (uint16_t)(CHROMA_BASE + times(red, CHROMA_SPAN / 2) - times(green, V_SCALE * GREEN) -
                          times(blue, V_SCALE * BLUE)) >>
               8;
    }
}

static void repeat_pixel(const uint8_t *pixel, uint8_t pair[8]) {
    memcpy(pair, pixel, 4);
    memcpy(pair + 4, pixel, 4);
}

void kn_yuv_convert(kn_pixels pixels, kn_irect rect, uint8_t *planes) {
    ptrdiff_t width = kn_yuv_padded(pixels.width);
    ptrdiff_t area = width * kn_yuv_padded(pixels.height);
    ptrdiff_t left = rect.x - rect.x % 2;
    ptrdiff_t right = kn_yuv_padded(rect.x + rect.width);
    int padding = right > pixels.width; // 1 if the last block has only one real column
    ptrdiff_t count = (right - left) / 2 - padding;

    for (ptrdiff_t row = rect.y - rect.y % 2; row < rect.y + rect.height; row += 2) {
        const uint8_t *upper = (const uint8_t *)pixels.data + row * pixels.stride + left * 4;
        const uint8_t *lower = row + 1 < pixels.height ? upper + pixels.stride : upper;
        uint8_t *y = planes + row * width + left;
        uint8_t *u = planes + area + row / 2 * (width / 2) + left / 2;
        uint8_t *v = u + area / 4;
        convert_blocks(upper, lower, count, y, y + width, u, v);
        if (padding) {
            uint8_t edge[2][8];
            repeat_pixel(upper + 8 * count, edge[0]);
            repeat_pixel(lower + 8 * count, edge[1]);
            convert_blocks(edge[0], edge[1], 1, y + 2 * count, y + width + 2 * count, u + count, v + count);
        }
    }
}

// A transparent pixel has no colour, and black would grey the U and V of its block. It gets that of the most opaque.
static void lend_color(uint8_t *upper, uint8_t *lower) {
    uint8_t *block[] = {upper, upper + 4, lower, lower + 4};
    const uint8_t *lender = upper;
    for (int i = 1; i < 4; i++)
        lender = block[i][3] > lender[3] ? block[i] : lender;
    for (int i = 0; i < 4 && lender[3]; i++)
        if (!block[i][3])
            memcpy(block[i], lender, 3);
}

// Converts `count` pixels from an even column, in an even row and the next.
static void convert_with_alpha(kn_pixels pixels, int left, int top, int count, uint8_t *planes) {
    ptrdiff_t width = kn_yuv_padded(pixels.width);
    ptrdiff_t area = width * kn_yuv_padded(pixels.height);
    uint8_t *y = planes + top * width + left;
    uint8_t *u = planes + area + top / 2 * (width / 2) + left / 2;
    uint8_t *alpha = y + area + area / 2;

    uint8_t rows[2][STRIP_WIDTH][4];
    int real = left + count > pixels.width ? count - 1 : count;
    uint8_t least_alpha = 255;
    for (int row = 0; row < 2; row++) {
        kn_pixels_read(pixels, (kn_irect){left, top + row < pixels.height ? top + row : top, real, 1},
                       (uint8_t *)rows[row], 0);
        memmove(rows[row][count - 1], rows[row][real - 1], 4);
        for (int x = 0; x < count; x++) {
            alpha[row * width + x] = rows[row][x][3];
            least_alpha = rows[row][x][3] < least_alpha ? rows[row][x][3] : least_alpha;
        }
    }
    for (int x = 0; x < count && least_alpha == 0; x += 2)
        lend_color((uint8_t *)rows[0] + 4 * x, (uint8_t *)rows[1] + 4 * x);
    convert_blocks((uint8_t *)rows[0], (uint8_t *)rows[1], count / 2, y, y + width, u, u + area / 4);
}

void kn_yuva_convert(kn_pixels pixels, kn_irect rect, uint8_t *planes) {
    int right = kn_yuv_padded(rect.x + rect.width);
    for (int top = rect.y - rect.y % 2; top < rect.y + rect.height; top += 2)
        for (int left = rect.x - rect.x % 2; left < right; left += STRIP_WIDTH)
            convert_with_alpha(pixels, left, top, right - left < STRIP_WIDTH ? right - left : STRIP_WIDTH, planes);
}
