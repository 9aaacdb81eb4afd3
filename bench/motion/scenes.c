#include "scenes.h"

#include <kineo/spring.h>
#include <kineo/tween.h>

static uint32_t scramble(int index) {
    return (uint32_t)(index + 1) * 2654435761U >> 8;
}

static float goal_of(int index) {
    return (float)(100 + index % 900);
}

// Any of the named easings, for 4 to 8 seconds.
static kn_tween_desc mixed(int index) {
    return (kn_tween_desc){.duration = 4 + 0.004 * (scramble(index) % 1000),
                           .ease = &kn_named_curves[scramble(index) % KN_NAMED_CURVE_COUNT]};
}

static kn_anim plain(kn_animator *a, sprite *object, int index, kn_anim timeline) {
    kn_tween_desc desc = mixed(index);
    desc.in = timeline;
    desc.at = timeline.id ? KN_AT_START : KN_AT_END;
    return kn_tween(a, &object->position.x, goal_of(index), desc);
}

static kn_anim looping(kn_animator *a, sprite *object, int index, __attribute__((unused)) kn_anim timeline) {
    kn_tween_desc desc = mixed(index);
    desc.duration /= 6;
    desc.repeat = KN_FOREVER;
    desc.yoyo = true;
    return kn_tween(a, &object->position.x, goal_of(index), desc);
}

static kn_anim vector(kn_animator *a, sprite *object, int index, __attribute__((unused)) kn_anim timeline) {
    return kn_tween_vec2(a, &object->position, (kn_vec2){goal_of(index), 50}, mixed(index));
}

static kn_anim chained(kn_animator *a, sprite *object, int index, kn_anim timeline);

static void start_the_next(kn_animator *a, void *user) {
    sprite *object = user;
    object->anim = chained(a, object, (int)scramble((int)(object->anim.id % INT32_MAX)), (kn_anim){0});
}

static kn_anim chained(kn_animator *a, sprite *object, int index, __attribute__((unused)) kn_anim timeline) {
    kn_tween_desc desc = mixed(index);
    desc.duration = (desc.duration - 3.5) / 2;
    desc.on_complete = start_the_next;
    desc.user = object;
    return kn_tween(a, &object->position.x, goal_of(index), desc);
}

static kn_anim bezier(kn_animator *a, sprite *object, int index, __attribute__((unused)) kn_anim timeline) {
    kn_curve curve = kn_curve_bezier(0.25, 0.1, 0.25, 1);
    kn_tween_desc desc = mixed(index);
    desc.ease = &curve;
    return kn_tween(a, &object->position.x, goal_of(index), desc);
}

static kn_anim spring(kn_animator *a, sprite *object, int index, __attribute__((unused)) kn_anim timeline) {
    kn_spring_desc desc = {.duration = mixed(index).duration / 2, .bounce = 0.1 * (scramble(index) % 11) - 0.4};
    return kn_spring(a, &object->position.x, goal_of(index), desc);
}

const motion_scene motion_scenes[] = {
    {"tweens, mixed easings", plain, false},
    {"looping, about once a second", looping, false},
    {"of vectors", vector, false},
    {"each starts another on completion", chained, false},
    {"with a cubic-bezier()", bezier, false},
    {"in a timeline", plain, true},
    {"springs, mixed damping", spring, false},
};

const int motion_scene_count = sizeof motion_scenes / sizeof *motion_scenes;
