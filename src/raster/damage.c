#include "raster/damage.h"

#include <string.h>

// Whether the marks from `first` up to `end` are a whole run of their row.
static bool is_run(const bool *row, int32_t columns, int32_t first, int32_t end) {
    return (first == 0 || !row[first - 1]) && (end == columns || !row[end]) &&
           !memchr(row + first, false, (size_t)(end - first));
}

int kn_damage_gather(bool *marks, kn_box area, kn_irect *rects) {
    kn_box tiles = kn_box_tiles(area);
    int count = 0;
    for (int32_t top = 0; top < tiles.y1; top++) {
        bool *row = marks + kn_box_index(tiles, 0, top);
        for (int32_t first = 0; first < tiles.x1; first++) {
            if (!row[first])
                continue;
            int32_t end = first, bottom = top;
            while (end < tiles.x1 && row[end])
                end++;
            // Rows below that have the very same run join the rectangle.
            for (bool *below = row; bottom < tiles.y1 && is_run(below, tiles.x1, first, end); below += tiles.x1) {
                memset(below + first, false, (size_t)(end - first));
                bottom++;
            }
            kn_box box =
                kn_box_intersection(kn_box_union(kn_tile_box(first, top), kn_tile_box(end - 1, bottom - 1)), area);
            rects[count++] = (kn_irect){box.x0, box.y0, box.x1 - box.x0, box.y1 - box.y0};
        }
    }
    return count;
}
