#include "math/color_space.h"

#include "math/geometry.h"

#include <kineo/elementary.h>

typedef double matrix[3][3];

// To and from linear sRGB, worked out from each space's primaries and white, with Bradford's adaptation from D50.
static const matrix from_display_p3 = {
    {1.224940176281, -0.224940176281, 0},
    {-0.04205695471, 1.04205695471, 0},
    {-0.01963755459, -0.078636045551, 1.098273600141},
};
static const matrix from_a98_rgb = {
    {1.398355743961, -0.398355743961, 0},
    {0, 1, 0},
    {0, -0.042928989294, 1.042928989294},
};
static const matrix from_prophoto_rgb = {
    {2.034380849517, -0.727635789934, -0.306745059583},
    {-0.228825731633, 1.23174254119, -0.002916809557},
    {-0.008558828784, -0.153266702138, 1.161825530922},
};
static const matrix from_rec2020 = {
    {1.660491002108, -0.587641138789, -0.07284986332},
    {-0.124550474522, 1.132899897126, -0.008349422604},
    {-0.018150763355, -0.100578898008, 1.118729661363},
};
static const matrix from_xyz_d50 = {
    {3.1341358529, -1.617385998018, -0.490662217911},
    {-0.978795476556, 1.916254377396, 0.03344287339},
    {0.071955392558, -0.228976759815, 1.405386035113},
};
static const matrix from_xyz_d65 = {
    {3.240969941905, -1.53738317757, -0.498610760293},
    {-0.969243636281, 1.875967501508, 0.041555057407},
    {0.055630079697, -0.203976958889, 1.056971514243},
};
static const matrix from_cones = {
    {4.076741636076, -3.307711539258, 0.230969903182},
    {-1.268437973285, 2.609757349288, -0.341319376003},
    {-0.004196076139, -0.703418617936, 1.707614694075},
};
static const matrix to_cones = {
    {0.412221469471, 0.536332537262, 0.051445993268},
    {0.211903495818, 0.680699550645, 0.107396953537},
    {0.08830245919, 0.281718839136, 0.629978701674},
};

// Between OKLab and the cube roots of its cone responses.
static const matrix roots_to_oklab = {
    {0.210454268309, 0.793617774702, -0.004072043012},
    {1.977998532431, -2.428592242049, 0.450593709617},
    {0.025904042466, 0.782771712458, -0.808675754923},
};
static const matrix oklab_to_roots = {
    {1, 0.396337777376, 0.21580375731},
    {1, -0.105561345816, -0.063854172826},
    {1, -0.08948417753, -1.291485548019},
};

static kn_channels multiply(const matrix m, kn_channels v) {
    return (kn_channels){m[0][0] * v.x + m[0][1] * v.y + m[0][2] * v.z, m[1][0] * v.x + m[1][1] * v.y + m[1][2] * v.z,
                         m[2][0] * v.x + m[2][1] * v.y + m[2][2] * v.z};
}

static inline kn_channels each(double (*curve)(double), kn_channels v) {
    return (kn_channels){curve(v.x), curve(v.y), curve(v.z)};
}

static double signed_power(double value, double exponent) {
    return copysign(kn_pow(fabs(value), exponent), value);
}

static double cube(double value) {
    return value * value * value;
}

static double cube_root(double value) {
    return signed_power(value, 1.0 / 3);
}

double kn_srgb_to_linear(double encoded) {
    double size = fabs(encoded);
    return size <= 0.04045 ? encoded / 12.92 : copysign(kn_pow((size + 0.055) / 1.055, 2.4), encoded);
}

double kn_linear_to_srgb(double linear) {
    double size = fabs(linear);
    return size <= 0.0031308 ? linear * 12.92 : copysign(1.055 * kn_pow(size, 1 / 2.4) - 0.055, linear);
}

static double a98_to_linear(double encoded) {
    return signed_power(encoded, 563.0 / 256);
}

static double prophoto_to_linear(double encoded) {
    return fabs(encoded) <= 1.0 / 32 ? encoded / 16 : signed_power(encoded, 1.8);
}

static double rec2020_to_linear(double encoded) {
    const double alpha = 1.09929682680944, beta = 0.018053968510807;
    double size = fabs(encoded);
    return size < 4.5 * beta ? encoded / 4.5 : copysign(kn_pow((size + alpha - 1) / alpha, 1 / 0.45), encoded);
}

// Lab's cube, which is a straight line near black.
static double lab_cube(double root) {
    return root > 6.0 / 29 ? cube(root) : (root - 4.0 / 29) * (108.0 / 841);
}

static kn_channels lab_to_linear(kn_channels lab) {
    const double white_x = 0.3457 / 0.3585, white_z = (1 - 0.3457 - 0.3585) / 0.3585;
    double root = (lab.x + 16) / 116;
    kn_channels xyz = {white_x * lab_cube(root + lab.y / 500), lab_cube(root), white_z * lab_cube(root - lab.z / 200)};
    return multiply(from_xyz_d50, xyz);
}

static kn_channels oklab_to_linear(kn_channels oklab) {
    return multiply(from_cones, each(cube, multiply(oklab_to_roots, oklab)));
}

static kn_channels from_polar(kn_channels lch) {
    kn_sin_cos hue = kn_sincos(lch.z * (KN_PI / 180));
    return (kn_channels){lch.x, lch.y * hue.cos, lch.y * hue.sin};
}

// The pure colour of a hue, with each channel then spread from `low` to `high`.
static kn_channels spread_hue(double degrees, double low, double high) {
    double sixths = kn_wrap_degrees(degrees) / 60, range = high - low;
    return (kn_channels){low + range * kn_clamp(fabs(sixths - 3) - 1, 0, 1),
                         low + range * kn_clamp(2 - fabs(sixths - 2), 0, 1),
                         low + range * kn_clamp(2 - fabs(sixths - 4), 0, 1)};
}

static kn_channels hsl_to_srgb(kn_channels hsl) {
    double reach = hsl.y * kn_min(hsl.z, 1 - hsl.z);
    return spread_hue(hsl.x, hsl.z - reach, hsl.z + reach);
}

static kn_channels hwb_to_srgb(kn_channels hwb) {
    double total = kn_max(hwb.y + hwb.z, 1);
    return spread_hue(hwb.x, hwb.y / total, 1 - hwb.z / total);
}

static kn_channels encode(kn_channels linear) {
    return each(kn_linear_to_srgb, linear);
}

static kn_channels to_srgb(kn_color_space space, kn_channels v) {
    switch (space) {
    case KN_SPACE_SRGB:
        break;
    case KN_SPACE_SRGB_LINEAR:
        return encode(v);
    case KN_SPACE_DISPLAY_P3:
        return encode(multiply(from_display_p3, each(kn_srgb_to_linear, v)));
    case KN_SPACE_DISPLAY_P3_LINEAR:
        return encode(multiply(from_display_p3, v));
    case KN_SPACE_A98_RGB:
        return encode(multiply(from_a98_rgb, each(a98_to_linear, v)));
    case KN_SPACE_PROPHOTO_RGB:
        return encode(multiply(from_prophoto_rgb, each(prophoto_to_linear, v)));
    case KN_SPACE_REC2020:
        return encode(multiply(from_rec2020, each(rec2020_to_linear, v)));
    case KN_SPACE_XYZ_D50:
        return encode(multiply(from_xyz_d50, v));
    case KN_SPACE_XYZ_D65:
        return encode(multiply(from_xyz_d65, v));
    case KN_SPACE_LAB:
        return encode(lab_to_linear(v));
    case KN_SPACE_LCH:
        return encode(lab_to_linear(from_polar(v)));
    case KN_SPACE_OKLAB:
        return encode(oklab_to_linear(v));
    case KN_SPACE_OKLCH:
        return encode(oklab_to_linear(from_polar(v)));
    case KN_SPACE_HSL:
        return hsl_to_srgb(v);
    case KN_SPACE_HWB:
        return hwb_to_srgb(v);
    }
    return v;
}

double kn_wrap_degrees(double degrees) {
    if (degrees >= 0 && degrees < 360)
        return degrees;
    degrees = fmod(degrees, 360);
    return degrees < 0 ? degrees + 360 : degrees;
}

kn_channels kn_color_to_oklab(kn_color color) {
    kn_channels linear = each(kn_srgb_to_linear, (kn_channels){color.r, color.g, color.b});
    return multiply(roots_to_oklab, each(cube_root, multiply(to_cones, linear)));
}

kn_color kn_color_from_space(kn_color_space space, kn_channels channels, float alpha) {
    kn_channels rgb = to_srgb(space, channels);
    return (kn_color){(float)rgb.x, (float)rgb.y, (float)rgb.z, alpha};
}
