#include "motion/animator/spring_values.h"

#define LANES KN_MAX_WIDTH
#include "motion/kernels/springs.h"

#define USUAL_PRECISION 1e-3 // too small to see in pixels or in alpha; also the most part of a motion that is cut off
#define TIMELINE_PRECISION 1e-4 // of the distance

// Within this part of critical damping a spring is taken to be there, so that nothing is divided by a tiny frequency.
#define CRITICAL_MARGIN 1e-12

kn_oscillator kn_oscillator_make(double frequency, double decay) {
    double spread = sqrt(fabs((frequency - decay) * (frequency + decay)));
    if (decay < frequency * (1 - CRITICAL_MARGIN))
        return (kn_oscillator){true, spread / KN_TAU, decay};
    // The slower of the two rates is decay - spread, in a form that does not cancel.
    return (kn_oscillator){false, 2 * spread, frequency * frequency / (decay + spread)};
}

static double drift_for(kn_oscillator oscillator, double offset, double velocity) {
    double drift = velocity + oscillator.decay * offset;
    return oscillator.rings ? drift / (KN_TAU * oscillator.pace) : drift;
}

// A time after which the motion stays within `precision`. It lies under e^(-decay t) (offset + slope min(t, cap)); each
// round solves that for t with the last round's t in the bracket, and so comes down toward the answer from above.
static kn_ticks time_to_settle(kn_oscillator oscillator, double offset, double drift, double precision) {
    double rate = oscillator.rings ? KN_TAU * oscillator.pace : oscillator.pace;
    double slope = fabs(oscillator.rings ? drift * rate : drift);
    if (!(fabs(offset) + slope > 0) || !isfinite(offset + slope))
        return 0;
    if (oscillator.decay == 0)
        return KN_NEVER;
    double seconds = 200 / oscillator.decay; // by when any float has decayed to nothing
    for (int round = 0; round < (slope > 0 ? 2 : 1); round++) {
        double reach = fabs(offset) + slope * kn_min(seconds, 1 / rate);
        seconds = kn_max(kn_log(reach / precision), 0) / oscillator.decay;
    }
    return kn_to_ticks(seconds);
}

kn_ticks kn_oscillator_usual_duration(kn_oscillator oscillator) {
    return time_to_settle(oscillator, 1, drift_for(oscillator, 1, 0), TIMELINE_PRECISION);
}

void kn_spring_set_off(kn_animator *a, kn_node *node, const float velocity[KN_MAX_WIDTH]) {
    kn_details *details = kn_known_details(a, node);
    kn_spring_state *spring = &details->track.spring;
    kn_oscillator oscillator = {node->group == KN_GROUP_RINGING, spring->pace, spring->decay};
    bool is_thrown = spring->first_velocity[0] != 0 || spring->first_velocity[1] != 0;
    double most_offset = 0, most_drift = 0, most_speed = 0;
    for (int i = 0; i < node->width; i++) {
        const kn_channel *channel = kn_channel_of(a, node, i);
        double offset = channel->from - channel->to,
               speed = is_thrown && i < 2 ? spring->first_velocity[i] : velocity[i];
        spring->drift[i] = spring->goal ? 0 : (float)drift_for(oscillator, offset, speed);
        most_offset = kn_max(fabs(offset), most_offset);
        most_drift = kn_max(fabsf(spring->drift[i]), most_drift);
        most_speed = kn_max(fabs(speed), most_speed);
    }
    if (details->parent && details->parent->kind == KN_NODE_TIMELINE)
        return;
    double size = most_offset + most_speed / (oscillator.decay + KN_TAU * oscillator.pace);
    double precision = spring->precision > 0 ? spring->precision : USUAL_PRECISION * kn_min(size, 1);
    node->duration = time_to_settle(oscillator, most_offset, most_drift, precision);
}

void kn_spring_values(const kn_animator *a, kn_node *node, kn_ticks time, float values[KN_MAX_WIDTH]) {
    const kn_spring_state *spring = &kn_known_details(a, node)->track.spring;
    f32v from = {0}, to = {0};
    for (int i = 0; i < node->width; i++) {
        from[i] = kn_channel_of(a, node, i)->from;
        to[i] = kn_channel_of(a, node, i)->to;
    }
    if (time < node->duration) {
        f64v ticks = (double)time - (f64v){0}, pace = spring->pace - (f64v){0};
        to = spring_values(node->group == KN_GROUP_RINGING, &ticks, &pace, splat(spring->decay), from, to,
                           (f32v)load(spring->drift));
    }
    store(values, (u32v)to);
}

// The derivative of either form is the same form, with another offset and drift.
double kn_spring_velocity(const kn_animator *a, kn_node *node, kn_ticks time, int index) {
    const kn_spring_state *spring = &kn_known_details(a, node)->track.spring;
    const kn_channel *channel = kn_channel_of(a, node, index);
    bool rings = node->group == KN_GROUP_RINGING;
    double offset = channel->from - channel->to, drift = spring->drift[index], decay = spring->decay;
    double frequency = KN_TAU * spring->pace;
    double at_start = (rings ? frequency * drift : drift) - decay * offset;
    double onward = rings ? -frequency * offset - decay * drift : -(decay + spring->pace) * drift;
    f64v seconds = kn_to_seconds(time) - (f64v){0}, pace = spring->pace - (f64v){0};
    return spring_lanes(rings, &seconds, &pace, splat(spring->decay), splat((float)at_start), splat((float)onward))[0];
}
