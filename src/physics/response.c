// What two bodies do to each other, through a contact or a link. All of it keeps their momentum.
#include "physics/body.h"

#include "base/compiler.h"

// One of two bodies, at the point where they meet.
typedef struct party {
    kn_body *body;
    double lightness, turnability; // 1 / mass, 1 / inertia
    kn_point arm;                  // from its centre to the point
} party;

KN_INLINE party party_at(kn_body *body, kn_point point) {
    return (party){body, kn_inverse_mass(body), kn_inverse_inertia(body), kn_point_sub(point, body->position)};
}

KN_INLINE party party_at_center(kn_body *body) {
    return (party){body, kn_inverse_mass(body), 0, {0, 0}};
}

KN_INLINE kn_point velocity_of(party p) {
    return kn_point_step(p.body->velocity, kn_point_turn(p.arm), p.body->angular_velocity);
}

// How fast a's point moves along a direction, as b's sees it.
KN_INLINE double speed_along(party a, party b, kn_point direction) {
    return kn_point_dot(kn_point_sub(velocity_of(a), velocity_of(b)), direction);
}

// The change in that speed for each unit of impulse.
KN_INLINE double give_along(party a, party b, kn_point direction) {
    double a_lever = kn_point_cross(a.arm, direction), b_lever = kn_point_cross(b.arm, direction);
    return a.lightness + b.lightness + a.turnability * a_lever * a_lever + b.turnability * b_lever * b_lever;
}

KN_INLINE void strike(party p, kn_point impulse) {
    p.body->velocity = kn_point_step(p.body->velocity, impulse, p.lightness);
    p.body->angular_velocity += p.turnability * kn_point_cross(p.arm, impulse);
}

// Gives a an impulse, and b its opposite.
KN_INLINE void exchange(party a, party b, kn_point direction, double impulse) {
    strike(a, kn_point_scale(direction, impulse));
    strike(b, kn_point_scale(direction, -impulse));
}

// Moves a that far from b, with the lighter doing more of the moving.
KN_INLINE void part(party a, party b, kn_point direction, double distance) {
    double share = distance / (a.lightness + b.lightness);
    a.body->position = kn_point_step(a.body->position, direction, share * a.lightness);
    b.body->position = kn_point_step(b.body->position, direction, -share * b.lightness);
}

// ---- Contacts ----

KN_INLINE double resolve(party a, party b, kn_point normal, double depth) {
    if (a.lightness + b.lightness == 0)
        return 0;
    part(a, b, normal, depth);
    double closing = kn_max(-speed_along(a, b, normal), 0); // bodies that are already parting get no impulse
    double impulse = (1 + kn_max(a.body->restitution, b.body->restitution)) * closing / give_along(a, b, normal);
    exchange(a, b, normal, impulse);

    double frictions = (double)a.body->friction * b.body->friction;
    if (frictions > 0) {
        kn_point tangent = kn_point_turn(normal);
        double grip = sqrt(frictions) * impulse;
        exchange(a, b, tangent, kn_clamp(-speed_along(a, b, tangent) / give_along(a, b, tangent), -grip, grip));
    }
    return impulse;
}

double kn_body_resolve(kn_body *a, kn_body *b, const kn_contact *contact) {
    kn_point normal = kn_widen(contact->normal), point = kn_widen(contact->point);
    if (!(contact->depth >= 0 && contact->depth < INFINITY) || !kn_point_normalize(&normal) ||
        !kn_vec2_is_finite(contact->point))
        return 0;
    kn_body wall = {.mass = INFINITY, .friction = a->friction};
    return resolve(party_at(a, point), party_at(b ? b : &wall, point), normal, contact->depth);
}

bool kn_body_collide(kn_body *a, kn_body *b) {
    kn_point apart = kn_point_sub(a->position, b->position);
    double reach = (double)a->radius + b->radius, squared = kn_point_dot(apart, apart);
    if (!(squared < reach * reach && reach > 0) || a == b)
        return false;
    kn_point normal = kn_direction_or_up(apart);
    double depth = reach - sqrt(squared);
    kn_point point = kn_point_step(b->position, normal, b->radius - depth / 2);
    resolve(party_at(a, point), party_at(b, point), normal, depth);
    return true;
}

// ---- Links ----

void kn_link_distance(kn_body *a, kn_body *b, double shortest, double longest) {
    party first = party_at_center(a), second = party_at_center(b);
    kn_point apart = kn_point_sub(a->position, b->position), along = kn_direction_or_up(apart);
    double distance = kn_point_length(apart), give = give_along(first, second, along);
    bool is_short = distance <= shortest, is_long = distance >= longest;
    if (give == 0 || !(is_short || is_long) || !(shortest <= longest) || isinf(shortest))
        return;
    part(first, second, along, kn_clamp(distance, shortest, longest) - distance);
    // A rod stops motion either way; the end of a range stops only what would pass it.
    double speed = speed_along(first, second, along);
    if (shortest == longest || (is_long ? speed > 0 : speed < 0))
        exchange(first, second, along, -speed / give);
}

void kn_link_spring(kn_body *a, kn_body *b, kn_link_spring_desc spring, double dt) {
    party first = party_at_center(a), second = party_at_center(b);
    kn_point apart = kn_point_sub(a->position, b->position), along = kn_direction_or_up(apart);
    double force = spring.stiffness * (spring.length - kn_point_length(apart)) -
                   spring.damping * speed_along(first, second, along);
    // An impulse before the move neither adds energy nor takes it, as a force held over the step would. Softening it
    // keeps a spring that is too stiff for the step from flying apart.
    double softening = 1 + give_along(first, second, along) * dt * (spring.damping + spring.stiffness * dt);
    double impulse = force * dt / softening;
    if (kn_is_time_step(dt) && isfinite(impulse))
        exchange(first, second, along, impulse);
}
