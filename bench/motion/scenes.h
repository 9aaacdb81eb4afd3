// What the motion benchmark animates.
#ifndef KN_BENCH_MOTION_SCENES_H
#define KN_BENCH_MOTION_SCENES_H

#include <kineo/animator.h>
#include <kineo/vec2.h>

// Targets lie within objects, as in a real program.
typedef struct sprite {
    kn_vec2 position;
    kn_anim anim;
} sprite;

typedef struct motion_scene {
    const char *name;
    kn_anim (*start)(kn_animator *a, sprite *object, int index, kn_anim timeline);
    bool needs_timeline;
} motion_scene;

// The first is the one that tweenjs.js runs too.
extern const motion_scene motion_scenes[];
extern const int motion_scene_count;

#endif
