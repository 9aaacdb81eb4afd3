// Bodies that are led to or round a point.
#include "physics/body.h"

#include <kineo/angle.h>

// Turns it the shorter way, so that its angle can be blended between steps.
static void point_along(kn_body *body, kn_point direction) {
    body->angle += kn_angle_between(body->angle, kn_point_angle(direction));
}

bool kn_body_arrive(kn_body *body, kn_vec2 target, double speed, double braking_distance, double dt) {
    kn_point way = kn_point_sub(kn_widen(target), body->position);
    double left = kn_point_length(way);
    if (left > 0 && left < INFINITY && speed > 0 && kn_is_time_step(dt)) {
        point_along(body, way);
        kn_point direction = kn_point_scale(way, 1 / left);
        braking_distance = kn_max(braking_distance, 0);
        double range = speed * dt; // how far it could still go at full speed
        double cruise = kn_min(range, kn_max(left - braking_distance, 0));
        left -= cruise;
        if (range > cruise && left > 0) {
            // Under even braking, speed goes as the square root of the distance left, and falls steadily.
            double part = kn_max(sqrt(left / braking_distance) - (range - cruise) / (2 * braking_distance), 0);
            left = kn_min(braking_distance * part * part, left);
            speed *= part;
        }
        body->position = kn_point_step(kn_widen(target), direction, -left);
        body->velocity = kn_point_scale(direction, speed);
    }
    if (left == 0)
        body->velocity = (kn_point){0, 0};
    return left == 0;
}

bool kn_body_seek(kn_body *body, kn_vec2 target, double speed, double dt) {
    return kn_body_arrive(body, target, speed, 0, dt);
}

bool kn_body_face(kn_body *body, kn_vec2 target, double angular_speed, double dt) {
    if (!kn_vec2_is_finite(target))
        return false;
    kn_point way = kn_point_sub(kn_widen(target), body->position);
    if (!kn_point_normalize(&way))
        return true;
    double turn = kn_angle_between(body->angle, kn_point_angle(way));
    double most = kn_is_time_step(dt) ? kn_max(angular_speed * dt, 0) : 0;
    body->angle += kn_clamp(turn, -most, most);
    return fabs(turn) <= most + 1e-9; // what is left after a full turn is rounding
}

void kn_body_orbit(kn_body *body, kn_vec2 center, double angular_speed, double dt) {
    if (!kn_is_time_step(dt) || !isfinite(angular_speed * dt) || !kn_vec2_is_finite(center))
        return;
    kn_point spoke =
        kn_point_rotate(kn_point_sub(body->position, kn_widen(center)), kn_direction_at(angular_speed * dt));
    body->position = kn_point_add(kn_widen(center), spoke);
    body->velocity = kn_point_scale(kn_point_turn(spoke), angular_speed);
    if (!kn_point_equal(body->velocity, (kn_point){0, 0}))
        point_along(body, body->velocity);
}
