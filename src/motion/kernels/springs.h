// The closed form of a damped spring. This is its only definition: single values come from it too, with the same bits.
#ifndef KN_MOTION_KERNELS_SPRINGS_H
#define KN_MOTION_KERNELS_SPRINGS_H

#include "motion/kernels/elementary.h"
#include "motion/ticks.h"

#define LOG2_OF_E 1.44269504f

// Adding this to a double below 2^51 rounds it to an integer.
#define DOUBLE_ROUNDER 6755399441055744.0

// (1 - e^-x) / x, which tends to 1 as x does to 0, where the subtraction would leave nothing.
KN_INLINE f32v mean_decay(f32v x) {
    f32v series = 1 - x * (1.0f / 2 - x * (1.0f / 6 - x * (1.0f / 24 - x * (1.0f / 120 - x * (1.0f / 720)))));
    return choose(x < 0.25f, series, (1 - two_to_the(x * -LOG2_OF_E)) / max(x, splat(0.25f)));
}

// How far springs are from their goals after t seconds, having started `offset` away:
//   ringing:   e^(-decay t) (offset cos(2 pi pace t) + drift sin(2 pi pace t))
//   creeping:  e^(-decay t) (offset + drift (1 - e^(-pace t)) / pace), whose last factor is t at critical damping
// The phase is worked out in doubles, so that an undamped spring keeps time for years.
KN_INLINE f32v spring_lanes(bool rings, const f64v *seconds, const f64v *pace, f32v decay, f32v offset, f32v drift) {
    f32v t = __builtin_convertvector(*seconds, f32v), envelope = two_to_the(decay * t * -LOG2_OF_E);
    f64v phase = *seconds * *pace;
    if (!rings)
        return envelope * (offset + drift * t * mean_decay(__builtin_convertvector(phase, f32v)));
    f32v turns = __builtin_convertvector(phase - ((phase + DOUBLE_ROUNDER) - DOUBLE_ROUNDER), f32v);
    f32v half = sine_of_turns(turns * 0.5f);
    return envelope * (offset * (1 - 2 * half * half) + drift * sine_of_turns(turns));
}

// The values of springs, in a form that is exactly `from` at the start.
KN_INLINE f32v spring_values(bool rings, const f64v *ticks, const f64v *pace, f32v decay, f32v from, f32v to,
                             f32v drift) {
    f64v seconds = *ticks * (1 / KN_TICKS_PER_SECOND);
    return from + (spring_lanes(rings, &seconds, pace, decay, from - to, drift) - (from - to));
}

#endif
