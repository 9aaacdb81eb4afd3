// Bodies, a swarm of them that collide, and particles.
#include "require.h"
#include "table.h"

#include <kineo/broad_phase.h>
#include <kineo/particles.h>
#include <kineo/random.h>

#define DT (1.0 / 60)

// The area that each of 20,000 balls has on a 1080p screen.
#define AREA_EACH 104

typedef struct swarm {
    kn_body *balls;
    kn_aabb *boxes, walls;
    int count;
    kn_grid *grid;
} swarm;

static int64_t fly(void *state) {
    swarm *s = state;
    int64_t bounces = 0;
    for (int i = 0; i < s->count; i++) {
        kn_body_advance(&s->balls[i], DT);
        bounces += kn_body_bounce(&s->balls[i], s->walls);
        s->boxes[i] = kn_body_bounds(&s->balls[i]);
    }
    return bounces;
}

static int64_t fly_and_collide(void *state) {
    swarm *s = state;
    fly(s);
    int64_t contacts = 0;
    kn_pairs pairs = kn_grid_pairs(s->grid, s->boxes, s->count);
    for (int i = 0; i < pairs.count; i++)
        contacts += kn_body_collide(&s->balls[pairs.items[i].a], &s->balls[pairs.items[i].b]);
    return contacts;
}

static void time_swarm(int count, uint64_t seed) {
    kn_random random = {seed};
    double side = sqrt((double)count * AREA_EACH);
    swarm s = {require_memory((size_t)count, sizeof *s.balls), require_memory((size_t)count, sizeof *s.boxes),
               kn_aabb_make(0, 0, side, side), count, kn_grid_create(NULL)};
    require(s.grid != NULL, "a grid", kn_last_error());
    for (int i = 0; i < count; i++) {
        kn_body *ball = &s.balls[i];
        *ball = (kn_body){.gravity.y = 20, .drag = 0.01f, .restitution = 1};
        ball->position.x = kn_random_between(&random, 0, side);
        ball->position.y = kn_random_between(&random, 0, side);
        ball->radius = (float)kn_random_between(&random, 2, 4);
        kn_body_launch(ball, 100, i);
    }
    run_trial((trial){.name = "bodies with gravity, drag and walls", .count = count, .ours = fly, .state = &s});
    run_trial((trial){.name = "the same, colliding", .count = count, .ours = fly_and_collide, .state = &s});
    kn_grid_destroy(s.grid);
    free(s.balls);
    free(s.boxes);
}

static int64_t emit(void *emitter) {
    require(kn_emitter_advance(emitter, DT) == KN_OK, "particles", kn_last_error());
    return kn_pool_count(kn_emitter_particles(emitter));
}

static void time_particles(int count, uint64_t seed) {
    kn_emitter *emitter = kn_emitter_create((kn_emitter_desc){
        .rate = count,
        .spread = 1,
        .speed = {200, 400},
        .life = {0.5f, 1.5f},
        .body = {.gravity.y = 400, .drag = 0.3f},
        .seed = seed,
        .capacity = 2 * count,
    });
    require(emitter != NULL, "an emitter", kn_last_error());
    for (int frame = 0; frame < 120; frame++)
        emit(emitter);
    run_trial((trial){.name = "particles that live a second", .count = count, .ours = emit, .state = emitter});
    kn_emitter_destroy(emitter);
}

void time_motion(uint64_t seed) {
    for (int count = 200; count <= 200000; count *= 10)
        time_swarm(count, seed);
    for (int count = 1000; count <= 100000; count *= 10)
        time_particles(count, seed);
}
