// Pixel masks: two discs at offsets where their squares overlap.
#include "require.h"
#include "table.h"

#include <kineo/bitmask.h>
#include <kineo/random.h>
#include <kineo/status.h>

#define TESTS 5000

typedef struct discs {
    kn_bitmask *mask;
    kn_vec2 offsets[TESTS];
} discs;

static int64_t overlap(void *state) {
    const discs *d = state;
    int64_t found = 0;
    for (int i = 0; i < TESTS; i++)
        found += kn_bitmask_overlap(d->mask, (kn_vec2){0, 0}, d->mask, d->offsets[i]);
    return found;
}

static int64_t measure(void *state) {
    const discs *d = state;
    int64_t found = 0;
    for (int i = 0; i < TESTS; i++)
        found += kn_bitmask_overlap_area(d->mask, (kn_vec2){0, 0}, d->mask, d->offsets[i]) > 0;
    return found;
}

static kn_bitmask *disc_mask(int size) {
    uint8_t *rgba = require_memory((size_t)size * size, 4);
    for (int y = 0; y < size; y++) {
        for (int x = 0; x < size; x++)
            rgba[4 * (y * size + x) + 3] = hypot(2 * x + 1 - size, 2 * y + 1 - size) < size ? 255 : 0;
    }
    kn_bitmask *mask = kn_bitmask_create((kn_bitmask_desc){.pixels = {.data = rgba, .width = size, .height = size}});
    require(mask != NULL, "a mask", kn_last_error());
    free(rgba);
    return mask;
}

void time_masks(uint64_t seed) {
    static discs d;
    kn_random random = {seed};
    for (int size = 32; size <= 512; size *= 16) {
        d.mask = disc_mask(size);
        for (int i = 0; i < TESTS; i++) {
            d.offsets[i].x = (float)kn_random_between(&random, -size, size);
            d.offsets[i].y = (float)kn_random_between(&random, -size, size);
        }
        char name[64];
        (void)snprintf(name, sizeof name, "mask overlap, %dx%d", size, size);
        run_trial((trial){.name = name, .count = TESTS, .ours = overlap, .state = &d});
        (void)snprintf(name, sizeof name, "mask overlap area, %dx%d", size, size);
        run_trial((trial){.name = name, .count = TESTS, .ours = measure, .state = &d});
        kn_bitmask_destroy(d.mask);
    }
}
