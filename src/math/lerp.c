#include <kineo/lerp.h>

#include "math/color.h"
#include "math/color_space.h"
#include "math/spline.h"

// ---- Colours ----

static kn_color blend(kn_color a, kn_color b, double t, kn_color_space space) {
    kn_color color = t == 0 ? a : b;
    if (t != 0 && t != 1) {
        double alpha = kn_lerp(a.a, b.a, t), share = alpha > 0 ? t * b.a / alpha : t;
        kn_channels from = space == KN_SPACE_OKLAB ? kn_color_to_oklab(a) : (kn_channels){a.r, a.g, a.b};
        kn_channels to = space == KN_SPACE_OKLAB ? kn_color_to_oklab(b) : (kn_channels){b.r, b.g, b.b};
        kn_channels mixed = {kn_lerp(from.x, to.x, share), kn_lerp(from.y, to.y, share), kn_lerp(from.z, to.z, share)};
        color = kn_color_from_space(space, mixed, (float)alpha);
    }
    kn_color_clamp(&color);
    return color;
}

kn_color kn_lerp_color(kn_color a, kn_color b, double t) {
    return blend(a, b, t, KN_SPACE_SRGB);
}

kn_color kn_lerp_oklab(kn_color a, kn_color b, double t) {
    return blend(a, b, t, KN_SPACE_OKLAB);
}

// ---- Steps ----

static double fraction_between(double edge0, double edge1, double x) {
    return edge0 == edge1 ? x >= edge0 : kn_clamp((x - edge0) / (edge1 - edge0), 0, 1);
}

double kn_smoothstep(double edge0, double edge1, double x) {
    double t = fraction_between(edge0, edge1, x);
    return t * t * (3 - 2 * t);
}

double kn_smootherstep(double edge0, double edge1, double x) {
    double t = fraction_between(edge0, edge1, x);
    return t * t * t * (10 + t * (6 * t - 15));
}

// ---- Curves ----

// De Casteljau's construction. `pace` is how fast t runs against the caller's own parameter.
static kn_curve_point point_on_cubic(kn_point p[4], double t, double pace) {
    for (int count = 3; count > 1; count--)
        for (int i = 0; i < count; i++)
            p[i] = kn_point_mix(p[i], 1 - t, p[i + 1], t);
    kn_point position = kn_point_mix(p[0], 1 - t, p[1], t), velocity = kn_point_mix(p[1], 3 * pace, p[0], -3 * pace);
    return (kn_curve_point){kn_vec2_make(position.x, position.y), kn_vec2_make(velocity.x, velocity.y)};
}

kn_curve_point kn_bezier(const kn_vec2 points[4], double t) {
    kn_point cubic[4];
    for (int i = 0; i < 4; i++)
        cubic[i] = (kn_point){points[i].x, points[i].y};
    return point_on_cubic(cubic, t, 1);
}

kn_curve_point kn_catmull_rom(const kn_vec2 *points, int count, bool closed, double t) {
    if (count < 2)
        return (kn_curve_point){.position = count == 1 ? points[0] : (kn_vec2){0}};
    int spans = closed ? count : count - 1;
    double along = kn_clamp(closed ? t - floor(t) : t, 0, 1) * spans;
    int span = (int)kn_min(along, spans - 1);
    kn_point cubic[4];
    kn_catmull_rom_span(points, count, closed, span, cubic);
    return point_on_cubic(cubic, along - span, spans);
}
