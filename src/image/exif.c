#include "image/exif.h"

#define HEADER_SIZE 8
#define ENTRY_SIZE 12 // a tag, a type, a count and a value, of 2, 2, 4 and 4 bytes
#define ORIENTATION_TAG 0x112

// A number in the data's byte order, or 0 if it would lie past the end.
static uint32_t number_at(const uint8_t *exif, size_t size, uint64_t offset, int length) {
    uint32_t value = 0;
    for (int i = 0; i < length && offset + length <= size; i++)
        value = value << 8 | exif[offset + (exif[0] == 'M' ? i : length - 1 - i)];
    return value;
}

kn_orientation kn_exif_orientation(const uint8_t *exif, size_t size) {
    static const kn_orientation orientations[] = {
        [2] = {.mirrors_x = true},
        [3] = {.mirrors_x = true, .mirrors_y = true},
        [4] = {.mirrors_y = true},
        [5] = {.swaps_axes = true},
        [6] = {.swaps_axes = true, .mirrors_x = true},
        [7] = {.swaps_axes = true, .mirrors_x = true, .mirrors_y = true},
        [8] = {.swaps_axes = true, .mirrors_y = true},
    };
    uint64_t directory = number_at(exif, size, 4, 4);
    uint32_t count = directory >= HEADER_SIZE ? number_at(exif, size, directory, 2) : 0;
    for (uint64_t entry = directory + 2; count--; entry += ENTRY_SIZE) {
        uint32_t value = number_at(exif, size, entry + 8, 2);
        if (number_at(exif, size, entry, 2) == ORIENTATION_TAG && value < sizeof orientations / sizeof *orientations)
            return orientations[value];
    }
    return (kn_orientation){0};
}
