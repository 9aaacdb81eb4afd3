#include "math/geometry.h"

kn_bounds kn_bounds_transformed(kn_bounds bounds, kn_affine m) {
    kn_point corners[] = {bounds.min, {bounds.max.x, bounds.min.y}, bounds.max, {bounds.min.x, bounds.max.y}};
    kn_bounds result = kn_bounds_none();
    for (int i = 0; i < 4; i++)
        result = kn_bounds_with(result, kn_affine_apply(m, corners[i]));
    return result;
}

double kn_affine_stretch(kn_affine m) {
    // A linear map is a scaled rotation plus a scaled reflection, and somewhere the two pull the same way.
    kn_point rotation = {m.a + m.d, m.b - m.c}, reflection = {m.a - m.d, m.b + m.c};
    return (kn_point_length(rotation) + kn_point_length(reflection)) / 2;
}

bool kn_affine_invert(kn_affine m, kn_affine *inverse) {
    double determinant = kn_affine_determinant(m);
    kn_affine result = {
        m.d / determinant,
        -m.b / determinant,
        -m.c / determinant,
        m.a / determinant,
        (m.c * m.f - m.d * m.e) / determinant,
        (m.b * m.e - m.a * m.f) / determinant,
    };
    if (!isfinite(determinant) || !isfinite(result.a + result.b + result.c + result.d + result.e + result.f))
        return false;
    *inverse = result;
    return true;
}
