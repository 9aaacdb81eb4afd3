// How much of a pixel a figure covers. Positions are pixel centres, measured from the figure's centre.
#ifndef KN_KERNELS_COVERAGE_H
#define KN_KERNELS_COVERAGE_H

#include "base/vector/lane_bits.h"
#include "raster/figure.h"

// Keeps a divisor above zero, and is far too small to see.
#define TINY 1e-6f

// Along a straight edge's normal (major, minor), a pixel's area is spread as a trapezoid. So coverage is linear in
// distance while the edge crosses opposite sides of the pixel, and quadratic while it cuts off a corner.
// Distances here are in units of `major`, in which the linear part has slope 1.
typedef struct slope {
    float per_pixel;  // units in a pixel
    float linear_end; // the distance at which the edge reaches a corner
    float end;        // and at which it leaves the pixel
    float bend;
} slope;

KN_INLINE slope slope_of(const kn_figure *f) {
    float a = __builtin_fabsf(f->cos), b = __builtin_fabsf(f->sin);
    float major = a > b ? a : b, minor = (a > b ? b : a) + TINY;
    float ratio = minor / major;
    return (slope){1 / major, 0.5f - 0.5f * ratio, 0.5f + 0.5f * ratio, 0.5f * major / minor};
}

// The exact coverage of the half plane whose edge lies at a distance, which is positive inside.
KN_INLINE f32v half_plane(f32v distance, const slope *s) {
    distance = clamp(distance, -s->end, s->end);
    f32v past_corner = distance - clamp(distance, -s->linear_end, s->linear_end);
    return (distance + 0.5f) - past_corner * s->bend * absolute(past_corner);
}

// The exact coverage of the band from -half to half along an axis.
KN_INLINE f32v upright_band(f32v position, float half) {
    return clamp((half + 0.5f) - absolute(position), 0, half < 0.5f ? 2 * half : 1);
}

// The coverage of a disc at the origin. Within one pixel its edge is taken as straight, but moved to where it cuts off
// as much. The normal (x, y) need not have length 1, which spares a square root.
KN_INLINE f32v disc(f32v x, f32v y, float radius) {
    f32v depth = radius * radius - (x * x + y * y);
    // Twice the distance to that straight edge, times the normal's length.
    f32v distance = depth - (depth * depth * (0.25f / (radius * radius)) + 1.0f / 12);
    f32v a = absolute(x) + TINY, b = absolute(y) + TINY;
    f32v major = max(a, b), minor = min(a, b);
    f32v reach = min(absolute(distance), a + b);
    f32v past_corner = max(reach - (major - minor), splat(0));
    f32v beyond_half = (reach * minor - 0.25f * past_corner * past_corner) / (a * b);
    return flip_sign(beyond_half, distance) * 0.5f + 0.5f;
}

// The area of the unit disc's quarter that lies beyond `at`, from 0 to 1, to within 0.0002.
KN_INLINE f32v quarter_beyond(f32v at) {
    f32v w = 1 - at;
    return w * square_root(w) * (0.94281f - w * (0.14001f + w * 0.017402f));
}

typedef struct dot_side {
    f32v at;     // a pixel's side, in radii from the centre and at most 1 away
    f32v beyond; // quarter_beyond of that distance
} dot_side;

KN_INLINE dot_side dot_side_at(f32v position, float radius) {
    f32v at = clamp(position * (1 / radius), -1, 1);
    return (dot_side){at, quarter_beyond(absolute(at))};
}

// The area of the unit disc within the rectangle from its centre to a point, negative if x * y is.
KN_INLINE f32v dot_corner(dot_side x, dot_side y) {
    const float quarter = 0.785398f;
    f32v whole = x.at * y.at;
    return choose(x.at * x.at + y.at * y.at <= 1, whole, flip_sign(quarter - (x.beyond + y.beyond), whole));
}

// The exact coverage of a small disc at the origin.
KN_INLINE f32v dot(f32v x, f32v y, float radius) {
    dot_side left = dot_side_at(x - 0.5f, radius), right = dot_side_at(x + 0.5f, radius);
    dot_side top = dot_side_at(y - 0.5f, radius), bottom = dot_side_at(y + 0.5f, radius);
    f32v area =
        (dot_corner(right, bottom) - dot_corner(left, bottom)) - (dot_corner(right, top) - dot_corner(left, top));
    return clamp(area * (radius * radius), 0, 1);
}

// The exact coverage of the band from -half to half. Unless it is thin, only its nearer side can cross a pixel.
KN_INLINE f32v turned_band(f32v position, float half, const slope *s, bool is_thin) {
    f32v near = half_plane(half - position, s);
    return is_thin ? absolute(near - half_plane(-half - position, s)) : near;
}

// The product of the sides' coverages: exact along them, and within 5% at a corner. Any radius must be slight: its
// corners are taken as square notches of the same area.
KN_INLINE f32v turned_box(f32v x, f32v y, const kn_figure *f, const slope *s, bool is_thin, bool has_radius) {
    const float notch = has_radius ? 0.46325f * f->radius : 0; // sqrt(1 - pi / 4)
    // A thin slanted box crosses a pixel along its diagonal, so its ends fade more slowly than a whole side would.
    float end_scale = s->per_pixel * (is_thin && f->half_height < KN_LEAST_HALF ? 1 - 0.12f * (s->end - 0.5f) : 1);
    f32v along = absolute(x * (f->cos * end_scale) + y * (f->sin * end_scale));
    f32v across = absolute(y * (f->cos * s->per_pixel) - x * (f->sin * s->per_pixel));
    f32v height = turned_band(across, f->half_height * s->per_pixel, s, is_thin);
    f32v width = turned_band(along, f->half_width * end_scale, s, false);

    float inner_half = (f->half_width - notch) * end_scale;
    if (!has_radius || at_most_bits(along, splat(inner_half - s->end)) == ALL_LANES)
        return height * width;
    f32v notch_height = height - turned_band(across, (f->half_height - notch) * s->per_pixel, s, true);
    return max(height * width - notch_height * (width - turned_band(along, inner_half, s, false)), splat(0));
}

KN_INLINE f32v upright_box(f32v x, f32v y, const kn_figure *f) {
    return upright_band(x, f->half_width) * upright_band(y, f->half_height);
}

KN_INLINE f32v round_box(f32v x, f32v y, const kn_figure *f, const slope *s, bool is_upright) {
    f32v along = is_upright ? x : x * f->cos + y * f->sin, across = is_upright ? y : y * f->cos - x * f->sin;
    f32v past_width = absolute(along) - (f->half_width - f->radius);
    f32v past_height = absolute(across) - (f->half_height - f->radius);
    f32v sides = is_upright ? upright_box(x, y, f) : turned_box(x, y, f, s, false, false),
         past = min(past_width, past_height);
    if (f->radius == 0 || at_most_bits(past, splat(0)) == ALL_LANES)
        return sides;
    along = flip_sign(past_width, along);
    across = flip_sign(past_height, across);
    f32v corner = is_upright ? disc(past_width, past_height, f->radius)
                             : disc(along * f->cos - across * f->sin, along * f->sin + across * f->cos, f->radius);
    return choose(past > 0, corner, sides);
}

// The coverage within a figure's outline.
KN_INLINE f32v outline_coverage(kn_formula formula, f32v x, f32v y, const kn_figure *f, const slope *s) {
    switch (formula) {
    case KN_FORMULA_RECT:
        return upright_box(x, y, f);
    case KN_FORMULA_DISC:
        return disc(x, y, f->radius);
    case KN_FORMULA_DOT:
        return dot(x, y, f->radius);
    case KN_FORMULA_ROUND_RECT:
    case KN_FORMULA_ROUND_BOX:
        return round_box(x, y, f, s, formula == KN_FORMULA_ROUND_RECT);
    default:
        return turned_box(x, y, f, s, formula != KN_FORMULA_BOX, formula == KN_FORMULA_BLUNT_BOX);
    }
}

#endif
