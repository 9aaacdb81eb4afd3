// Starting springs and flings.
#include <kineo/spring.h>

#include "motion/animator/lifecycle.h"
#include "motion/animator/spring_values.h"
#include "motion/animator/track.h"

#include <float.h>

#define USUAL_STIFFNESS 170
#define USUAL_DAMPING 26
#define USUAL_FRICTION 4

// In radians a second. Within these, nothing that is kept as a float overflows or vanishes.
#define LEAST_FREQUENCY 1e-9
#define MOST_FREQUENCY 1e9

static kn_status choose_oscillator(const kn_spring_desc *desc, kn_oscillator *oscillator) {
    if (!(desc->stiffness >= 0 && desc->damping >= 0 && desc->mass >= 0 && desc->duration >= 0 && desc->precision >= 0))
        return kn_fail(KN_ERROR_ARGUMENT, "a spring's stiffness, damping, mass, duration and precision cannot be "
                                          "negative or NaN");
    if (!isfinite((double)desc->velocity + desc->velocity_vec2.x + desc->velocity_vec2.y))
        return kn_fail(KN_ERROR_ARGUMENT, "a velocity must be finite");
    if (!(desc->bounce > -1 && desc->bounce <= 1))
        return kn_fail(KN_ERROR_ARGUMENT, "a spring's bounce must be above -1 and at most 1, not %g", desc->bounce);
    bool is_timed = desc->duration > 0 || desc->bounce != 0;
    if (is_timed && (desc->stiffness > 0 || desc->damping > 0))
        return kn_fail(KN_ERROR_ARGUMENT, "a spring takes stiffness and damping, or duration and bounce, not both");

    double mass = desc->mass > 0 ? desc->mass : 1;
    double frequency = desc->duration > 0 ? KN_TAU / desc->duration
                                          : sqrt((desc->stiffness > 0 ? desc->stiffness : USUAL_STIFFNESS) / mass);
    double damping = desc->stiffness > 0 || desc->damping > 0 ? desc->damping : USUAL_DAMPING;
    double ratio = desc->bounce >= 0 ? 1 - desc->bounce : 1 / (1 + desc->bounce);
    double decay = is_timed ? frequency * ratio : damping / (2 * mass);
    if (!(frequency >= LEAST_FREQUENCY && frequency <= MOST_FREQUENCY && decay <= MOST_FREQUENCY))
        return kn_fail(KN_ERROR_LIMIT, "the spring is too quick or too slow to work with");
    *oscillator = kn_oscillator_make(frequency, decay);
    return KN_OK;
}

static kn_anim spring(kn_animator *a, void *target, const void *to, int width, kn_value_type type,
                      const kn_spring_desc *desc) {
    kn_oscillator oscillator = {0};
    if (choose_oscillator(desc, &oscillator) != KN_OK)
        return (kn_anim){0};
    kn_node *node = kn_node_create(a, &(kn_request){.kind = KN_NODE_SPRING,
                                                    .delay = desc->delay,
                                                    .target = target,
                                                    .to = to,
                                                    .width = width,
                                                    .group = oscillator.rings ? KN_GROUP_RINGING : KN_GROUP_CREEPING,
                                                    .value_type = desc->relative ? KN_VALUE_FLOATS : type,
                                                    .is_relative = desc->relative,
                                                    KN_ANIM_FIELDS_OF(*desc)});
    if (node) {
        kn_spring_state *state = &kn_known_details(a, node)->track.spring;
        state->pace = oscillator.pace;
        state->decay = (float)oscillator.decay;
        state->precision = desc->precision;
        state->first_velocity[0] = width == 2 ? desc->velocity_vec2.x : desc->velocity;
        state->first_velocity[1] = width == 2 ? desc->velocity_vec2.y : 0;
        if (desc->in.id || desc->paused || desc->delay > 0) // any other is about to get its real one
            node->duration = kn_oscillator_usual_duration(oscillator);
    }
    return kn_node_start(a, node);
}

kn_anim kn_spring(kn_animator *a, float *target, float to, kn_spring_desc desc) {
    return spring(a, target, &to, 1, KN_VALUE_FLOATS, &desc);
}

kn_anim kn_spring_vec2(kn_animator *a, kn_vec2 *target, kn_vec2 to, kn_spring_desc desc) {
    return spring(a, target, &to, 2, KN_VALUE_FLOATS, &desc);
}

kn_anim kn_spring_angle(kn_animator *a, float *target, float to, kn_spring_desc desc) {
    return spring(a, target, &to, 1, KN_VALUE_ANGLE, &desc);
}

kn_anim kn_spring_color(kn_animator *a, kn_color *target, kn_color to, kn_spring_desc desc) {
    return spring(a, target, &to, 4, KN_VALUE_FLOATS, &desc);
}

// A glide is exactly a critically damped spring whose goal is where the glide would stop. Any other goal bends it.
kn_anim kn_inertia(kn_animator *a, float *target, float velocity, kn_inertia_desc desc) {
    if (!(desc.friction >= 0 && desc.snap >= 0 && desc.min <= desc.max)) {
        kn_fail(KN_ERROR_ARGUMENT, "inertia needs a friction and a snap of at least 0, and a min of at most its max");
        return (kn_anim){0};
    }
    double friction = desc.friction > 0 ? desc.friction : USUAL_FRICTION, rest = 0;
    if (a && target) { // if not, the spring says so
        kn_catch_up_targets(a, target, 1);
        rest = *target + velocity / friction;
    }
    rest = desc.snap > 0 ? round(rest / desc.snap) * desc.snap : rest;
    rest = desc.min != 0 || desc.max != 0 ? kn_clamp(rest, desc.min, desc.max) : rest;
    return kn_spring(a, target, (float)rest,
                     (kn_spring_desc){.stiffness = friction * friction,
                                      .damping = 2 * friction,
                                      .velocity = velocity != 0 ? velocity : FLT_MIN, // 0 would keep the target's own
                                      .on_update = desc.on_update,
                                      .on_complete = desc.on_complete,
                                      .on_cancel = desc.on_cancel,
                                      .user = desc.user});
}
