#include "support/check.h"
#include "support/metered_allocator.h"

#include <kineo/particles.h>

#include <string.h>

TEST(removing_items_in_a_loop_skips_none) {
    kn_pool *pool = kn_pool_create((kn_pool_desc){.item_size = sizeof(int)});
    int *items[300], visits[COUNT(items)] = {0};
    for (int i = 0; i < COUNT(items); i++)
        *(items[i] = kn_pool_add(pool)) = i;
    for (int *item = NULL; (item = kn_pool_next(pool, item));) {
        int i = *item;
        assert_ptr_equal(item, items[i]);
        visits[i]++;
        if (i % 3 == 0) // itself, and the next
            assert_true(kn_pool_remove(pool, item) && kn_pool_remove(pool, items[i + 1]));
    }
    for (int i = 0; i < COUNT(items); i++)
        assert_int_equal(visits[i], i % 3 != 1);
    assert_int_equal(kn_pool_count(pool), 100);
    kn_pool_clear(pool);
    assert_null(kn_pool_next(pool, NULL));
    kn_pool_destroy(pool);
}

TEST(a_handle_goes_stale_when_its_memory_is_reused) {
    kn_pool *pool = kn_pool_create((kn_pool_desc){.item_size = 3, .capacity = 1});
    char *first = kn_pool_add(pool);
    first[2] = 'x';
    kn_pooled handle = kn_pool_handle(pool, first);
    assert_ptr_equal(kn_pool_get(pool, handle), first);
    assert_null(kn_pool_add(pool));
    assert_non_null(strstr(kn_last_error(), "full"));
    assert_true(kn_pool_remove(pool, first));
    assert_false(kn_pool_remove(pool, first));
    assert_ptr_equal(kn_pool_add(pool), first);
    assert_int_equal(first[2], 0);
    assert_false(kn_pool_remove(pool, kn_pool_get(pool, handle)));
    assert_null(kn_pool_get(pool, (kn_pooled){0}));
    kn_pool_destroy(pool);
    assert_null(kn_pool_create((kn_pool_desc){0}));
}

TEST(objects_that_leave_the_view_are_reused) {
    kn_pool *pool = kn_pool_create((kn_pool_desc){.item_size = sizeof(kn_body), .capacity = 11});
    for (int frame = 0; frame < 100; frame++) {
        kn_body *fired = kn_pool_add(pool);
        assert_non_null(fired);
        fired->velocity.x = 10;
        for (kn_body *body = NULL; (body = kn_pool_next(pool, body));)
            kn_body_advance(body, 1);
        assert_int_equal(kn_pool_cull(pool, kn_aabb_make(0, 0, 100, 100)), frame >= 10);
    }
    kn_pool_destroy(pool);
}

static const kn_emitter_desc fountain = {
    .position = {100, 200},
    .rate = 250,
    .heading = -KN_PI / 2,
    .spread = 0.5f,
    .speed = {200, 300},
    .life = {0.5f, 1.5f},
    .body = {.gravity = {0, 400}, .drag = 0.3f},
};

// A sum over all the particles after three seconds, whatever their order.
static double fingerprint(kn_emitter_desc desc, int rate) {
    kn_emitter *emitter = kn_emitter_create(desc);
    for (int i = 0; i < 3 * rate; i++)
        assert_int_equal(kn_emitter_advance(emitter, 1.0 / rate), KN_OK);
    double sum = 0;
    for (kn_particle *p = NULL; (p = kn_pool_next(kn_emitter_particles(emitter), p));)
        sum += p->body.position.x + 3 * p->body.position.y + p->age + p->variety;
    assert_in_range(kn_pool_count(kn_emitter_particles(emitter)), 230, 270);
    kn_emitter_destroy(emitter);
    return sum;
}

TEST(a_stream_depends_on_its_seed_and_not_on_the_frame_rate) {
    double expected = fingerprint(fountain, 1);
    assert_near(fingerprint(fountain, 30), expected, 1e-6);
    assert_near(fingerprint(fountain, 144), expected, 1e-6);
    kn_emitter_desc other = fountain;
    other.seed = 1;
    assert_true(fabs(fingerprint(other, 1) - expected) > 1);
}

TEST(a_burst_draws_from_its_ranges_and_stops_at_the_capacity) {
    kn_emitter_desc desc = fountain;
    desc.capacity = 500;
    desc.area.x = 40;
    desc.radius.min = 3;
    kn_emitter *emitter = kn_emitter_create(desc);
    assert_int_equal(kn_emitter_burst(emitter, 1000), KN_OK);
    double mean_speed = 0;
    for (kn_particle *p = NULL; (p = kn_pool_next(kn_emitter_particles(emitter), p));) {
        assert_near(p->body.position.x, 100, 20);
        assert_near(kn_body_heading(&p->body), -KN_PI / 2, 0.2501);
        assert_near(p->body.radius, 3, 0);
        mean_speed += kn_body_speed(&p->body) / 500;
    }
    assert_near(mean_speed, 250, 5);
    assert_int_equal(kn_emitter_advance(emitter, 1e12), KN_OK);
    assert_in_range(kn_pool_count(kn_emitter_particles(emitter)), 230, 270);
    kn_emitter_destroy(emitter);
}

TEST(a_moving_emitter_leaves_an_even_trail) {
    kn_emitter *emitter = kn_emitter_create((kn_emitter_desc){.rate = 10});
    kn_emitter_advance(emitter, 0);
    kn_emitter_settings(emitter)->position.x = 100;
    kn_emitter_advance(emitter, 1);
    int count = 0;
    for (kn_particle *p = NULL; (p = kn_pool_next(kn_emitter_particles(emitter), p));)
        assert_near(p->body.position.x, 10 * ++count, 1e-9);
    assert_int_equal(count, 10);
    kn_emitter_destroy(emitter);
}

TEST(bounds_remove_bounce_or_wrap_particles) {
    const double ends[] = {[KN_AT_BOUNDS_IGNORE] = 130, [KN_AT_BOUNDS_BOUNCE] = 70, [KN_AT_BOUNDS_WRAP] = 30};
    for (kn_at_bounds rule = 0; rule <= KN_AT_BOUNDS_WRAP; rule++) {
        kn_emitter *emitter = kn_emitter_create((kn_emitter_desc){
            .speed.min = 130, .body.restitution = 1, .bounds = kn_aabb_make(0, -50, 100, 100), .at_bounds = rule});
        kn_emitter_burst(emitter, 1);
        kn_emitter_advance(emitter, 1);
        const kn_particle *p = kn_pool_next(kn_emitter_particles(emitter), NULL);
        assert_int_equal(p == NULL, rule == KN_AT_BOUNDS_REMOVE);
        assert_near(p ? p->body.position.x : 0, ends[rule], 1e-9);
        kn_emitter_destroy(emitter);
    }
}

TEST(a_steady_stream_allocates_nothing_and_any_failure_is_survived) {
    kn_status status = KN_ERROR_MEMORY;
    for (size_t failing = 1; status != KN_OK; failing++) {
        meter memory = {.refuse_from = failing};
        kn_allocator allocator = metered_allocator(&memory);
        kn_emitter *emitter = kn_emitter_create((kn_emitter_desc){.rate = 200, .life.min = 1, .allocator = &allocator});
        if (emitter) {
            status = kn_emitter_advance(emitter, 1);
            memory.refuse_from = status == KN_OK;
            for (int frame = 0; frame < 300; frame++)
                assert_int_equal(kn_emitter_advance(emitter, 1.0 / 60), KN_OK);
        }
        kn_emitter_destroy(emitter);
        assert_int_equal(memory.bytes, 0);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(removing_items_in_a_loop_skips_none),
        cmocka_unit_test(a_handle_goes_stale_when_its_memory_is_reused),
        cmocka_unit_test(objects_that_leave_the_view_are_reused),
        cmocka_unit_test(a_stream_depends_on_its_seed_and_not_on_the_frame_rate),
        cmocka_unit_test(a_burst_draws_from_its_ranges_and_stops_at_the_capacity),
        cmocka_unit_test(a_moving_emitter_leaves_an_even_trail),
        cmocka_unit_test(bounds_remove_bounce_or_wrap_particles),
        cmocka_unit_test(a_steady_stream_allocates_nothing_and_any_failure_is_survived),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
