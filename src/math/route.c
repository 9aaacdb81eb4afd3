#include <kineo/route.h>

#include "base/fail.h"
#include "math/flatten.h"
#include "math/spline.h"

#include <stdatomic.h>

#define FUNCTION_SPANS 1024
#define TOLERANCE 1e-6       // of a path's size: a thousandth of a pixel across a screen
#define LEAST_TURN_COS 0.999 // under three degrees from one milestone to the next

typedef struct milestone {
    double distance;
    kn_point position, direction;
} milestone;

struct kn_route {
    atomic_size_t references;
    kn_allocator allocator;
    KN_ARRAY(milestone) milestones; // at least one; a corner or a jump is two at one distance
};

static bool add_milestone(kn_route *route, kn_point position, kn_point direction, bool is_jump) {
    if (!KN_RESERVE(&route->allocator, &route->milestones, 1))
        return false;
    milestone *added = &route->milestones.items[route->milestones.count++];
    *added = (milestone){0, position, direction};
    if (route->milestones.count > 1)
        added->distance =
            added[-1].distance + (is_jump ? 0 : kn_point_length(kn_point_sub(position, added[-1].position)));
    return true;
}

static bool add_path(kn_route *route, kn_path_view path, kn_bounds bounds) {
    kn_stations stations = {0};
    double size = kn_point_length(kn_point_sub(bounds.max, bounds.min));
    kn_flattener flattener = {.allocator = &route->allocator,
                              .rest = path,
                              .view = kn_bounds_grown(bounds, size),
                              .tolerance = kn_max(size * TOLERANCE, 1e-30),
                              .least_turn_cos = LEAST_TURN_COS,
                              .stations = &stations};
    bool fits = true;
    while (fits && kn_flatten_next(&flattener))
        for (size_t i = 0; fits && i < stations.count; i++)
            fits = add_milestone(route, stations.items[i].position, stations.items[i].direction, i == 0);
    kn_release(&route->allocator, stations.items);
    if (fits && route->milestones.count == 0) // the path is a mere point
        fits = add_milestone(route, bounds.min, (kn_point){1, 0}, true);
    return fits && !flattener.failed;
}

static kn_route *refuse(kn_status status) {
    kn_fail(status, status == KN_ERROR_MEMORY ? "out of memory for a route"
                                              : "a route needs at least one point, and all of them finite");
    return NULL;
}

kn_route *kn_route_from_path(const kn_path *path, const kn_allocator *allocator) {
    if (path && path->failed)
        return refuse(KN_ERROR_MEMORY);
    kn_bounds bounds;
    if (!path || !kn_path_bounds(kn_path_contents(path), &bounds))
        return refuse(KN_ERROR_ARGUMENT);
    kn_allocator chosen = kn_allocator_or_default(allocator);
    kn_route *route = kn_allocate_zeroed(&chosen, 1, sizeof *route);
    if (!route)
        return refuse(KN_ERROR_MEMORY);
    atomic_init(&route->references, 1);
    route->allocator = chosen;
    if (add_path(route, kn_path_contents(path), bounds))
        return route;
    kn_route_release(route);
    return refuse(KN_ERROR_MEMORY);
}

kn_route *kn_route_through(const kn_vec2 *points, int count, bool closed, const kn_allocator *allocator) {
    if (!points || count < 1)
        return refuse(KN_ERROR_ARGUMENT);
    for (int i = 0; i < count; i++)
        if (!isfinite(points[i].x) || !isfinite(points[i].y))
            return refuse(KN_ERROR_ARGUMENT);
    kn_allocator chosen = kn_allocator_or_default(allocator);
    kn_path path = {.allocator = &chosen};
    kn_path_add_move(&path, (kn_point){points[0].x, points[0].y});
    for (int span = 0; span < (closed ? count : count - 1); span++) {
        kn_point cubic[4];
        kn_catmull_rom_span(points, count, closed, span, cubic);
        kn_path_add_cubic(&path, cubic[1], cubic[2], cubic[3]);
    }
    kn_route *route = kn_route_from_path(&path, allocator);
    kn_path_free(&path);
    return route;
}

kn_route *kn_route_from_function(kn_vec2 (*curve)(double t, void *user), void *user, const kn_allocator *allocator) {
    if (!curve)
        return refuse(KN_ERROR_ARGUMENT);
    kn_vec2 points[FUNCTION_SPANS + 1];
    for (int i = 0; i <= FUNCTION_SPANS; i++)
        points[i] = curve((double)i / FUNCTION_SPANS, user);
    return kn_route_through(points, FUNCTION_SPANS + 1, false, allocator);
}

kn_route *kn_route_retain(kn_route *route) {
    if (route)
        route->references++;
    return route;
}

void kn_route_release(kn_route *route) {
    if (!route || --route->references > 0)
        return;
    kn_allocator allocator = route->allocator;
    kn_release(&allocator, route->milestones.items);
    kn_release(&allocator, route);
}

double kn_route_length(const kn_route *route) {
    return route->milestones.items[route->milestones.count - 1].distance;
}

kn_route_point kn_route_at(const kn_route *route, double distance) {
    // The last milestone that has been passed, or the first of all.
    const milestone *passed = route->milestones.items, *last = passed + route->milestones.count - 1;
    for (size_t count = route->milestones.count; count > 1; count -= count / 2)
        passed += passed[count / 2].distance <= distance ? count / 2 : 0;

    double beyond = distance - passed->distance;
    kn_point position = kn_point_step(passed->position, passed->direction, beyond), direction = passed->direction;
    if (passed != last && beyond > 0) {
        double t = beyond / (passed[1].distance - passed->distance);
        position = kn_point_lerp(passed->position, passed[1].position, t);
        direction = kn_point_lerp(passed->direction, passed[1].direction, t);
        direction = kn_point_normalize(&direction) ? direction : passed->direction;
    }
    return (kn_route_point){kn_vec2_make(position.x, position.y), kn_vec2_make(direction.x, direction.y)};
}
