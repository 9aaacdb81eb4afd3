#include "app/tile_set.h"

#include "base/fail.h"
#include "raster/damage.h"

#include <stdlib.h>
#include <string.h>

kn_status kn_tile_set_fill(kn_tile_set *set, int width, int height) {
    kn_tile_set_free(set);
    set->area = (kn_box){0, 0, width, height};
    set->grid = kn_box_tiles(set->area);
    size_t count = kn_box_count(set->grid);
    set->marks = malloc(count * sizeof *set->marks);
    set->rects = malloc(count * sizeof *set->rects);
    if (!set->marks || !set->rects)
        return kn_fail(KN_ERROR_MEMORY, "out of memory for a frame of %dx%d", width, height);
    memset(set->marks, true, count);
    return KN_OK;
}

void kn_tile_set_add(kn_tile_set *set, kn_damage damage) {
    for (int i = 0; i < damage.count; i++) {
        kn_box tiles = kn_box_tiles(kn_box_of_rect(damage.rects[i]));
        for (int32_t row = tiles.y0; row < tiles.y1; row++)
            memset(set->marks + kn_box_index(set->grid, tiles.x0, row), true, (size_t)(tiles.x1 - tiles.x0));
    }
}

kn_damage kn_tile_set_take(kn_tile_set *set) {
    return (kn_damage){KN_OK, kn_damage_gather(set->marks, set->area, set->rects), set->rects};
}

void kn_tile_set_free(kn_tile_set *set) {
    free(set->marks);
    free(set->rects);
    *set = (kn_tile_set){0};
}
