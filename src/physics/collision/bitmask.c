#include <kineo/bitmask.h>

#include "base/compiler.h"
#include "base/fail.h"
#include "base/memory.h"

#define WORD_BITS 64

// It is stored in columns of 64 pixels, leftmost pixel in the lowest bit, so that a test runs down consecutive words
// with one shift. An empty column follows the last.
struct kn_bitmask {
    kn_allocator allocator;
    int width, height;
    uint64_t words[];
};

static int columns_for(int width) {
    return width / WORD_BITS + (width % WORD_BITS != 0);
}

static size_t word_index(const kn_bitmask *mask, int column, int y) {
    return (size_t)column * (size_t)mask->height + (size_t)y;
}

static void read_alpha(kn_bitmask *mask, kn_pixels pixels, float threshold) {
    int least = (int)floorf(threshold * 255) + 1;
    for (int y = 0; y < pixels.height; y++) {
        const uint8_t *row = (const uint8_t *)pixels.data + y * pixels.stride;
        for (int column = 0; column < columns_for(pixels.width); column++) {
            ptrdiff_t left = (ptrdiff_t)column * WORD_BITS;
            uint64_t word = 0;
            for (int bit = 0; bit < WORD_BITS && left + bit < pixels.width; bit++) {
                int alpha = pixels.format == KN_FORMAT_RGB565 ? 255 : row[4 * (left + bit) + 3];
                word |= (uint64_t)(alpha >= least) << bit;
            }
            mask->words[word_index(mask, column, y)] = word;
        }
    }
}

kn_bitmask *kn_bitmask_create(kn_bitmask_desc desc) {
    kn_pixels pixels = desc.pixels;
    if (kn_check_allocator(desc.allocator) != KN_OK)
        return NULL;
    if (!pixels.data || pixels.width < 1 || pixels.height < 1) {
        kn_fail(KN_ERROR_ARGUMENT, "a bit mask needs pixels, and was given none");
        return NULL;
    }
    if (!(desc.threshold >= 0 && desc.threshold <= 1)) {
        kn_fail(KN_ERROR_ARGUMENT, "a bit mask's threshold must be from 0 to 1, not %g", desc.threshold);
        return NULL;
    }
    if (!pixels.stride)
        pixels.stride = (ptrdiff_t)pixels.width * 4;

    kn_allocator allocator = kn_allocator_or_default(desc.allocator);
    uint64_t size = sizeof(kn_bitmask) + sizeof(uint64_t) * (uint64_t)(columns_for(pixels.width) + 1) * pixels.height;
    kn_bitmask *mask = size == (size_t)size ? kn_allocate_zeroed(&allocator, 1, (size_t)size) : NULL;
    if (!mask) {
        kn_fail(KN_ERROR_MEMORY, "out of memory for a bit mask of %d by %d", pixels.width, pixels.height);
        return NULL;
    }
    *mask = (kn_bitmask){allocator, pixels.width, pixels.height};
    read_alpha(mask, pixels, desc.threshold);
    return mask;
}

void kn_bitmask_destroy(kn_bitmask *mask) {
    if (mask)
        kn_release(&mask->allocator, mask);
}

bool kn_bitmask_contains(const kn_bitmask *mask, kn_vec2 at, kn_vec2 point) {
    double x = (double)point.x - at.x, y = (double)point.y - at.y;
    if (!(x >= 0 && x < mask->width && y >= 0 && y < mask->height))
        return false;
    return mask->words[word_index(mask, (int)x / WORD_BITS, (int)y)] >> (int)x % WORD_BITS & 1;
}

// Without the instruction for it, which the baseline lacks, __builtin_popcountll is a call.
static inline int64_t count_bits(uint64_t word) {
    word -= word >> 1 & 0x5555555555555555;
    word = (word & 0x3333333333333333) + (word >> 2 & 0x3333333333333333);
    return (int64_t)(((word + (word >> 4)) & 0x0f0f0f0f0f0f0f0f) * 0x0101010101010101 >> 56);
}

KN_INLINE int64_t common_pixels(const kn_bitmask *a, kn_vec2 a_at, const kn_bitmask *b, kn_vec2 b_at,
                                bool stop_at_one) {
    // Halves round away from zero, so that the order of the masks does not matter.
    double right = round((double)b_at.x - a_at.x), down = round((double)b_at.y - a_at.y);
    if (!(right > -b->width && right < a->width && down > -b->height && down < a->height))
        return 0;
    const kn_bitmask *left = right >= 0 ? a : b, *other = right >= 0 ? b : a;
    int x = (int)fabs(right), y = (int)(right >= 0 ? down : -down), shift = x % WORD_BITS;
    int left_top = y > 0 ? y : 0, other_top = y > 0 ? 0 : -y;
    int rows =
        left->height - left_top < other->height - other_top ? left->height - left_top : other->height - other_top;
    int columns = columns_for(left->width - x < other->width ? left->width - x : other->width);

    int64_t area = 0;
    for (int column = 0; column < columns; column++) {
        const uint64_t *low = &left->words[word_index(left, x / WORD_BITS + column, left_top)],
                       *high = low + left->height;
        const uint64_t *over = &other->words[word_index(other, column, other_top)];
        for (int row = 0; row < rows; row++) {
            uint64_t common = (low[row] >> shift | high[row] << 1 << (WORD_BITS - 1 - shift)) & over[row];
            if (common && stop_at_one)
                return 1;
            area += stop_at_one ? 0 : count_bits(common);
        }
    }
    return area;
}

bool kn_bitmask_overlap(const kn_bitmask *a, kn_vec2 a_at, const kn_bitmask *b, kn_vec2 b_at) {
    return common_pixels(a, a_at, b, b_at, true);
}

int64_t kn_bitmask_overlap_area(const kn_bitmask *a, kn_vec2 a_at, const kn_bitmask *b, kn_vec2 b_at) {
    return common_pixels(a, a_at, b, b_at, false);
}
