// What a body does at the sides of a box.
#include "physics/body.h"

// A body's motion along one axis.
typedef struct course {
    double position, velocity, acceleration;
} course;

// Bounces what has sunk into a wall at 0, beyond which positions are positive, and returns the change of speed. It goes
// back to the moment of impact: a mere mirror image would gain or lose height, by an amount that follows the step.
static double rebound(course *c, double restitution) {
    double depth = c->position;
    c->position = 0;
    if (c->velocity <= 0)
        return 0;
    double impact = sqrt(kn_max(c->velocity * c->velocity - 2 * c->acceleration * depth, 0));
    double since = 2 * depth / (c->velocity + impact), gained = c->velocity - impact, away = restitution * impact;
    double position = (gained / 2 - away) * since, before = c->velocity;
    if (position > 0 || impact == 0) { // it would have landed again by now, so it rests
        c->velocity = 0;
    } else {
        c->position = position;
        c->velocity = gained - away;
    }
    return before - c->velocity;
}

static bool bounce_between(const kn_body *body, double *position, double *velocity, double *sliding,
                           double acceleration, double min, double max) {
    min += body->radius;
    max -= body->radius;
    if (!(*position < min || *position > max))
        return false;
    if (min > max) // it does not fit
        min = max = (min + max) / 2;
    double side = *position > max ? 1 : -1, wall = side > 0 ? max : min;
    course toward = {side * (*position - wall), side * *velocity, side * acceleration};
    double grip = body->friction * rebound(&toward, body->restitution);
    *position = kn_clamp(wall + side * toward.position, min, max);
    *velocity = side * toward.velocity;
    *sliding -= kn_clamp(*sliding, -grip, grip);
    return true;
}

bool kn_body_bounce(kn_body *body, kn_aabb bounds) {
    kn_point *position = &body->position, *velocity = &body->velocity;
    double radius = body->radius;
    if ((position->x >= bounds.min.x + radius && position->x <= bounds.max.x - radius &&
         position->y >= bounds.min.y + radius && position->y <= bounds.max.y - radius) ||
        kn_aabb_is_empty(bounds))
        return false;
    kn_vec2 pull = kn_body_total_acceleration(body);
    bool met_side = bounce_between(body, &position->x, &velocity->x, &velocity->y, pull.x, bounds.min.x, bounds.max.x);
    return bounce_between(body, &position->y, &velocity->y, &velocity->x, pull.y, bounds.min.y, bounds.max.y) ||
           met_side;
}

static bool wrap_between(double *position, double min, double max) {
    double period = max - min;
    if (!(*position < min || *position > max) || !(period > 0 && period < INFINITY))
        return false;
    *position -= period * floor((*position - min) / period);
    return true;
}

bool kn_body_wrap(kn_body *body, kn_aabb bounds) {
    double radius = body->radius;
    bool wrapped_sideways = wrap_between(&body->position.x, bounds.min.x - radius, bounds.max.x + radius);
    return wrap_between(&body->position.y, bounds.min.y - radius, bounds.max.y + radius) || wrapped_sideways;
}

static bool has_passed(course c, double min, double max) {
    return (c.position < min && c.velocity <= 0 && c.acceleration <= 0) ||
           (c.position > max && c.velocity >= 0 && c.acceleration >= 0) || isnan(c.position);
}

bool kn_body_has_left(const kn_body *body, kn_aabb bounds) {
    kn_bounds near = kn_bounds_grown((kn_bounds){kn_widen(bounds.min), kn_widen(bounds.max)}, body->radius);
    if (kn_bounds_hold(near, body->position))
        return false;
    kn_vec2 pull = kn_body_total_acceleration(body);
    return has_passed((course){body->position.x, body->velocity.x, pull.x}, near.min.x, near.max.x) ||
           has_passed((course){body->position.y, body->velocity.y, pull.y}, near.min.y, near.max.y);
}
