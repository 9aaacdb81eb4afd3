// Tweens: a value goes from where it is to another in a given time.
// A tween reads its start when it starts, and then takes each float of its target from whatever is moving it.
// An animation that is left with none is cancelled.
#ifndef KINEO_TWEEN_H
#define KINEO_TWEEN_H

#include <kineo/animator.h>
#include <kineo/color.h>
#include <kineo/easing.h>
#include <kineo/route.h>
#include <kineo/vec3.h>

KN_BEGIN_DECLS

typedef struct kn_tween_desc {
    double duration; // seconds of one play; 0: the value is set at once
    double delay;    // seconds before the first
    kn_ease ease;
    int repeat;    // extra plays, or KN_FOREVER
    bool yoyo;     // every other play runs backward
    bool relative; // the value that is given is added to the target's
    bool oklab;    // a colour is blended in OKLab, not sRGB
    KN_ANIM_FIELDS;
} kn_tween_desc;

// Moves a number.
KN_API kn_anim kn_tween(kn_animator *a, float *target, float to, kn_tween_desc desc);

// The same for other types. An angle turns the shortest way, unless the tween is relative.
KN_API kn_anim kn_tween_vec2(kn_animator *a, kn_vec2 *target, kn_vec2 to, kn_tween_desc desc);
KN_API kn_anim kn_tween_vec3(kn_animator *a, kn_vec3 *target, kn_vec3 to, kn_tween_desc desc);
KN_API kn_anim kn_tween_angle(kn_animator *a, float *target, float to, kn_tween_desc desc);
KN_API kn_anim kn_tween_color(kn_animator *a, kn_color *target, kn_color to, kn_tween_desc desc);

// Entrances: these set the target to `from` at once, however long the delay, and bring it back to the value it had.
KN_API kn_anim kn_tween_from(kn_animator *a, float *target, float from, kn_tween_desc desc);
KN_API kn_anim kn_tween_vec2_from(kn_animator *a, kn_vec2 *target, kn_vec2 from, kn_tween_desc desc);
KN_API kn_anim kn_tween_vec3_from(kn_animator *a, kn_vec3 *target, kn_vec3 from, kn_tween_desc desc);
KN_API kn_anim kn_tween_angle_from(kn_animator *a, float *target, float from, kn_tween_desc desc);
KN_API kn_anim kn_tween_color_from(kn_animator *a, kn_color *target, kn_color from, kn_tween_desc desc);

// For a value that is no float in memory: calls `set` with the description's `user`, just before each on_update.
// Having no target, it replaces nothing.
KN_API kn_anim kn_tween_setter(kn_animator *a, void (*set)(void *user, float value), float from, float to,
                               kn_tween_desc desc);

// Moves a position along a route, at a constant speed if the ease is linear. If it is relative, the route is shifted to
// begin where the target is. The tween takes a reference to the route.
KN_API kn_anim kn_tween_along(kn_animator *a, kn_vec2 *target, kn_route *route, kn_tween_desc desc);

// Points an angle along the route's tangent likewise. If it is relative, the angle turns as the route does.
KN_API kn_anim kn_tween_heading_along(kn_animator *a, float *target, kn_route *route, kn_tween_desc desc);

// Moves nothing, and takes time: a timer, or a gap in a timeline or queue.
KN_API kn_anim kn_wait(kn_animator *a, kn_tween_desc desc);

// Calls a function at a moment: a wait with this as its on_complete.
KN_API kn_anim kn_call(kn_animator *a, kn_anim_callback *callback, kn_tween_desc desc);

// ---- Staggering ----

typedef struct kn_stagger_desc {
    double each;    // seconds from one item to its neighbour
    double total;   // or else from the first to start to the last
    int columns;    // the items fill a grid, row by row; 0: they are one row
    kn_vec2 origin; // where the wave starts: (0, 0) is the first item, (0.5, 0.5) the middle, (1, 1) the last
    kn_ease ease;   // spreads the delays unevenly
} kn_stagger_desc;

// The delay for item `index` of `count`, which grows with its distance from the origin. The nearest item has none.
KN_API double kn_stagger(int index, int count, kn_stagger_desc desc);

KN_END_DECLS

#endif
