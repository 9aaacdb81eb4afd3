// What a spring's value is at a time from 0 to its duration, and how long that is.
#ifndef KN_MOTION_ANIMATOR_SPRING_VALUES_H
#define KN_MOTION_ANIMATOR_SPRING_VALUES_H

#include "motion/animator/node.h"

// The constants of spring_lanes for the motion x'' + 2 decay x' + frequency^2 x = 0.
typedef struct kn_oscillator {
    bool rings;
    double pace, decay;
} kn_oscillator;

kn_oscillator kn_oscillator_make(double frequency, double decay);

// How long it takes from rest to settle to 1/10,000 of its distance.
kn_ticks kn_oscillator_usual_duration(kn_oscillator oscillator);

// Solves for a spring that has just read its ends, given the velocity that its target had. Outside a timeline this sets
// its duration too.
void kn_spring_set_off(kn_animator *a, kn_node *node, const float velocity[KN_MAX_WIDTH]);

void kn_spring_values(const kn_animator *a, kn_node *node, kn_ticks time, float values[KN_MAX_WIDTH]);

// Of one of its floats, in units a second.
double kn_spring_velocity(const kn_animator *a, kn_node *node, kn_ticks time, int index);

#endif
