#include "physics/flight.h"

// A velocity moves along a straight line, at a rate that drag wears down. This is the time in which it goes as far as
// it would in `undragged` seconds at its first rate; infinite if it never does.
static double time_with_drag(double undragged, double drag) {
    double z = drag * undragged;
    if (fabs(z) < 1e-5)
        return undragged * (1 + z / 2 + z * z / 3);
    return z < 1 ? -kn_log(1 - z) / drag : INFINITY;
}

static kn_point first_change(const kn_flight *flight) {
    return kn_point_step(flight->acceleration, flight->velocity, -flight->drag);
}

double kn_flight_time_to_stop(const kn_flight *flight) {
    return flight->acceleration.x < 0 ? time_with_drag(-flight->velocity.x / first_change(flight).x, flight->drag)
                                      : INFINITY;
}

// For a flight within its limit.
static double time_to_reach(const kn_flight *flight, double speed) {
    kn_point change = first_change(flight);
    double a = kn_point_dot(change, change), b = kn_point_dot(change, flight->velocity);
    double room = kn_max(speed * speed - kn_point_dot(flight->velocity, flight->velocity), 0);
    double root = sqrt(b * b + a * room);
    return a > 0 ? time_with_drag(b > 0 ? room / (root + b) : (root - b) / a, flight->drag) : INFINITY;
}

// At the limit, only the part of the acceleration across the velocity acts. It swings the velocity into line: the
// tangent of half the angle between them dies away exponentially.
static void fly_at_limit(kn_flight *flight, double speed, double dt) {
    double strength = kn_point_length(flight->acceleration), decay = strength * dt / speed;
    if (!(decay > 1e-7) || kn_point_cross(flight->acceleration, flight->velocity) == 0) {
        flight->position = kn_point_step(flight->position, flight->velocity, dt);
        return;
    }
    kn_point axis = kn_point_scale(flight->acceleration, 1 / strength);
    kn_point local = kn_point_unrotate(flight->velocity, axis);
    double before = local.y / (speed + local.x), after = before * kn_exp(-decay), radius = speed * speed / strength;
    kn_point moved = {speed * dt + radius * kn_log((1 + after * after) / (1 + before * before)),
                      2 * radius * kn_atan2(before - after, 1 + before * after)};
    kn_point velocity = kn_point_scale((kn_point){1 - after * after, 2 * after}, speed / (1 + after * after));
    flight->position = kn_point_add(flight->position, kn_point_rotate(moved, axis));
    flight->velocity = kn_point_rotate(velocity, axis);
}

void kn_fly_limited(kn_flight *flight, double max_speed, double dt) {
    double speed = kn_point_length(flight->velocity);
    if (speed > max_speed)
        flight->velocity = kn_point_scale(flight->velocity, max_speed / speed);
    kn_flight unlimited = *flight;
    kn_fly(&unlimited, dt);
    if (!(kn_point_dot(unlimited.velocity, unlimited.velocity) > max_speed * max_speed)) {
        *flight = unlimited;
        return;
    }
    double free_time = kn_min(time_to_reach(flight, max_speed), dt);
    kn_fly(flight, free_time);
    fly_at_limit(flight, max_speed, dt - free_time);
}
