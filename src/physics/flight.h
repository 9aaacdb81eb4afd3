// Motion under a constant acceleration, drag and a speed limit, in closed form.
#ifndef KN_PHYSICS_FLIGHT_H
#define KN_PHYSICS_FLIGHT_H

#include "physics/vectors.h"

typedef struct kn_flight {
    kn_point position, velocity, acceleration;
    double drag; // per second
} kn_flight;

// Moves it on with no limit.
static inline void kn_fly(kn_flight *flight, double dt) {
    // The velocity changes by its first rate of change times `once`, and the position by that rate times `twice`.
    double once = dt, twice = dt * dt / 2, z = flight->drag * dt;
    if (fabs(z) > 1.0 / 16) {
        once = (1 - kn_exp(-z)) / flight->drag;
        twice = (dt - once) / flight->drag;
    } else if (z != 0) { // those would cancel to noise, and their series is quicker
        double zz = z * z;
        twice *= (1 - z * (1.0 / 3)) +
                 zz * ((1.0 / 12 - z * (1.0 / 60)) +
                       zz * ((1.0 / 360 - z * (1.0 / 2520)) + zz * (1.0 / 20160 - z * (1.0 / 181440))));
        once -= flight->drag * twice;
    }
    kn_point change = kn_point_step(flight->acceleration, flight->velocity, -flight->drag);
    flight->position = kn_point_add(flight->position, kn_point_mix(flight->velocity, dt, change, twice));
    flight->velocity = kn_point_step(flight->velocity, change, once);
}

// Moves it on, never faster than `max_speed`.
void kn_fly_limited(kn_flight *flight, double max_speed, double dt);

// How long a flight along the x axis, going forward, takes to stop; infinite if it never does.
double kn_flight_time_to_stop(const kn_flight *flight);

#endif
