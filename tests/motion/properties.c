// What must hold for any animation, on seeded random trees of them that share a few targets.
#include "support/check.h"
#include "support/metered_allocator.h"

#include <kineo/random.h>
#include <kineo/spring.h>
#include <kineo/timeline.h>
#include <kineo/tween.h>

#include <string.h>

#define SEEDS 400
#define TARGETS 6
#define MOST_HANDLES 2048

typedef struct world world;

// The `user` of one animation.
typedef struct actor {
    world *home;
    kn_anim anim;
} actor;

struct world {
    kn_animator *animator;
    kn_random random;
    float values[TARGETS];
    actor actors[MOST_HANDLES];
    int actor_count;
    bool meddles;     // callbacks create, cancel and control things
    uint64_t history; // a hash of every callback: who, what, when, and the values that it saw
    int calls;
};

static int below(world *w, int count) {
    return kn_random_below(&w->random, count);
}

// Mostly round, so that many events share a moment.
static double some_seconds(world *w) {
    return below(w, 4) ? below(w, 6) * 0.125 : kn_random_between(&w->random, 0, 0.7);
}

static void meddle(world *w);

static void record(actor *who, uint64_t kind) {
    world *w = who->home;
    uint64_t facts[3 + TARGETS / 2] = {(uint64_t)(who - w->actors), kind,
                                       (uint64_t)llround(kn_animator_time(w->animator) * 1e9)};
    memcpy(facts + 3, w->values, sizeof w->values);
    for (int i = 0; i < COUNT(facts); i++)
        w->history = kn_random_bits(&(kn_random){w->history ^ facts[i]});
    if (w->calls++ < 600 && w->meddles)
        meddle(w);
}

#define RECORDER(name, kind)                                                                                           \
    static void name(__attribute__((unused)) kn_animator *animator, void *user) {                                      \
        record(user, kind);                                                                                            \
    }
RECORDER(on_start, 1)
RECORDER(on_repeat, 2)
RECORDER(on_complete, 3)
RECORDER(on_cancel, 4)

#define LISTEN(desc, who)                                                                                              \
    ((desc).on_start = on_start, (desc).on_repeat = on_repeat, (desc).on_complete = on_complete,                       \
     (desc).on_cancel = on_cancel, (desc).user = (who))

static kn_anim add_track(world *w, actor *who, kn_anim in, kn_placement at) {
    float *target = &w->values[below(w, TARGETS)], to = (float)below(w, 200);
    kn_curve bezier = kn_curve_bezier(0.3, -0.5, 0.6, 1.5);
    kn_tween_desc desc = {.in = in, .at = at};
    desc.duration = some_seconds(w);
    desc.delay = below(w, 2) ? some_seconds(w) : 0;
    desc.ease = below(w, 8) ? &kn_named_curves[below(w, KN_NAMED_CURVE_COUNT)] : &bezier;
    desc.repeat = below(w, 3) ? 0 : below(w, 4);
    desc.yoyo = below(w, 2);
    desc.relative = below(w, 3) == 0;
    kn_spring_desc spring = {.duration = 0.3, .delay = desc.delay, .in = in, .at = at};
    spring.bounce = (below(w, 5) - 2) * 0.2;
    if (below(w, 2)) {
        LISTEN(desc, who);
        LISTEN(spring, who);
    }
    switch (below(w, 8)) {
    case 0:
        return kn_spring(w->animator, target, to, spring);
    case 1:
        return kn_tween_vec2(w->animator, (kn_vec2 *)&w->values[below(w, TARGETS - 1)], (kn_vec2){to, -to}, desc);
    case 2:
        return kn_wait(w->animator, desc);
    case 3:
        return kn_tween_from(w->animator, target, to, desc);
    default:
        return kn_tween(w->animator, target, to, desc);
    }
}

// A track, or with depth left perhaps a timeline. With a negative depth it is a timeline that is kept.
static kn_anim add_anything(world *w, kn_anim in, bool may_place, int depth) {
    if (w->actor_count == MOST_HANDLES)
        return (kn_anim){0};
    actor *who = &w->actors[w->actor_count++];
    who->home = w;
    kn_placement at = may_place ? (kn_placement)below(w, 4) : KN_AT_END;
    if (depth == 0 || (depth > 0 && below(w, 3)))
        return who->anim = add_track(w, who, in, at);

    kn_timeline_desc desc = {.in = in, .at = at, .keep = depth < 0};
    desc.repeat = below(w, 2) ? 0 : below(w, 3);
    desc.yoyo = below(w, 2);
    desc.speed = depth < 0 || below(w, 2) ? 1 : 0.5 + below(w, 6) * 0.3;
    LISTEN(desc, who);
    who->anim = kn_timeline(w->animator, desc);
    for (int children = below(w, 6); children > 0; children--)
        add_anything(w, who->anim, true, abs(depth) - 1);
    return who->anim;
}

static void meddle(world *w) {
    kn_animator *animator = w->animator;
    actor *other = &w->actors[w->actor_count - 1 - below(w, w->actor_count < 30 ? w->actor_count : 30)];
    switch (below(w, 24)) {
    case 0:
        kn_anim_cancel(animator, other->anim);
        break;
    case 1:
        kn_animator_cancel_target(animator, &w->values[below(w, TARGETS)]);
        break;
    case 2:
        kn_animator_cancel_memory(animator, other, sizeof *other);
        break;
    case 3:
        kn_anim_reverse(animator, other->anim);
        break;
    case 4:
        (below(w, 2) ? kn_anim_pause : kn_anim_resume)(animator, other->anim);
        break;
    case 5:
        kn_anim_set_speed(animator, other->anim, 1.7);
        break;
    case 6:
        kn_anim_seek(animator, other->anim, some_seconds(w));
        break;
    case 7:
        kn_anim_seek_with_events(animator, other->anim, some_seconds(w));
        break;
    case 8:
        kn_anim_restart(animator, other->anim);
        break;
    case 9:
        add_anything(w, other->anim, false, 1); // which may well be no timeline, or be gone
        break;
    case 10:
        add_anything(w, w->actors[0].anim, false, 1);
        break;
    case 11:
        if (below(w, 4) == 0)
            kn_queue_clear(animator, w->actors[0].anim);
        break;
    default:
        if (below(w, 3) == 0)
            add_anything(w, (kn_anim){0}, false, 2);
    }
}

static world *new_world(int seed, const kn_allocator *allocator) {
    world *w = calloc(1, sizeof *w);
    w->animator = kn_animator_create(allocator);
    w->random.state = (uint64_t)seed;
    return w;
}

static void free_world(world *w) {
    kn_animator_destroy(w->animator);
    free(w);
}

// A queue, and several roots.
static void populate(world *w) {
    w->actors[w->actor_count++] = (actor){w, kn_queue(w->animator, (kn_queue_desc){0})};
    for (int i = 0; i < 8; i++)
        add_anything(w, i % 3 ? (kn_anim){0} : w->actors[0].anim, false, 3);
}

static void check_splits(bool meddles) {
    int calls = 0;
    for (int seed = 0; seed < SEEDS; seed++) {
        world *worlds[3];
        for (int i = 0; i < 3; i++) {
            worlds[i] = new_world(seed, NULL);
            populate(worlds[i]);
            worlds[i]->meddles = meddles;
        }
        kn_random splits = {(uint64_t)seed};
        for (int second = 0; second < 6; second++) {
            assert_int_equal(kn_animator_advance(worlds[0]->animator, 1), KN_OK);
            for (int frame = 0; frame < 144; frame++)
                kn_animator_advance(worlds[1]->animator, 1.0 / 144);
            double left = 1;
            while (left > 0) {
                double step = fmin(kn_random_between(&splits, 0, 0.2), left);
                kn_animator_advance(worlds[2]->animator, step);
                left -= step;
            }
            for (int i = 1; i < 3; i++) {
                if (worlds[i]->history != worlds[0]->history)
                    fail_msg("seed %d: the callbacks differ by second %d", seed, second);
                assert_memory_equal(worlds[i]->values, worlds[0]->values, sizeof worlds[0]->values);
                assert_int_equal(kn_animator_count(worlds[i]->animator), kn_animator_count(worlds[0]->animator));
            }
        }
        calls += worlds[0]->calls;
        for (int i = 0; i < 3; i++) {
            worlds[i]->meddles = false;
            kn_animator_cancel_all(worlds[i]->animator);
            assert_int_equal(kn_animator_count(worlds[i]->animator), 0);
            free_world(worlds[i]);
        }
    }
    assert_true(calls > 20 * SEEDS);
}

TEST(any_split_of_time_gives_the_same_values_and_callbacks) {
    check_splits(false);
}

TEST(and_so_it_does_when_callbacks_create_cancel_and_control_anything) {
    check_splits(true);
}

TEST(seeking_to_a_time_from_anywhere_equals_playing_to_it) {
    for (int seed = 0; seed < SEEDS; seed++) {
        world *scrubbed = new_world(seed, NULL);
        kn_anim timeline = add_anything(scrubbed, (kn_anim){0}, false, -3);
        double duration = kn_anim_get(scrubbed->animator, timeline).duration;
        kn_random times = {(uint64_t)seed};
        for (int i = 0; i < 12; i++) {
            double time = kn_random_between(&times, 0, 1.1 * duration);
            time = i % 2 ? time : floor(time * 8) / 8;
            world *played = new_world(seed, NULL);
            add_anything(played, (kn_anim){0}, false, -3);
            kn_animator_advance(played->animator, time);
            assert_int_equal((i % 3 ? kn_anim_seek : kn_anim_seek_with_events)(scrubbed->animator, timeline, time),
                             KN_OK);
            for (int target = 0; target < TARGETS; target++)
                if (scrubbed->values[target] != played->values[target])
                    fail_msg("seed %d, seek %d, to %g: %g, not %g", seed, i, time, scrubbed->values[target],
                             played->values[target]);
            if (i == 0)
                assert_int_equal(scrubbed->calls, played->calls);
            free_world(played);
        }
        free_world(scrubbed);
    }
}

TEST(advancing_allocates_nothing) {
    for (int seed = 0; seed < 50; seed++) {
        meter counts = {0};
        kn_allocator allocator = metered_allocator(&counts);
        world *w = new_world(seed, &allocator);
        populate(w);
        size_t requests = counts.requests;
        for (int frame = 0; frame < 300; frame++)
            kn_animator_advance(w->animator, 0.03);
        assert_int_equal(counts.requests, requests);
        free_world(w);
        assert_int_equal(counts.bytes, 0);
    }
}

TEST(running_out_of_memory_at_any_point_harms_nothing) {
    for (int seed = 0; seed < 10; seed++) {
        for (size_t refused = 2;; refused++) {
            meter counts = {.refuse_from = refused};
            kn_allocator allocator = metered_allocator(&counts);
            world *w = new_world(seed, &allocator);
            populate(w);
            w->meddles = true;
            assert_int_equal(kn_animator_advance(w->animator, 5), KN_OK);
            free_world(w);
            assert_int_equal(counts.bytes, 0);
            if (counts.requests < refused)
                break;
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_split_of_time_gives_the_same_values_and_callbacks),
        cmocka_unit_test(and_so_it_does_when_callbacks_create_cancel_and_control_anything),
        cmocka_unit_test(seeking_to_a_time_from_anywhere_equals_playing_to_it),
        cmocka_unit_test(advancing_allocates_nothing),
        cmocka_unit_test(running_out_of_memory_at_any_point_harms_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
