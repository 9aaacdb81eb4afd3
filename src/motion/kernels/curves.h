// The named families of easing. This is their only definition: single values come from it too, with the same bits.
#ifndef KN_MOTION_KERNELS_CURVES_H
#define KN_MOTION_KERNELS_CURVES_H

#include "motion/kernels/elementary.h"

#include <kineo/easing.h>

// A curve's parameters in the form that its formula takes.
typedef struct family_curve {
    kn_curve_kind kind;
    float turning_point; // the t up to which it eases in
    float share;         // of the motion that each of its halves makes
    float a, b, c;
} family_curve;

KN_INLINE family_curve prepare_curve(const kn_curve *curve) {
    bool has_halves = curve->mode == KN_IN_OUT;
    double first = curve->as.parameters[0];
    family_curve prepared = {.kind = curve->kind,
                             .turning_point = has_halves             ? 0.5f
                                              : curve->mode == KN_IN ? 2.0f
                                                                     : -1.0f,
                             .share = has_halves ? 0.5f : 1,
                             .a = (float)(curve->kind == KN_CURVE_BACK && has_halves ? first * 1.525 : first)};
    if (curve->kind == KN_CURVE_ELASTIC) {
        prepared.b = (float)(1 / curve->as.parameters[1]);
        // The phase, in turns, at which a swing of this amplitude passes through 1.
        prepared.c = first == 1 ? 0.25f : (float)(kn_atan2(1, sqrt(first * first - 1)) / KN_TAU);
    }
    return prepared;
}

// The height of a ball that falls from 1 and bounces three times, as time runs backward.
KN_INLINE f32v bounce_height(f32v t, float restitution) {
    float reach = 1, peak = 0; // of each arc: half its width, and its middle
    f32v time = (1 - t) * (1 + 2 * restitution * (1 + restitution * (1 + restitution))), height = {0};
    KN_UNROLL
    for (int arc = 0; arc < 4; arc++) {
        height = max(height, reach * reach - (time - peak) * (time - peak));
        peak += reach * (1 + restitution);
        reach *= restitution;
    }
    return height;
}

KN_INLINE f32v ease_in(const family_curve *curve, f32v t) {
    f32v squared = t * t;
    switch (curve->kind) {
    case KN_CURVE_QUAD:
        return squared;
    case KN_CURVE_CUBIC:
        return squared * t;
    case KN_CURVE_QUART:
        return squared * squared;
    case KN_CURVE_QUINT:
        return squared * squared * t;
    case KN_CURVE_SINE: {
        f32v half = sine_of_turns(t * 0.125f);
        return 2 * half * half;
    }
    case KN_CURVE_CIRC:
        return 1 - square_root((1 - t) * (1 + t));
    case KN_CURVE_EXPO:
        return two_to_the(curve->a * (t - 1));
    case KN_CURVE_ELASTIC:
        return curve->a * two_to_the(10 * (t - 1)) * sine_of_turns(curve->c - (1 - t) * curve->b);
    case KN_CURVE_BOUNCE:
        return bounce_height(t, curve->a);
    case KN_CURVE_BACK:
        return squared * ((curve->a + 1) * t - curve->a);
    default:
        return t;
    }
}

// Easing out is easing in turned half way round, and in-out is one of each at half the size.
KN_INLINE f32v ease_lanes(const family_curve *curve, f32v t) {
    i32v is_in = t < curve->turning_point;
    f32v inward = choose(is_in, t, 1 - t) * (1 / curve->share);
    f32v eased = choose((inward > 0) & (inward < 1), ease_in(curve, inward), inward) * curve->share;
    return choose(is_in, eased, 1 - eased);
}

#endif
