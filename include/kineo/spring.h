// Motion with no set duration: springs, flings and following. Each is solved in closed form, so it is the same at any
// frame rate, and each replaces whatever is moving its target.
#ifndef KINEO_SPRING_H
#define KINEO_SPRING_H

#include <kineo/animator.h>
#include <kineo/color.h>
#include <kineo/vec2.h>

KN_BEGIN_DECLS

// Give either the first three, or `duration` and `bounce`.
typedef struct kn_spring_desc {
    double stiffness; // 0: 170
    double damping;   // 0: none, so that it swings for ever; but 26 if the stiffness is 0 too
    double mass;      // 0: one
    double duration;  // seconds that a swing would take with no damping, which is about how long it seems to move
    double bounce;    // up to 1, which never settles; 0 is the quickest with no overshoot; down to -1, ever slower
    double delay;
    float velocity;        // units a second to start with; 0: the velocity that the target has
    kn_vec2 velocity_vec2; // the same for kn_spring_vec2
    float precision;       // it snaps to its goal once it will stay this near; 0: 0.001, or less for a tiny motion
    bool relative;         // the goal is added to the target's value
    KN_ANIM_FIELDS;
} kn_spring_desc;

// Pulls a number to a goal. Call it again whenever the goal changes: the motion stays smooth.
// In a timeline, where its length must be known ahead, it lasts as long as settling to 1/10,000 from rest would take.
KN_API kn_anim kn_spring(kn_animator *a, float *target, float to, kn_spring_desc desc);

// The same for other types. An angle turns the shortest way, unless the spring is relative.
KN_API kn_anim kn_spring_vec2(kn_animator *a, kn_vec2 *target, kn_vec2 to, kn_spring_desc desc);
KN_API kn_anim kn_spring_angle(kn_animator *a, float *target, float to, kn_spring_desc desc);
KN_API kn_anim kn_spring_color(kn_animator *a, kn_color *target, kn_color to, kn_spring_desc desc);

typedef struct kn_inertia_desc {
    double friction; // it slows by this times its velocity, and so goes velocity / friction in all; 0: four
    float snap;      // it comes to rest on the nearest multiple of this; 0: anywhere
    float min, max;  // and within these, which it may overshoot on the way; both 0: no bounds
    kn_anim_callback *on_update, *on_complete, *on_cancel;
    void *user;
} kn_inertia_desc;

// A fling: the number sets off at a velocity, in units a second, and glides to rest. For a position, fling x and y.
KN_API kn_anim kn_inertia(kn_animator *a, float *target, float velocity, kn_inertia_desc desc);

// Give one of the first two, or neither for a factor of 0.1.
typedef struct kn_follow_desc {
    double half_life; // seconds in which it covers half of what is left
    double factor;    // the part of what is left that it covers in 1/60 s, up to 1
    float precision;  // as for a spring
    kn_anim_callback *on_update, *on_arrive, *on_cancel;
    void *user;
} kn_follow_desc;

// Keeps a number closing in on a goal, which it reads at the start of each advance. On arrival it snaps and sleeps,
// until you move either of the two. It lasts until it is cancelled or replaced.
KN_API kn_anim kn_follow(kn_animator *a, float *target, const float *goal, kn_follow_desc desc);

// The same for other types. An angle turns the shortest way.
KN_API kn_anim kn_follow_vec2(kn_animator *a, kn_vec2 *target, const kn_vec2 *goal, kn_follow_desc desc);
KN_API kn_anim kn_follow_angle(kn_animator *a, float *target, const float *goal, kn_follow_desc desc);
KN_API kn_anim kn_follow_color(kn_animator *a, kn_color *target, const kn_color *goal, kn_follow_desc desc);

KN_END_DECLS

#endif
