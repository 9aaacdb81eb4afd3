#include <kineo/tween.h>

#include "math/geometry.h"

#include <stdlib.h>

typedef struct grid {
    int count, columns;
    kn_point origin; // in cells
} grid;

// From the origin to an item, or to the last if there are not that many.
static double distance_to(const grid *cells, double column, double row) {
    int index =
        (int)kn_clamp(kn_clamp(column, 0, cells->columns - 1) + kn_max(row, 0) * cells->columns, 0, cells->count - 1);
    div_t cell = div(index, cells->columns);
    return kn_point_length(kn_point_sub((kn_point){cell.rem, cell.quot}, cells->origin));
}

double kn_stagger(int index, int count, kn_stagger_desc desc) {
    if (count < 2)
        return 0;
    int columns = desc.columns > 0 && desc.columns < count ? desc.columns : count;
    int right = columns - 1, bottom = (count - 1) / columns;
    grid cells = {count, columns, {(double)desc.origin.x * right, (double)desc.origin.y * bottom}};

    // The last row may be short, so the row above it has a say in both.
    double column = round(cells.origin.x), row = kn_min(round(cells.origin.y), bottom);
    double nearest = kn_min(distance_to(&cells, column, row), distance_to(&cells, column, row - 1));
    double farthest = kn_max(distance_to(&cells, 0, 0), distance_to(&cells, right, 0));
    farthest = kn_max(farthest, kn_max(distance_to(&cells, 0, bottom), distance_to(&cells, right, bottom)));
    farthest = kn_max(farthest, distance_to(&cells, right, bottom - 1));
    if (!(farthest > nearest))
        return 0;

    div_t cell = div(index, columns);
    double share = (distance_to(&cells, cell.rem, cell.quot) - nearest) / (farthest - nearest);
    double total = desc.total != 0 ? desc.total : desc.each * (farthest - nearest);
    return total * kn_max(kn_ease_at(desc.ease, share), 0);
}
