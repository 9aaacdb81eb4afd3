#include "bitmap.h"

#include "require.h"
#include "support/random.h"

#include <math.h>

#define SPRITE_SIDE 32
#define SPRITE_ALPHA 0xb0   // as the shapes have
#define COARSEST_DETAIL 256 // pixels

static bitmap blank(int width, int height, bool opaque) {
    return (bitmap){require_memory((size_t)width * height, 4), width, height, opaque};
}

bitmap bitmap_sprite(void) {
    bitmap made = blank(SPRITE_SIDE, SPRITE_SIDE, false);
    double radius = SPRITE_SIDE / 2.0;
    uint8_t *rgba = made.rgba;
    for (int y = 0; y < SPRITE_SIDE; y++) {
        for (int x = 0; x < SPRITE_SIDE; x++) {
            double depth = radius - 0.5 - hypot(x + 0.5 - radius, y + 0.5 - radius);
            *rgba++ = (uint8_t)(x * 255 / SPRITE_SIDE);
            *rgba++ = (x / 8 + y / 8) % 2 ? 220 : 70;
            *rgba++ = (uint8_t)(y * 255 / SPRITE_SIDE);
            *rgba++ = (uint8_t)(SPRITE_ALPHA * fmin(fmax(depth, 0), 1));
        }
    }
    return made;
}

// Three random bytes for a point of a lattice.
static uint64_t lattice_color(uint64_t seed, int spacing, int column, int row) {
    return random_bits(&(generator){seed ^ (uint64_t)spacing << 52 ^ (uint64_t)column << 40 ^ (uint64_t)row << 28});
}

// Adds random colours on a lattice, interpolated between its points, and weighted.
static void add_noise(double rgb[3], uint64_t seed, int spacing, int x, int y, double weight) {
    double across = (double)(x % spacing) / spacing;
    double down = (double)(y % spacing) / spacing;
    for (int corner = 0; corner < 4; corner++) {
        int right = corner % 2;
        int below = corner / 2;
        uint64_t color = lattice_color(seed, spacing, x / spacing + right, y / spacing + below);
        double share = weight * (right ? across : 1 - across) * (below ? down : 1 - down);
        for (int i = 0; i < 3; i++)
            rgb[i] += share * (double)(color >> 8 * i & 0xff);
    }
}

bitmap bitmap_photo(uint64_t seed) {
    bitmap made = blank(PHOTO_WIDTH, PHOTO_HEIGHT, true);
    uint8_t *rgba = made.rgba;
    for (int y = 0; y < PHOTO_HEIGHT; y++) {
        for (int x = 0; x < PHOTO_WIDTH; x++) {
            double rgb[3] = {0};
            double weight = 1;
            for (int spacing = COARSEST_DETAIL; spacing > 0; spacing /= 4) {
                weight /= 2;
                add_noise(rgb, seed, spacing, x, y, weight);
            }
            for (int i = 0; i < 3; i++)
                *rgba++ = (uint8_t)rgb[i];
            *rgba++ = 255;
        }
    }
    return made;
}
