// Things that move under forces. A body is a plain value, with no world to join: set its fields and advance it.
// Constant forces, drag and speed limits are solved exactly, so they give the same motion at any frame rate. Contacts,
// links, moving targets and thrust while turning belong on the fixed step.
#ifndef KINEO_BODY_H
#define KINEO_BODY_H

#include <kineo/collision.h>

KN_BEGIN_DECLS

// Zeroed, it rests at the origin and faces right. Units are pixels, radians and seconds.
typedef struct kn_body {
    kn_point position, velocity;
    double angle, angular_velocity; // the way it faces

    kn_vec2 acceleration, gravity; // these two are added
    float thrust;                  // more acceleration, the way it faces
    float drag;                    // per second: left alone, its speed falls by a factor of e in 1 / drag seconds
    float max_speed;               // 0: no limit
    float angular_acceleration, angular_drag, max_angular_speed;

    kn_vec2 force; // summed by kn_body_push; the next advance uses it up
    float torque;  // likewise
    float mass;    // 0: one. INFINITY: no force, contact or link moves it
    float inertia; // the moment of inertia, mass * radius^2 / 2 for a disc; 0: no torque or contact turns it

    float radius;      // for bounds and kn_body_collide
    float restitution; // the part of its speed that a bounce keeps, from 0 to 1
    float friction;    // Coulomb's coefficient, usually from 0 to 1
    bool steered;      // it goes only the way it faces, as a car does, and never backward
} kn_body;

// ---- Reading and setting ----

// Its position, for the calls that take a kn_vec2.
static inline kn_vec2 kn_body_position(const kn_body *body) {
    return kn_vec2_make(body->position.x, body->position.y);
}

// Its velocity likewise.
static inline kn_vec2 kn_body_velocity(const kn_body *body) {
    return kn_vec2_make(body->velocity.x, body->velocity.y);
}

// Puts it somewhere, with its velocity as it was.
static inline void kn_body_place(kn_body *body, kn_vec2 position) {
    body->position.x = position.x;
    body->position.y = position.y;
}

// The bounds of its circle, for a grid or a quadtree.
static inline kn_aabb kn_body_bounds(const kn_body *body) {
    return kn_aabb_around(kn_body_position(body), body->radius);
}

// A shape that was made around (0, 0), at the body's position and angle.
KN_API kn_shape kn_body_shape(const kn_body *body, kn_shape shape);

// The length of its velocity.
KN_API double kn_body_speed(const kn_body *body);

// The angle of its velocity; at rest, the way it faces.
KN_API double kn_body_heading(const kn_body *body);

// Sets its velocity from a speed and a heading, and faces it that way.
KN_API void kn_body_launch(kn_body *body, double speed, double heading);

// ---- Forces ----

// Adds a force for the next advance: through its centre, or at a point of the scene, where it may turn the body too.
KN_API void kn_body_push(kn_body *body, kn_vec2 force);
KN_API void kn_body_push_at(kn_body *body, kn_vec2 force, kn_vec2 point);

// Changes its velocity at once, by impulse / mass.
KN_API void kn_body_kick(kn_body *body, kn_vec2 impulse);

// The sum of its acceleration, gravity, thrust and force / mass.
KN_API kn_vec2 kn_body_total_acceleration(const kn_body *body);

// Moves it on by dt seconds, and clears its force and torque. Here and below, a dt that is not a positive, finite
// number moves nothing.
KN_API void kn_body_advance(kn_body *body, double dt);

// ---- Guided motion: each of these moves the body in place of kn_body_advance, and ignores forces ----

// Faces a point and goes straight to it. True once it rests there, still facing the way it came.
KN_API bool kn_body_seek(kn_body *body, kn_vec2 target, double speed, double dt);

// The same, braking evenly over the last `braking_distance` pixels.
KN_API bool kn_body_arrive(kn_body *body, kn_vec2 target, double speed, double braking_distance, double dt);

// Turns on the spot toward a point, the shorter way. True once it faces the point, or if it is on it.
KN_API bool kn_body_face(kn_body *body, kn_vec2 target, double angular_speed, double dt);

// Goes round a point at its present distance, clockwise on screen for a positive speed, and faces the way it goes.
KN_API void kn_body_orbit(kn_body *body, kn_vec2 center, double angular_speed, double dt);

// ---- Bounds: call these after advancing ----

// Keeps its circle inside, bouncing by its restitution and friction. True if it met a wall.
KN_API bool kn_body_bounce(kn_body *body, kn_aabb bounds);

// Once its circle has left by one side, brings it in at the other. True if it did.
KN_API bool kn_body_wrap(kn_body *body, kn_aabb bounds);

// Whether its circle is wholly beyond a side, with neither velocity nor acceleration to bring it back.
KN_API bool kn_body_has_left(const kn_body *body, kn_aabb bounds);

// ---- Contacts and links ----

// Parts two bodies, given the contact of a's shape with b's, and bounces them. The greater restitution applies, and the
// geometric mean of the frictions. A NULL b is a wall, against which a's own apply. Returns the impulse along the
// normal, which tells how hard they met.
KN_API double kn_body_resolve(kn_body *a, kn_body *b, const kn_contact *contact);

// The same for two bodies as circles, if they overlap. True if they did.
KN_API bool kn_body_collide(kn_body *a, kn_body *b);

// Keeps two centres within a range of distances: a rod if the two are equal, a rope if the first is 0. Call it after
// advancing. Each call loses a little energy.
KN_API void kn_link_distance(kn_body *a, kn_body *b, double shortest, double longest);

typedef struct kn_link_spring_desc {
    double length;    // at rest
    double stiffness; // force for each pixel of stretch
    double damping;   // force for each pixel a second of stretching
} kn_link_spring_desc;

// Gives two bodies a spring's pull for one step. Call it before advancing them by the same dt.
KN_API void kn_link_spring(kn_body *a, kn_body *b, kn_link_spring_desc spring, double dt);

KN_END_DECLS

#endif
