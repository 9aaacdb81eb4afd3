// A curve measured along its length, so that things can travel it at a constant speed.
// A route never changes, and threads may share one. Each maker returns NULL, with the cause in kn_last_error, on
// failure; a NULL allocator is the C library's.
#ifndef KINEO_ROUTE_H
#define KINEO_ROUTE_H

#include <kineo/path.h>

KN_BEGIN_DECLS

typedef struct kn_route kn_route;

typedef struct kn_route_point {
    kn_vec2 position;
    kn_vec2 tangent; // of length 1
} kn_route_point;

// Along a path, which is not needed afterwards. From one subpath to the next it jumps.
KN_API kn_route *kn_route_from_path(const kn_path *path, const kn_allocator *allocator);

// Along the curve that kn_catmull_rom draws through the points.
KN_API kn_route *kn_route_through(const kn_vec2 *points, int count, bool closed, const kn_allocator *allocator);

// Along any smooth curve, which is sampled at 1,025 even values of t from 0 to 1.
KN_API kn_route *kn_route_from_function(kn_vec2 (*curve)(double t, void *user), void *user,
                                        const kn_allocator *allocator);

// Takes one more reference, as a tween along the route does.
KN_API kn_route *kn_route_retain(kn_route *route);

// Gives one up, and frees the route with the last. NULL is fine.
KN_API void kn_route_release(kn_route *route);

// From start to end, without the jumps.
KN_API double kn_route_length(const kn_route *route);

// The place at a distance from the start. Beyond either end the route carries on straight.
KN_API kn_route_point kn_route_at(const kn_route *route, double distance);

KN_END_DECLS

#endif
