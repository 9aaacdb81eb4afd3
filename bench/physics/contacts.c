// Contacts, sweeps and rays, between shapes that are near enough for about half to overlap.
#include "peer.h"
#include "require.h"
#include "table.h"

#include <kineo/collision.h>
#include <kineo/random.h>

typedef struct couples {
    kn_shape *shapes; // two by two
    int count;
    peer_shapes *twins;
} couples;

static int64_t collide(void *state) {
    const couples *c = state;
    int64_t found = 0;
    kn_contact contact;
    for (int i = 0; i < c->count; i++)
        found += kn_collide(&c->shapes[2 * i], &c->shapes[2 * i + 1], &contact);
    return found;
}

static int64_t peer_collide(void *state) {
    return peer.count_contacts(((couples *)state)->twins);
}

static int64_t sweep(void *state) {
    const couples *c = state;
    int64_t found = 0;
    kn_hit hit;
    for (int i = 0; i < c->count; i++)
        found += kn_sweep(&c->shapes[2 * i], (kn_vec2){200, 0}, &c->shapes[2 * i + 1], &hit);
    return found;
}

// `lead` sets the first of each couple that far to the left, to be swept from there.
static void time_couples(const char *name, kn_shape a, kn_shape b, int count, float lead, uint64_t seed) {
    kn_random random = {seed};
    couples c = {require_memory(2 * (size_t)count, sizeof *c.shapes), count, NULL};
    for (int i = 0; i < 2 * count; i++) {
        kn_vec2 position = kn_random_in_disc(&random, 20);
        position.x -= i % 2 ? 0 : lead;
        c.shapes[i] = kn_shape_at(i % 2 ? b : a, position, (float)kn_random_between(&random, 0, KN_TAU));
    }
    if (peer.create_shapes && lead == 0 && !b.concave)
        c.twins = peer.create_shapes(c.shapes, 2 * count);
    run_trial((trial){name, count, NULL, lead > 0 ? sweep : collide, c.twins ? peer_collide : NULL, 0.01, &c});
    if (c.twins)
        peer.destroy_shapes(c.twins);
    free(c.shapes);
}

// Every other point is `inner` from the origin.
static kn_shape ring_of(kn_vec2 *points, int count, double outer, double inner) {
    for (int i = 0; i < count; i++)
        points[i] = kn_vec2_polar(i % 2 ? inner : outer, KN_TAU * i / count);
    return kn_polygon_shape(points, count);
}

void time_contacts(uint64_t seed) {
    kn_vec2 octagon_points[8], star_points[10], gear_points[1000];
    kn_shape point = kn_point_shape((kn_vec2){0, 0}), circle = kn_circle_shape((kn_vec2){0, 0}, 9);
    kn_shape box = kn_box_shape((kn_vec2){-10, -6}, (kn_vec2){10, 6});
    kn_shape capsule = kn_capsule_shape((kn_vec2){-9, 0}, (kn_vec2){9, 0}, 4);
    kn_shape octagon = ring_of(octagon_points, 8, 10, 10), star = ring_of(star_points, 10, 12, 5);
    for (int count = 1000; count <= 100000; count *= 100) {
        time_couples("contacts, circles", circle, circle, count, 0, seed);
        time_couples("contacts, circle and box", circle, box, count, 0, seed);
        time_couples("contacts, capsules", capsule, capsule, count, 0, seed);
        time_couples("contacts, boxes", box, box, count, 0, seed);
        time_couples("contacts, octagons", octagon, octagon, count, 0, seed);
    }
    time_couples("contacts, circle and star", circle, star, 5000, 0, seed);
    time_couples("contacts, stars", star, star, 5000, 0, seed);
    for (int count = 100; count <= 1000; count *= 10) {
        // Its teeth stay the same size, and its rim passes the origin at one angle in each turn.
        ring_of(gear_points, count, 2 * count, 2 * count - 8);
        for (int i = 0; i < count; i++)
            gear_points[i].x += 2 * (float)count;
        time_couples(count == 100 ? "contacts, circle and 100 points" : "contacts, circle and 1000 points", circle,
                     kn_polygon_shape(gear_points, count), 500, 0, seed);
    }
    time_couples("rays at boxes", point, box, 5000, 100, seed);
    time_couples("sweeps, circle at box", circle, box, 5000, 100, seed);
    time_couples("sweeps, boxes", box, box, 5000, 100, seed);
    time_couples("sweeps, stars", star, star, 5000, 100, seed);
}
