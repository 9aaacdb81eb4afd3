// Catmull-Rom curves as cubic Bezier spans.
#ifndef KN_MATH_SPLINE_H
#define KN_MATH_SPLINE_H

#include "math/geometry.h"

// The control points from points[span] to the next. An open curve has its end points doubled.
static inline void kn_catmull_rom_span(const kn_vec2 *points, int count, bool closed, int span, kn_point cubic[4]) {
    kn_point near[4];
    for (int i = 0; i < 4; i++) {
        long long index = (long long)span + i - 1;
        index = closed ? (index + count) % count : index < 0 ? 0 : index < count ? index : count - 1;
        near[i] = (kn_point){points[index].x, points[index].y};
    }
    cubic[0] = near[1];
    cubic[1] = kn_point_step(near[1], kn_point_sub(near[2], near[0]), 1.0 / 6);
    cubic[2] = kn_point_step(near[2], kn_point_sub(near[1], near[3]), 1.0 / 6);
    cubic[3] = near[2];
}

#endif
