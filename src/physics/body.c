// A body under forces.
#include "physics/body.h"

#include "physics/flight.h"

#include <kineo/angle.h>

kn_shape kn_body_shape(const kn_body *body, kn_shape shape) {
    return kn_shape_at(shape, kn_body_position(body), (float)kn_angle_wrap(body->angle));
}

double kn_body_speed(const kn_body *body) {
    return kn_point_length(body->velocity);
}

double kn_body_heading(const kn_body *body) {
    return body->velocity.x != 0 || body->velocity.y != 0 ? kn_point_angle(body->velocity) : body->angle;
}

void kn_body_launch(kn_body *body, double speed, double heading) {
    body->velocity = kn_point_scale(kn_direction_at(heading), speed);
    body->angle = heading;
}

void kn_body_push(kn_body *body, kn_vec2 force) {
    body->force = kn_vec2_add(body->force, force);
}

void kn_body_push_at(kn_body *body, kn_vec2 force, kn_vec2 point) {
    kn_body_push(body, force);
    body->torque += (float)kn_point_cross(kn_point_sub(kn_widen(point), body->position), kn_widen(force));
}

void kn_body_kick(kn_body *body, kn_vec2 impulse) {
    body->velocity = kn_point_step(body->velocity, kn_widen(impulse), kn_inverse_mass(body));
}

static kn_point acceleration_facing(const kn_body *body, double angle) {
    kn_point plain = kn_plain_acceleration(body);
    return body->thrust != 0 ? kn_point_step(plain, kn_direction_at(angle), body->thrust) : plain;
}

kn_vec2 kn_body_total_acceleration(const kn_body *body) {
    return kn_narrow(acceleration_facing(body, body->angle));
}

static inline void fly(kn_flight *flight, double max_speed, double dt) {
    if (max_speed > 0) {
        kn_flight limited = *flight; // a copy, so that the usual case stays in registers
        kn_fly_limited(&limited, max_speed, dt);
        *flight = limited;
    } else {
        kn_fly(flight, dt);
    }
}

static void turn(kn_body *body, double dt) {
    double acceleration = body->angular_acceleration + body->torque * kn_inverse_inertia(body);
    if (acceleration == 0 && body->angular_velocity == 0)
        return;
    kn_flight spin = {{body->angle, 0}, {body->angular_velocity, 0}, {acceleration, 0}, body->angular_drag};
    fly(&spin, body->max_angular_speed, dt);
    body->angle = spin.position.x;
    body->angular_velocity = spin.velocity.x;
}

// Along an arc, which is exact at a steady speed and rate of turn.
static void drive(kn_body *body, double old_angle, double dt) {
    double half_turn = (body->angle - old_angle) / 2;
    kn_point chord = kn_direction_at(old_angle + half_turn);
    kn_flight run = {
        .velocity.x = kn_max(kn_point_dot(body->velocity, kn_direction_at(old_angle)), 0),
        .acceleration.x = body->thrust + kn_point_dot(kn_plain_acceleration(body), chord),
        .drag = body->drag,
    };
    if (body->max_speed > 0)
        run.velocity.x = kn_min(run.velocity.x, body->max_speed);
    double stop = kn_flight_time_to_stop(&run);
    fly(&run, body->max_speed, kn_min(stop, dt));
    double straightness = half_turn != 0 ? kn_sin(half_turn) / half_turn : 1;
    body->position = kn_point_step(body->position, chord, run.position.x * straightness);
    kn_body_launch(body, stop <= dt ? 0 : run.velocity.x, body->angle);
}

void kn_body_advance(kn_body *body, double dt) {
    if (kn_is_time_step(dt)) {
        double old_angle = body->angle;
        turn(body, dt);
        if (body->steered) {
            drive(body, old_angle, dt);
        } else {
            kn_point acceleration = acceleration_facing(body, (old_angle + body->angle) / 2);
            kn_flight flight = {body->position, body->velocity, acceleration, body->drag};
            fly(&flight, body->max_speed, dt);
            body->position = flight.position;
            body->velocity = flight.velocity;
        }
    }
    body->force = (kn_vec2){0, 0};
    body->torque = 0;
}
