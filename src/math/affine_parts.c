#include "math/geometry.h"

kn_affine kn_affine_compose(kn_affine_parts parts) {
    kn_sin_cos lean = kn_sincos(parts.skew);
    kn_affine shaped = {parts.scale.x, 0, parts.scale.y * lean.sin / lean.cos, parts.scale.y, 0, 0};
    kn_affine m = kn_affine_multiply(kn_affine_rotation(parts.rotation), shaped);
    m.e = parts.translation.x;
    m.f = parts.translation.y;
    return m;
}

kn_affine_parts kn_affine_decompose(kn_affine m) {
    kn_point x_axis = {m.a, m.b}, y_axis = {m.c, m.d};
    kn_point heading = x_axis;
    if (!kn_point_normalize(&heading)) { // then the y axis says how it is turned, if anything does
        heading = (kn_point){m.d, -m.c};
        heading = kn_point_normalize(&heading) ? heading : (kn_point){1, 0};
    }
    double height = kn_point_cross(heading, y_axis), lean = kn_point_dot(heading, y_axis);
    return (kn_affine_parts){
        .translation = {m.e, m.f},
        .rotation = kn_atan2(heading.y, heading.x),
        .skew = height != 0 ? kn_atan2(lean / height, 1) : 0,
        .scale = {kn_point_length(x_axis), height},
    };
}
