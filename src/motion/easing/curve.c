// Making, checking and evaluating curves.
#include <kineo/easing.h>

#include "base/fail.h"
#include "math/geometry.h"

#define LANES 4
#include "motion/kernels/curves.h"

#include <kineo/lerp.h>

#define MOST_DOUBLINGS 100
#define MOST_PARAMETER 1e6     // keeps the formulas within what floats can do; its inverse is the least period
#define BEZIER_TOLERANCE 1e-10 // in x; where a curve stands upright, y is only as good as the cube root of this
#define MOST_BEZIER_STEPS 64   // halving alone would need fewer
#define STEP_NUDGE 1e-9        // so that k / n of the way is step k, however the division rounded

// clang-format off
#define FAMILY(name, kind, first, second, in_out_second)                                                               \
    {"in-" name, kind, KN_IN, {{first, second}}},                                                                      \
    {"out-" name, kind, KN_OUT, {{first, second}}},                                                                    \
    {"in-out-" name, kind, KN_IN_OUT, {{first, in_out_second}}}
// clang-format on

const kn_curve kn_named_curves[KN_NAMED_CURVE_COUNT] = {
    {.name = "linear"},
    FAMILY("quad", KN_CURVE_QUAD, 0, 0, 0),
    FAMILY("cubic", KN_CURVE_CUBIC, 0, 0, 0),
    FAMILY("quart", KN_CURVE_QUART, 0, 0, 0),
    FAMILY("quint", KN_CURVE_QUINT, 0, 0, 0),
    FAMILY("sine", KN_CURVE_SINE, 0, 0, 0),
    FAMILY("circ", KN_CURVE_CIRC, 0, 0, 0),
    FAMILY("expo", KN_CURVE_EXPO, 10, 0, 0),
    FAMILY("elastic", KN_CURVE_ELASTIC, 1, 0.3, 0.45),
    FAMILY("bounce", KN_CURVE_BOUNCE, 0.5, 0, 0),
    FAMILY("back", KN_CURVE_BACK, 1.70158, 0, 0),
};

// ---- Making ----

kn_curve kn_curve_power(kn_curve_mode mode, double exponent) {
    return (kn_curve){.kind = KN_CURVE_POWER, .mode = mode, .as.parameters = {exponent}};
}

kn_curve kn_curve_expo(kn_curve_mode mode, double doublings) {
    return (kn_curve){.kind = KN_CURVE_EXPO, .mode = mode, .as.parameters = {doublings}};
}

kn_curve kn_curve_elastic(kn_curve_mode mode, double amplitude, double period) {
    return (kn_curve){.kind = KN_CURVE_ELASTIC, .mode = mode, .as.parameters = {amplitude, period}};
}

kn_curve kn_curve_bounce(kn_curve_mode mode, double restitution) {
    return (kn_curve){.kind = KN_CURVE_BOUNCE, .mode = mode, .as.parameters = {restitution}};
}

kn_curve kn_curve_back(kn_curve_mode mode, double overshoot) {
    return (kn_curve){.kind = KN_CURVE_BACK, .mode = mode, .as.parameters = {overshoot}};
}

kn_curve kn_curve_bezier(double x1, double y1, double x2, double y2) {
    return (kn_curve){.kind = KN_CURVE_BEZIER, .as.parameters = {x1, y1, x2, y2}};
}

kn_curve kn_curve_steps(int count, kn_jump jump) {
    return (kn_curve){.kind = KN_CURVE_STEPS, .as.steps = {count, jump}};
}

kn_curve kn_curve_points(const kn_vec2 *points, int count) {
    return (kn_curve){.kind = KN_CURVE_POINTS, .as.points = {points, count}};
}

kn_curve kn_curve_function(double (*function)(double t, void *user), void *user) {
    return (kn_curve){.kind = KN_CURVE_FUNCTION, .as.function = {function, user}};
}

// ---- Checking ----

static bool within(double value, double least, double most) {
    return value >= least && value <= most;
}

static bool are_in_order(const kn_vec2 *points, int count) {
    for (int i = 0; i < count; i++)
        if (!isfinite(points[i].x) || !isfinite(points[i].y) || (i > 0 && points[i].x < points[i - 1].x))
            return false;
    return true;
}

static kn_status require(bool holds, const char *rule) {
    return holds ? KN_OK : kn_fail(KN_ERROR_ARGUMENT, "%s", rule);
}

kn_status kn_ease_check(kn_ease ease) {
    if (!ease)
        return KN_OK;
    const double *p = ease->as.parameters;
    switch (ease->kind) {
    case KN_CURVE_POWER:
        return require(p[0] > 0 && isfinite(p[0]), "a power curve needs a finite exponent above 0");
    case KN_CURVE_EXPO:
        return require(p[0] > 0 && p[0] <= MOST_DOUBLINGS, "an expo curve needs doublings above 0, and at most 100");
    case KN_CURVE_ELASTIC:
        return require(within(p[0], 1, MOST_PARAMETER) && within(p[1], 1 / MOST_PARAMETER, MOST_PARAMETER),
                       "an elastic curve needs an amplitude of at least 1 and a period above 0");
    case KN_CURVE_BOUNCE:
        return require(within(p[0], 0, 1), "a bounce curve needs a restitution from 0 to 1");
    case KN_CURVE_BACK:
        return require(fabs(p[0]) <= MOST_PARAMETER, "a back curve needs an overshoot of at most a million");
    case KN_CURVE_BEZIER:
        return require(within(p[0], 0, 1) && within(p[2], 0, 1) && isfinite(p[1]) && isfinite(p[3]),
                       "a cubic-bezier() needs each x from 0 to 1, and each y finite");
    case KN_CURVE_STEPS:
        return require(ease->as.steps.count > (ease->as.steps.jump == KN_JUMP_NONE),
                       "steps() needs at least one step, or two with jump-none");
    case KN_CURVE_POINTS:
        return require(ease->as.points.items && ease->as.points.count >= 2 &&
                           are_in_order(ease->as.points.items, ease->as.points.count),
                       "a curve through points needs two or more, all finite, whose x never falls");
    case KN_CURVE_FUNCTION:
        return require(ease->as.function.call, "a curve's function cannot be NULL");
    default:
        return require((unsigned)ease->kind <= KN_CURVE_BACK, "the ease is no curve");
    }
}

// ---- Evaluating ----

static double power_at(const kn_curve *curve, double t) {
    double exponent = curve->as.parameters[0], share = curve->mode == KN_IN_OUT ? 0.5 : 1;
    bool is_in = curve->mode == KN_IN || (curve->mode == KN_IN_OUT && t < 0.5);
    return is_in ? kn_pow(t / share, exponent) * share : 1 - kn_pow((1 - t) / share, exponent) * share;
}

// One coordinate of a cubic Bezier curve from 0 to 1: ((a s + b) s + c) s.
typedef struct cubic {
    double a, b, c;
} cubic;

static cubic cubic_with_controls(double first, double second) {
    return (cubic){1 + 3 * (first - second), 3 * second - 6 * first, 3 * first};
}

static double cubic_at(cubic p, double s) {
    return ((p.a * s + p.b) * s + p.c) * s;
}

// Halley's method, which halves its bracket instead wherever a step would leave it.
static double bezier_at(const double controls[4], double t) {
    if (t == 1)
        return 1;
    cubic x = cubic_with_controls(controls[0], controls[2]);
    double s = t, low = 0, high = 1;
    for (int i = 0; i < MOST_BEZIER_STEPS; i++) {
        double miss = cubic_at(x, s) - t;
        if (fabs(miss) < BEZIER_TOLERANCE)
            break;
        low = miss < 0 ? s : low;
        high = miss < 0 ? high : s;
        double half_bend = 3 * x.a * s + x.b, slope = (half_bend + x.b) * s + x.c;
        s -= miss * slope / (slope * slope - miss * half_bend);
        s = s > low && s < high ? s : (low + high) / 2;
    }
    return cubic_at(cubic_with_controls(controls[1], controls[3]), s);
}

static double steps_at(int count, kn_jump jump, double t) {
    double jumps = (double)count + (jump == KN_JUMP_BOTH) - (jump == KN_JUMP_NONE);
    return kn_min((floor(t * count + STEP_NUDGE) + (jump == KN_JUMP_START || jump == KN_JUMP_BOTH)) / jumps, 1);
}

static double points_at(const kn_vec2 *points, int count, double t) {
    if (!points || count < 2)
        return t;
    // The last point at or before t, short of the very last. It is compared as a float, since the points were rounded.
    for (int left = count - 1; left > 1; left -= left / 2)
        points += points[left / 2].x <= (float)t ? left / 2 : 0;
    double width = (double)points[1].x - points[0].x;
    return width > 0 ? kn_lerp(points[0].y, points[1].y, (t - points[0].x) / width) : points[1].y;
}

double kn_ease_at(kn_ease ease, double t) {
    t = kn_clamp(t, 0, 1);
    if (!ease)
        return t;
    switch (ease->kind) {
    case KN_CURVE_POWER:
        return power_at(ease, t);
    case KN_CURVE_BEZIER:
        return bezier_at(ease->as.parameters, t);
    case KN_CURVE_STEPS:
        return steps_at(ease->as.steps.count, ease->as.steps.jump, t);
    case KN_CURVE_POINTS:
        return points_at(ease->as.points.items, ease->as.points.count, t);
    case KN_CURVE_FUNCTION:
        return ease->as.function.call ? ease->as.function.call(t, ease->as.function.user) : t;
    default: {
        family_curve curve = prepare_curve(ease);
        return ease_lanes(&curve, splat((float)t))[0];
    }
    }
}
