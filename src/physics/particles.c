#include <kineo/particles.h>

#include "base/fail.h"
#include "base/memory.h"
#include "physics/body.h"

#include <kineo/random.h>

#define USUAL_CAPACITY 100000

// A birth that is due within this part of the gap between two counts as due, whatever the sum of steps rounds to.
#define DUE_TOLERANCE 1e-6

struct kn_emitter {
    kn_emitter_desc settings;
    kn_allocator allocator;
    kn_pool *pool;
    int capacity;
    kn_vec2 last_position; // at the end of the latest advance
    bool has_advanced;
    double owed;     // the part of a birth that time has earned so far
    uint64_t births; // with those that were skipped; it seeds each particle
};

kn_emitter *kn_emitter_create(kn_emitter_desc desc) {
    int capacity = desc.capacity ? desc.capacity : USUAL_CAPACITY;
    kn_pool *pool = kn_pool_create((kn_pool_desc){sizeof(kn_particle), capacity, desc.allocator});
    if (!pool)
        return NULL;
    kn_allocator allocator = kn_allocator_or_default(desc.allocator);
    kn_emitter *emitter = kn_allocate(&allocator, 1, sizeof *emitter);
    if (!emitter) {
        kn_pool_destroy(pool);
        kn_fail(KN_ERROR_MEMORY, "out of memory for an emitter");
        return NULL;
    }
    *emitter = (kn_emitter){.settings = desc, .allocator = allocator, .pool = pool, .capacity = capacity};
    return emitter;
}

void kn_emitter_destroy(kn_emitter *emitter) {
    if (!emitter)
        return;
    kn_pool_destroy(emitter->pool);
    kn_release(&emitter->allocator, emitter);
}

kn_emitter_desc *kn_emitter_settings(kn_emitter *emitter) {
    return &emitter->settings;
}

kn_pool *kn_emitter_particles(kn_emitter *emitter) {
    return emitter->pool;
}

// Moves a particle on, and removes it if it is done.
static void live(kn_emitter *emitter, kn_particle *particle, double dt) {
    const kn_emitter_desc *settings = &emitter->settings;
    particle->age += dt;
    kn_body_advance(&particle->body, dt);
    if (settings->at_bounds == KN_AT_BOUNDS_BOUNCE)
        kn_body_bounce(&particle->body, settings->bounds);
    else if (settings->at_bounds == KN_AT_BOUNDS_WRAP)
        kn_body_wrap(&particle->body, settings->bounds);
    if (particle->age >= particle->life ||
        (settings->at_bounds == KN_AT_BOUNDS_REMOVE && kn_body_has_left(&particle->body, settings->bounds)))
        kn_pool_remove(emitter->pool, particle);
}

static float draw_from(kn_random *random, kn_range range) {
    return (float)kn_random_between(random, range.min, kn_max(range.max, range.min));
}

static double draw_about(kn_random *random, double middle, double width) {
    return middle + width * kn_random_between(random, -0.5, 0.5);
}

static bool has_room(const kn_emitter *emitter) {
    return kn_pool_count(emitter->pool) < emitter->capacity;
}

static kn_status give_birth(kn_emitter *emitter, uint64_t number, kn_point position, double age) {
    kn_particle *particle = kn_pool_add(emitter->pool);
    if (!particle)
        return KN_ERROR_MEMORY;
    const kn_emitter_desc *settings = &emitter->settings;
    kn_random random = {settings->seed};
    random.state = kn_random_bits(&random) ^ number;
    random.state = kn_random_bits(&random);

    kn_body *body = &particle->body;
    *body = settings->body;
    body->position.x = draw_about(&random, position.x, settings->area.x);
    body->position.y = draw_about(&random, position.y, settings->area.y);
    double heading = draw_about(&random, settings->heading, settings->spread);
    kn_body_launch(body, draw_from(&random, settings->speed), heading);
    body->velocity = kn_point_add(body->velocity, settings->body.velocity);
    body->radius += draw_from(&random, settings->radius);
    body->angular_velocity += draw_from(&random, settings->angular_velocity);
    float life = draw_from(&random, settings->life);
    particle->life = life > 0 ? life : INFINITY;
    particle->variety = draw_from(&random, (kn_range){0, 1});
    live(emitter, particle, age);
    return KN_OK;
}

static kn_status emit(kn_emitter *emitter, kn_point from, double dt) {
    double rate = emitter->settings.rate, earned = rate * dt;
    if (!(earned > 0 && earned < 0x1p53))
        return KN_OK;
    double due = floor(emitter->owed + earned + DUE_TOLERANCE);
    emitter->owed += earned - due;
    emitter->births += (uint64_t)due;
    // Of more than could ever be held, only the youngest are born, so that a long step is not a long wait.
    kn_status status = KN_OK;
    for (int left = (int)kn_min(due, emitter->capacity); left > 0 && has_room(emitter) && status == KN_OK; left--) {
        double age = kn_clamp((emitter->owed + left - 1) / rate, 0, dt);
        kn_point position = kn_point_lerp(kn_widen(emitter->settings.position), from, age / dt);
        status = give_birth(emitter, emitter->births - (uint64_t)left, position, age);
    }
    return status;
}

kn_status kn_emitter_advance(kn_emitter *emitter, double dt) {
    kn_vec2 from = emitter->has_advanced ? emitter->last_position : emitter->settings.position;
    emitter->last_position = emitter->settings.position;
    emitter->has_advanced = true;
    if (!kn_is_time_step(dt))
        return KN_OK;
    for (kn_particle *particle = NULL; (particle = kn_pool_next(emitter->pool, particle));)
        live(emitter, particle, dt);
    return emit(emitter, kn_widen(from), dt);
}

kn_status kn_emitter_burst(kn_emitter *emitter, int count) {
    kn_status status = KN_OK;
    for (int i = 0; i < count && i < emitter->capacity && has_room(emitter) && status == KN_OK; i++)
        status = give_birth(emitter, emitter->births++, kn_widen(emitter->settings.position), 0);
    return status;
}
