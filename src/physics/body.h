// What the files that move bodies share.
#ifndef KN_PHYSICS_BODY_H
#define KN_PHYSICS_BODY_H

#include "physics/vectors.h"

#include <kineo/body.h>

static inline bool kn_is_time_step(double dt) {
    return dt > 0 && dt < INFINITY;
}

static inline double kn_inverse_mass(const kn_body *body) {
    return body->mass > 0 ? 1 / (double)body->mass : 1;
}

static inline double kn_inverse_inertia(const kn_body *body) {
    return body->inertia > 0 ? 1 / (double)body->inertia : 0;
}

// All but its thrust.
static inline kn_point kn_plain_acceleration(const kn_body *body) {
    kn_point own = kn_point_add(kn_widen(body->acceleration), kn_widen(body->gravity));
    return body->force.x != 0 || body->force.y != 0 ? kn_point_step(own, kn_widen(body->force), kn_inverse_mass(body))
                                                    : own;
}

#endif
