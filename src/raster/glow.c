#include "raster/glow.h"

#include <kineo/elementary.h>

// Steps of 1.3 deviations along the curve leave under 1% of error.
#define SLABS_PER_DEVIATION 1.2

// Below this a pixel's own width matters more than a Gaussian can stand in for.
#define LEAST_DEVIATION 0.7

// Adds the slabs of an outline, or takes them away.
static bool add_outline(kn_glow *glow, const kn_figure *f, bool is_hole) {
    double radius = f->radius, wanted = radius > 0 ? SLABS_PER_DEVIATION * radius / glow->deviation + 2 : 1;
    if (glow->count + wanted >= KN_MOST_GLOW_TERMS + 1)
        return false;
    int count = (int)wanted;
    double angle = KN_PI / 2 / count, straight_width = f->half_width - radius,
           straight_height = f->half_height - radius;
    kn_sin_cos turn = kn_sincos(angle), low = {.sin = 0, .cos = 1};
    double from = 0; // the first slab takes in the straight sides
    for (int i = 0; i < count; i++) {
        kn_sin_cos high = {low.sin * turn.cos + low.cos * turn.sin, low.cos * turn.cos - low.sin * turn.sin};
        double to = straight_height + radius * high.sin;
        // A slab is as wide as gives it the area that it stands for.
        double round_area = radius * radius * (angle + high.sin * high.cos - low.sin * low.cos) / 2;
        double straight_area = i == 0 ? radius * straight_height : 0;
        double half_width = straight_width + (round_area + straight_area) / kn_max(to - from, 1e-30);
        glow->terms[glow->count++] =
            (kn_glow_term){(float)half_width, (float)(is_hole ? to : from), (float)(is_hole ? from : to)};
        from = to;
        low = high;
    }
    return true;
}

bool kn_glow_init(kn_glow *glow, const kn_figure *figure, double deviation) {
    if (figure->sin != 0 || deviation < LEAST_DEVIATION)
        return false;
    glow->figure = *figure;
    glow->deviation = (float)sqrt(deviation * deviation + 1.0 / 12); // a pixel's own variance
    glow->count = 0;
    kn_figure hole = kn_figure_hole(*figure);
    return add_outline(glow, figure, false) && (figure->thickness == 0 || add_outline(glow, &hole, true));
}
