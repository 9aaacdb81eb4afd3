// A source of particles. Each is born at its own moment within a frame, so the stream is the same at any frame rate.
#ifndef KINEO_PARTICLES_H
#define KINEO_PARTICLES_H

#include <kineo/body.h>
#include <kineo/pool.h>
#include <kineo/status.h>

KN_BEGIN_DECLS

typedef struct kn_emitter kn_emitter;

typedef struct kn_particle {
    kn_body body;
    double age;    // seconds
    float life;    // the age at which it is removed; INFINITY if there is none
    float variety; // from 0 to 1 at random, to choose a colour by
} kn_particle;

// What a particle does at the emitter's bounds.
typedef enum kn_at_bounds {
    KN_AT_BOUNDS_IGNORE,
    KN_AT_BOUNDS_REMOVE,
    KN_AT_BOUNDS_BOUNCE,
    KN_AT_BOUNDS_WRAP,
} kn_at_bounds;

// A particle draws its own number from each range. A range whose max is not above its min, such as {3}, is that min.
typedef struct kn_emitter_desc {
    kn_vec2 position;
    kn_vec2 area;          // the width and height, about the position, in which they are born
    double rate;           // births a second
    float heading, spread; // they leave within half the spread of the heading; KN_TAU is all round
    kn_range speed;
    kn_range life;                     // seconds; 0: for ever
    kn_range radius, angular_velocity; // added to those of `body`
    kn_body body;                      // what each starts as: its gravity, drag, restitution and so on
    kn_aabb bounds;
    kn_at_bounds at_bounds;
    uint64_t seed;

    // These two are read once, by kn_emitter_create.
    int capacity; // while there are this many, none is born; 0: 100,000
    const kn_allocator *allocator;
} kn_emitter_desc;

// NULL on failure, with the cause in kn_last_error.
KN_API kn_emitter *kn_emitter_create(kn_emitter_desc desc);

// NULL is fine.
KN_API void kn_emitter_destroy(kn_emitter *emitter);

// Its settings, to change or tween at any time. When its position moves, births are spread along the way.
KN_API kn_emitter_desc *kn_emitter_settings(kn_emitter *emitter);

// Moves the particles, removes those that are done and adds those that are due. It fails only if memory runs out.
KN_API kn_status kn_emitter_advance(kn_emitter *emitter, double dt);

// Adds particles at once, as far as the capacity allows.
KN_API kn_status kn_emitter_burst(kn_emitter *emitter, int count);

// The pool of kn_particle, which the emitter owns. You may change and remove them.
KN_API kn_pool *kn_emitter_particles(kn_emitter *emitter);

KN_END_DECLS

#endif
